#include "core/diagnosis/GainMeasurement.h"

#include "core/diagnosis/EstimatorSupport.h"
#include "core/dsp/Quantile.h"

#include <numbers>
#include <ranges>

namespace micmend {
namespace {

constexpr float minCorrelation = 0.55F;
constexpr float minGainFraction = 0.6F;       ///< of the ratio of levels
constexpr float defaultLevelDeviation = 0.2F; ///< nepers; of a frame's level if no healthy audio shows it
constexpr float minLevelDeviation = 0.05F;
constexpr Index maxComparedChannelCount = 3;

/// The regression of the channel on its prediction, frame by frame.
struct FrameGains {
    Signal correlations; ///< the sum over bins of Re(X · conj(P)) / V
    Signal precisions;   ///< the sum over bins of |P|² / V
    Signal powers;       ///< the sum over bins of |X|² / V
    Signal errorPowers;  ///< the sum over bins of V / V: what the error adds to `powers` in a healthy frame

    explicit FrameGains(const FaultSegment& segment)
    {
        const Prediction& prediction = segment.prediction;
        const Eigen::ArrayXXcf spectra = prediction.grid.computeSpectra(segment.observed);
        // Incoherent bins are excluded: their prediction is mostly fitting error, which biases the gain.
        const Signal& coherence = segment.predictor->getCoherence();
        const Signal binWeights = (coherence / (coherence.maxCoeff() + 1e-9F)).square().square().square();
        const Eigen::ArrayXXf power = prediction.spectra.abs2();
        const Eigen::ArrayXXf weights = (1 / (prediction.variance + 1e-3F * power)).colwise() * binWeights;
        correlations = ((spectra * prediction.spectra.conjugate()).real() * weights).colwise().sum();
        precisions = (power * weights).colwise().sum() + 1e-12F;
        powers = (spectra.abs2() * weights).colwise().sum() + 1e-20F;
        errorPowers = (prediction.variance * weights).colwise().sum();
    }

    /// Returns whether the channel resembles its prediction in most of `frames`, whatever its gain.
    [[nodiscard]] bool isCorrelated(IndexRange frames) const
    {
        const Signal coefficients =
            smoothCells(correlations / (precisions.sqrt() * powers.sqrt()), 2, 0).abs();
        return computeQuantile(sliceRange(coefficients, frames), 0.5) > minCorrelation;
    }

    /// Returns the log gain of each frame. Where the prediction fails, the regression tends to 0, and
    /// inverting it would amplify without limit. The ratio of levels therefore bounds it.
    [[nodiscard]] Signal computeLogGains(float sign) const
    {
        const Signal levelRatios =
            (smoothCells(powers, 1, 0) / smoothCells(precisions + errorPowers, 1, 0)).sqrt();
        return (sign * smoothCells(correlations, 1, 0) / smoothCells(precisions, 1, 0))
            .max(minGainFraction * levelRatios)
            .max(1e-4F)
            .log();
    }

