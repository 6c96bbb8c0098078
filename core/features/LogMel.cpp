#include "core/features/LogMel.h"

#include "core/base/Parallel.h"
#include "core/dsp/Resample.h"
#include "core/features/MelTransform.h"

#include <algorithm>
#include <ranges>

namespace micmend {
namespace {

constexpr Index framesPerBlock = 1024;

/// Returns the samples that `frames` cover, at the feature sample rate.
IndexRange getResampledSampleRange(IndexRange frames)
{
    return {frames.begin * recoveryLogMelConfig.hopLength,
            (frames.end - 1) * recoveryLogMelConfig.hopLength + recoveryLogMelConfig.windowLength};
}

/// Returns a cached transform, so that the window and filterbank are not rebuilt for each channel.
MelTransform& getThreadLocalTransform(const LogMelConfig& config)
{
    thread_local std::vector<std::pair<LogMelConfig, MelTransform>> transforms;
    const auto found = std::ranges::find(transforms, config, [](const auto& entry) { return entry.first; });
    return (found != transforms.end() ? *found : transforms.emplace_back(config, config)).second;
}

/// Accumulates each channel's mean over blocks, from its healthy samples if it has any.
class DcOffsetEstimator {
public:
    DcOffsetEstimator(const Recording& recording, const Faults& faults)
        : m_recording(recording), m_faults(faults), m_channels(recording.channels())
    {
    }

    void addSamples(const Eigen::Ref<const Signal>& signal, Index channel, IndexRange range)
    {
        constexpr Index step = 1024; // limits the rounding error of float sums
        for (Index begin = 0; begin < signal.size(); begin += step) {
            const IndexRange part = IndexRange{begin, begin + step}.getIntersection({0, signal.size()});
            const auto values = signal.segment(begin, part.getLength());
            const Signal healthy =
                computeHealthyMask(m_faults, m_recording, channel, part.getShiftedRange(range.begin));
            m_channels[channel].all += Eigen::Array2d(values.sum(), static_cast<double>(part.getLength()));
            m_channels[channel].healthy += Eigen::Array2d((values * healthy).sum(), healthy.sum());
        }
    }

    [[nodiscard]] float getOffset(Index channel) const
    {
        const Sums& sums = m_channels[channel];
        const Eigen::Array2d& used = sums.healthy[1] > 0 ? sums.healthy : sums.all;
        return static_cast<float>(used[0] / used[1]);
    }

private:
    struct Sums { // each is (sum, count)
        Eigen::Array2d all{0, 0};
        Eigen::Array2d healthy{0, 0};
    };
    const Recording& m_recording;
    const Faults& m_faults;
    std::vector<Sums> m_channels;
};

} // namespace

IndexRange getFullFrameRange(const Recording& recording)
{
    const Index count = recoveryLogMelConfig.getFrameCount(recording.getLength(), recording.getSampleRate());
    if (count == 0) {
        throw Error(Tr::tr("The recording is too short: it lasts %1 ms, and one frame needs %2 ms.")
                        .arg(recording.getDurationSeconds() * 1000, 0, 'f', 1)
                        .arg(1000 * recoveryLogMelConfig.windowLength / recoveryLogMelConfig.sampleRate));
    }
    return {0, count};
}

IndexRange getSampleRangeOfFrames(IndexRange frames, const Recording& recording)
{
    const auto toSourceIndex = [&](Index sample) {
        return sample * recording.getSampleRate() / recoveryLogMelConfig.sampleRate;
    };
    const auto [begin, end] = getResampledSampleRange(frames);
    return {toSourceIndex(begin),
            frames.end == getFullFrameRange(recording).end ? recording.getLength() : toSourceIndex(end)};
}

FeatureTensor computeLogMel(const Recording& recording, IndexRange frames, const Faults& faults,
                            const ProgressCallback& progress)
{
    FeatureTensor features({recording.channels(), recoveryLogMelConfig.bandCount, frames.getLength()});
    const auto allChannels =
        std::views::iota(0, recording.channels()) | std::ranges::to<std::vector<Index>>();
    updateLogMel(features, allChannels, recording, frames, faults, progress);
    return features;
}

void updateLogMel(FeatureTensor& features, const std::vector<Index>& channels, const Recording& recording,
                  IndexRange frames, const Faults& faults, const ProgressCallback& progress)
{
    // A single block is read once. Longer input is read twice, first for its DC offset, to bound memory.
    const bool isOneBlock = frames.getLength() <= framesPerBlock;
    const IndexRange sampleRange = getSampleRangeOfFrames(frames, recording);
    DcOffsetEstimator dcEstimator(recording, faults);
    if (!isOneBlock) {
        const Index blockLength = framesPerBlock * recoveryLogMelConfig.hopLength;
        for (Index begin = sampleRange.begin; begin < sampleRange.end; begin += blockLength) {
            const IndexRange block = IndexRange{begin, begin + blockLength}.getIntersection(sampleRange);
            const AudioBuffer samples = readFiniteSamples(recording, block);
            for (const Index channel : channels)
                dcEstimator.addSamples(samples.col(channel), channel, block);
            progress(0);
        }
    }

    const bool isAtTargetRate = recording.getSampleRate() == recoveryLogMelConfig.sampleRate;
    for (Index begin = frames.begin; begin < frames.end; begin += framesPerBlock) {
        const IndexRange block = IndexRange{begin, begin + framesPerBlock}.getIntersection(frames);
        ResamplingRange source(getResampledSampleRange(block), recoveryLogMelConfig.sampleRate,
                               recording.getSampleRate(), recording.getLength());
        source.inputRange.end = std::max(source.inputRange.end, getSampleRangeOfFrames(block, recording).end);
        AudioBuffer samples = readFiniteSamples(recording, source.inputRange);
        runParallelLoop(std::ssize(channels), [&](Index index, int /*worker*/) {
            const Index channel = channels[index];
            auto signal = samples.col(channel);
            if (isOneBlock)
                dcEstimator.addSamples(
                    signal.segment(sampleRange.begin - source.inputRange.begin, sampleRange.getLength()),
                    channel, sampleRange);
            signal -= dcEstimator.getOffset(channel);
            const AudioBuffer resampled = isAtTargetRate ? AudioBuffer()
                                                         : resampleAudio(signal, recording.getSampleRate(),
                                                                         recoveryLogMelConfig.sampleRate);
            getThreadLocalTransform(recoveryLogMelConfig)
                .transformSignal((isAtTargetRate ? signal.data() : resampled.data()) + source.outputOffset,
                                 features[channel].middleCols(block.begin - frames.begin, block.getLength()));
        });
        progress(static_cast<double>(block.end - frames.begin) / static_cast<double>(frames.getLength()));
    }
}

FeatureTensor computeLogMel(const AudioBuffer& samples, int sampleRate, const LogMelConfig& config)
{
    const Index frames = config.getFrameCount(samples.rows(), sampleRate);
    FeatureTensor features({samples.cols(), config.bandCount, frames});
    runParallelLoop(frames > 0 ? samples.cols() : 0, [&](Index channel, int /*worker*/) {
        Signal signal = samples.col(channel) - samples.col(channel).mean();
        if (sampleRate != config.sampleRate)
            signal = resampleAudio(signal, sampleRate, config.sampleRate);
        if (config.isCentered) {
            const Index margin = config.fftLength / 2;
            Signal padded(signal.size() + 2 * margin);
            padded << signal.segment(1, margin).reverse(), signal, signal.reverse().segment(1, margin);
            signal.swap(padded);
        }
        getThreadLocalTransform(config).transformSignal(signal.data(), features[channel]);
    });
    return features;
}

} // namespace micmend
