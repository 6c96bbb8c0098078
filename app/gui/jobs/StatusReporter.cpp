#include "app/gui/jobs/StatusReporter.h"

#include <algorithm>

namespace micmend {

void StatusReporter::watchJob(JobRunner& runner, ProgressDisplay display)
{
    m_runners.removeAll(nullptr);
    m_runners.append(&runner);
    connect(&runner, &JobRunner::errorOccurred, this, &StatusReporter::errorOccurred);
    if (display == ProgressDisplay::Visible)
        connect(&runner, &JobRunner::progressChanged, this, &StatusReporter::progressChanged);
    connect(
        &runner, &JobRunner::busyChanged, this,
        [this](bool isRunning) {
            if (!isRunning)
                emit jobFinished();
        },
        Qt::QueuedConnection);
}

bool StatusReporter::isBusy() const
{
    return std::ranges::any_of(m_runners,
                               [](const QPointer<JobRunner>& runner) { return runner && runner->isBusy(); });
}

} // namespace micmend
