#include "core/training/TrainingConfig.h"

#include "core/base/Json.h"

#include <algorithm>

namespace micmend {
namespace {

Index computeBalancedEpochSize(const Dataset& dataset)
{
    QMap<QString, Index> counts;
    for (const Clip& clip : dataset.clips)
        ++counts[clip.label];
    return counts.isEmpty() ? 0 : counts.size() * *std::ranges::min_element(counts);
}

TrainingConfig createPaperConfig(const Architecture& architecture, const Dataset& training)
{
    const auto setEpochCount = [&](Index epochCount, TrainingConfig config) {
        const Index clipCount =
            config.balancesClasses ? computeBalancedEpochSize(training) : std::ssize(training.clips);
        config.stepCount = roundUpToMultiple(epochCount * clipCount, config.batchSize) / config.batchSize;
        return config;
    };
    if (architecture.task == ModelTask::Imputation)
        throw Error(Tr::tr("The architecture %1 has no published hyperparameters; use --preset quick.")
                        .arg(architecture.name));
    if (architecture.featureConfig == harkLogMelConfig)
        return setEpochCount(100, {.batchSize = 64,
                                   .cropFrameCount = regressionFrameCount,
                                   .peakLearningRate = 1e-3,
                                   .l2Weight = 1e-4});
    if (architecture.featureConfig == dcaseLogMelConfig)
        return setEpochCount(
            500,
            {.batchSize = 256, .cropFrameCount = 501, .peakLearningRate = 1e-4, .balancesClasses = true});
    // Shiroma et al. give no batch size.
    return setEpochCount(architecture.task == ModelTask::Reconstruction ? 1000 : 100,
                         {.batchSize = 32, .cropFrameCount = 496, .peakLearningRate = 1e-4});
}

TrainingConfig createQuickConfig(const Architecture& architecture)
{
    if (architecture.task == ModelTask::Reconstruction)
        return {.stepCount = 8000,
                .batchSize = 16,
                .cropFrameCount = 96,
                .peakLearningRate = 1.5e-3,
                .weightDecay = 0.02,
                .jitterDb = 4};
    if (architecture.acceptsAnyChannelCount)
        return {.stepCount = 2000,
                .batchSize = 16,
                .cropFrameCount = 128,
                .peakLearningRate = 2e-3,
                .weightDecay = 0.05};
    if (architecture.task == ModelTask::Imputation)
        return {.stepCount = 9000,
                .batchSize = 10,
                .cropFrameCount = 320,
                .peakLearningRate = 2e-3,
                .weightDecay = 0.05,
                .contrastWeight = 5};
    if (architecture.featureConfig == harkLogMelConfig)
        return {.stepCount = 1400,
                .batchSize = 16,
                .cropFrameCount = regressionFrameCount,
                .shortCropFraction = 0.85,
                .peakLearningRate = 3e-3,
                .weightDecay = 0.05};
    if (architecture.featureConfig == dcaseLogMelConfig)
        return {.stepCount = 3000,
                .batchSize = 16,
                .cropFrameCount = 496,
                .peakLearningRate = 6e-3,
                .weightDecay = 0.05};
    return {.stepCount = 1200,
            .batchSize = 32,
            .cropFrameCount = 400,
            .peakLearningRate = 6e-3,
            .weightDecay = 0.05};
}

} // namespace

double TrainingConfig::getLearningRate(Index step) const
{
    constexpr double warmUpFraction = 0.03;
    const double progress = (static_cast<double>(step) + 0.5) / static_cast<double>(stepCount);
    return usesOneCycle
               ? peakLearningRate * std::min(progress / warmUpFraction, (1 - progress) / (1 - warmUpFraction))
               : peakLearningRate;
}

Index TrainingConfig::getCropFrameCount(Index step) const
{
    return static_cast<double>(step + 1) <= shortCropFraction * static_cast<double>(stepCount)
               ? cropFrameCount / 4
               : cropFrameCount;
}

TrainingConfig TrainingConfig::toValidationConfig() const
{
    return {.stepCount = stepCount,
            .batchSize = std::min<Index>(batchSize, 32),
            .cropFrameCount = cropFrameCount,
            .seed = seed};
}

QJsonObject TrainingConfig::toJson() const
{
    QJsonArray augmentationNames;
    for (const Augmentation augmentation : augmentations)
        augmentationNames.append(getEnumName(augmentation));
    QJsonObject json{{"steps", qint64{stepCount}},
                     {"batch", qint64{batchSize}},
                     {"crop_frames", qint64{cropFrameCount}},
                     {"early_share", shortCropFraction},
                     {"peak_rate", peakLearningRate},
                     {"one_cycle", usesOneCycle},
                     {"weight_decay", weightDecay},
                     {"l2", l2Weight},
                     {"drops_out", usesDropout},
                     {"orthogonalised", usesMuon},
                     {"balances_classes", balancesClasses},
                     {"gain_reach_db", maxGainDb},
                     {"jitter_db", jitterDb},
                     {"contrast_weight", contrastWeight},
                     {"augmentations", augmentationNames},
                     {"seed", QString::number(seed)}};
    // Omitted when unused, so that the digests of version 1 checkpoints still match.
    if (maxResponseDb > 0 || noiseFloorRangeDb > 0 || consistencyWeight > 0)
        json["robustness"] = QJsonArray{maxResponseDb, noiseFloorRangeDb, consistencyWeight};
    if (cancelsGain)
        json["cancels_gain"] = true;
    return json;
}

TrainingConfig createPresetConfig(TrainingPreset preset, const Architecture& architecture,
                                  const Dataset& training)
{
    if (preset == TrainingPreset::Paper)
        return createPaperConfig(architecture, training);
    TrainingConfig config = createQuickConfig(architecture);
    config.usesOneCycle = config.usesMuon = true;
    config.balancesClasses = architecture.task == ModelTask::Classification;
    config.maxGainDb = 4;
    // Short runs do not overfit, and dropout before temporal max pooling shifts the activation distribution
    // between training and inference.
    config.usesDropout = false;
    if (preset == TrainingPreset::Robust) {
        if (architecture.task != ModelTask::Classification)
            throw Error(Tr::tr("--preset robust requires a classifier, not %1.").arg(architecture.name));
        config.maxGainDb = 20;
        config.maxResponseDb = 8;
        config.noiseFloorRangeDb = 8;
        config.consistencyWeight = 0.3;
        // The baseline is too small to learn the invariance without losing accuracy.
        if (architecture.featureConfig == dcaseLogMelConfig) {
            config.cancelsGain = true;
            config.consistencyWeight = 0;
            config.maxResponseDb = config.noiseFloorRangeDb = 3;
        }
    }
    return config;
}

double getValidationFraction(TrainingPreset preset, const Architecture& architecture)
{
    return preset == TrainingPreset::Paper && architecture.featureConfig == dcaseLogMelConfig ? 0.3 : 0.1;
}

} // namespace micmend
