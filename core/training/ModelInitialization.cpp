#include "core/training/ModelInitialization.h"

#include "core/base/RandomGenerator.h"

#include <algorithm>
#include <cmath>
#include <span>

namespace micmend {
namespace {

/// The features of Shiroma et al. use one scale for all bands, so the autoencoder's loss is proportional to
/// dB². The other feature configurations standardize each band.
FeatureNormalization estimateNormalization(FeatureCache& features, const Dataset& dataset,
                                           const LogMelConfig& featureConfig, RandomGenerator random)
{
    constexpr Index cropCount = 2000;
    constexpr Index cropFrameCount = 16;
    FeatureMatrix sample(featureConfig.bandCount, cropCount * cropFrameCount);
    for (Index index = 0; index < cropCount; ++index) {
        const Clip& clip = random.drawElement(dataset.clips);
        const FeatureTensor crop =
            features.readCrop(clip, random.drawIndex(features.getFrameCount(clip)), cropFrameCount);
        sample.middleCols(index * cropFrameCount, cropFrameCount) =
            crop[random.drawIndex(features.getChannelCount())];
    }
    const Eigen::ArrayXf means = sample.rowwise().mean();
    Eigen::ArrayXf variances = (sample.colwise() - means).square().rowwise().mean();
    if (featureConfig == recoveryLogMelConfig)
        variances.setConstant(variances.mean());
    FeatureNormalization normalization{means, variances.sqrt().max(1)};
    // A margin of one unit below the minimum, for recordings with lower levels than the training data.
    normalization.outputOffset = 1 - normalization.normalizeInput(sample).minCoeff();
    return normalization;
}

} // namespace

TensorMap initializeWeights(const Graph& graph, std::uint64_t seed)
{
    using Role = TensorSpec::Role;
    RandomGenerator random(seed);
    TensorMap weights;
    for (const TensorSpec& spec : graph.getTensorSpecs()) {
        const bool startsAtOne = spec.role == Role::Gain || spec.role == Role::RunningVariance;
        std::vector<float> values(spec.getElementCount(), startsAtOne ? 1 : 0);
        if (spec.role == Role::Weight) {
            const double deviation = std::sqrt(2.0 * static_cast<double>(spec.shape.front()) /
                                               static_cast<double>(spec.getElementCount()));
            std::ranges::generate(values,
                                  [&] { return static_cast<float>(random.drawNormal() * deviation); });
        }
        weights[spec.name] = {spec.shape, std::move(values)};
    }
    const std::vector<TensorSpec> specs = graph.getTensorSpecs();
    const auto last = std::ranges::find(specs.rbegin(), specs.rend(), Role::Weight, &TensorSpec::role);
    for (float& weight : weights.at(last->name).values)
        weight *= 0.1F;
    return weights;
}

void addRegressionBranch(Model& model, std::uint64_t seed)
{
    if (const auto buildGraph = model.architecture.buildGraphWithRegression)
        model.weights.merge(initializeWeights(buildGraph(model.channelCount, model.classes.size()), seed));
}

void replaceClasses(Model& model, const QStringList& classes, std::uint64_t seed)
{
    model.classes = classes;
    const std::vector<TensorSpec> specs = model.buildGraph().getTensorSpecs();
    const TensorMap initialWeights = initializeWeights(model.buildGraph(), seed);
    for (const TensorSpec& spec : std::span(specs).last(2))
        model.weights[spec.name] = initialWeights.at(spec.name);
}

Model createModel(const Architecture& architecture, const Dataset& training, FeatureCache& features,
                  std::uint64_t seed)
{
    Model model;
    model.architecture = architecture;
    model.channelCount = features.getChannelCount();
    if (architecture.task == ModelTask::Classification)
        model.classes = training.classes;
    model.featureConfig = architecture.featureConfig;
    model.normalization =
        estimateNormalization(features, training, model.featureConfig, RandomGenerator(seed));
    model.weights = initializeWeights(model.buildGraph(), seed);

    // Initializes the output bias to the mean, so that no unit of the final ReLU starts inactive.
    if (architecture.task == ModelTask::Reconstruction)
        std::ranges::fill(model.weights.at(model.buildGraph().getTensorSpecs().back().name).values,
                          model.normalization.outputOffset);
    else
        model.normalization.outputOffset = 0;
    return model;
}

} // namespace micmend
