#include "core/recovery/MeanImputation.h"

namespace micmend {

FeatureMatrix computeHealthyMean(const Observation& observation)
{
    const FeatureTensor& features = observation.features;
    const FeatureMatrix healthy = (!observation.failed).cast<float>();
    const FrameWeights counts = healthy.colwise().sum();
    if ((counts == 0).all())
        throw Error(Tr::tr("Every channel has a fault in this segment. Recovery needs a healthy channel."));

    FeatureMatrix mean = FeatureMatrix::Zero(features.getBandCount(), features.getFrameCount());
    for (Index band = 0; band < mean.rows(); ++band) {
        for (Index channel = 0; channel < features.getChannelCount(); ++channel)
            mean.row(band) += features[channel].row(band) * healthy.row(channel);
        mean.row(band) /= counts.max(1);
    }

    for (Index frame = 0; frame < mean.cols(); ++frame) {
        Index nearest = frame;
        for (Index step = 1; counts[nearest] == 0; step = step > 0 ? -step : 1 - step)
            nearest = std::clamp<Index>(frame + step, 0, mean.cols() - 1);
        if (nearest != frame)
            mean.col(frame) = mean.col(nearest);
    }
    return mean;
}

FeatureTensor imputeWithMean(const Observation& observation)
{
    const FeatureMatrix mean = computeHealthyMean(observation);
    FeatureTensor estimate = observation.features;
    for (const Index channel : observation.getFailedChannels())
        replaceFailedFrames(estimate, channel, mean, observation.failed);
    return estimate;
}

} // namespace micmend
