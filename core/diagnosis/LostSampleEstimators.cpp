#include "core/diagnosis/EstimatorSupport.h"
#include "core/dsp/Autoregression.h"
#include "core/dsp/Quantile.h"

namespace micmend {
namespace {

constexpr double minDeadSeconds = 0.25;

/// Returns the runs within `range` of at least `minLength` samples that differ by at most `tolerance` from
/// the one before.
RangeList findConstantRuns(const Signal& signal, IndexRange range, Index minLength, float tolerance = 0)
{
    RangeList runs;
    for (Index begin = range.begin, end = begin + 1; end <= range.end; ++end) {
        if (end < range.end && std::abs(signal[end] - signal[end - 1]) <= tolerance)
            continue;
        if (end - begin >= minLength)
            runs.push_back({begin, end});
        begin = end;
    }
    return runs;
}

Index findMaxLength(const RangeList& ranges)
{
    return ranges.empty() ? 0 : std::ranges::max(ranges, {}, &IndexRange::getLength).getLength();
}

void setBurstParameters(const FaultSegment& segment, FaultEstimate& estimate)
{
    const auto lostCount = static_cast<double>(sumLengths(estimate.ranges));
    estimate.parameters.lostFraction = lostCount / static_cast<double>(segment.span.getLength());
    estimate.parameters.durationSeconds =
        lostCount / static_cast<double>(estimate.ranges.size()) / segment.getSampleRate();
}

/// Returns the interval of positive values where `samples` accumulate far more than just below it, if any.
std::optional<std::pair<float, float>> findPlateau(const Signal& samples)
{
    constexpr float relativeWidth = 0.002F; // admits dither and ripple on the plateau
    const float minLevel = computeRms(samples) / 2;
    std::vector<float> values;
    std::ranges::copy_if(samples, std::back_inserter(values), [&](float value) { return value > minLevel; });
    std::ranges::sort(values);
    std::optional<std::pair<float, float>> plateau;
    double bestExcess = 0;
    for (auto top = values.begin(); top != values.end();) {
        const float level = *top;
        top = std::upper_bound(top, values.end(), level);
        const auto first = std::lower_bound(values.begin(), top, level * (1 - relativeWidth));
        if (first == values.begin() && top != values.end())
            continue;
        const auto below = first == values.begin()
                               ? first
                               : std::lower_bound(values.begin(), first, *(first - 1) * (1 - relativeWidth));
        // The peaks of a sine accumulate 2.4 times as much as the values below them.
        const double expected = static_cast<double>(first - below) * (*first == level ? 1.5 : 2.5);
        const double excess = static_cast<double>(top - first) - expected - 3 * std::sqrt(expected) - 2;
        // Unless the span includes unclipped audio, nothing lies above the plateau.
        const bool isPlausible =
            top == values.end() ||
            (excess > 4 * expected + 10 && excess > 0.05 * static_cast<double>(values.end() - top));
        if (isPlausible && excess > bestExcess) {
            bestExcess = excess;
            plateau = {*first, level};
        }
    }
    return plateau;
}

/// Returns, for each sample, a robust estimate of the standard deviation of `errors` around it.
Signal estimateLocalDeviation(const Signal& errors, Index blockLength)
{
    const Index blockCount = std::max<Index>(1, errors.size() / blockLength);
    const auto getBlock = [&](Index block) {
        return IndexRange{block * errors.size() / blockCount, (block + 1) * errors.size() / blockCount};
    };
    const Signal medians = Signal::NullaryExpr(blockCount, [&](Index block) {
        return computeQuantile(sliceRange(errors, getBlock(block)).abs().eval(), 0.5) / 0.6745F;
    });
    Signal deviation(errors.size());
    for (Index block = 0; block < blockCount; ++block) {
        const IndexRange neighbors = IndexRange{block - 1, block + 2}.getIntersection({0, blockCount});
        sliceRange(deviation, getBlock(block)) = sliceRange(medians, neighbors).maxCoeff();
    }
    return deviation;
}

RangeList locateClicks(const FaultSegment& segment)
{
    constexpr Index order = 24;
    constexpr float detectionThreshold = 8; // standard deviations
    constexpr float extensionThreshold = 3;
    const Index blockLength = segment.countSamples(0.02);
    const Signal residual = segment.observed - segment.predicted;
    const Signal limit = 4 * estimateLocalDeviation(residual, blockLength);
    const Eigen::ArrayXd filter = fitAutoregression(residual.min(limit).max(-limit), order);
    const Signal forward = applyFirFilter(filter, residual).abs();
    const Signal backward = applyFirFilter(filter, residual.reverse().eval()).reverse().abs();
    Signal deviation =
        estimateLocalDeviation(forward, blockLength).max(estimateQuantizationStep(segment.observed));
    if (const std::vector<Index>& references = segment.predictor->getReferenceChannels();
        !references.empty()) {
        // A transient that another microphone also receives is sound.
        const Signal other = applyFirFilter(filter, segment.audio->samples.col(references.front()));
        const Signal centered = other - other.mean();
        const Signal otherDeviation = estimateLocalDeviation(centered, blockLength) + 1e-12F;
        const Signal envelope = smoothCells(centered.square(), segment.countSamples(0.002), 0).sqrt();
        deviation *= (envelope / otherDeviation).max(1);
    }

    // The forward error rises at a click's first sample, and the backward error at its last.
    const Eigen::ArrayX<bool> isOutlier = forward > detectionThreshold * deviation;
    RangeList clicks;
    for (IndexRange click : mergeRanges(intersectRanges(findTrueRuns(isOutlier), segment.span), order)) {
        while (!click.isEmpty() && backward[click.end - 1] < detectionThreshold * deviation[click.end - 1])
            --click.end;
        if (click.isEmpty() || click.getLength() > blockLength)
            continue;
        while (click.begin > segment.span.begin &&
               forward[click.begin - 1] > extensionThreshold * deviation[click.begin - 1])
            --click.begin;
        while (click.end < segment.span.end &&
               backward[click.end] > extensionThreshold * deviation[click.end])
            ++click.end;
        clicks.push_back(click);
    }
    return mergeRanges(std::move(clicks));
}

} // namespace

OptionalEstimate estimateConstantRuns(const FaultSegment& segment)
{
    // Quiet passages hold runs of one value too, so a lost run must be longer than those of healthy audio.
    Index naturalLength = 0;
    for (const IndexRange range : segment.getHealthyRanges())
        naturalLength = std::max(naturalLength, findMaxLength(findConstantRuns(segment.observed, range, 2)));
    const Index minLength =
        std::min(segment.span.getLength(),
                 std::max<Index>(6, std::min(2 * naturalLength, segment.countSamples(0.002))));
    const RangeList runs = segment.knownRanges.empty()
                               ? mergeRanges(findConstantRuns(segment.observed, segment.span, minLength))
                               : segment.knownRanges;
    if (runs.empty())
        return std::nullopt;
    const IndexRange longest = std::ranges::max(runs, {}, &IndexRange::getLength);
    if (longest.getLength() >= segment.countSamples(minDeadSeconds)) {
        const bool isZero = segment.audio->samples(longest.begin, segment.channel) == 0;
        return createLossEstimate(segment, isZero ? FaultKind::Dead : FaultKind::Stuck, runs);
    }
    FaultEstimate estimate = createLossEstimate(segment, FaultKind::Dropout, runs);
    setBurstParameters(segment, estimate);
    return estimate;
}

OptionalEstimate estimateClipping(const FaultSegment& segment)
{
    const Signal samples = sliceRange(segment.observed, segment.span);
    RangeList ranges = segment.knownRanges;
    if (ranges.empty()) {
        Eigen::ArrayX<bool> isClipped = Eigen::ArrayX<bool>::Constant(samples.size(), false);
        for (const float sign : {1.0F, -1.0F}) {
            if (const auto plateau = findPlateau(sign * samples))
                isClipped =
                    isClipped || (sign * samples >= plateau->first && sign * samples <= plateau->second);
        }
        ranges = shiftRanges(findTrueRuns(isClipped), segment.span.begin);
    }
    if (ranges.empty())
        return std::nullopt;
    FaultEstimate estimate = createLossEstimate(segment, FaultKind::Clip, ranges);
    estimate.corrected = ((estimate.corrected - segment.observed) * segment.observed > 0)
                             .select(estimate.corrected, segment.observed);
    const double fraction = static_cast<double>(sumLengths(ranges)) / static_cast<double>(samples.size());
    estimate.parameters.lostFraction = fraction;
    estimate.injectFault = [fraction](const FaultSegment& healthy) {
        Signal faulty = healthy.observed;
        auto clipped = sliceRange(faulty, healthy.span);
        const float level = computeQuantile(clipped.abs().eval(), 1 - fraction);
        clipped = clipped.min(level).max(-level);
        return faulty;
    };
    return estimate;
}

OptionalEstimate estimateClicks(const FaultSegment& segment)
{
    const RangeList clicks = segment.knownRanges.empty() ? locateClicks(segment) : segment.knownRanges;
    if (clicks.empty())
        return std::nullopt;
    FaultEstimate estimate =
        completeAdditiveEstimate(segment, createLossEstimate(segment, FaultKind::Click, clicks));
    setBurstParameters(segment, estimate);
    return estimate;
}

OptionalEstimate estimateDuplicate(const FaultSegment& segment)
{
    const AudioBuffer& samples = segment.audio->samples;
    const Index minLength = std::min(segment.span.getLength(), segment.countSamples(0.05));
    RangeList ranges;
    Index source = 0;
    for (Index other = 0; other < samples.cols(); ++other) {
        if (other == segment.channel)
            continue;
        RangeList runs = findConstantRuns(samples.col(segment.channel) - samples.col(other), segment.span,
                                          minLength, 1e-7F);
        std::erase_if(runs, [&](IndexRange run) {
            return estimateQuantizationStep(sliceRange(segment.observed, run)) == 0;
        });
        if (sumLengths(runs) > sumLengths(ranges)) {
            ranges = mergeRanges(std::move(runs));
            source = other;
        }
    }
    if (ranges.empty())
        return std::nullopt;
    FaultEstimate estimate = createLossEstimate(segment, FaultKind::Duplicate, ranges);
    estimate.parameters.sourceChannel = static_cast<int>(source);
    estimate.injectFault = [source](const FaultSegment& healthy) {
        return replaceRanges(healthy.observed,
                             healthy.audio->samples.col(source) - healthy.audio->computeDcOffset(source),
                             {healthy.span});
    };
    return estimate;
}

} // namespace micmend