    [[nodiscard]] float computeGain(IndexRange frames) const
    {
        return sliceRange(correlations, frames).sum() / sliceRange(precisions, frames).sum();
    }
};

/// Returns each frame's mean log magnitude, which follows the noise floor more than any one sound.
Signal computeFrameLevels(const Eigen::ArrayXXf& powers)
{
    return (powers + 1e-20F).log().colwise().mean() / 2;
}

/// Returns the elements of `levels`, one per frame, in which the segment's channel is healthy.
std::vector<float> selectHealthyLevels(const FaultSegment& segment, const Signal& levels)
{
    std::vector<float> healthyLevels;
    for (const IndexRange range : segment.getHealthyRanges()) {
        if (const IndexRange frames = segment.prediction.grid.getFramesWithin(range); !frames.isEmpty())
            healthyLevels.append_range(sliceRange(levels, frames));
    }
    return healthyLevels;
}

GainMeasurement createLevelMeasurement(const Signal& logGains, float deviation = defaultLevelDeviation)
{
    return {logGains, Signal::Constant(logGains.size(), 1 / (deviation * deviation))};
}

/// Returns `levels` relative to those of `references`, with the healthy difference removed. A source near one
/// reference resembles a loss of gain, which would be amplified, so the higher of the ratios count most.
GainMeasurement compareWithReferences(const FaultSegment& segment, const Signal& levels,
                                      const std::vector<Index>& references)
{
    const MaskedAudio& audio = *segment.audio;
    Eigen::ArrayXXf differences(levels.size(), std::ssize(references));
    for (const auto [index, channel] : std::views::enumerate(references)) {
        const Signal centered = audio.samples.col(channel) - audio.computeDcOffset(channel);
        const Signal difference =
            levels - computeFrameLevels(segment.prediction.grid.computeSpectra(centered).abs2());
        differences.col(index) = difference - computeQuantile(selectHealthyLevels(segment, difference), 0.5);
    }
    const Signal logGains = Signal::NullaryExpr(
        levels.size(), [&](Index frame) { return computeQuantile(differences.row(frame), 0.75); });
    const std::vector<float> healthy = selectHealthyLevels(segment, logGains);
    const float deviation = (computeQuantile(healthy, 0.84) - computeQuantile(healthy, 0.16)) / 2;
    return createLevelMeasurement(logGains - computeQuantile(healthy, 0.5),
                                  std::max(minLevelDeviation, deviation));
}

/// Without a reference, only the noise floor is comparable.
GainMeasurement compareNoiseFloors(const FaultSegment& segment, const Signal& levels)
{
    constexpr double floorFraction = 0.1;
    const StftGrid& grid = segment.prediction.grid;
    const IndexRange frames = selectFrames(grid, segment.span);
    const Index radius = segment.countSamples(0.5) / grid.getHop();
    const float healthyLevel = computeQuantile(selectHealthyLevels(segment, levels), floorFraction);
    return createLevelMeasurement(Signal::NullaryExpr(levels.size(), [&](Index frame) {
        const Index center = std::clamp(frame, frames.begin, frames.end - 1);
        const IndexRange neighbors =
            IndexRange{center, center + 1}.getExpandedRange(radius).getIntersection(frames);
        return computeQuantile(sliceRange(levels, neighbors), floorFraction) - healthyLevel;
    }));
}

std::optional<GainMeasurement> measureLevelGains(const FaultSegment& segment)
{
    const Prediction& prediction = segment.prediction;
    const Signal levels = computeFrameLevels(prediction.grid.computeSpectra(segment.observed).abs2());
    std::vector<Index> references = segment.predictor->getReferenceChannels();
    if (selectHealthyLevels(segment, levels).empty()) {
        if (references.empty())
            return std::nullopt;
        // The log of an exponentially distributed power is biased by Euler's constant.
        return createLevelMeasurement(levels -
                                      computeFrameLevels(prediction.spectra.abs2() + prediction.variance) +
                                      std::numbers::egamma_v<float> / 2);
    }
    std::erase_if(references, [&](Index channel) {
        return 4 * sumLengths(segment.audio->faultyRanges[channel]) > segment.span.getLength();
    });
    references.resize(std::min(std::ssize(references), maxComparedChannelCount));
    return references.empty() ? compareNoiseFloors(segment, levels)
                              : compareWithReferences(segment, levels, references);
}

} // namespace

std::optional<GainMeasurement> measureGains(const FaultSegment& segment)
{
    if (hasUsablePrediction(segment)) {
        const FrameGains frameGains(segment);
        if (const IndexRange frames = selectFrames(segment.prediction.grid, segment.span);
            frameGains.isCorrelated(frames)) {
            const float sign = frameGains.computeGain(frames) < 0 ? -1 : 1;
            return GainMeasurement{frameGains.computeLogGains(sign), smoothCells(frameGains.precisions, 1, 0),
                                   sign};
        }
    }
    return measureLevelGains(segment);
}

float measureWaveformGain(const FaultSegment& segment, IndexRange range)
{
    return FrameGains(segment).computeGain(selectFrames(segment.prediction.grid, range));
}

} // namespace micmend
