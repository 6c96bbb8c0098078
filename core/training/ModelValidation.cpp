#include "core/training/ModelValidation.h"

#include "core/base/Json.h"
#include "core/base/RandomGenerator.h"
#include "core/study/BaselineEvaluation.h"
#include "core/study/StoppingRuleSelection.h"
#include "core/study/Study.h"

namespace micmend {
namespace {

Dataset sampleClips(Dataset dataset, std::size_t maxClipCount)
{
    RandomGenerator(1).shuffleList(dataset.clips);
    dataset.clips.resize(std::min(dataset.clips.size(), maxClipCount));
    return dataset;
}

StudyResult runDeadChannelStudy(int channel, const Dataset& dataset, const RecoverySettings& recovery,
                                const ModelPtr& classifier, const ProgressCallback& progress)
{
    StudyRequest request;
    request.faults = {{.channel = channel, .kind = FaultKind::Dead, .isSimulated = true}};
    return Study(request, dataset, recovery, classifier)
        .evaluateClips({}, [&](const ClipResultPtr&, double fraction) { progress(fraction); });
}

void validateClassifier(Model& model, const Dataset& validation, const ProgressCallback& progress)
{
    const ConfusionMatrix confusion =
        computeBaselineConfusion(std::make_shared<Model>(model), sampleClips(validation, 5000), progress);
    model.card.scores["clips"] = confusion.counts.sum();
    model.card.scores["macro_f1"] = toJsonNumber(confusion.computeMacroF1());
    model.card.scores["confusion"] = confusion.toJson();
}

QJsonObject computeMeanScores(const std::vector<ClipResults>& studies, Index classCount,
                              const EvaluationCondition& condition)
{
    Eigen::Array3d sums = Eigen::Array3d::Zero();
    for (const ClipResults& outcomes : studies) {
        const Metrics score = computeMetrics(outcomes, classCount, condition);
        sums +=
            Eigen::Array3d(score.getMacroF1(), score.trueMse, score.meanIterationCount) / std::ssize(studies);
    }
    return {{"macro_f1", toJsonNumber(sums[0])},
            {"true_mse", toJsonNumber(sums[1])},
            {"iterations", toJsonNumber(sums[2])}};
}

void validateRecovery(Model& model, const Dataset& validation, const ModelPtr& classifier,
                      const ProgressCallback& progress)
{
    const Dataset dataset = sampleClips(validation, 300);
    const bool isIterative = model.architecture.task == ModelTask::Reconstruction;
    const RecoverySettings recovery{.method = isIterative ? Method::Autoencoder : Method::Masked,
                                    .iterations = isIterative ? defaultIterations : 1,
                                    .model = std::make_shared<Model>(model)};
    const Index channelCount = std::min<Index>(model.channelCount, 4);
    std::vector<ClipResults> studies;
    Index classCount = 0;
    for (int channel = 0; channel < channelCount; ++channel) {
        const StudyResult result =
            runDeadChannelStudy(channel, dataset, recovery, classifier, [&](double fraction) {
                progress((channel + fraction) / static_cast<double>(channelCount));
            });
        studies.push_back(result.getScoredResults());
        classCount = result.header.classes.size();
    }

    QJsonObject& scores = model.card.scores;
    scores["clips"] = qint64{std::ssize(studies.front())};
    scores["clean"] = computeMeanScores(studies, classCount, {EvaluationCondition::Kind::Clean});
    scores["mean_fill"] = computeMeanScores(studies, classCount, EvaluationCondition::fromIteration(0));
    if (!isIterative) {
        scores["recovered"] = computeMeanScores(studies, classCount, EvaluationCondition::fromIteration(1));
        return;
    }
    const std::vector<StoppingRule> rules = rankStoppingRules(studies, classCount, recovery.iterations);
    model.stoppingRule = rules.front().toString();
    for (const StoppingRule& rule : rules)
        scores[rule.toString()] =
            computeMeanScores(studies, classCount, EvaluationCondition::fromStoppingRule(rule));
}

} // namespace

void validateModel(Model& model, const Dataset& validation, const ModelPtr& classifier,
                   const ProgressCallback& progress)
{
    if (model.architecture.task == ModelTask::Classification)
        validateClassifier(model, validation, progress);
    else
        validateRecovery(model, validation, classifier, progress);
}

} // namespace micmend
