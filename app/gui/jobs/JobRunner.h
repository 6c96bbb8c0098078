#pragma once

#include "core/base/ProgressCallback.h"

#include <QObject>
#include <QThreadPool>

#include <atomic>
#include <deque>
#include <functional>
#include <mutex>
#include <utility>

namespace micmend {

/// The callbacks of a running task. Both throw Cancelled once a newer job has superseded it.
struct JobContext {
    ProgressCallback reportProgress;

    /// Queues a function for the GUI thread. It is dropped if the job is superseded before it runs.
    std::function<void(std::function<void()>)> postResult;
};

/// Runs one job at a time on a worker thread. A new job cancels the previous one and drops its queued
/// results.
class JobRunner : public QObject {
    Q_OBJECT

public:
    /// `priority` is the worker thread's. Long jobs use QThread::IdlePriority, so that the GUI stays
    /// responsive.
    explicit JobRunner(QThread::Priority priority = QThread::InheritPriority);
    ~JobRunner() override;

    void startJob(std::function<void(const JobContext&)> task);
    void cancelJob();

    /// Blocks until the worker thread is idle. Posted results are still delivered by the event loop.
    void waitForFinished();

    [[nodiscard]] bool isBusy() const { return m_isBusy; }

signals:
    void busyChanged(bool isBusy);
    void progressChanged(double fraction, double remainingSeconds);
    void errorOccurred(const QString& message);
    void actionPosted(QPrivateSignal);

private:
    void runPendingJob();
    void runJob(quint64 jobId, const std::function<void(const JobContext&)>& task);
    void postAction(quint64 jobId, std::function<void()> action);
    void runNextAction();
    void setBusy(bool isBusy);

    std::atomic<quint64> m_latestJobId = 0;
    bool m_isBusy = false;

    /// Guards the transfer of tasks and results between threads. Unlike Qt's locks, ThreadSanitizer sees it.
    std::mutex m_mutex;
    std::pair<quint64, std::function<void(const JobContext&)>> m_pendingJob;
    std::deque<std::pair<quint64, std::function<void()>>> m_postedActions;
    QThreadPool m_threadPool;
};

} // namespace micmend
