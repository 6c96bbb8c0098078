#include "core/detection/Detectors.h"
#include "core/diagnosis/EstimatorSupport.h"
#include "core/dsp/Quantile.h"

namespace micmend {
namespace {

constexpr double cellSeconds = 0.001;
constexpr double backgroundQuantile = 0.7;
constexpr Index neighborhoodRadius = 12; ///< cells; sound crosses 4 m in that time
constexpr float minProminence = 3.5F;    ///< over the neighboring cells of the same channel
constexpr float minExclusiveness = 3;    ///< the prominence over that in any other channel
constexpr float minIsolation = 16;       ///< over every neighboring cell, if no other channel lacks the click

/// Returns cells × channels: the peak magnitude of the second difference, which suppresses most sound.
Eigen::ArrayXXf computeCellPeaks(const AudioBuffer& samples, Index cellLength)
{
    Eigen::ArrayXXf peaks(std::max<Index>(0, samples.rows() - 2) / cellLength, samples.cols());
    for (Index channel = 0; channel < samples.cols(); ++channel) {
        const auto signal = samples.col(channel);
        for (Index cell = 0, begin = 0; cell < peaks.rows(); ++cell, begin += cellLength) {
            peaks(cell, channel) =
                (signal.segment(begin, cellLength) - 2 * signal.segment(begin + 1, cellLength) +
                 signal.segment(begin + 2, cellLength))
                    .abs()
                    .maxCoeff();
        }
    }
    return peaks;
}

/// Returns the higher of the quantiles of `peaks` before and after `cell`, without the adjacent cells.
float computeBackground(const Eigen::Ref<const Signal>& peaks, Index cell, double fraction)
{
    constexpr Index count = neighborhoodRadius - 1;
    return std::max(computeQuantile(peaks.segment(cell - neighborhoodRadius, count), fraction),
                    computeQuantile(peaks.segment(cell + 2, count), fraction));
}

/// Returns the highest prominence near `cell` in the other channels, or 0 if none has a signal, and whether
/// one has a prominent peak at `cell` itself.
std::pair<float, bool> measureOtherChannels(const Eigen::ArrayXXf& peaks, Index channel, Index cell)
{
    float prominence = 0;
    bool hasSimultaneousPeak = false;
    for (Index other = 0; other < peaks.cols(); ++other) {
        const auto others = peaks.col(other);
        const float background = other == channel ? 0 : computeBackground(others, cell, backgroundQuantile);
        if (background == 0)
            continue;
        prominence = std::max(
            prominence,
            others.segment(cell - neighborhoodRadius, 2 * neighborhoodRadius + 1).maxCoeff() / background);
        hasSimultaneousPeak |= others.segment(cell - 1, 3).maxCoeff() > minProminence * background;
    }
    return {prominence, hasSimultaneousPeak};
}

/// Returns whether `signal` jumps in both directions, unlike at a step such as an edit.
bool isExcursion(const Eigen::Ref<const Signal>& signal)
{
    const Signal slopes = signal.tail(signal.size() - 1) - signal.head(signal.size() - 1);
    const float median = computeQuantile(slopes, 0.5);
    const auto [smaller, larger] = std::minmax({slopes.maxCoeff() - median, median - slopes.minCoeff()});
    return smaller > 0.3F * larger;
}

} // namespace

Symptoms detectClicks(const MaskedAudio& audio)
{
    const Index cellLength = std::max<Index>(8, convertToSamples(cellSeconds, audio.sampleRate));
    const Eigen::ArrayXXf peaks = computeCellPeaks(audio.samples, cellLength);
    Symptoms symptoms;
    for (Index channel = 0; channel < peaks.cols(); ++channel) {
        const auto own = peaks.col(channel);
        for (Index cell = neighborhoodRadius; cell < peaks.rows() - neighborhoodRadius; ++cell) {
            const float peak = own[cell];
            if (peak <= minProminence * std::min(own[cell + 2], own[cell + 5]) || peak <= own[cell - 1] ||
                peak < own[cell + 1])
                continue;
            // A background of 0 is digital silence, in which one quantization step would be a click.
            const float background = computeBackground(own, cell, backgroundQuantile);
            const IndexRange range{(cell - 1) * cellLength, (cell + 2) * cellLength};
            if (background == 0 || peak < minProminence * background ||
                hasOverlap(audio.faultyRanges[channel], range.getExpandedRange(cellLength)) ||
                !isExcursion(audio.samples.col(channel).segment(range.begin, range.getLength())))
                continue;
            const auto [otherProminence, hasSimultaneousPeak] = measureOtherChannels(peaks, channel, cell);
            const bool isExclusive =
                otherProminence > 0 && peak > minExclusiveness * otherProminence * background;
            const bool isIsolated = peak > minIsolation * computeBackground(own, cell, 1) &&
                                    (otherProminence == 0 || hasSimultaneousPeak);
            if (isExclusive || isIsolated)
                symptoms.push_back({SymptomType::Click, channel, range, 20 * std::log10(peak / background)});
        }
    }
    return symptoms;
}

} // namespace micmend
