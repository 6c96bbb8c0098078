#pragma once

#include "core/base/IndexRange.h"
#include "core/base/ProgressCallback.h"

#include <functional>

namespace micmend {

/// Returns the number of threads available to the caller: OMP_NUM_THREADS or the CPU count, and 1 inside
/// runParallelLoop().
int getWorkerCount();

/// Calls `processItem(item, worker)` for items 0 to `count` − 1 with dynamic scheduling; `worker` is less
/// than getWorkerCount(). Nested OpenMP code runs single-threaded. The first exception cancels the remaining
/// items and is rethrown to the caller.
void runParallelLoop(Index count, const std::function<void(Index item, int worker)>& processItem,
                     const ProgressCallback& progress = ignoreProgress);

/// Calls `processItem` for items 0 to `count` − 1, at most `maxConcurrentCount` at a time, to bound the
/// memory. An item that runs alone may use all cores itself.
void runBoundedLoop(Index count, Index maxConcurrentCount, const std::function<void(Index)>& processItem,
                    const ProgressCallback& progress);

} // namespace micmend
