#pragma once

// Measures over-recovery: the iterations past the best one, where true MSE rises or F1 falls.

#include "core/study/StudyMetrics.h"

#include <optional>

namespace micmend {

/// Returns how far the true MSE at `iteration` is above that at `bestIteration`, in percent.
double computeErrorGrowth(const MseCurves& curves, int bestIteration, int iteration);

/// Returns how far the last true MSE is above the lowest, in percent, or NaN without ground truth.
double computeFinalErrorGrowth(const MseCurves& curves);

/// Returns `clips` by descending computeFinalErrorGrowth(). Those without ground truth are last.
ClipResults sortByErrorGrowth(const ClipResults& clips);

/// The deterioration of a score between its best iteration and the last one.
struct ScoreDecline {
    int bestIteration = 0; ///< the last iteration with the best score
    double bestScore = 0;
    double lastScore = 0;
};

/// The cost of stopping at the last iteration of a study. These are oracle values: they require ground truth.
struct OverRecovery {
    int lastIteration = 0;
    std::optional<ScoreDecline> macroF1; ///< set if it ends below its maximum
    std::optional<ScoreDecline> trueMse; ///< set if it ends at least 1% above its minimum
    Index clipCount = 0;                 ///< of the clips with a true MSE
    Index overRecoveredClipCount = 0;

    OverRecovery(const StudySummary& summary, const ClipResults& scoredClips);

    /// Returns sentences that state the cost.
    [[nodiscard]] QString describeCost() const;
};

/// Returns the mean true MSE in dB², classes × iterations. The row of a class without clips is NaN.
Eigen::ArrayXXd computeClassMse(const ClipResults& scoredClips, Index classCount, int iterationCount);

} // namespace micmend
