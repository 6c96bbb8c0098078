#include "app/gui/jobs/JobRunner.h"

#include "core/base/Error.h"

namespace micmend {

JobRunner::JobRunner(QThread::Priority priority)
{
    m_threadPool.setThreadPriority(priority);
    m_threadPool.setMaxThreadCount(1);
    m_threadPool.setExpiryTimeout(-1); // oneDNN's helper threads belong to this one
    connect(this, &JobRunner::actionPosted, this, &JobRunner::runNextAction, Qt::QueuedConnection);
}

JobRunner::~JobRunner()
{
    ++m_latestJobId;
    waitForFinished();
}

void JobRunner::startJob(std::function<void(const JobContext&)> task)
{
    {
        const std::scoped_lock lock(m_mutex);
        m_pendingJob = {++m_latestJobId, std::move(task)};
    }
    m_threadPool.start([this] { runPendingJob(); });
    setBusy(true);
}

void JobRunner::waitForFinished()
{
    m_threadPool.waitForDone();
    const std::scoped_lock lock(m_mutex);
}

void JobRunner::cancelJob()
{
    ++m_latestJobId;
    setBusy(false);
}

void JobRunner::runPendingJob()
{
    std::unique_lock lock(m_mutex);
    auto [jobId, task] = std::exchange(m_pendingJob, {});
    lock.unlock();
    if (task)
        runJob(jobId, std::exchange(task, {}));
    lock.lock(); // synchronizes the task's writes with waitForFinished()
}

void JobRunner::postAction(quint64 jobId, std::function<void()> action)
{
    const std::scoped_lock lock(m_mutex);
    m_postedActions.emplace_back(jobId, std::move(action));
    emit actionPosted(QPrivateSignal());
}

void JobRunner::runNextAction()
{
    std::unique_lock lock(m_mutex);
    const auto [jobId, action] = std::move(m_postedActions.front());
    m_postedActions.pop_front();
    lock.unlock();
    if (jobId == m_latestJobId)
        action();
}

void JobRunner::runJob(quint64 jobId, const std::function<void(const JobContext&)>& task)
{
    const auto throwIfCanceled = [&] {
        if (jobId != m_latestJobId)
            throw OperationCanceled();
    };
    ProgressTimer timer;
    double nextReportSeconds = 0.25; // shorter jobs show no progress bar
    const JobContext job{[&](double fraction) {
                             throwIfCanceled();
                             const double remainingSeconds = timer.estimateRemainingSeconds(fraction);
                             if (timer.getElapsedSeconds() >= nextReportSeconds) {
                                 nextReportSeconds = timer.getElapsedSeconds() + 0.1;
                                 postAction(jobId, [this, fraction, remainingSeconds] {
                                     emit progressChanged(fraction, remainingSeconds);
                                 });
                             }
                         },
                         [&](std::function<void()> action) {
                             throwIfCanceled();
                             postAction(jobId, std::move(action));
                         }};
    try {
        throwIfCanceled();
        task(job);
    } catch (const OperationCanceled&) {
        return;
    } catch (const std::exception& error) {
        postAction(jobId, [this, message = getExceptionMessage(error)] { emit errorOccurred(message); });
    }
    postAction(jobId, [this] { setBusy(false); });
}

void JobRunner::setBusy(bool isBusy)
{
    if (std::exchange(m_isBusy, isBusy) != isBusy)
        emit busyChanged(isBusy);
}

} // namespace micmend
