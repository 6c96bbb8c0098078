#pragma once

#include "app/gui/jobs/JobRunner.h"
#include "app/gui/state/DatasetStore.h"
#include "app/gui/state/Document.h"
#include "core/study/DatasetClassifier.h"

namespace micmend {

/// Fits kernel-ridge on the open data set in a background job, once the document selects it.
class ClassifierController : public QObject {
    Q_OBJECT

public:
    enum class Status { NotStarted, Fitting, Canceled, Failed, Fitted };

    ClassifierController(const Document& document, const DatasetStore& datasetStore);

    /// Returns the options of every fit in the GUI. Their cache lets a study reuse the background fit.
    static FitOptions getFitOptions();

    [[nodiscard]] Status getStatus() const { return m_status; }

    /// Returns null unless the status is Fitted.
    [[nodiscard]] const std::shared_ptr<const DatasetClassifier>& getFit() const { return m_fit; }

    /// Returns getFit() if the document selects kernel-ridge and shows a clip of the open data set, else
    /// null.
    [[nodiscard]] std::shared_ptr<const DatasetClassifier> findFitForRecording() const;

    [[nodiscard]] const QString& getErrorMessage() const { return m_errorMessage; }

    /// Does nothing if the document selects another classifier, or if the fit is running or complete.
    void startFit();
    void cancelFit();

    JobRunner& getJobRunner() { return m_jobRunner; }

signals:
    void statusChanged();

private:
    void setStatus(Status status);

    const Document& m_document;
    const DatasetStore& m_datasetStore;
    std::shared_ptr<const Dataset> m_dataset; ///< that of the status
    std::shared_ptr<const DatasetClassifier> m_fit;
    Status m_status = Status::NotStarted;
    QString m_errorMessage;
    JobRunner m_jobRunner{QThread::IdlePriority};
};

} // namespace micmend
