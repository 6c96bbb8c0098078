#include "core/diagnosis/EstimatorSupport.h"

namespace micmend {
namespace {

constexpr double bandRatio = 1.35;
constexpr float maxHealthyExcess = 2;  ///< the residual's power over the expected
constexpr float maxHealthyDeficit = 4; ///< the expected power over the channel's
constexpr double minImprovement = 0.04;
constexpr double minExplainedFraction = 0.4;

/// Returns whether `estimate` is of lost samples that leave the rest of the span healthy.
bool explainsSpan(const FaultSegment& segment, const FaultEstimate& estimate)
{
    const StftGrid& grid = segment.prediction.grid;
    const Signal misfits = computeFrameMisfits(segment, grid.computeSpectra(estimate.corrected));
    // The frames inside long losses are skipped, since the prediction alone may be too quiet.
    RangeList lostFrames;
    for (const IndexRange range : estimate.lostRanges) {
        if (range.getLength() > grid.getHop())
            lostFrames.push_back(grid.getFramesOverlapping(range));
    }
    const IndexRange frames = selectFrames(grid, segment.span);
    double sum = 0;
    for (const IndexRange range : complementRanges(mergeRanges(std::move(lostFrames)), frames))
        sum += sliceRange(misfits, range).sum();
    return sum < 2 * maxHealthyMisfit * static_cast<double>(frames.getLength());
}

} // namespace

Signal computeFrameMisfits(const FaultSegment& segment, const Eigen::ArrayXXcf& spectra)
{
    const Prediction& prediction = segment.prediction;
    std::vector<IndexRange> bands;
    for (Index begin = 0; begin < spectra.rows(); begin = bands.back().end)
        bands.push_back(
            {begin, std::min<Index>(
                        spectra.rows(),
                        std::max<Index>(begin + 4, std::llround(static_cast<double>(begin) * bandRatio)))});
    // Without references the expected power is only an average, from which a pause differs without a fault.
    const bool hasLevel = !segment.predictor->getReferenceChannels().empty();
    return Signal::NullaryExpr(spectra.cols(), [&](Index frame) {
        const Signal residual =
            (spectra.col(frame) - prediction.spectra.col(frame)).abs2() / prediction.variance.col(frame);
        const Signal power = spectra.col(frame).abs2() /
                             (prediction.spectra.col(frame).abs2() + prediction.variance.col(frame));
        float sum = 0;
        for (const IndexRange band : bands) {
            const float deficit = hasLevel ? 1 / (sliceRange(power, band).mean() + 1e-4F) : 0;
            sum += std::log(std::max(
                {1.0F, sliceRange(residual, band).mean() / maxHealthyExcess, deficit / maxHealthyDeficit}));
        }
        return sum / static_cast<float>(bands.size());
    });
}

double computeMisfit(const FaultSegment& segment, const Signal& signal)
{
    const StftGrid& grid = segment.prediction.grid;
    const Signal misfits = computeFrameMisfits(segment, grid.computeSpectra(signal));
    return sliceRange(misfits, selectFrames(grid, segment.span)).mean();
}

OptionalEstimate estimateFault(FaultKind kind, const FaultSegment& segment)
{
    const auto createTotalLoss = [&] {
        return createLossEstimate(
            segment, kind, segment.knownRanges.empty() ? RangeList{segment.span} : segment.knownRanges);
    };
    switch (kind) {
    case FaultKind::Dead:
    case FaultKind::Stuck: {
        // A dead microphone may leave its preamplifier's noise, which holds no run of one value.
        OptionalEstimate runs = estimateConstantRuns(segment);
        const bool isTotal = !runs || (runs->kind == FaultKind::Dropout && runs->ranges.size() > 1) ||
                             !explainsSpan(segment, *runs);
        return isTotal ? createTotalLoss() : runs;
    }
    case FaultKind::Duplicate:
        return estimateDuplicate(segment).or_else([&] { return std::optional(createTotalLoss()); });
    case FaultKind::Dropout:
        return estimateConstantRuns(segment);
    case FaultKind::Noise:
    case FaultKind::Rumble:
        return estimateNoise(segment);
    case FaultKind::Hum:
        return estimateHum(segment);
    case FaultKind::Clip:
        return estimateClipping(segment);
    case FaultKind::Gain:
        return estimateGain(segment);
    case FaultKind::Click:
        return estimateClicks(segment);
    case FaultKind::Lowpass:
        return estimateFilter(segment);
    case FaultKind::Polarity:
        return estimatePolarity(segment);
    case FaultKind::Delay:
        return estimateDelay(segment);
    case FaultKind::DcOffset:
        return estimateDcOffset(segment);
    case FaultKind::Swap:
        return estimateSwap(segment);
    }
    std::unreachable();
}

OptionalEstimate diagnoseFault(const FaultSegment& segment)
{
    // Damage that is evident in the samples needs no prediction.
    if (OptionalEstimate duplicate = estimateDuplicate(segment))
        return duplicate;
    OptionalEstimate evident = estimateConstantRuns(segment);
    if (OptionalEstimate clipping = estimateClipping(segment);
        clipping && (!evident || (evident->kind == FaultKind::Dropout &&
                                  clipping->ranges.size() > evident->ranges.size())))
        evident = std::move(clipping);
    const double misfit = computeMisfit(segment, segment.observed);
    if (evident && explainsSpan(segment, *evident) && evident->kind != FaultKind::Dropout)
        return evident;

    // In order of complexity: a later model must fit clearly better than an earlier one.
    OptionalEstimate best;
    double bestMisfit = misfit;
    const auto tryEstimate = [&](OptionalEstimate estimate) {
        const double remaining = estimate ? computeMisfit(segment, estimate->corrected) : misfit;
        if (remaining < (1 - minExplainedFraction) * bestMisfit && remaining < bestMisfit - minImprovement) {
            best = std::move(estimate);
            bestMisfit = remaining;
        }
    };
    tryEstimate(evident);
    if (best)
        evident.reset();
    for (const auto estimate : {estimatePolarity, estimateDcOffset, estimateGain, estimateDelay,
                                estimateClicks, estimateHum, estimateFilter}) {
        if (bestMisfit > minImprovement)
            tryEstimate(estimate(segment));
    }
    if (best && bestMisfit < std::max(2 * maxHealthyMisfit, misfit / 3))
        return best;
    if (evident && explainsSpan(segment, *evident))
        return evident;
    return misfit < maxHealthyMisfit ? std::nullopt : estimateNoise(segment);
}

} // namespace micmend
