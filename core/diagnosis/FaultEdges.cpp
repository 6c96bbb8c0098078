#include "core/diagnosis/EstimatorSupport.h"
#include "core/dsp/Autoregression.h"
#include "core/dsp/Quantile.h"

namespace micmend {
namespace {

constexpr Index whiteningOrder = 32;
constexpr double blockSeconds = 0.004;
constexpr float maxBlockEvidence = 2; ///< a log power ratio
constexpr float blockBias = 0.03F;    ///< favors the fault, so that neutral blocks stay in it
constexpr float minTrimEvidence = 3;  ///< summed over the trimmed blocks
constexpr float maxLevelReferenceCount = 3;
constexpr double minShiftEvidence = 12; ///< nats

/// Returns how many of the first blocks to exclude from the fault, given each block's evidence for it.
Index countHealthyBlocks(const Signal& evidence)
{
    Index count = 0;
    float sum = 0;
    float minSum = -minTrimEvidence;
    for (Index block = 0; block < evidence.size(); ++block) {
        sum += evidence[block] + blockBias;
        if (sum < minSum) {
            minSum = sum;
            count = block + 1;
        }
    }
    return count;
}

/// The prediction errors of one side of an edge, under the hypothesis for that side.
struct EdgeSide {
    const Signal& residual;
    double logGain = 0;     ///< of what the residual was divided by
    double logVariance = 0; ///< of the errors, relative to those of healthy audio
};

/// Returns the index within `candidates` (inclusive) at which switching from `before` to `after` is most
/// likely.
Index findSwitchIndex(const EdgeSide& before, const EdgeSide& after, const Eigen::ArrayXd& filter,
                      IndexRange candidates, Index preferred)
{
    const IndexRange window =
        candidates.getExpandedRange(2 * filter.size()).getIntersection({0, before.residual.size()});
    Signal spliced = sliceRange(after.residual, window);
    spliced.head(candidates.begin - window.begin) =
        sliceRange(before.residual, {window.begin, candidates.begin});
    Eigen::ArrayXd errors = applyFirFilter(filter, spliced).cast<double>();
    const Index skippedCount = std::min(filter.size(), candidates.begin - window.begin);
    const double logVarianceRatio = after.logVariance - before.logVariance;
    const double costPerSampleAfter = after.logGain - before.logGain + logVarianceRatio / 2;
    double energyBefore = sliceRange(errors, {skippedCount, candidates.begin - window.begin}).square().sum();
    Index best = preferred;
    double bestCost = std::numeric_limits<double>::infinity();
    for (Index index = candidates.begin;; ++index) {
        const double energy =
            energyBefore + errors.tail(window.end - index).square().sum() * std::exp(-logVarianceRatio);
        const double cost = static_cast<double>(errors.size() - skippedCount) / 2 * std::log(energy + 1e-30) +
                            static_cast<double>(candidates.end - index) * costPerSampleAfter -
                            (index == preferred ? minShiftEvidence : 0);
        if (cost < bestCost) {
            bestCost = cost;
            best = index;
        }
        if (index == candidates.end)
            return best;
        const Index length = std::min<Index>(filter.size(), window.end - index);
        errors.segment(index - window.begin, length) +=
            (before.residual[index] - after.residual[index]) * filter.head(length);
        energyBefore += std::pow(errors[index - window.begin], 2);
    }
}

/// The levels of whitened signals in short blocks of a segment. One block starts with the span.
class BlockLevels {
public:
    BlockLevels(const FaultSegment& segment, const Eigen::ArrayXd& filter, Index blockLength)
        : m_segment(segment), m_filter(filter), m_blockLength(blockLength),
          m_spanBlocks(IndexRange{0, segment.span.getLength() / blockLength}.getShiftedRange(
              segment.span.begin / blockLength))
    {
    }

    /// Returns the log energy of each block of the segment.
    [[nodiscard]] Signal computeLevels(const Signal& signal) const
    {
        const Index offset = m_segment.span.begin % m_blockLength;
        const Index count = (signal.size() - offset) / m_blockLength;
        const Signal squares =
            applyFirFilter(m_filter, signal).segment(offset, count * m_blockLength).square();
        return (squares.reshaped(m_blockLength, count).colwise().sum() + 1e-20F).log();
    }

    /// Returns the mean level of the best reference channels, which follows the sound but not the fault.
    [[nodiscard]] Signal computeReferenceLevels() const
    {
        const MaskedAudio& audio = *m_segment.audio;
        Signal sum =
            Signal::Zero((m_segment.getLength() - m_segment.span.begin % m_blockLength) / m_blockLength);
        float count = 0;
        for (const Index channel : m_segment.predictor->getReferenceChannels()) {
            if (count < maxLevelReferenceCount && audio.faultyRanges[channel].empty()) {
                sum += computeLevels(audio.samples.col(channel) - audio.computeDcOffset(channel));
                ++count;
            }
        }
        return sum / std::max(count, 1.0F);
    }

