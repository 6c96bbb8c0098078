#include "core/diagnosis/EstimatorSupport.h"
#include "core/dsp/Quantile.h"

#include <bit>
#include <map>
#include <numbers>
#include <ranges>

namespace micmend {
namespace {

constexpr double maxDelaySeconds = 0.6;
constexpr double maxRoundingError = 0.2; ///< samples; digital faults shift by whole samples
constexpr Index sincRadius = 24;
constexpr Index driftBlockCount = 8;
constexpr double minDriftBlockSeconds = 0.08;
constexpr double maxDrift = 0.002; ///< samples per sample
constexpr double minDriftSampleCount = 1;
constexpr double maxDriftMisfitRatio = 0.7;

/// A delay in samples that changes linearly, as between two clocks.
struct DelayLine {
    double offset = 0; ///< at sample 0
    double slope = 0;

    [[nodiscard]] double getDelay(Index index) const { return offset + slope * static_cast<double>(index); }
    [[nodiscard]] DelayLine getInverse() const { return {-offset / (1 - slope), -slope / (1 - slope)}; }
};

/// Returns the windowed sinc that interpolates `fraction` (−0.5 to 0.5) of a sample after its center tap.
Signal createInterpolator(double fraction)
{
    return Signal::NullaryExpr(2 * sincRadius + 1, [&](Index tap) {
        const double phase = std::numbers::pi * (static_cast<double>(tap - sincRadius) - fraction);
        return static_cast<float>(
            phase == 0 ? 1 : std::sin(phase) / phase * (0.5 + 0.5 * std::cos(phase / (sincRadius + 1))));
    });
}

/// Returns `signal` later by `line`, with zeros shifted in. A delay of whole samples is exact.
Signal delaySignal(const Signal& signal, const DelayLine& line)
{
    constexpr double phaseCount = 256;
    std::map<Index, Signal> interpolators;
    return Signal::NullaryExpr(signal.size(), [&](Index index) {
        const double position = static_cast<double>(index) - line.getDelay(index);
        const Index center = std::llround(position);
        const Index phase = std::llround((position - static_cast<double>(center)) * phaseCount);
        const IndexRange taps = IndexRange{center, center + 1}.getExpandedRange(sincRadius);
        if (phase == 0 || taps.begin < 0 || taps.end > signal.size())
            return center >= 0 && center < signal.size() ? signal[center] : 0.0F;
        Signal& interpolator = interpolators[phase];
        if (interpolator.size() == 0)
            interpolator = createInterpolator(static_cast<double>(phase) / phaseCount);
        return (sliceRange(signal, taps) * interpolator).sum();
    });
}

/// Returns the delay of `range` of the channel behind `predicted` in samples, up to ±`maxDelay`, by
/// generalized cross-correlation with per-bin `weights`.
double measureDelay(const FaultSegment& segment, const Signal& predicted, const Signal& weights,
                    IndexRange range, Index maxDelay)
{
    const IndexRange window = range.getExpandedRange(maxDelay).getIntersection(segment.getSampleRange());
    Fft fft(static_cast<Index>(std::bit_ceil(static_cast<std::uint64_t>(window.getLength() + maxDelay + 1))));
    const auto transformRange = [&](const Signal& signal, IndexRange part) -> Eigen::ArrayXcf {
        fft.getSignal().setZero();
        fft.getSignal().segment(part.begin - window.begin, part.getLength()) = sliceRange(signal, part);
        fft.transformForward();
        return fft.getSpectrum();
    };
    Eigen::ArrayXcf cross = transformRange(segment.observed, range);
    cross *= transformRange(predicted, window).conjugate();
    for (Index bin = 0; bin < cross.size(); ++bin)
        cross[bin] *= weights[(bin * (weights.size() - 1) + cross.size() / 2) / (cross.size() - 1)];
    fft.getSpectrum() = cross;
    fft.transformInverse();
    const auto getCorrelation = [&](Index lag) {
        return fft.getSignal()[(lag + fft.getSize()) % fft.getSize()];
    };
    const Index lag = std::ranges::max(std::views::iota(-maxDelay, maxDelay + 1), {}, getCorrelation);

    // One Newton step toward the peak of the band-limited correlation.
    double slope = 0;
    double curvature = 1e-30;
    for (Index bin = 0; bin < cross.size(); ++bin) {
        const double frequency =
            2 * std::numbers::pi * static_cast<double>(bin) / static_cast<double>(fft.getSize());
        const std::complex<double> value =
            std::complex<double>(cross[bin]) * std::polar(1.0, frequency * static_cast<double>(lag));
        slope -= frequency * value.imag();
        curvature += frequency * frequency * value.real();
    }
    return static_cast<double>(lag) + std::clamp(slope / curvature, -0.5, 0.5);
}

/// Returns the median slope between pairs of `points` (sample index, delay), and the median offset.
DelayLine fitRobustLine(const std::vector<std::pair<Index, double>>& points)
{
    std::vector<double> slopes;
    for (const auto& [first, second] : std::views::cartesian_product(points, points)) {
        if (first.first < second.first)
            slopes.push_back((second.second - first.second) /
                             static_cast<double>(second.first - first.first));
    }
    const DelayLine line{0, computeQuantile(slopes, 0.5)};
    const auto getOffset = [&](const auto& point) { return point.second - line.getDelay(point.first); };
    return {computeQuantile(points | std::views::transform(getOffset), 0.5), line.slope};
}

class DelayFitter {
public:
    explicit DelayFitter(const FaultSegment& segment)
        : m_segment(segment),
          m_weights(
              segment.predictor->getCoherence() /
              (segment.prediction.variance + 0.03F * segment.prediction.spectra.abs2()).rowwise().mean())
    {
    }

