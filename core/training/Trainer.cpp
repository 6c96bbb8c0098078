#include "core/training/Trainer.h"

#include "core/base/Files.h"
#include "core/base/Json.h"
#include "core/base/Parallel.h"
#include "core/base/StringFormat.h"
#include "core/classification/DistributionFit.h"
#include "core/dataset/ContentDigest.h"
#include "core/training/BatchSampler.h"
#include "core/training/Checkpoint.h"
#include "core/training/GainConstraint.h"
#include "core/training/LossFunction.h"
#include "core/training/ModelInitialization.h"
#include "core/training/Optimizer.h"
#include "core/training/Prefetcher.h"

#include <ATen/Context.h>
#include <ATen/ops/zeros.h>

#include <QCryptographicHash>

#include <algorithm>
#include <cmath>
#include <optional>
#include <ranges>

namespace micmend {
namespace {

/// Uses the same crops in every call, so that losses are comparable. A one-cycle run keeps its final weights
/// regardless of this loss, so a smaller sample is sufficient.
double computeValidationLoss(LossFunction& loss, const TrainingJob& job, FeatureCache& features,
                             const Model& model)
{
    const Index maxClipCount = job.config.usesOneCycle ? 128 : 2048;
    const TrainingConfig config = job.config.toValidationConfig();
    BatchSampler sampler(job.validation, features, model, config);
    const Index batchCount =
        roundUpToMultiple(std::min(maxClipCount, std::ssize(job.validation.clips)), config.batchSize) /
        config.batchSize;
    double sum = 0;
    for (Index batchIndex = 0; batchIndex < batchCount; ++batchIndex)
        sum += loss(TensorBatch::stackExamples(sampler.sampleBatch(batchIndex)), false).item<double>();
    return sum / static_cast<double>(batchCount);
}

QString computeJobDigest(const TrainingJob& job)
{
    QCryptographicHash hash(QCryptographicHash::Sha1);
    hash.addData(
        (job.architecture.name + getEnumName(job.training.layout) + serializeJson(job.config.toJson()))
            .toUtf8());
    hash.addData(computeDatasetDigest(job.training).toUtf8());
    if (job.skipsRegression)
        hash.addData("no-regression");
    if (!job.geometryPath.isEmpty())
        hash.addData(readFile(job.geometryPath));
    for (const ModelPtr& model : {job.initialModel, job.teacher})
        hash.addData(model ? model->toSafetensors().toBytes() : QByteArray("none"));
    return hash.result().toHex();
}

/// Returns the number of clips removed.
std::size_t removeUnreadableClips(TrainingJob& job, const FeatureCache& features,
                                  const TrainingObserver& observer)
{
    QStringList names;
    for (Dataset* dataset : {&job.training, &job.validation}) {
        std::erase_if(dataset->clips, [&](const Clip& clip) {
            if (features.getFrameCount(clip) == 0)
                names.append(clip.name);
            return features.getFrameCount(clip) == 0;
        });
        if (dataset->clips.empty())
            throw Error(Tr::tr("The training or validation set is empty after skipping unreadable clips: %1.")
                            .arg(formatTruncatedList(names)));
    }
    if (!names.isEmpty())
        observer.reportWarning(
            Tr::tr("Skipped clips that are unreadable or have a different channel count (%1): %2.")
                .arg(QString::number(names.size()), formatTruncatedList(names)));
    return names.size();
}

Model createInitialModel(const TrainingJob& job, FeatureCache& features)
{
    Model model = job.initialModel ? *job.initialModel
                                   : createModel(job.architecture, job.training, features, job.config.seed);
    if (model.architecture.name != job.architecture.name ||
        !model.acceptsChannelCount(features.getChannelCount()))
        throw Error(Tr::tr("The --from model is a %1 with %2 channels; expected %3 with %4.")
                        .arg(model.architecture.name)
                        .arg(model.channelCount)
                        .arg(job.architecture.name)
                        .arg(features.getChannelCount()));
    const bool hasOtherClasses =
        model.architecture.task == ModelTask::Classification && model.classes != job.training.classes;
    if (job.config.stepCount > 0) {
        if (hasOtherClasses)
            replaceClasses(model, job.training.classes, job.config.seed);
        if (job.skipsRegression)
            model.removeRegressionBranch();
        else
            addRegressionBranch(model, job.config.seed);
        model.card.lossCurve.clear();
    } else if (hasOtherClasses) {
        throw Error(Tr::tr("--steps is 0, but the classes are %1; expected those of the --from model, %2.")
                        .arg(formatTruncatedList(job.training.classes), formatTruncatedList(model.classes)));
    }
    if (model.architecture.isPerChannel) // the input distribution describes this many channels
        model.channelCount = features.getChannelCount();
    model.inputDistribution.reset();
    model.layout = job.training.layout;
    model.nodes = model.layout == Layout::Distributed ? job.training.nodes : QList<int>();
    model.card.sessions.append(job.training.getSessions());
    std::vector<std::uint64_t>& fingerprints = model.card.audioFingerprints;
    fingerprints.append_range(computeAudioFingerprints(job.training));
    if (job.teacher) {
        model.card.sessions.append(job.teacher->card.sessions);
        fingerprints.append_range(job.teacher->card.audioFingerprints);
    }
    model.card.sessions.removeDuplicates();
    std::ranges::sort(fingerprints);
    fingerprints.erase(std::ranges::unique(fingerprints).begin(), fingerprints.end());
    return model;
}

/// Records on the card which clips and classes the training used. `job` has only the readable clips.
void recordTrainingClips(Model& model, const TrainingJob& job, std::size_t skippedClipCount)
{
    model.card.scores["training_clips"] = qint64{std::ssize(job.training.clips)};
    model.card.scores["skipped_clips"] = static_cast<qint64>(skippedClipCount);
    QStringList untrainedClasses = model.classes;
    untrainedClasses.removeIf(
        [&](const QString& label) { return std::ranges::contains(job.training.clips, label, &Clip::label); });
    model.card.scores["untrained_classes"] = toJsonArray(untrainedClasses);
}

/// Describes a random sample of the clips, without augmentation. The crops are 50 to 100% of a clip long, so
/// that the distribution also covers shorter recordings.
std::vector<DescribedClip> describeClips(Dataset dataset, FeatureCache& features, const Model& model)
{
    constexpr std::size_t maxClipCount = 2000;
    const Index maxFrameCount =
        framesPerClip * recoveryLogMelConfig.hopLength / model.featureConfig.hopLength;
    std::erase_if(dataset.clips, [&](const Clip& clip) {
        return features.getFrameCount(clip) < 2 * ClipDescriptor::minFrameCount;
    });
    RandomGenerator(1).shuffleList(dataset.clips);
    const auto channels = std::views::iota(Index{0}, model.channelCount) | std::ranges::to<std::vector>();
    std::vector<DescribedClip> described(std::min(dataset.clips.size(), maxClipCount));
    runParallelLoop(std::ssize(described), [&](Index index, int /*worker*/) {
        const Clip& clip = dataset.clips[index];
        RandomGenerator random(index);
        const Index clipLength = features.getFrameCount(clip);
        const auto length = static_cast<Index>(random.drawUniform(0.5, 1) *
                                               static_cast<double>(std::min(clipLength, maxFrameCount)));
        const FeatureTensor crop = features.readCrop(clip, random.drawIndex(clipLength - length + 1), length);
        described[index] = {ClipDescriptor::fromFeatures(crop.selectChannels(channels)), clip.label,
                            clip.session};
    });
    return described;
}

/// Returns the cost of the first `step` steps, in full-length steps. A short-crop step costs about a quarter.
double estimateCompletedWork(const TrainingConfig& config, Index step)
{
    const double shortCropSteps =
        std::min(static_cast<double>(step), config.shortCropFraction * static_cast<double>(config.stepCount));
    return static_cast<double>(step) - 0.75 * shortCropSteps;
}

} // namespace

Model trainModel(TrainingJob job, const TrainingObserver& observer)
{
    if (job.training.clips.empty() || job.validation.clips.empty())
        throw Error(Tr::tr("The split has %1 training and %2 validation clips. Training requires at least "
                           "two sessions of a class: one for training and one for validation.")
                        .arg(job.training.clips.size())
                        .arg(job.validation.clips.size()));
    const QString digest = computeJobDigest(job);
    std::optional<Checkpoint> resumed = Checkpoint::loadFile(job.checkpointPath, digest);

    const FeatureCacheConfig cacheConfig{job.initialModel ? job.initialModel->featureConfig
                                                          : job.architecture.featureConfig,
                                         job.architecture.buildGraphWithRegression != nullptr &&
                                             !job.skipsRegression && job.config.stepCount > 0,
                                         job.geometryPath};
    FeatureCache features(job.cacheDataset, cacheConfig, job.cacheDirectory, observer.reportCacheProgress);
    const std::size_t skippedClipCount = removeUnreadableClips(job, features, observer);
    Checkpoint state =
        resumed ? std::move(*resumed) : Checkpoint{createInitialModel(job, features), {}, {}, 0, digest};
    Model& model = state.model;
    const TrainingConfig& config = job.config;
    TorchNetwork network(model.buildFullGraph(), model.weights, config.usesDropout);
    Optimizer optimizer(network.getParameters(), config, state.optimizerState);
    LossFunction loss(network, model, config, job.teacher);
    std::optional<GainConstraint> gainConstraint;
    if (config.cancelsGain)
        gainConstraint.emplace(network, model.normalization);
    BatchSampler sampler(job.training, features, model, config);
    // On the CPU the step itself occupies the cores, so one batch ahead is enough.
    Prefetcher<TensorBatch> prefetcher(
        [&](Index step) { return TensorBatch::stackExamples(sampler.sampleBatch(step)); },
        {state.step, config.stepCount}, getTrainingDevice().is_cuda() ? std::min(getWorkerCount(), 8) : 1);

    ProgressTimer timer;
    const auto estimateRemainingSeconds = [&] {
        return timer.estimateRemainingSeconds(estimateCompletedWork(config, state.step) /
                                              estimateCompletedWork(config, config.stepCount));
    };
    estimateRemainingSeconds();
    while (state.step < config.stepCount) {
        const IndexRange steps =
            IndexRange{state.step, state.step + job.reportInterval}.getIntersection({0, config.stepCount});
        at::Tensor deviceLossSum = at::zeros({}, at::TensorOptions(at::kDouble).device(getTrainingDevice()));
        for (; state.step < steps.end; ++state.step) {
            at::manual_seed(RandomGenerator(config.seed).forkStream(state.step).drawUint64()); // for dropout
            deviceLossSum += loss(prefetcher.takeNext(), true);
            optimizer.updateParameters(state.step);
            if (gainConstraint)
                gainConstraint->projectWeights();
        }
        const auto lossSum = deviceLossSum.item<double>();
        if (!std::isfinite(lossSum))
            throw Error(
                Tr::tr("Training diverged before step %1. Try a lower learning rate.").arg(state.step));

        const double validationLoss = computeValidationLoss(loss, job, features, model);
        model.weights = network.getWeights();
        if (config.usesOneCycle || model.card.lossCurve.empty() ||
            validationLoss < model.card.scores["loss"].toDouble()) {
            model.card.scores = {{"loss", validationLoss}};
            state.bestWeights = config.usesOneCycle ? TensorMap() : model.weights;
        }
        model.card.lossCurve.push_back(
            {state.step, lossSum / static_cast<double>(steps.getLength()), validationLoss});
        state.optimizerState = optimizer.getState();
        state.saveFile(job.checkpointPath);
        observer.reportLoss(model.card.lossCurve, estimateRemainingSeconds());
    }
    recordTrainingClips(model, job, skippedClipCount);
    if (!state.bestWeights.empty())
        model.weights = std::move(state.bestWeights);
    if (model.architecture.task == ModelTask::Classification)
        model.inputDistribution = fitInputDistribution(describeClips(job.training, features, model));
    return std::move(model);
}

QString getTrainingDeviceName()
{
    return getTrainingDevice().is_cuda() ? "CUDA" : "CPU";
}

} // namespace micmend
