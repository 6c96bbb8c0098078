#include "core/classification/Classifier.h"

#include "core/base/Parallel.h"
#include "core/classification/KernelRidge.h"
#include "core/dsp/Resample.h"
#include "core/features/LogMel.h"
#include "core/features/ModulationStatistics.h"
#include "core/models/ModelRunner.h"
#include "core/models/UserModel.h"
#include "core/recovery/ChannelSelection.h"

namespace micmend {

int getPredictedClass(const Probabilities& probabilities)
{
    int index = 0;
    probabilities.maxCoeff(&index);
    return index;
}

std::vector<Index> getHealthyChannels(const Observation& observation)
{
    const Eigen::ArrayX<Index> failedCounts = observation.failed.rowwise().count();
    const Index minCount = failedCounts.minCoeff();
    const Index maxCount = minCount == 0 ? 0 : minCount + observation.failed.cols() / 10;
    std::vector<Index> channels;
    for (Index channel = 0; channel < failedCounts.size(); ++channel) {
        if (failedCounts[channel] <= maxCount)
            channels.push_back(channel);
    }
    return channels;
}

Classifier::Classifier(ModelPtr model) : m_model(std::move(model))
{
    if (m_model->userModel)
        m_backends.push_back(m_model->userModel->backend);
    else if (m_model->architecture.isNetwork())
        m_backends.push_back(std::make_shared<ModelRunner>(m_model));
}

std::vector<Index> Classifier::selectInputChannels(const Observation& observation) const
{
    const std::vector<Index> failed = observation.getFailedChannels();
    const Index channelCount = observation.features.getChannelCount();
    const Index count = getModel().acceptsChannelCount(channelCount) ? channelCount : getModel().channelCount;
    return selectModelChannels(observation, failed.empty() ? 0 : failed.front(), count);
}

Eigen::ArrayXXf Classifier::computeLogits(const FeatureTensor& features, const std::vector<Index>& channels)
{
    if (m_backends.empty())
        return evaluateKernelRidge(getModel(),
                                   computeModulationStatistics(features, channels, getModel().channelCount))
            .logits;
    const auto runBackend = [&](int worker, const std::vector<Index>& inputChannels) -> Eigen::ArrayXf {
        const ModelInput input{features.selectChannels(inputChannels)};
        return m_backends[worker]->runBatch({&input, 1}).front().getValues();
    };
    if (!getModel().architecture.isPerChannel)
        return runBackend(0, channels);
    while (std::ssize(m_backends) < getWorkerCount())
        m_backends.push_back(std::make_shared<ModelRunner>(m_model));
    Eigen::ArrayXXf channelLogits(getModel().classes.size(), std::ssize(channels));
    runParallelLoop(channelLogits.cols(), [&](Index index, int worker) {
        channelLogits.col(index) = runBackend(worker, {channels[index]});
    });
    return channelLogits;
}

Probabilities Classifier::predictProbabilities(const FeatureTensor& features,
                                               const std::vector<Index>& channels)
{
    return computeSoftmax(computeLogits(features, channels)).rowwise().mean();
}

std::vector<Probabilities> Classifier::predictBatch(std::span<const FeatureTensor> batch,
                                                    const std::vector<Index>& channels)
{
    std::vector<Probabilities> probabilities;
    if (!m_model->userModel || batch.empty()) {
        for (const FeatureTensor& features : batch)
            probabilities.push_back(predictProbabilities(features, channels));
        return probabilities;
    }
    std::vector<ModelInput> inputs;
    for (const FeatureTensor& features : batch)
        inputs.push_back({features.selectChannels(channels)});
    for (const FeatureTensor& logits : m_backends.front()->runBatch(inputs))
        probabilities.emplace_back(computeSoftmax(logits.getValues()));
    return probabilities;
}

Probabilities Classifier::predictProbabilities(const Recording& recording, const Faults& faults,
                                               const ProgressCallback& progress)
{
    const Index frameCount = getFullFrameRange(recording).getLength();
    const Index clipCount = std::max<Index>(1, frameCount / framesPerClip); // as in a data set
    Probabilities sum = Probabilities::Zero(getModel().classes.size());
    for (Index clip = 0; clip < clipCount; ++clip) {
        const Observation observation = createObservation(
            recording, faults, {frameCount * clip / clipCount, frameCount * (clip + 1) / clipCount});
        sum += predictProbabilities(takesRecoveryFeatures(getModel())
                                        ? observation.features
                                        : computeFeatures(recording, observation.frames),
                                    getModel().architecture.isPerChannel ? getHealthyChannels(observation)
                                                                         : selectInputChannels(observation));
        progress(static_cast<double>(clip + 1) / static_cast<double>(clipCount));
    }
    return sum / static_cast<float>(clipCount);
}

FeatureTensor Classifier::computeFeatures(const AudioBuffer& samples, int sampleRate) const
{
    const int modelRate = getAudioSampleRate(getModel());
    if (modelRate == 0)
        return computeLogMel(samples, sampleRate, getModel().featureConfig);
    const AudioBuffer resampled = resampleAudio(samples, sampleRate, modelRate);
    FeatureTensor audio({resampled.cols(), 1, resampled.rows()});
    audio.getValues() = resampled.reshaped();
    return audio;
}

FeatureTensor Classifier::computeFeatures(const Recording& recording, IndexRange frames) const
{
    return computeFeatures(readFiniteSamples(recording, getSampleRangeOfFrames(frames, recording)),
                           recording.getSampleRate());
}

} // namespace micmend
