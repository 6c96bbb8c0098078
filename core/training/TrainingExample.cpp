#include "core/training/TrainingExample.h"

#include "core/recovery/MaskedInput.h"

#include <array>
#include <numeric>

namespace micmend {
namespace {

/// Returns `size` × `knotCount` weights that interpolate linearly between evenly spaced knots.
Eigen::MatrixXf makeInterpolationMatrix(Index size, Index knotCount)
{
    const Eigen::ArrayXf position = Eigen::ArrayXf::LinSpaced(size, 0, static_cast<float>(knotCount - 1));
    Eigen::MatrixXf weights(size, knotCount);
    for (Index knot = 0; knot < knotCount; ++knot)
        weights.col(knot) = (1 - (position - static_cast<float>(knot)).abs()).max(0);
    return weights;
}

/// Returns noise of roughly unit amplitude that is smooth over bands and frames, summed over three scales.
FeatureMatrix generateSmoothNoise(Index bandCount, Index frameCount, RandomGenerator& random)
{
    struct NoiseScale {
        Size2d knots;
        float amplitude;
    };
    const std::array scales{NoiseScale{{1, 1}, 0.9F}, NoiseScale{{4, frameCount / 48 + 1}, 0.5F},
                            NoiseScale{{12, frameCount / 8}, 0.3F}};
    FeatureMatrix noise = FeatureMatrix::Zero(bandCount, frameCount);
    for (const auto& [knots, amplitude] : scales) {
        Eigen::MatrixXf values(knots.bands, knots.frames);
        for (float& value : values.reshaped())
            value = amplitude * static_cast<float>(random.drawNormal());
        noise += (makeInterpolationMatrix(bandCount, knots.bands) * values *
                  makeInterpolationMatrix(frameCount, knots.frames).transpose())
                     .array();
    }
    return noise;
}

/// Adds smooth level errors to one random channel. An autoencoder trained only on the identity also
/// reproduces a wrong level in the failed channel, so iteration gains little; denoising makes it learn the
/// dependencies between channel levels. No channel is masked. The errors scale with the signal level, like
/// those of a displaced microphone, and are small at the noise floor.
void addJitter(FeatureTensor& normalizedCrop, const Eigen::ArrayXf& bandAmplitudes, RandomGenerator& random)
{
    FeatureMatrix mean = FeatureMatrix::Zero(normalizedCrop.getBandCount(), normalizedCrop.getFrameCount());
    for (Index channel = 0; channel < normalizedCrop.getChannelCount(); ++channel)
        mean += normalizedCrop[channel] / static_cast<float>(normalizedCrop.getChannelCount());
    const FeatureMatrix loudness = (mean + 0.9F).max(0.15F).min(1);
    normalizedCrop[random.drawIndex(normalizedCrop.getChannelCount())] +=
        (loudness * generateSmoothNoise(mean.rows(), mean.cols(), random)).colwise() * bandAmplitudes;
}

FeatureTensor normalizeFeatures(FeatureTensor crop, const FeatureNormalization& normalization)
{
    for (Index channel = 0; channel < crop.getChannelCount(); ++channel)
        crop[channel] = normalization.normalizeInput(crop[channel]);
    return crop;
}

TrainingExample createReconstructionExample(FeatureTensor crop, const FeatureNormalization& normalization,
                                            double jitterDb, RandomGenerator& random)
{
    TrainingExample example{normalizeFeatures(std::move(crop), normalization), {}, {}};
    example.target = example.errorScale = example.input;
    example.target.getValues() += normalization.outputOffset;
    for (Index channel = 0; channel < example.errorScale.getChannelCount(); ++channel)
        example.errorScale[channel].colwise() = normalization.bandScaleDb;
    addJitter(example.input, static_cast<float>(jitterDb) / normalization.bandScaleDb, random);
    return example;
}

std::vector<Index> shuffleChannels(Index channelCount, RandomGenerator& random)
{
    std::vector<Index> order(channelCount);
    std::ranges::iota(order, 0);
    random.shuffleList(order);
    return order;
}

/// Masks one channel, a second with probability 0.5, and each further one with probability 0.1; a mask covers
/// all frames with probability 0.85. With `acceptsAnyChannelCount`, selects a random subset of the channels
/// and masks the first of them.
Observation maskRandomChannels(const FeatureTensor& crop, bool acceptsAnyChannelCount,
                               RandomGenerator& random)
{
    std::vector<Index> order = shuffleChannels(crop.getChannelCount(), random);
    Observation observation{{0, crop.getFrameCount()},
                            crop,
                            FrameMask::Constant(crop.getChannelCount(), crop.getFrameCount(), false)};
    if (acceptsAnyChannelCount) {
        order.resize(static_cast<std::size_t>(
            random.drawLogUniform(2, static_cast<double>(crop.getChannelCount()) + 1)));
        observation.failed.row(order.front()).setConstant(true);
        return observation.selectChannels(order);
    }
    for (Index rank = 0;
         rank < crop.getChannelCount() - 1 && (rank == 0 || random.drawBernoulli(rank == 1 ? 0.5 : 0.1));
         ++rank) {
        IndexRange maskedFrames{0, crop.getFrameCount()};
        if (random.drawBernoulli(0.15)) {
            maskedFrames.begin = random.drawIndex(crop.getFrameCount());
            maskedFrames.end =
                maskedFrames.begin + 1 + random.drawIndex(crop.getFrameCount() - maskedFrames.begin);
        }
        observation.failed.row(order[rank])
            .segment(maskedFrames.begin, maskedFrames.getLength())
            .setConstant(true);
    }
    return observation;
}

TrainingExample createImputationExample(const FeatureTensor& crop, const Model& model,
                                        RandomGenerator& random)
{
    const Observation observation =
        maskRandomChannels(crop, model.architecture.acceptsAnyChannelCount, random);
    MaskedInput input = createMaskedInput(model, observation);
    const TensorShape shape{model.architecture.acceptsAnyChannelCount ? 1 : crop.getChannelCount(),
                            crop.getBandCount(), crop.getFrameCount()};
    TrainingExample example{std::move(input.planes), FeatureTensor(shape), FeatureTensor(shape),
                            FeatureTensor(shape)};
    for (Index channel = 0; channel < shape.channelCount; ++channel) {
        example.clean[channel] = observation.features[channel];
        example.target[channel] = (observation.features[channel] - input.base) / correctionUnitDb;
        example.errorScale[channel].rowwise() =
            correctionUnitDb * observation.failed.row(channel).cast<float>();
    }
    return example;
}

/// Mask and Overwrite modify one or more channels, and always leave at least one unmodified.
void applyAugmentation(FeatureTensor& crop, Augmentation augmentation, double floorDb,
                       RandomGenerator& random)
{
    const std::vector<Index> order = shuffleChannels(crop.getChannelCount(), random);
    if (augmentation == Augmentation::Swap) {
        crop = crop.selectChannels(order);
        return;
    }
    for (Index rank = 0; rank < crop.getChannelCount() - 1 && (rank == 0 || random.drawBernoulli(0.3));
         ++rank) {
        if (augmentation == Augmentation::Mask)
            crop[order[rank]].setConstant(static_cast<float>(floorDb));
        else
            crop[order[rank]] = crop[order.back()];
    }
}

std::vector<TrainingExample> createClassificationExamples(const FeatureTensor& crop, Index label,
                                                          const Model& model, const TrainingConfig& config,
                                                          RandomGenerator& random)
{
    std::vector<Index> microphones(crop.getChannelCount() - (model.hasRegressionBranch() ? 1 : 0));
    std::ranges::iota(microphones, 0);
    FeatureTensor input = crop.selectChannels(microphones);
    if (!config.augmentations.empty() && random.drawBernoulli(0.5))
        applyAugmentation(input, random.drawElement(config.augmentations), model.featureConfig.floorDb,
                          random);
    input = normalizeFeatures(std::move(input), model.normalization);

    std::vector<TrainingExample> examples;
    if (model.architecture.isPerChannel) {
        for (const Index channel : microphones)
            examples.push_back({input.selectChannels({channel}), {}, {}, {}, label});
        return examples;
    }
    const bool hasRegressionTarget =
        model.hasRegressionBranch() && crop.getFrameCount() == regressionFrameCount;
    return {{std::move(input),
             hasRegressionTarget
                 ? normalizeFeatures(crop.selectChannels({crop.getChannelCount() - 1}), model.normalization)
                 : FeatureTensor(),
             {},
             {},
             label}};
}

} // namespace

std::vector<TrainingExample> createExamples(FeatureTensor crop, const QString& label, const Model& model,
                                            const TrainingConfig& config, RandomGenerator& random)
{
    if (model.architecture.task == ModelTask::Reconstruction)
        return {createReconstructionExample(std::move(crop), model.normalization, config.jitterDb, random)};
    if (model.architecture.task == ModelTask::Imputation)
        return {createImputationExample(crop, model, random)};
    return createClassificationExamples(crop, model.classes.indexOf(label), model, config, random);
}

} // namespace micmend
