#include "core/study/Bootstrap.h"

#include "core/base/RandomGenerator.h"
#include "core/dsp/Quantile.h"

#include <QSet>

#include <map>

namespace micmend {
namespace {

constexpr Index resampleCount = 1000;

/// The clip count of one session for each pair of true and predicted class.
using SessionCounts = std::map<std::pair<int, int>, double>;

/// The weighted terms of F1 = 2 hits / (2 hits + errors), per class.
struct F1Terms {
    Eigen::ArrayXd hits;
    Eigen::ArrayXd errors; ///< false positives and false negatives

    explicit F1Terms(Index classCount) : hits(Eigen::ArrayXd::Zero(classCount)), errors(hits) {}

    void addSession(const SessionCounts& counts, double weight)
    {
        for (const auto& [cell, count] : counts) {
            const auto [label, predicted] = cell;
            (label == predicted ? hits : errors)[label] += weight * count;
            errors[predicted] += label == predicted ? 0 : weight * count;
        }
    }

    [[nodiscard]] Eigen::ArrayXd computeF1(const Eigen::ArrayXd& extraHits,
                                           const Eigen::ArrayXd& extraErrors) const
    {
        return 200 * (hits + extraHits) / (2 * (hits + extraHits) + errors + extraErrors).max(1e-9);
    }
};

ConfidenceInterval computePercentileInterval(const Eigen::ArrayXd& lowValues,
                                             const Eigen::ArrayXd& highValues)
{
    return {std::max(0.0, computeQuantile(lowValues, 0.025)),
            std::min(100.0, computeQuantile(highValues, 0.975))};
}

} // namespace

F1Intervals computeF1Intervals(const ClipResults& clipResults, Index classCount,
                               const EvaluationCondition& condition)
{
    std::map<QString, SessionCounts> sessions;
    std::vector<QSet<QString>> sessionsByClass(classCount);
    Eigen::ArrayXd support = Eigen::ArrayXd::Zero(classCount);
    for (const ClipResultPtr& clipResult : clipResults) {
        const int label = clipResult->labelIndex;
        if (const int predicted = getPrediction(*clipResult, condition); predicted >= 0 && label >= 0) {
            ++sessions[clipResult->session][{label, predicted}];
            sessionsByClass[label].insert(clipResult->session);
            ++support[label];
        }
    }
    const Eigen::ArrayXd sessionCounts = Eigen::ArrayXd::NullaryExpr(
        classCount, [&](Index label) { return static_cast<double>(sessionsByClass[label].size()); });
    const Eigen::ArrayXd zeros = Eigen::ArrayXd::Zero(classCount);
    F1Terms observed(classCount);
    for (const auto& [session, counts] : sessions)
        observed.addSession(counts, 1);
    const Eigen::ArrayXd observedF1 = observed.computeF1(zeros, zeros);

    // For n sessions, the Bayesian bootstrap has (n − 1) / (n + 1) of the unbiased variance.
    const Eigen::ArrayXd inflation = ((sessionCounts + 1) / (sessionCounts - 1).max(1)).sqrt();
    const Eigen::ArrayXd isScored = (support > 0).cast<double>();
    const double scoredCount = isScored.sum();
    RandomGenerator random(1);
    const auto drawExponential = [&] { return -std::log(1 - random.drawUniform()); };
    Eigen::ArrayXXd lowF1(classCount + 1, resampleCount); // the last row is the macro F1
    Eigen::ArrayXXd highF1(classCount + 1, resampleCount);
    for (Index resample = 0; resample < resampleCount; ++resample) {
        F1Terms terms(classCount);
        for (const auto& [session, counts] : sessions)
            terms.addSession(counts, drawExponential());
        const Eigen::ArrayXd f1 = terms.computeF1(zeros, zeros);
        const Eigen::ArrayXd inflatedF1 = observedF1 + inflation * (f1 - observedF1);
        // The mean over classes averages their errors, so the pseudo-sessions' effect shrinks accordingly.
        const auto appendMacro = [&](const Eigen::ArrayXd& bound) {
            Eigen::ArrayXd values(classCount + 1);
            values << bound,
                (isScored * (inflatedF1 + (bound - f1) / std::sqrt(scoredCount))).sum() / scoredCount;
            return values;
        };
        const Eigen::ArrayXd pseudoSession = drawExponential() * support / sessionCounts.max(1);
        lowF1.col(resample) = appendMacro(terms.computeF1(zeros, pseudoSession));
        highF1.col(resample) = appendMacro(terms.computeF1(pseudoSession, zeros));
    }
    const auto computeInterval = [&](Index row, bool isDefined) {
        return isDefined ? computePercentileInterval(lowF1.row(row), highF1.row(row))
                         : ConfidenceInterval{qQNaN(), qQNaN()};
    };
    F1Intervals intervals{computeInterval(classCount, scoredCount > 0 && (sessionCounts != 1).all()), {}};
    for (Index label = 0; label < classCount; ++label)
        intervals.perClass.push_back(computeInterval(label, sessionCounts[label] > 1));
    return intervals;
}

} // namespace micmend
