#include "core/recovery/methods/AutoencoderMethod.h"

#include "core/dsp/Quantile.h"
#include "core/recovery/MeanImputation.h"
#include "core/recovery/MethodInfo.h"

namespace micmend {
namespace {

/// The network cannot output levels far below those of its training data. For a much quieter recording,
/// returns the gain in dB that puts its lower quartile one standard deviation below the training mean;
/// otherwise 0.
float computeGainOffsetDb(const FeatureMatrix& decibels, const FeatureNormalization& scaling)
{
    const Eigen::ArrayXf levels = scaling.normalizeInput(decibels).colwise().mean();
    const float lowerQuartile = computeQuantile(levels, 0.25);
    return lowerQuartile < -1.6F ? (-1 - lowerQuartile) * scaling.bandScaleDb.mean() : 0;
}

/// Returns the frames in the receptive field of the `failed` frames, aligned to the pooling stride
/// `multiple`.
IndexRange getReceptiveFrameRange(const FrameMask& failed, Index multiple)
{
    const std::vector<IndexRange> runs = findTrueRuns(failed.colwise().any().eval());
    if (runs.empty())
        return {};
    return IndexRange{runs.front().begin / multiple * multiple, roundUpToMultiple(runs.back().end, multiple)}
        .getExpandedRange(autoencoderReceptiveRadius)
        .getIntersection({0, failed.cols()});
}

} // namespace

AutoencoderRecoverer::AutoencoderRecoverer(ModelPtr model, Initialization initialization)
    : m_runner(std::move(model)), m_initialization(initialization)
{
}

FeatureTensor AutoencoderRecoverer::initializeEstimate(const Observation& observation)
{
    const Model& model = m_runner.getModel();
    FeatureTensor estimate = imputeWithMean(observation);
    m_gainOffsetDb = computeGainOffsetDb(computeHealthyMean(observation), model.normalization);
    m_channelGroups = groupFailedChannels(observation, model.channelCount);
    m_receptiveFrames = getReceptiveFrameRange(observation.failed, model.architecture.frameMultiple);
    if (m_initialization == Initialization::Zero) {
        const FeatureMatrix zeros = model.normalization.denormalizeOutput(FeatureMatrix::Zero(
                                        estimate.getBandCount(), estimate.getFrameCount())) -
                                    m_gainOffsetDb;
        for (const Index channel : observation.getFailedChannels())
            replaceFailedFrames(estimate, channel, zeros, observation.failed);
    }
    return estimate;
}

void AutoencoderRecoverer::updateEstimate(const Observation& observation, int /*iteration*/,
                                          FeatureTensor& estimate)
{
    for (const auto& [inputChannels, targetChannels] : m_channelGroups) {
        const FeatureTensor& output =
            m_runner.runModel(estimate, inputChannels, m_gainOffsetDb, m_receptiveFrames);
        for (const Index channel : targetChannels) {
            const Index inputIndex = std::ranges::find(inputChannels, channel) - inputChannels.begin();
            replaceFailedFrames(estimate, channel,
                                convertOutputToDecibels(output, inputIndex, m_receptiveFrames.getLength()),
                                observation.failed, m_receptiveFrames.begin);
        }
    }
}

FeatureTensor AutoencoderRecoverer::reconstructAllChannels(const FeatureTensor& estimate)
{
    FeatureTensor reconstruction = estimate;
    for (const auto& [inputChannels, targetChannels] : m_channelGroups) {
        const FeatureTensor& output = m_runner.runModel(estimate, inputChannels, m_gainOffsetDb);
        for (Index inputIndex = 0; inputIndex < std::ssize(inputChannels); ++inputIndex)
            reconstruction[inputChannels[inputIndex]] =
                convertOutputToDecibels(output, inputIndex, estimate.getFrameCount());
    }
    return reconstruction;
}

FeatureMatrix AutoencoderRecoverer::convertOutputToDecibels(const FeatureTensor& output, Index inputIndex,
                                                            Index frameCount) const
{
    FeatureMatrix decibels =
        m_runner.getModel().normalization.denormalizeOutput(output[inputIndex].leftCols(frameCount));
    decibels -= m_gainOffsetDb;
    return decibels;
}

MethodInfo describeAutoencoderMethod()
{
    return {.name = "autoencoder",
            .displayName = Tr::tr("Autoencoder"),
            .description =
                Tr::tr("The iteration of Shiroma et al.: pass all channels through an autoencoder, "
                       "replace the failed one, and repeat."),
            .isIterative = true,
            .iterationCount = defaultIterations,
            .modelTask = ModelTask::Reconstruction,
            .listBundledModels = [](Layout, Index) { return QStringList{"autoencoder"}; },
            .createRecoverer = [](const RecoverySettings& settings) -> std::unique_ptr<Recoverer> {
                return std::make_unique<AutoencoderRecoverer>(settings.model, settings.initialization);
            }};
}

} // namespace micmend
