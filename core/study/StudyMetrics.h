#pragma once

#include "core/classification/ConfusionMatrix.h"
#include "core/study/StudyResult.h"

#include <vector>

namespace micmend {

/// Identifies the classifier's input.
struct EvaluationCondition {
    enum class Kind {
        Clean,
        Failed,   ///< the degraded audio, without recovery
        Skipped,  ///< the healthy channels only; requires a per-channel classifier
        MeanFill, ///< stored only where iteration 0 is not the mean fill
        Stopped,  ///< each clip at the iteration that `rule` selects for it
    };

    Kind kind = Kind::Clean;
    StoppingRule rule = {};

    static EvaluationCondition fromStoppingRule(StoppingRule rule) { return {Kind::Stopped, rule}; }
    static EvaluationCondition fromIteration(int iteration)
    {
        return fromStoppingRule({StoppingRule::Kind::Fixed, static_cast<double>(iteration)});
    }
};

/// Returns the predicted class index under `condition`, or −1 if there was no classifier.
int getPrediction(const ClipResult& clipResult, const EvaluationCondition& condition);

/// Returns the last iteration at which the prediction changed, or 0 if it is constant.
int findLastPredictionChange(const ClipResult& clipResult);

struct Metrics {
    ConfusionMatrix confusion; ///< counts the labeled clips only

    // Means over the clips; NaN for the conditions without recovery. The true MSE omits clips without one.
    double residualMse = 0;
    double trueMse = 0;
    double meanIterationCount = 0;

    /// Returns the macro F1 in percent, or NaN if no clip has a label.
    [[nodiscard]] double getMacroF1() const;
};

/// `clipResults` must contain scored clips only.
Metrics computeMetrics(const ClipResults& clipResults, Index classCount,
                       const EvaluationCondition& condition);

/// The metrics for Fig. 5 and Table III of Shiroma et al.
struct StudySummary {
    Metrics clean;
    Metrics failed;
    Metrics skipped;
    Metrics meanFill; ///< iteration 0, unless that is a zero start
    std::vector<Metrics> iterations;
    Metrics stopped; ///< at the iterations that the study's stopping rule selects

    explicit StudySummary(const StudyResult& result);

    /// Returns the iteration with the minimum mean residual MSE, which Shiroma et al. use for all clips.
    [[nodiscard]] int findMinResidualIteration() const;

    /// Returns the iteration with the maximum macro F1. This is an oracle value: it requires labels.
    [[nodiscard]] int findMaxF1Iteration() const;
};

/// Returns (stopped − mean fill) / (clean − mean fill) of the macro F1 in percent, with each term
/// averaged over `studies`. Returns NaN if the denominator is not positive.
double computeF1RecoveryRate(const std::vector<StudySummary>& studies);

} // namespace micmend
