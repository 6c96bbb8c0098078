#include "core/spatial/ChannelDelays.h"
#include "core/base/RangeList.h"
#include "core/spatial/LayoutEstimation.h"

#include <algorithm>
#include <numbers>

namespace micmend {
namespace {

constexpr int stepsPerSecond = 100;
constexpr Index measuredSeconds = 30;
constexpr Index maxMeasuredValueCount = Index{1} << 24; ///< bounds the memory
constexpr Index maxLag = stepsPerSecond;
constexpr Index maxPropagationLag = 4; // 40 ms, or 14 m at the speed of sound
constexpr float minActivityDb = 1.2F;  // stationary noise varies by half of this
constexpr float highActivityDb = 3;
constexpr float minMatchCorrelation = 0.6F;
constexpr float maxMismatchCorrelation = 0.35F;
constexpr float minCorrelationGain = 0.1F; // over the zero-lag correlation, to reject periodic signals

/// Returns the zero-mean level in dB, one value per `hop` samples. The first difference removes DC and
/// rumble. Digital silence is set to the mean, since it is a fault and no sound.
Signal computeEnvelope(const Eigen::Ref<const Signal>& signal, Index hop)
{
    const Index stepCount = (signal.size() - 1) / hop;
    const Signal difference = signal.segment(1, stepCount * hop) - signal.head(stepCount * hop);
    const Signal power = difference.reshaped(hop, stepCount).square().colwise().mean();
    const Signal level = power.max(1e-12F).log() * (10 / std::numbers::ln10_v<float>);
    const Signal weights = (power > 0).cast<float>();
    return weights * (level - (weights * level).sum() / std::max(weights.sum(), 1.0F));
}

/// Element `searchRadius + k` is the normalized correlation with `other` delayed by k steps.
Signal computeCrossCorrelation(const Signal& reference, const Signal& other, Index searchRadius)
{
    Signal result(2 * searchRadius + 1);
    for (Index lag = -searchRadius; lag <= searchRadius; ++lag) {
        const Index length = reference.size() - std::abs(lag);
        const auto first = reference.segment(std::max<Index>(0, -lag), length).matrix();
        const auto second = other.segment(std::max<Index>(0, lag), length).matrix();
        result[searchRadius + lag] = first.dot(second) / std::max(first.norm() * second.norm(), 1e-6F);
    }
    return result;
}

class AlignedRecording final : public Recording {
public:
    AlignedRecording(RecordingPtr source, const ChannelDelays& delays)
        : Recording(source->getFormat().copyWithLength(source->getLength() - delays.getMaxDelay())),
          m_source(std::move(source)), m_delays(delays)
    {
    }

    [[nodiscard]] AudioBuffer readSamples(IndexRange range) const override
    {
        return readAlignedSamples(&Recording::readSamples, range);
    }
    [[nodiscard]] AudioBufferF64 readSamplesF64(IndexRange range) const override
    {
        return readAlignedSamples(&Recording::readSamplesF64, range);
    }
    [[nodiscard]] QStringList getNotices() const override { return m_source->getNotices(); }

private:
    template <typename Result>
    [[nodiscard]] Result readAlignedSamples(Result (Recording::*readSource)(IndexRange) const,
                                            IndexRange range) const
    {
        const Result extendedSamples =
            (*m_source.*readSource)({range.begin, range.end + m_delays.getMaxDelay()});
        Result samples(range.getLength(), channels());
        for (int channel = 0; channel < channels(); ++channel)
            samples.col(channel) =
                extendedSamples.col(channel).segment(m_delays.samples[channel], range.getLength());
        return samples;
    }

    RecordingPtr m_source;
    ChannelDelays m_delays;
};

class ShiftedRecording final : public Recording {
public:
    /// Each channel becomes earlier by its element of `advances`, in samples.
    ShiftedRecording(RecordingPtr source, std::vector<Index> advances)
        : Recording(source->getFormat()), m_source(std::move(source)), m_advances(std::move(advances))
    {
    }

