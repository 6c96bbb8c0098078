#include "core/features/WaveformSummary.h"

#include "core/base/Parallel.h"

#include <bit>

namespace micmend {
namespace {

WaveformEnvelope mergeBlockPairs(const WaveformEnvelope& envelope)
{
    WaveformEnvelope merged{envelope.level + 1, 0,
                            std::vector<WaveformBlock>((envelope.blocks.size() + 1) / 2)};
    for (Index index = 0; WaveformBlock& block : merged.blocks) {
        block = envelope.summarizeRange({index << merged.level, (index + 1) << merged.level});
        ++index;
    }
    return merged;
}

} // namespace

WaveformBlock WaveformBlock::fromSamples(const Eigen::Ref<const Signal>& samples)
{
    return {samples.minCoeff(), samples.maxCoeff(), samples.square().mean()};
}

WaveformBlock WaveformEnvelope::summarizeRange(IndexRange samples) const
{
    const Index lastIndex = std::ssize(blocks) - 1;
    const Index first = std::clamp<Index>((samples.begin - firstSample) >> level, 0, lastIndex);
    const Index last = std::clamp<Index>((samples.end - 1 - firstSample) >> level, first, lastIndex);
    WaveformBlock merged = blocks[first];
    for (Index index = first + 1; index <= last; ++index) {
        merged.minimum = std::min(merged.minimum, blocks[index].minimum);
        merged.maximum = std::max(merged.maximum, blocks[index].maximum);
        merged.meanSquare += blocks[index].meanSquare;
    }
    merged.meanSquare /= static_cast<float>(last - first + 1);
    return merged;
}

WaveformSummary::WaveformSummary(const Recording& recording, const ProgressCallback& progress)
    : m_envelopes(recording.channels())
{
    constexpr Index blockLength = Index{1} << baseLevel;
    constexpr Index chunkLength = 64 * blockLength;
    const Index blockCount = roundUpToMultiple(recording.getLength(), blockLength) / blockLength;
    for (std::vector<WaveformEnvelope>& levels : m_envelopes)
        levels.push_back({baseLevel, 0, std::vector<WaveformBlock>(std::max<Index>(1, blockCount))});

    const auto summarizeChunk = [&](Index index, int /*worker*/) {
        const IndexRange chunk = IndexRange{index * chunkLength, (index + 1) * chunkLength}.getIntersection(
            recording.getSampleRange());
        const AudioBuffer samples = readFiniteSamples(recording, chunk);
        for (Index channel = 0; channel < samples.cols(); ++channel) {
            for (Index offset = 0; offset < samples.rows(); offset += blockLength)
                m_envelopes[channel].front().blocks[(chunk.begin + offset) / blockLength] =
                    WaveformBlock::fromSamples(
                        samples.col(channel).segment(offset, std::min(blockLength, samples.rows() - offset)));
        }
    };
    runParallelLoop(roundUpToMultiple(recording.getLength(), chunkLength) / chunkLength, summarizeChunk,
                    progress);
    for (std::vector<WaveformEnvelope>& levels : m_envelopes) {
        while (levels.back().blocks.size() > 1)
            levels.push_back(mergeBlockPairs(levels.back()));
    }
}

WaveformBlock WaveformSummary::summarizeRange(int channel, IndexRange samples) const
{
    const std::vector<WaveformEnvelope>& levels = m_envelopes[channel];
    const Index level = std::bit_width(static_cast<std::uint64_t>(samples.getLength())) - 3;
    return levels[std::clamp<Index>(level - baseLevel, 0, std::ssize(levels) - 1)].summarizeRange(samples);
}

float WaveformSummary::getPeak() const
{
    float peak = 0;
    for (const std::vector<WaveformEnvelope>& levels : m_envelopes)
        peak = std::max(peak, levels.back().blocks.front().getPeak());
    return peak;
}

} // namespace micmend
