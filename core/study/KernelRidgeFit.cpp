#include "core/study/KernelRidgeFit.h"

#include "core/base/Parallel.h"
#include "core/base/StringFormat.h"
#include "core/classification/Classifier.h"
#include "core/classification/ConfusionMatrix.h"
#include "core/classification/KernelRidge.h"
#include "core/features/LogMel.h"
#include "core/features/ModulationStatistics.h"
#include "core/study/StudyPlan.h"

#include <expected>
#include <ranges>
#include <set>

namespace micmend {
namespace {

/// The part of the progress that reading the clips takes.
constexpr double readingFraction = 0.8;

struct ReadSamples {
    std::vector<TrainingSample> samples;
    std::vector<int> folds; ///< the test fold of each sample
    QStringList unreadableClips;
    QString firstErrorMessage;
};

ReadSamples readSamples(const Dataset& sample, const QHash<QString, int>& foldByName, Index channelCount,
                        const ProgressCallback& progress)
{
    std::vector<std::expected<Eigen::ArrayXf, QString>> results(sample.clips.size());
    const auto readClip = [&](Index index, int /*worker*/) {
        try {
            const FeatureTensor features =
                computeLogMel(*openClip(sample.clips[index], sample.layout).recording);
            results[index] =
                computeModulationStatistics(features,
                                            std::views::iota(Index{0}, features.getChannelCount()) |
                                                std::ranges::to<std::vector<Index>>(),
                                            channelCount);
        } catch (const Error& error) {
            results[index] = std::unexpected(getExceptionMessage(error));
        }
    };
    runParallelLoop(std::ssize(results), readClip, progress);

    ReadSamples read;
    for (auto&& [clip, result] : std::views::zip(sample.clips, results)) {
        if (result) {
            read.samples.push_back({*std::move(result), sample.classes.indexOf(clip.label), clip.session});
            read.folds.push_back(foldByName.value(clip.name));
            continue;
        }
        if (read.unreadableClips.isEmpty())
            read.firstErrorMessage = result.error();
        read.unreadableClips.append(clip.name);
    }
    return read;
}

/// Returns the classes with a test clip in a fold whose training clips lack that class.
QStringList findUntrainedClasses(const Dataset& dataset, const CrossValidationPlan& plan,
                                 const std::vector<TrainingSample>& samples)
{
    std::vector<QSet<QString>> trainedClasses(plan.getFoldCount());
    for (const auto& [classes, testSessions] : std::views::zip(trainedClasses, plan.testSessions)) {
        for (const TrainingSample& sample : samples) {
            if (!testSessions.contains(sample.session))
                classes.insert(dataset.classes[sample.classIndex]);
        }
    }
    std::set<QString> untrained;
    for (const auto& [clip, fold] : std::views::zip(dataset.clips, plan.foldByClip)) {
        if (!clip.label.isEmpty() && !trainedClasses[fold].contains(clip.label))
            untrained.insert(clip.label);
    }
    return {untrained.begin(), untrained.end()};
}

/// Adds the metrics of `probabilities`, which is classes × samples, to `scores`.
void addScores(QJsonObject& scores, const std::vector<TrainingSample>& samples,
               const Eigen::ArrayXXf& probabilities)
{
    ConfusionMatrix confusion = ConfusionMatrix::createZeroMatrix(probabilities.rows());
    double lossSum = 0;
    for (const auto& [index, sample] : std::views::enumerate(samples)) {
        ++confusion.counts(sample.classIndex, getPredictedClass(probabilities.col(index)));
        lossSum -= std::log(probabilities(sample.classIndex, index));
    }
    const auto clipCount = static_cast<double>(samples.size());
    scores["clips"] = clipCount;
    scores["accuracy"] = 100 * confusion.counts.matrix().trace() / clipCount;
    scores["macro_f1"] = toJsonNumber(confusion.computeMacroF1());
    scores["mean_confidence"] = toJsonNumber(100 * probabilities.colwise().maxCoeff().mean());
    scores["loss"] = toJsonNumber(lossSum / clipCount);
    scores["confusion"] = confusion.toJson();
}

} // namespace

std::vector<ModelPtr> fitKernelRidgeModels(const Dataset& dataset, const CrossValidationPlan& plan,
                                           const Dataset& sample, const ProgressCallback& progress)
{
    Model prototype;
    prototype.name = kernelRidgeName;
    prototype.architecture = makeKernelRidgeArchitecture();
    prototype.layout = dataset.layout;
    prototype.channelCount = estimateChannelCount(sample);
    prototype.classes = dataset.classes;
    prototype.nodes = dataset.layout == Layout::Distributed ? dataset.nodes : QList<int>();
    prototype.card.trainingDataDescription = dataset.provenance.description;

    QHash<QString, int> foldByName;
    for (const auto& [clip, fold] : std::views::zip(dataset.clips, plan.foldByClip))
        foldByName.insert(clip.name, fold);
    const ReadSamples read = readSamples(sample, foldByName, prototype.channelCount,
                                         [&](double fraction) { progress(readingFraction * fraction); });

    std::vector<Model> models(plan.getFoldCount() + 1, prototype);
    Eigen::ArrayXXf probabilities(dataset.classes.size(), read.samples.size());
    const auto fitModel = [&](Index item, int /*worker*/) {
        const Index fold = plan.getFoldCount() - item; // the largest fit starts first
        std::vector<TrainingSample> training = read.samples;
        std::erase_if(training, [&](const TrainingSample& candidate) {
            return fold < plan.getFoldCount() && plan.testSessions[fold].contains(candidate.session);
        });
        if (training.empty())
            throw Error(Tr::tr("kernel-ridge needs readable clips from at least 2 folds; %1 of %2 clips are "
                               "readable. %3")
                            .arg(QString::number(read.samples.size()), QString::number(sample.clips.size()),
                                 read.firstErrorMessage));
        Model& model = models[fold];
        model.card.scores["training_clips"] = qint64{std::ssize(training)};
        fitKernelRidge(model, std::move(training));
        for (Index index = 0; index < probabilities.cols(); ++index) {
            if (read.folds[index] == fold)
                probabilities.col(index) =
                    computeSoftmax(evaluateKernelRidge(model, read.samples[index].statistics).logits);
        }
    };
    runParallelLoop(std::ssize(models), fitModel,
                    [&](double fraction) { progress(std::lerp(readingFraction, 1, fraction)); });

    ModelCard& card = models.back().card;
    card.sessions =
        read.samples | std::views::transform(&TrainingSample::session) | std::ranges::to<QStringList>();
    card.sessions.removeDuplicates();
    addScores(card.scores, read.samples, probabilities);
    card.scores["folds"] = plan.getFoldCount();
    card.scores["dataset_clips"] = qint64{std::ssize(dataset.clips)};
    card.scores["unreadable"] = toJsonArray(read.unreadableClips);
    card.scores["untrained_classes"] = toJsonArray(findUntrainedClasses(dataset, plan, read.samples));
    return models | std::views::transform([](Model& model) -> ModelPtr {
               return std::make_shared<Model>(std::move(model));
           }) |
           std::ranges::to<std::vector>();
}

QStringList getFitWarnings(const Model& model)
{
    QStringList warnings;
    if (const QStringList clips = readJsonStringList(model.card.scores["unreadable"]); !clips.isEmpty())
        warnings.append(Tr::tr("Unreadable clips that kernel-ridge was not fitted on: %1 (%2).")
                            .arg(QString::number(clips.size()), formatTruncatedList(clips)));
    if (const QStringList classes = readJsonStringList(model.card.scores["untrained_classes"]);
        !classes.isEmpty())
        warnings.append(Tr::tr("A class needs readable clips from at least 2 sessions in different folds. "
                               "Cross-validation cannot predict: %1.")
                            .arg(formatTruncatedList(classes)));
    return warnings;
}

} // namespace micmend
