#pragma once

#include "app/gui/jobs/JobRunner.h"

#include <QPointer>

namespace micmend {

/// Collects errors, notices and job progress from all of the application, for the main window to display.
class StatusReporter : public QObject {
    Q_OBJECT

public:
    /// Whether the status bar displays a job's progress. A job with its own progress bar uses `Hidden`.
    enum class ProgressDisplay { Visible, Hidden };

    void reportError(const QString& message) { emit errorOccurred(message); }
    void reportNotice(const QString& text) { emit noticeReported(text); }

    /// `fraction` is 0 to 1.
    void reportProgress(double fraction) { emit progressChanged(fraction); }

    /// Forwards the errors, progress and completion of `runner`, and includes it in isBusy() until it is
    /// destroyed.
    void watchJob(JobRunner& runner, ProgressDisplay display = ProgressDisplay::Visible);

    /// Returns true while any watched job is running.
    [[nodiscard]] bool isBusy() const;

signals:
    void errorOccurred(const QString& message);
    void noticeReported(const QString& text);
    void progressChanged(double fraction);
    void jobFinished();

private:
    QList<QPointer<JobRunner>> m_runners;
};

} // namespace micmend
