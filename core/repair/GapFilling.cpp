#include "core/repair/GapFilling.h"

#include "core/diagnosis/EstimatorSupport.h"
#include "core/dsp/Autoregression.h"
#include "core/repair/ChannelReconstruction.h"

namespace micmend {
namespace {

constexpr double orderSeconds = 0.003;
constexpr Index maxOrder = 160;
constexpr double contextSeconds = 0.048;
constexpr double joinSeconds = 0.002;

InterpolationOptions getInterpolationOptions(const FaultSegment& segment)
{
    return {std::min(maxOrder, segment.countSamples(orderSeconds)), segment.countSamples(contextSeconds)};
}

/// Returns the prediction, scaled down around those of `lost` beside which it does not match `signal`.
Signal attenuateUnreliablePrediction(const FaultSegment& segment, const Signal& signal, const RangeList& lost)
{
    constexpr double minReliableGain = 0.7;
    const Index contextLength = segment.countSamples(contextSeconds);
    Signal predicted = segment.predicted;
    for (const IndexRange group : mergeRanges(lost, 2 * contextLength)) {
        const IndexRange context =
            group.getExpandedRange(contextLength).getIntersection(segment.getSampleRange());
        double correlation = 0;
        double energy = 1e-30;
        for (const IndexRange range : complementRanges(lost, context)) {
            correlation += (sliceRange(signal, range) * sliceRange(predicted, range)).sum();
            energy += sliceRange(predicted, range).square().sum();
        }
        if (const double gain = correlation / energy; gain < minReliableGain && energy > 1e-30)
            sliceRange(predicted, context) *= static_cast<float>(std::max(0.0, gain));
    }
    return predicted;
}

} // namespace

const AlgorithmOption& getMaxGapOption()
{
    static const AlgorithmOption option{"max-gap",
                                        QT_TRANSLATE_NOOP("Tr", "Longest gap (ms)"),
                                        QT_TRANSLATE_NOOP("Tr", "The longest gap to interpolate, in ms"),
                                        50,
                                        {1, 200}};
    return option;
}

Signal interpolateResidual(const FaultSegment& segment, const Signal& signal, const RangeList& lost,
                           Signal boundDirections)
{
    InterpolationOptions options = getInterpolationOptions(segment);
    options.boundDirections = std::move(boundDirections);
    const Signal predicted = attenuateUnreliablePrediction(segment, signal, lost);
    return replaceRanges(signal, predicted + interpolateSamples(signal - predicted, lost, options), lost);
}

SegmentRepair fillGaps(const FaultSegment& segment, const Signal& signal, const RangeList& lost,
                       const AlgorithmSettings& settings)
{
    const Index maxGap = segment.countSamples(getMaxGapOption().getValue(settings.values) / 1000);
    const RangeList covered = findReconstructableRanges(segment);
    RangeList shortRanges;
    RangeList longRanges;
    for (const IndexRange range : lost) {
        if (range.getLength() <= maxGap)
            shortRanges.push_back(range);
        else
            longRanges.append_range(intersectRanges(covered, range));
    }
    SegmentRepair repair{signal, shortRanges};
    if (!longRanges.empty()) {
        const Signal reconstructed = reconstructChannel(segment, settings);
        // The difference from the healthy side decays smoothly into each range, so that no step is heard.
        RangeList joins;
        for (const IndexRange range : longRanges) {
            const Index length = std::min(segment.countSamples(joinSeconds), range.getLength() / 2);
            joins.append_range(
                RangeList{{range.begin, range.begin + length}, {range.end - length, range.end}});
        }
        const Signal difference =
            replaceRanges(signal - reconstructed, Signal::Zero(signal.size()), longRanges);
        repair.samples = replaceRanges(signal,
                                       reconstructed + interpolateSamples(difference, mergeRanges(joins),
                                                                          getInterpolationOptions(segment)),
                                       longRanges);
        repair.ranges.append_range(longRanges);
    }
    repair.samples = interpolateResidual(segment, repair.samples, shortRanges);
    repair.ranges = mergeRanges(std::move(repair.ranges));
    return repair;
}

} // namespace micmend
