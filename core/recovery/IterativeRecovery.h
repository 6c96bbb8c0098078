#pragma once

#include "core/recovery/ErrorMetrics.h"
#include "core/recovery/Recoverer.h"

#include <functional>
#include <optional>

namespace micmend {

/// Receives the estimate of all channels after each iteration. May throw OperationCanceled.
using IterationVisitor = std::function<void(int iteration, const FeatureTensor& estimate)>;

/// Runs iterations 0 to `iterationCount` and scores each on `scoredFrames`, relative to the start of
/// `observation`. `groundTruth` is used only for scoring. Once `earlyStopRule` has stopped, the estimate is
/// no longer updated.
ErrorSums runRecoveryIterations(Recoverer& recoverer, const Observation& observation, int iterationCount,
                                const std::optional<GroundTruth>& groundTruth, IndexRange scoredFrames,
                                const IterationVisitor& visitIteration,
                                const std::optional<StoppingRule>& earlyStopRule = std::nullopt);

} // namespace micmend
