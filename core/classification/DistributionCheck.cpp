#include "core/classification/DistributionCheck.h"

#include "core/classification/Classifier.h"
#include "core/classification/KernelRidge.h"
#include "core/features/LogMel.h"
#include "core/features/ModulationStatistics.h"
#include "core/recovery/ChannelSelection.h"

namespace micmend {
namespace {

bool isClipInDistribution(const Model& model, const Recording& recording, const Observation& observation)
{
    if (!model.inputDistribution) { // kernel-ridge compares with the training clips that it stores
        return evaluateKernelRidge(model, computeModulationStatistics(observation.features,
                                                                      getHealthyChannels(observation),
                                                                      model.channelCount))
            .isInDistribution;
    }
    if (observation.frames.getLength() < ClipDescriptor::minFrameCount)
        return false;
    const FeatureTensor features =
        model.featureConfig == recoveryLogMelConfig
            ? observation.features
            : computeLogMel(
                  readFiniteSamples(recording, getSampleRangeOfFrames(observation.frames, recording)),
                  recording.getSampleRate(), model.featureConfig);
    const bool hasFailed = observation.failed.any();
    ClipDescriptor descriptor = ClipDescriptor::fromFeatures(
        features.selectChannels(hasFailed ? getHealthyChannels(observation)
                                          : selectModelChannels(observation, 0, model.channelCount)));
    if (hasFailed) // the spatial statistics require every channel
        descriptor.spatial.resize(0);
    return model.inputDistribution->computeRelativeDistance(descriptor) <= 1;
}

} // namespace

std::optional<bool> isInDistribution(const Model& model, const Recording& recording, const Faults& faults,
                                     IndexRange frames)
{
    constexpr Index maxClipCount = 15;
    if (model.architecture.name != kernelRidgeName && !model.inputDistribution)
        return std::nullopt;
    if (frames.isEmpty())
        return false;
    const Index clipLength = std::min(frames.getLength(), framesPerClip);
    const Index clipCount = std::min(maxClipCount, (frames.getLength() + clipLength / 2) / clipLength);
    Index acceptedCount = 0;
    for (Index clip = 0; clip < clipCount; ++clip) {
        const Index begin =
            frames.begin + (frames.getLength() - clipLength) * clip / std::max<Index>(1, clipCount - 1);
        if (isClipInDistribution(model, recording,
                                 createObservation(recording, faults, {begin, begin + clipLength})))
            ++acceptedCount;
    }
    return 2 * acceptedCount > clipCount;
}

QString formatOutOfDistributionWarning(const Model& model)
{
    return Tr::tr("Out of distribution: this audio differs from the training data of %1, so the predicted "
                  "class is unreliable.")
        .arg(model.name);
}

} // namespace micmend
