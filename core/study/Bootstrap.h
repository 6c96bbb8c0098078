#pragma once

#include "core/base/StringFormat.h"
#include "core/study/StudyMetrics.h"

#include <vector>

namespace micmend {

/// The 95% interval of a score, in percent. Both bounds are NaN if there are too few sessions.
struct ConfidenceInterval {
    double low = 0;
    double high = 0;

    /// Returns "low–high", or a dash if there is no interval.
    [[nodiscard]] QString toString() const
    {
        return std::isnan(low) ? formatDecimal(low, 1) : formatDecimal(low, 1) + "–" + formatDecimal(high, 1);
    }
};

struct F1Intervals {
    ConfidenceInterval macro;
    std::vector<ConfidenceInterval> perClass;
};

/// Computes intervals by a Bayesian bootstrap over sessions, since clips of one session are not independent.
/// As in the Clopper–Pearson interval, the lower bound adds a misclassified pseudo-session, and the upper
/// bound a correct one. A class with one session has no interval, and then the macro F1 has none.
/// Deterministic: the seed is fixed.
F1Intervals computeF1Intervals(const ClipResults& clipResults, Index classCount,
                               const EvaluationCondition& condition);

} // namespace micmend
