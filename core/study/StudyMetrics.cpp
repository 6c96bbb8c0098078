#include "core/study/StudyMetrics.h"
#include "core/recovery/MethodInfo.h"

#include <algorithm>

namespace micmend {

int getPrediction(const ClipResult& clipResult, const EvaluationCondition& condition)
{
    if (condition.kind == EvaluationCondition::Kind::Stopped && !clipResult.recoveredPredictions.empty())
        return clipResult.recoveredPredictions[condition.rule.selectIteration(clipResult.curves.residualMse)];
    if (condition.kind == EvaluationCondition::Kind::MeanFill)
        return clipResult.meanFillPrediction;
    if (condition.kind == EvaluationCondition::Kind::Skipped)
        return clipResult.skippedPrediction;
    return condition.kind == EvaluationCondition::Kind::Clean ? clipResult.cleanPrediction
                                                              : clipResult.failedPrediction;
}

int findLastPredictionChange(const ClipResult& clipResult)
{
    int lastChange = 0;
    for (int iteration = 1; iteration < std::ssize(clipResult.recoveredPredictions); ++iteration)
        lastChange =
            clipResult.recoveredPredictions[iteration] == clipResult.recoveredPredictions[iteration - 1]
                ? lastChange
                : iteration;
    return lastChange;
}

double Metrics::getMacroF1() const
{
    return confusion.counts.sum() > 0 ? confusion.computeMacroF1() : qQNaN();
}

Metrics computeMetrics(const ClipResults& clipResults, Index classCount, const EvaluationCondition& condition)
{
    const bool isRecovered = condition.kind == EvaluationCondition::Kind::Stopped;
    ConfusionMatrix confusion = ConfusionMatrix::createZeroMatrix(classCount);
    Eigen::Array3d sums = Eigen::Array3d::Constant(isRecovered ? 0 : qQNaN());
    Eigen::Array3d counts = Eigen::Array3d::Zero();
    for (const ClipResultPtr& clipResult : clipResults) {
        if (const int predicted = getPrediction(*clipResult, condition);
            predicted >= 0 && clipResult->labelIndex >= 0)
            ++confusion.counts(clipResult->labelIndex, predicted);
        if (isRecovered) {
            const int stopIteration = condition.rule.selectIteration(clipResult->curves.residualMse);
            const bool hasTrueMse = !clipResult->hasDeadReference;
            sums += Eigen::Array3d(clipResult->curves.residualMse[stopIteration],
                                   hasTrueMse ? clipResult->curves.trueMse[stopIteration] : 0, stopIteration);
            counts += Eigen::Array3d(1, hasTrueMse ? 1 : 0, 1);
        }
    }
    const Eigen::Array3d means = sums / counts;
    return {std::move(confusion), means[0], means[1], means[2]};
}

StudySummary::StudySummary(const StudyResult& result)
{
    const ClipResults clipResults = result.getScoredResults();
    const auto evaluateCondition = [&](const EvaluationCondition& condition) {
        return computeMetrics(clipResults, result.header.classes.size(), condition);
    };
    clean = evaluateCondition({EvaluationCondition::Kind::Clean});
    failed = evaluateCondition({EvaluationCondition::Kind::Failed});
    skipped = evaluateCondition({EvaluationCondition::Kind::Skipped});
    stopped = evaluateCondition(EvaluationCondition::fromStoppingRule(result.header.stoppingRule));
    for (int iteration = 0; iteration <= result.header.iterationCount; ++iteration)
        iterations.push_back(evaluateCondition(EvaluationCondition::fromIteration(iteration)));
    const bool hasZeroStart = getMethodInfo(result.header.method).isIterative &&
                              result.header.request.recovery.initialization != Initialization::Mean;
    meanFill = hasZeroStart ? evaluateCondition({EvaluationCondition::Kind::MeanFill}) : iterations.front();
}

int StudySummary::findMinResidualIteration() const
{
    std::vector<float> residuals;
    residuals.reserve(iterations.size());
    for (const Metrics& metrics : iterations)
        residuals.push_back(static_cast<float>(metrics.residualMse));
    return StoppingRule{StoppingRule::Kind::MinResidual}.selectIteration(residuals);
}

int StudySummary::findMaxF1Iteration() const
{
    return static_cast<int>(std::ranges::max_element(iterations, {}, &Metrics::getMacroF1) -
                            iterations.begin());
}

double computeF1RecoveryRate(const std::vector<StudySummary>& studies)
{
    double recoveredF1 = 0;
    double lostF1 = 0;
    for (const StudySummary& study : studies) {
        recoveredF1 += study.stopped.getMacroF1() - study.meanFill.getMacroF1();
        lostF1 += study.clean.getMacroF1() - study.meanFill.getMacroF1();
    }
    return lostF1 > 0 ? 100 * recoveredF1 / lostF1 : qQNaN();
}

} // namespace micmend