    [[nodiscard]] Signal selectSpanBlocks(const Signal& levels) const
    {
        return sliceRange(levels, m_spanBlocks);
    }

    /// Returns the median of `levels` in the healthy blocks, or NaN if there are none.
    [[nodiscard]] float computeHealthyMedian(const Signal& levels) const
    {
        std::vector<float> values;
        for (const IndexRange range : m_segment.getHealthyRanges()) {
            const IndexRange blocks{range.begin / m_blockLength + 1, range.end / m_blockLength - 1};
            if (!blocks.isEmpty())
                values.append_range(sliceRange(levels, blocks));
        }
        return computeQuantile(values, 0.5);
    }

private:
    const FaultSegment& m_segment;
    const Eigen::ArrayXd& m_filter;
    Index m_blockLength;
    IndexRange m_spanBlocks;
};

/// Returns the median of the middle half of `values`.
float computeCentralMedian(const Signal& values)
{
    return computeQuantile(values.segment(values.size() / 4, values.size() / 2), 0.5);
}

/// Returns, per block of the span, how much nearer its level is to that of the fault than to that of healthy
/// audio. `shifts` are the levels relative to healthy audio. This needs no prediction of the waveform.
Signal computeLevelEvidence(const Signal& shifts, const Signal& logGains)
{
    // Quantization noise and filters make the actual shift differ from the gain.
    const Signal expected = 2 * logGains + computeCentralMedian(shifts - 2 * logGains);
    return shifts.abs() - (shifts - expected).abs();
}

} // namespace

IndexRange findFaultEdges(const FaultSegment& segment, const SpanModel& model)
{
    const IndexRange span = segment.span;
    const Index blockLength = segment.countSamples(blockSeconds);
    const Index blockCount = span.getLength() / blockLength;
    if (blockCount < 4)
        return span;
    const Signal healthyResidual = segment.observed - segment.predicted;
    const Signal faultResidual = replaceRanges(healthyResidual, model.residual, {span});
    // Near its ends the span may be healthy. The model adds its inverse there, which the filter would remove.
    const Eigen::ArrayXd filter = fitAutoregression(
        sliceRange(faultResidual, span.getExpandedRange(-span.getLength() / 4)), whiteningOrder);
    const auto getLogGain = [&](Index index) {
        return model.gains.size() == 0 ? 0 : std::log(std::abs(model.gains[std::min(index, span.end - 1)]));
    };
    const Signal logGains = Signal::NullaryExpr(
        blockCount, [&](Index block) { return getLogGain(span.begin + block * blockLength); });

    // The log-likelihood ratio of each block, with the innovation's variance estimated in that block.
    const BlockLevels blocks(segment, filter, blockLength);
    const Signal healthyLevels = blocks.computeLevels(healthyResidual);
    const Signal faultLevels = blocks.computeLevels(faultResidual);
    Signal evidence = blocks.selectSpanBlocks(healthyLevels - faultLevels) - 2 * logGains;
    float logVariance = 0;
    if (model.changesLevel) {
        const Signal references = blocks.computeReferenceLevels();
        const Signal levels = blocks.computeLevels(segment.observed) - references;
        if (const float healthyLevel = blocks.computeHealthyMedian(levels); !std::isnan(healthyLevel)) {
            evidence += computeLevelEvidence(blocks.selectSpanBlocks(levels) - healthyLevel, logGains);
            logVariance = computeCentralMedian(blocks.selectSpanBlocks(faultLevels - references)) -
                          blocks.computeHealthyMedian(healthyLevels - references);
        }
    }
    evidence = evidence.min(maxBlockEvidence).max(-maxBlockEvidence);
    const Index headCount = countHealthyBlocks(evidence);
    const Index tailCount = countHealthyBlocks(evidence.tail(blockCount - headCount).reverse());
    if (headCount + tailCount >= blockCount)
        return {};

    const auto getCandidates = [&](Index center) {
        return IndexRange{center, center}.getExpandedRange(3 * blockLength).getIntersection(span);
    };
    const Index begin = span.begin + headCount * blockLength;
    const Index end = tailCount == 0 ? span.end : span.begin + (blockCount - tailCount) * blockLength;
    return {findSwitchIndex({healthyResidual}, {faultResidual, getLogGain(begin), logVariance}, filter,
                            getCandidates(begin), span.begin),
            findSwitchIndex({faultResidual, getLogGain(end), logVariance}, {healthyResidual}, filter,
                            getCandidates(end), span.end)};
}

} // namespace micmend
