#include "core/diagnosis/EstimatorSupport.h"

namespace micmend {
namespace {

constexpr double minUsableSnrDb = 1.5;
constexpr float minUsableCoherence = 0.35F;
constexpr Index minCoherentBinCount = 5;

float computeCenteredRms(const Eigen::Ref<const Signal>& signal)
{
    return computeRms(signal - signal.mean());
}

} // namespace

Signal replaceRanges(Signal signal, const Signal& replacement, const RangeList& ranges)
{
    for (const IndexRange range : ranges)
        sliceRange(signal, range) = sliceRange(replacement, range);
    return signal;
}

float estimateQuantizationStep(const Eigen::Ref<const Signal>& signal)
{
    float step = std::numeric_limits<float>::infinity();
    for (Index index = 1; index < signal.size(); ++index) {
        if (const float difference = std::abs(signal[index] - signal[index - 1]); difference > 0)
            step = std::min(step, difference);
    }
    return std::isfinite(step) ? step : 0;
}

IndexRange selectFrames(const StftGrid& grid, IndexRange range)
{
    const IndexRange frames = grid.getFramesWithin(range);
    return frames.isEmpty() ? grid.getFramesOverlapping(range) : frames;
}

bool hasUsablePrediction(const FaultSegment& segment)
{
    const CrossChannelPredictor& predictor = *segment.predictor;
    return (predictor.getValidationSnrDb() > minUsableSnrDb ||
            (smoothCells(predictor.getCoherence(), 2, 0) > minUsableCoherence).count() >=
                minCoherentBinCount) &&
           !sliceRange(segment.predicted, segment.span).isZero(0);
}

IndexRange fitModelAndEdges(const FaultSegment& segment, IndexRange range,
                            const std::function<std::optional<SpanModel>(IndexRange)>& fitModel)
{
    constexpr int maxSearchCount = 3;
    if (!segment.knownRanges.empty()) {
        range = getBoundingRange(segment.knownRanges);
        return fitModel(range) ? range : IndexRange{};
    }
    for (int searchCount = 0; !range.isEmpty(); ++searchCount) {
        const std::optional<SpanModel> model = fitModel(range);
        if (!model)
            break;
        if (searchCount == maxSearchCount)
            return range;
        const IndexRange edges = findFaultEdges(segment, *model);
        if (edges == range)
            return range;
        range = edges;
    }
    return {};
}

FaultEstimate completeAdditiveEstimate(const FaultSegment& segment, FaultEstimate estimate)
{
    const IndexRange bounds = getBoundingRange(estimate.ranges);
    const Signal added = sliceRange(segment.observed, bounds) - sliceRange(estimate.corrected, bounds);
    const float signalRms = computeCenteredRms(sliceRange(estimate.corrected, segment.span)) + 1e-12F;
    const double addedPower = added.matrix().squaredNorm() / static_cast<double>(sumLengths(estimate.ranges));
    estimate.parameters.levelDb = 10 * std::log10(addedPower / signalRms / signalRms + 1e-20);
    estimate.injectFault = [added, signalRms](const FaultSegment& healthy) {
        Signal faulty = healthy.observed;
        const Index length = std::min<Index>(added.size(), healthy.span.getLength());
        faulty.segment(healthy.span.begin, length) +=
            added.head(length) * (computeCenteredRms(sliceRange(healthy.observed, healthy.span)) / signalRms);
        return faulty;
    };
    return estimate;
}

FaultEstimate createLossEstimate(const FaultSegment& segment, FaultKind kind, RangeList ranges)
{
    const IndexRange bounds = getBoundingRange(ranges);
    FaultEstimate estimate{.kind = kind, .ranges = ranges, .lostRanges = ranges};
    estimate.corrected = replaceRanges(segment.observed, segment.predicted, ranges);
    estimate.injectFault = [samples = Signal(sliceRange(segment.observed, bounds)),
                            offsets =
                                shiftRanges(std::move(ranges), -bounds.begin)](const FaultSegment& healthy) {
        Signal faulty = healthy.observed;
        for (const IndexRange range : intersectRanges(offsets, {0, healthy.span.getLength()}))
            sliceRange(faulty, range.getShiftedRange(healthy.span.begin)) = sliceRange(samples, range);
        return faulty;
    };
    return estimate;
}

} // namespace micmend
