#include "core/diagnosis/EstimatorSupport.h"
#include "core/diagnosis/GainMeasurement.h"
#include "core/dsp/Quantile.h"

#include <numbers>

namespace micmend {
namespace {

constexpr float nepersPerDb = std::numbers::ln10_v<float> / 20;
constexpr float minGainChange = 0.5F * nepersPerDb;
constexpr float minFadeDepth = 2 * nepersPerDb;
constexpr float maxLineDeviation = 1.5F * nepersPerDb;
constexpr float maxUnexplainedFraction = 0.2F;
constexpr float minOffsetRatio = 0.1F;
constexpr float frameGainDeviation = 0.02F; ///< nepers; what the predictor's own errors leave in any frame

/// Returns the log gain at each frame: constant, a line, or `logGains` itself, as `frames` support.
Signal fitLogGains(const Signal& logGains, const Signal& precisions, IndexRange frames)
{
    const Signal values = sliceRange(logGains, frames);
    const Signal variances = 1 / sliceRange(precisions, frames) + frameGainDeviation * frameGainDeviation;
    const Signal indices = Signal::LinSpaced(logGains.size(), 0, static_cast<float>(logGains.size() - 1));
    // Iteratively reweighted least squares, so that frames where the prediction fails count little.
    const auto fitLine = [&](bool hasSlope) {
        Signal line = Signal::Constant(logGains.size(), computeQuantile(values, 0.5));
        Signal weights = 1 / variances;
        for (int iteration = 0; iteration < 8; ++iteration) {
            const float center = (weights * sliceRange(indices, frames)).sum() / weights.sum();
            const Signal offsets = sliceRange(indices, frames) - center;
            const float slope =
                hasSlope ? (weights * offsets * values).sum() / ((weights * offsets.square()).sum() + 1e-9F)
                         : 0;
            line = (weights * values).sum() / weights.sum() + slope * (indices - center);
            weights = 1 / (variances + (values - sliceRange(line, frames)).square() / 4);
        }
        return line;
    };
    const auto computeDeviation = [&](const Signal& line) {
        return ((values - sliceRange(line, frames)).abs() / variances).sum() / (1 / variances).sum();
    };
    const Signal constant = fitLine(false);
    const Signal line = fitLine(true);
    // Inverting a line amplifies whatever departs from it, so it must also explain most of the change.
    const float tolerance = std::min(3 * computeQuantile(variances.sqrt().eval(), 0.5),
                                     maxUnexplainedFraction * sliceRange(line, frames).abs().mean());
    if (computeDeviation(line) > maxLineDeviation + tolerance) {
        Signal curve = logGains;
        curve.head(frames.begin) = values[0];
        curve.tail(curve.size() - frames.end) = values[values.size() - 1];
        return curve;
    }
    const bool isFade = std::abs(line[frames.end - 1] - line[frames.begin]) > minFadeDepth &&
                        computeDeviation(line) < 0.7F * computeDeviation(constant);
    return isFade ? line : constant;
}

/// Interpolates values at the frames' centers to every sample.
Signal interpolateFrames(const Signal& values, const StftGrid& grid)
{
    const Index firstCenter = grid.getSampleRange(0).begin + grid.windowLength / 2;
    return Signal::NullaryExpr(grid.signalLength, [&](Index index) {
        const Index frame = (index - firstCenter) / grid.getHop();
        const Index offset = (index - firstCenter) % grid.getHop();
        return values[frame] + (values[frame + 1] - values[frame]) * static_cast<float>(offset) /
                                   static_cast<float>(grid.getHop());
    });
}

Signal convertToGains(const Signal& logGains, const StftGrid& grid)
{
    return interpolateFrames(logGains, grid).max(-10).min(10).exp();
}

/// Returns the channel divided by `gains`. The DC offset is fitted on `range`, since the fault may have
/// scaled it too, and dividing by a small gain would magnify any error in it.
Signal invertGains(const FaultSegment& segment, const Signal& gains, IndexRange range)
{
    const Signal scales = 1 / sliceRange(gains, range);
    const Signal errors = sliceRange(segment.observed, range) * scales - sliceRange(segment.predicted, range);
    const double offset = (errors * scales).cast<double>().sum() / scales.square().cast<double>().sum();
    // A mean that the noise of the estimate explains is not subtracted.
    const bool isSignificant = std::abs(errors.mean()) > minOffsetRatio * computeRms(errors);
    return (segment.observed - (isSignificant ? static_cast<float>(offset) : 0)) / gains;
}

/// Returns the part of `bounds` in which `values` have the greatest sum.
IndexRange findMaxSumRange(const Signal& values, IndexRange bounds)
{
    IndexRange best{bounds.begin, bounds.begin};
    double bestSum = 0;
    double sum = 0;
    for (Index index = bounds.begin, begin = index; index < bounds.end; ++index) {
        sum += values[index];
        if (sum > bestSum) {
            bestSum = sum;
            best = {begin, index + 1};
        } else if (sum < 0) {
            sum = 0;
            begin = index + 1;
        }
    }
    return best;
}

FaultEstimate createGainEstimate(const FaultSegment& segment, FaultKind kind, IndexRange range,
                                 const Signal& gains)
{
    FaultEstimate estimate{.kind = kind, .ranges = {range}};
    estimate.corrected = replaceRanges(segment.observed, invertGains(segment, gains, range), {range});
    estimate.injectFault =
        [curve = Signal(sliceRange(gains, range)),
         step = estimateQuantizationStep(sliceRange(segment.observed, range))](const FaultSegment& healthy) {
            Signal faulty = healthy.observed;
            auto scaled =
                faulty.segment(healthy.span.begin, std::min<Index>(curve.size(), healthy.span.getLength()));
            scaled *= curve.head(scaled.size());
            if (step > 0 && (curve != -1).any())
                scaled = (scaled / step).round() * step;
            return faulty;
        };
    return estimate;
}

/// Returns the span without the frames at each end that are at their healthy gain.
IndexRange trimHealthyGains(const FaultSegment& segment, const GainMeasurement& measurement)
{
    const StftGrid& grid = segment.prediction.grid;
    IndexRange frames = selectFrames(grid, segment.span);
    const auto isHealthy = [&](Index frame) {
        return measurement.sign > 0 && std::abs(measurement.logGains[frame]) < minFadeDepth;
    };
    while (!frames.isEmpty() && isHealthy(frames.begin))
        ++frames.begin;
    while (!frames.isEmpty() && isHealthy(frames.end - 1))
        --frames.end;
    return frames.getLength() <= 4 * grid.overlap
               ? segment.span
               : segment.span.getIntersection(
                     {grid.getSampleRange(frames.begin).begin, grid.getSampleRange(frames.end - 1).end});
}

} // namespace

OptionalEstimate estimateGain(const FaultSegment& segment)
{
    const StftGrid& grid = segment.prediction.grid;
    const FaultParameters& known = segment.knownParameters;
    Signal gains;
    IndexRange range = segment.span;
    if (const std::optional<GainMeasurement> measured = measureGains(segment)) {
        range = fitModelAndEdges(segment, trimHealthyGains(segment, *measured), [&](IndexRange fitted) {
            gains = measured->sign * convertToGains(fitLogGains(measured->logGains, measured->precisions,
                                                                selectFrames(grid, fitted)),
                                                    grid);
            return SpanModel{invertGains(segment, gains, fitted) - segment.predicted, gains, true};
        });
    } else if (known.gainDb && !known.endGainDb) {
        gains = Signal::Constant(segment.getLength(), convertDbToAmplitude(*known.gainDb));
    }
    if (range.isEmpty() || gains.size() == 0 ||
        (sliceRange(gains, range) - 1).abs().maxCoeff() < minGainChange)
        return std::nullopt;
    FaultEstimate estimate = createGainEstimate(segment, FaultKind::Gain, range, gains);
    estimate.parameters.gainDb = std::log(std::abs(gains[range.begin])) / nepersPerDb;
    if (std::abs(gains[range.end - 1] / gains[range.begin] - 1) > minGainChange)
        estimate.parameters.endGainDb = std::log(std::abs(gains[range.end - 1])) / nepersPerDb;
    return estimate;
}

OptionalEstimate estimatePolarity(const FaultSegment& segment)
{
    const IndexRange range = !hasUsablePrediction(segment)
                                 ? segment.span
                                 : fitModelAndEdges(segment, segment.span, [&](IndexRange) {
                                       return SpanModel{-segment.observed - segment.predicted};
                                   });
    if (range.isEmpty() || (hasUsablePrediction(segment) && measureWaveformGain(segment, range) >= 0))
        return std::nullopt;
    return createGainEstimate(segment, FaultKind::Polarity, range, Signal::Constant(segment.getLength(), -1));
}

OptionalEstimate estimateDcOffset(const FaultSegment& segment)
{
    const Signal residual = segment.observed - segment.predicted;
    const Signal blockMeans = [&] {
        const Index length = std::min(segment.span.getLength(), segment.countSamples(0.02));
        const Index count = segment.span.getLength() / length;
        return Signal(
            residual.segment(segment.span.begin, count * length).reshaped(length, count).colwise().mean());
    }();
    // The first guess is the quartile that is further from 0, in case much of the span is healthy.
    float offset = std::ranges::max({computeQuantile(blockMeans, 0.25), computeQuantile(blockMeans, 0.75)},
                                    {}, [](float value) { return std::abs(value); });
    // A whitening filter may remove the offset, so findFaultEdges() only refines edges that are already near.
    FaultSegment narrowed = segment;
    narrowed.span = findMaxSumRange(offset * (2 * residual - offset), segment.span)
                        .getExpandedRange(segment.countSamples(0.006))
                        .getIntersection(segment.span);
    const IndexRange range = fitModelAndEdges(narrowed, narrowed.span, [&](IndexRange fitted) {
        offset = static_cast<float>(sliceRange(residual, fitted).cast<double>().mean());
        return SpanModel{residual - offset};
    });
    if (range.isEmpty() || std::abs(offset) < 0.1F * computeRms(sliceRange(residual, range)))
        return std::nullopt;
    return completeAdditiveEstimate(
        segment, {.kind = FaultKind::DcOffset,
                  .ranges = {range},
                  .corrected = replaceRanges(segment.observed, segment.observed - offset, {range})});
}

} // namespace micmend
