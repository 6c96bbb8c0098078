#pragma once

// Diagnostics that explain the recovery error. They require hasGroundTruth(), and their results never reach a
// stopping rule or the estimates of an IterationHistory.

#include "core/analysis/IterationHistory.h"

#include <array>
#include <vector>

namespace micmend {

enum class ErrorComponent {
    LevelBias,    ///< each band's mean level is wrong
    LostContrast, ///< each band's level follows that of the ground truth over time, with a slope below 1
    Remainder
};

/// The orthogonal parts of a mean squared error in dB², indexed by ErrorComponent. They sum to that error.
using ErrorComponents = std::array<float, 3>;

/// Regresses each band of `estimate` on that of `groundTruth`, over the frames whose `weights` are 1. At
/// least one must be.
ErrorComponents decomposeError(const FeatureMatrix& estimate, const FeatureMatrix& groundTruth,
                               const FrameWeights& weights);

struct ErrorCause {
    std::vector<ErrorComponents> components; ///< one per iteration
    std::vector<float> trueMse;              ///< of this channel, per iteration

    /// The true MSE per iteration of a separate loop that starts from the ground truth, and would stay at 0
    /// with a perfect model. Empty unless the method is iterative.
    std::vector<float> driftMse;

    /// Returns the component that grows most in the over-recovered iterations, and its growth in dB². Without
    /// over-recovery, returns the largest component of the last iteration, and its value.
    [[nodiscard]] std::pair<ErrorComponent, float> findDominantComponent() const;
};

/// Reruns the method, so call it from a worker thread.
ErrorCause computeErrorCause(const IterationHistory& history, Index channel,
                             const ProgressCallback& progress = ignoreProgress);

} // namespace micmend