    [[nodiscard]] AudioBuffer readSamples(IndexRange range) const override
    {
        const auto [minAdvance, maxAdvance] = std::ranges::minmax(m_advances);
        const IndexRange extended =
            range.getExpandedRange(maxAdvance - minAdvance).getIntersection(getSampleRange());
        const AudioBuffer source = m_source->readSamples(extended);
        return AudioBuffer::NullaryExpr(range.getLength(), channels(), [&](Index row, Index channel) {
            const Index index = std::abs(range.begin + row + m_advances[channel]);
            return source(std::min(index, 2 * (getLength() - 1) - index) - extended.begin, channel);
        });
    }

private:
    RecordingPtr m_source;
    std::vector<Index> m_advances;
};

/// Makes `fault` earlier by `advance` samples. Returns false if nothing of it remains within `recording`.
bool advanceFault(Fault& fault, Index advance, const Recording& recording)
{
    if (advance != 0) {
        const double seconds = static_cast<double>(advance) / recording.getSampleRate();
        fault.start = fault.start == 0 ? 0 : std::max(0.0, fault.start - seconds);
        fault.end -= seconds;
    }
    fault.ranges = intersectRanges(shiftRanges(fault.ranges, -advance),
                                   fault.getSampleRange(recording.getSampleRate(), recording.getLength()));
    return fault.end > 0 && fault.start < recording.getDurationSeconds();
}

} // namespace

Index ChannelDelays::getMaxDelay() const
{
    return samples.empty() ? 0 : std::ranges::max(samples);
}

ChannelDelays estimateChannelDelays(const Recording& recording)
{
    ChannelDelays delays{std::vector<Index>(recording.channels())};
    if (recording.getDurationSeconds() < 2 || recording.getSampleRate() < stepsPerSecond)
        return delays;
    const Index hop = recording.getSampleRate() / stepsPerSecond;
    const AudioBuffer samples = readFiniteSamples(
        recording, {0, std::min({recording.getLength(), measuredSeconds * recording.getSampleRate(),
                                 maxMeasuredValueCount / recording.channels()})});
    std::vector<Signal> envelopes;
    for (const auto& signal : samples.colwise())
        envelopes.push_back(computeEnvelope(signal, hop));
    const Signal& reference =
        *std::ranges::max_element(envelopes, {}, [](const Signal& item) { return computeRms(item); });
    const Index searchRadius = std::min(maxLag, reference.size() / 4);

    for (int channel = 0; channel < recording.channels(); ++channel) {
        const float levelDeviation = computeRms(envelopes[channel]);
        if (!(levelDeviation > minActivityDb))
            continue;
        const Signal correlation = computeCrossCorrelation(reference, envelopes[channel], searchRadius);
        Index peak = 0;
        const float peakCorrelation = correlation.maxCoeff(&peak);
        const float zeroLagCorrelation =
            correlation.segment(searchRadius - maxPropagationLag, 2 * maxPropagationLag + 1).maxCoeff();
        if (peakCorrelation > minMatchCorrelation &&
            peakCorrelation > zeroLagCorrelation + minCorrelationGain)
            delays.samples[channel] = (peak - searchRadius) * hop;
        delays.isMismatched |= peakCorrelation < maxMismatchCorrelation && levelDeviation > highActivityDb;
    }
    const Index minDelay = std::ranges::min(delays.samples);
    for (Index& lag : delays.samples)
        lag -= minDelay;
    return delays;
}

RecordingPtr alignChannels(RecordingPtr recording, const ChannelDelays& delays)
{
    return delays.getMaxDelay() == 0 ? std::move(recording)
                                     : std::make_shared<AlignedRecording>(std::move(recording), delays);
}

ChannelDelays estimateNodeDelays(const Recording& recording, const Faults& faults)
{
    if (faults.empty() || std::ranges::contains(faults, FaultKind::Delay, &Fault::kind))
        return {};
    const ChannelDelays delays = estimateChannelDelays(recording);
    return delays.getMaxDelay() > 0 && estimateLayout(recording, faults) == Layout::Distributed
               ? delays
               : ChannelDelays{};
}

ChannelTimeline alignToChannel(RecordingPtr recording, Faults faults, const ChannelDelays& delays,
                               Index channel)
{
    if (delays.getMaxDelay() == 0)
        return {std::move(recording), std::move(faults)};
    std::vector<Index> advances = delays.samples;
    for (Index& advance : advances)
        advance -= delays.samples[channel];
    ChannelTimeline timeline{std::make_shared<ShiftedRecording>(std::move(recording), advances), {}};
    for (Fault& fault : faults) {
        if (advanceFault(fault, advances[fault.channel], *timeline.recording))
            timeline.faults.push_back(std::move(fault));
    }
    return timeline;
}

} // namespace micmend
