#include "core/recovery/MaskedInput.h"

#include "core/recovery/MeanImputation.h"

namespace micmend {
namespace {

FeatureMatrix createBandPositionPlane(Index bandCount, Index frameCount)
{
    return Eigen::ArrayXf::LinSpaced(bandCount, -1, 1).replicate(1, frameCount);
}

MaskedInput createFixedChannelInput(const Model& model, const Observation& observation)
{
    const auto [channelCount, bandCount, frameCount] = observation.features.getShape();
    MaskedInput input{computeHealthyMean(observation),
                      FeatureTensor({2 * channelCount + 2, bandCount, frameCount})};
    input.planes[0] = model.normalization.normalizeInput(input.base);
    input.planes[1] = createBandPositionPlane(bandCount, frameCount);
    for (Index channel = 0; channel < channelCount; ++channel) {
        const FrameWeights failed = observation.failed.row(channel).cast<float>();
        const FrameWeights weights = (1 - failed) / correctionUnitDb;
        for (Index band = 0; band < bandCount; ++band) {
            input.planes[2 + channel].row(band) =
                (observation.features[channel].row(band) - input.base.row(band)) * weights;
            input.planes[2 + channelCount + channel].row(band) = failed;
        }
    }
    return input;
}

MaskedInput createChannelAgnosticInput(const Observation& observation)
{
    const auto [channelCount, bandCount, frameCount] = observation.features.getShape();
    MaskedInput input{computeHealthyMean(observation), FeatureTensor({8, bandCount, frameCount})};
    FeatureTensor& planes = input.planes;
    const Eigen::ArrayXf spectrum = input.base.rowwise().mean();
    planes[0] = (input.base.colwise() - spectrum) / 10;
    planes[1].colwise() = (spectrum - spectrum.mean()) / 20;
    planes[2] = createBandPositionPlane(bandCount, frameCount);

    FrameWeights counts = FrameWeights::Zero(frameCount);
    for (Index channel = 0; channel < channelCount; ++channel) {
        const FrameWeights healthy = (!observation.failed.row(channel)).cast<float>();
        const FeatureMatrix difference =
            (observation.features[channel] - input.base).rowwise() * (healthy / correctionUnitDb);
        const Eigen::ArrayXf offset = difference.rowwise().sum() / std::max(1.0F, healthy.sum());
        const FeatureMatrix fluctuation = (difference.colwise() - offset).rowwise() * healthy;
        planes[3] += fluctuation.square();
        planes[4] = planes[4].max(fluctuation);
        planes[5] = planes[5].min(fluctuation);
        planes[6] += (offset.square().matrix() * healthy.matrix()).array();
        counts += healthy;
    }
    for (const Index planeIndex : {3, 6})
        planes[planeIndex] = (planes[planeIndex].rowwise() / (counts - 1).max(1)).sqrt();
    planes[7].rowwise() = 2 / counts.max(1);
    planes.getValues() = planes.getValues().max(-6).min(6); // the range of the training data
    return input;
}

} // namespace

MaskedInput createMaskedInput(const Model& model, const Observation& observation)
{
    return model.architecture.acceptsAnyChannelCount ? createChannelAgnosticInput(observation)
                                                     : createFixedChannelInput(model, observation);
}

} // namespace micmend
