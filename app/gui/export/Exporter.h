#pragma once

#include "app/gui/export/ExportRequest.h"
#include "app/gui/export/IterationImageRenderer.h"
#include "app/gui/jobs/StatusReporter.h"

namespace micmend {

/// Exports figures, tables and data for the menus and the command line. Errors go to the StatusReporter.
class Exporter : public QObject {
    Q_OBJECT

public:
    Exporter(const ExportContext& context, StatusReporter& reporter, QWidget& window);

    /// Returns the export kinds that are not a single plot or table.
    static QStringList getFileKinds();

    /// Returns the named descendants of `parent` that are exportable figures or tables.
    static QList<QWidget*> findExportableViews(const QWidget& parent);

    /// Returns the object name of `view` in kebab case, such as “study-mse”.
    static QString getExportName(const QWidget& view);

    /// Returns the view with the export name `name`, or null for one of getFileKinds(). Throws Error for any
    /// other name.
    [[nodiscard]] QWidget* findView(const QString& name) const;

    /// Returns true if the Recording tab is current and displays a recovery.
    [[nodiscard]] bool canExportFrames() const;

    /// Returns the image of `request`, or a null image unless it is a figure or the frames.
    [[nodiscard]] QImage renderPreview(const ExportRequest& request) const;

    void exportFile(const ExportRequest& request);
    [[nodiscard]] bool isBusy() const { return m_jobRunner.isBusy(); }

    /// Returns the command line that reproduces the current tab's results. Throws Error if there is none.
    [[nodiscard]] QString buildCommandLine() const;

private:
    void startExport(const ExportRequest& request);
    void saveView(QWidget& view, const ExportRequest& request);
    void saveRepairedSignal(const ExportRequest& request);
    void savePaperFigures(const ExportRequest& request);
    void saveFrames(const ExportRequest& request, const IterationRef& iterationRef);

    void startWriteJob(const QString& path, std::function<void(const ProgressCallback&)> writeOutput);

    /// Returns the current study run. Throws Error unless it is complete.
    [[nodiscard]] StudyRunPtr getFinishedRun() const;

    /// Returns the displayed history. Throws Error if it is not computed yet.
    [[nodiscard]] IterationHistoryPtr getDisplayedHistory() const;

    ExportContext m_context;
    StatusReporter& m_reporter;
    QWidget& m_window;
    std::unique_ptr<IterationImageRenderer> m_imageRenderer;
    JobRunner m_jobRunner;
};

} // namespace micmend
