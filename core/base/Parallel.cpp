#include "core/base/Parallel.h"

#include <omp.h>

#include <algorithm>
#include <atomic>
#include <exception>
#include <mutex>
#include <utility>

#ifdef __linux__
#include <sched.h>
#endif

namespace micmend {
namespace {

/// Linux may schedule a new thread on its parent's CPU, where the parent then spin-waits for several time
/// slices. This migrates the calling thread's workers off that CPU once, then restores their affinity.
void startWorkers()
{
#ifdef __linux__
    thread_local bool hasStarted = false;
    cpu_set_t allowedCpus;
    if (std::exchange(hasStarted, true) || sched_getaffinity(0, sizeof allowedCpus, &allowedCpus) != 0)
        return;
    cpu_set_t otherCpus = allowedCpus;
    CPU_CLR(sched_getcpu(), &otherCpus);
    // With more threads than cores, libgomp sleeps where it would spin.
    const int threadCount = getWorkerCount() + 1;
#pragma omp parallel num_threads(threadCount)
    if (omp_get_thread_num() > 0 && omp_get_proc_bind() == omp_proc_bind_false) {
        sched_setaffinity(0, sizeof otherCpus, &otherCpus);
        sched_setaffinity(0, sizeof allowedCpus, &allowedCpus);
    }
#endif
}

} // namespace

int getWorkerCount()
{
    return omp_get_max_threads();
}

void runParallelLoop(Index count, const std::function<void(Index, int)>& processItem,
                     const ProgressCallback& progress)
{
    std::atomic<Index> nextItem = 0;
    Index completedCount = 0;
    std::exception_ptr firstException;
    std::mutex mutex;

    const auto processItems = [&](int worker) {
        try {
            for (Index item = nextItem++; item < count; item = nextItem++) {
                processItem(item, worker);
                const std::scoped_lock lock(mutex);
                progress(static_cast<double>(++completedCount) / static_cast<double>(count));
            }
        } catch (...) {
            nextItem = count;
            const std::scoped_lock lock(mutex);
            firstException = firstException ? firstException : std::current_exception();
        }
    };

    if (std::min<Index>(getWorkerCount(), count) <= 1) {
        processItems(0);
    } else {
        startWorkers();
#pragma omp parallel
        {
            omp_set_num_threads(1); // until the end of this block
            processItems(omp_get_thread_num());
        }
    }
    if (firstException)
        std::rethrow_exception(firstException);
}

void runBoundedLoop(Index count, Index maxConcurrentCount, const std::function<void(Index)>& processItem,
                    const ProgressCallback& progress)
{
    for (Index first = 0; first < count; first += maxConcurrentCount) {
        const Index batchSize = std::min(maxConcurrentCount, count - first);
        if (batchSize == 1)
            processItem(first);
        else
            runParallelLoop(batchSize, [&](Index item, int /*worker*/) { processItem(first + item); });
        progress(static_cast<double>(first + batchSize) / static_cast<double>(count));
    }
}

} // namespace micmend
