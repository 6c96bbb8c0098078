#include "core/diagnosis/EstimatorSupport.h"

#include <numeric>

namespace micmend {
namespace {

constexpr double comparedSeconds = 1;
constexpr double maxFrequencyHz = 6000;
constexpr Index maxExhaustiveChannelCount = 16;
constexpr float maxDistanceRatio = 0.75F;

/// Returns the mean phase difference of each channel pair, as bins × (channels · channels).
Eigen::ArrayXXcf computePhaseCoherence(const MaskedAudio& audio, IndexRange range)
{
    const Index channelCount = audio.samples.cols();
    const StftGrid grid{selectWindowLength(0.016, audio.sampleRate), 2, range.getLength()};
    const Index binCount =
        std::min<Index>(grid.getBinCount(), std::llround(maxFrequencyHz / audio.sampleRate *
                                                         static_cast<double>(grid.windowLength)));
    std::vector<Eigen::ArrayXXcf> phases;
    for (const auto& channel : audio.samples.colwise()) {
        const Eigen::ArrayXXcf spectra =
            grid.computeSpectra(sliceRange(channel, range) - sliceRange(channel, range).mean())
                .topRows(binCount);
        phases.emplace_back(spectra * (spectra.abs2() + 1e-30F).rsqrt().eval());
    }
    Eigen::ArrayXXcf coherence(binCount, channelCount * channelCount);
    for (Index first = 0; first < channelCount; ++first) {
        for (Index second = 0; second <= first; ++second) {
            coherence.col(first * channelCount + second) =
                (phases[first] * phases[second].conjugate()).rowwise().mean();
            coherence.col(second * channelCount + first) =
                coherence.col(first * channelCount + second).conjugate();
        }
    }
    return coherence;
}

/// Keeps the channel order under which the faulty cross-spectra are nearest to the healthy ones.
class OrderSearch {
public:
    OrderSearch(const Eigen::ArrayXXcf& healthy, const Eigen::ArrayXXcf& faulty,
                const std::vector<Index>& order)
        : m_healthy(healthy), m_faulty(faulty), m_order(order), m_distance(computeDistance(order))
    {
    }

    [[nodiscard]] const std::vector<Index>& getOrder() const { return m_order; }
    [[nodiscard]] float getDistance() const { return m_distance; }

    bool tryOrder(const std::vector<Index>& order)
    {
        const float distance = computeDistance(order);
        // The margin keeps channels in place where the cross-spectra barely distinguish them.
        const bool isBetter = distance < 0.95F * m_distance;
        if (isBetter) {
            m_order = order;
            m_distance = distance;
        }
        return isBetter;
    }

    /// Tries `start` with each pair of channels exchanged, and returns whether one was better.
    bool tryExchanges(const std::vector<Index>& start, Index suspectChannel)
    {
        bool hasImproved = false;
        for (Index first = 0; first < std::ssize(start); ++first) {
            for (Index second = 0; second < first; ++second) {
                if (std::ssize(start) > maxExhaustiveChannelCount && first != suspectChannel &&
                    second != suspectChannel)
                    continue;
                std::vector<Index> order = start;
                std::swap(order[first], order[second]);
                hasImproved = tryOrder(order) || hasImproved;
            }
        }
        return hasImproved;
    }

private:
    [[nodiscard]] float computeDistance(const std::vector<Index>& order) const
    {
        const Index count = std::ssize(order);
        float sum = 0;
        for (Index first = 0; first < count; ++first) {
            for (Index second = 0; second < first; ++second)
                sum += (m_faulty.col(first * count + second) -
                        m_healthy.col(order[first] * count + order[second]))
                           .abs2()
                           .sum();
        }
        return sum;
    }

    const Eigen::ArrayXXcf& m_healthy;
    const Eigen::ArrayXXcf& m_faulty;
    std::vector<Index> m_order;
    float m_distance;
};

} // namespace

std::vector<Index> estimateChannelOrder(const MaskedAudio& audio, IndexRange span, Index suspectChannel)
{
    const Index channelCount = audio.samples.cols();
    std::vector<Index> identity(channelCount);
    std::ranges::iota(identity, 0);
    const auto maxLength = static_cast<Index>(comparedSeconds * audio.sampleRate);
    const Index insideLength = std::min(maxLength, span.getLength());
    const Index beforeLength = std::min(maxLength, span.begin);
    const Index afterLength = std::min<Index>(maxLength, audio.samples.rows() - span.end);
    if (std::min(insideLength, std::max(beforeLength, afterLength)) < maxLength / 20)
        return identity;
    const bool usesStart = beforeLength >= afterLength;
    const Eigen::ArrayXXcf healthy =
        computePhaseCoherence(audio, usesStart ? IndexRange{span.begin - beforeLength, span.begin}
                                               : IndexRange{span.end, span.end + afterLength});
    const Eigen::ArrayXXcf faulty =
        computePhaseCoherence(audio, usesStart ? IndexRange{span.begin, span.begin + insideLength}
                                               : IndexRange{span.end - insideLength, span.end});
    OrderSearch search(healthy, faulty, identity);
    const float maxDistance = maxDistanceRatio * search.getDistance();
    for (Index shift = 1; shift < channelCount; ++shift) {
        std::vector<Index> order = identity;
        std::ranges::rotate(order, order.begin() + shift);
        search.tryOrder(order);
    }
    search.tryExchanges(identity, suspectChannel);
    for (bool hasImproved = true; hasImproved;)
        hasImproved = search.tryExchanges(std::vector(search.getOrder()), suspectChannel);
    return search.getDistance() < maxDistance ? search.getOrder() : identity;
}

OptionalEstimate estimateSwap(const FaultSegment& segment)
{
    std::optional<int> source = segment.knownParameters.sourceChannel;
    Index carrier = segment.carrierChannel.value_or(segment.channel);
    if (!segment.carrierChannel) {
        const std::vector<Index> order = estimateChannelOrder(*segment.audio, segment.span, segment.channel);
        carrier = std::ranges::find(order, segment.channel) - order.begin();
        source = static_cast<int>(order[segment.channel]);
    }
    if (carrier == segment.channel)
        return std::nullopt;
    const Signal carried = segment.audio->samples.col(carrier) - segment.dcOffset;
    // Without a waveform prediction, the edges cannot be told from sound.
    const IndexRange range = !hasUsablePrediction(segment) || !segment.carrierChannel
                                 ? segment.span
                                 : fitModelAndEdges(segment, segment.span, [&](IndexRange) {
                                       return SpanModel{carried - segment.predicted};
                                   });
    if (range.isEmpty())
        return std::nullopt;
    return FaultEstimate{.kind = FaultKind::Swap,
                         .parameters = {.sourceChannel = source},
                         .ranges = {range},
                         .corrected = replaceRanges(segment.observed, carried, {range})};
}

} // namespace micmend