    [[nodiscard]] DelayLine fitConstantDelay(IndexRange range) const
    {
        const double delay =
            measureDelay(m_segment, m_segment.predicted, m_weights, range,
                         std::min(m_segment.countSamples(maxDelaySeconds), m_segment.getLength() - 1));
        return {std::abs(delay - std::round(delay)) < maxRoundingError ? std::round(delay) : delay};
    }

    /// Returns a drifting delay if one explains the span clearly better than `constant`.
    [[nodiscard]] std::optional<DelayLine> fitDrift(const DelayLine& constant) const
    {
        const IndexRange span = m_segment.span;
        const Index blockLength = span.getLength() / driftBlockCount;
        if (blockLength < m_segment.countSamples(minDriftBlockSeconds))
            return std::nullopt;
        // The second pass measures what the first leaves, without the drift within each block.
        DelayLine line = constant;
        for (int pass = 0; pass < 2; ++pass) {
            const Signal aligned = delaySignal(m_segment.predicted, line);
            std::vector<std::pair<Index, double>> points;
            for (Index begin = span.begin; begin + blockLength <= span.end; begin += blockLength) {
                const Index center = begin + blockLength / 2;
                points.emplace_back(
                    center, line.getDelay(center) +
                                measureDelay(m_segment, aligned, m_weights, {begin, begin + blockLength},
                                             std::llround(maxDrift * static_cast<double>(span.getLength()))));
            }
            line = fitRobustLine(points);
            if (std::abs(line.getDelay(span.end) - line.getDelay(span.begin)) < minDriftSampleCount)
                return std::nullopt;
        }
        const auto computeError = [&](const DelayLine& candidate) {
            return computeMisfit(m_segment, delaySignal(m_segment.observed, candidate.getInverse()));
        };
        return computeError(line) < maxDriftMisfitRatio * computeError(constant) ? std::optional(line)
                                                                                 : std::nullopt;
    }

private:
    const FaultSegment& m_segment;
    Signal m_weights;
};

} // namespace

OptionalEstimate estimateDelay(const FaultSegment& segment)
{
    DelayLine line{std::round(segment.knownParameters.durationSeconds.value_or(0) * segment.getSampleRate())};
    const auto isZero = [&] { return line.offset == 0 && line.slope == 0; };
    IndexRange range = segment.span;
    if (hasUsablePrediction(segment)) {
        const DelayFitter fitter(segment);
        const DelayLine initial = fitter.fitConstantDelay(segment.span);
        const std::optional<DelayLine> drift = fitter.fitDrift(initial);
        range = fitModelAndEdges(segment, range, [&](IndexRange fitted) -> std::optional<SpanModel> {
            line =
                drift.value_or(drift || fitted == segment.span ? initial : fitter.fitConstantDelay(fitted));
            if (isZero())
                return std::nullopt;
            return SpanModel{segment.observed - delaySignal(segment.predicted, line)};
        });
    }
    if (range.isEmpty() || isZero())
        return std::nullopt;

    // The samples that were shifted out of the range are lost.
    const IndexRange kept = IndexRange{range.begin - std::llround(line.getDelay(range.begin)),
                                       range.end - std::llround(line.getDelay(range.end))}
                                .getIntersection(range);
    FaultEstimate estimate{.kind = FaultKind::Delay,
                           .parameters = {.durationSeconds = line.getDelay((range.begin + range.end) / 2) /
                                                             segment.getSampleRate()},
                           .ranges = {range},
                           .lostRanges = complementRanges(mergeRanges({kept}), range)};
    estimate.corrected = replaceRanges(segment.observed,
                                       replaceRanges(delaySignal(segment.observed, line.getInverse()),
                                                     segment.predicted, estimate.lostRanges),
                                       {range});
    estimate.injectFault = [line, range](const FaultSegment& healthy) {
        const DelayLine shifted{line.getDelay(range.begin - healthy.span.begin), line.slope};
        return replaceRanges(healthy.observed, delaySignal(healthy.observed, shifted), {healthy.span});
    };
    return estimate;
}

} // namespace micmend
