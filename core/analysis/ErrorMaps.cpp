#include "core/analysis/ErrorMaps.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace micmend {
namespace {

/// Returns the band and frame ranges of the cells whose centers lie in `region`: at least one cell, clipped
/// to `observation`.
std::pair<IndexRange, IndexRange> getCellRanges(const TimeFrequencyRegion& region,
                                                const Observation& observation)
{
    const auto getIndexRange = [](double low, double high, Index count) {
        const Index first = std::llround(std::ceil(low));
        return IndexRange{first, std::max<Index>(first + 1, std::llround(std::floor(high)) + 1)}
            .getIntersection({0, count});
    };
    const auto toFramePosition = [&](double second) {
        return (second - recoveryLogMelConfig.getFrameTime(observation.frames.begin)) /
               recoveryLogMelConfig.getHopSeconds();
    };
    return {getIndexRange(region.bands.low, region.bands.high, observation.features.getBandCount()),
            getIndexRange(toFramePosition(region.seconds.low), toFramePosition(region.seconds.high),
                          observation.frames.getLength())};
}

std::vector<float> computeMseCurve(const IterationHistory& history, Index channel,
                                   const TimeFrequencyRegion& region,
                                   const Eigen::Ref<const FeatureMatrix>& reference,
                                   const FrameMask& frameMask)
{
    const auto [bands, frames] = getCellRanges(region, history.observation);
    std::vector<float> curve(history.getLastIteration() + 1, std::numeric_limits<float>::quiet_NaN());
    if (bands.isEmpty() || frames.isEmpty())
        return curve;
    const FrameWeights weights =
        frameMask.row(channel).segment(frames.begin, frames.getLength()).cast<float>();
    for (std::size_t iteration = 0; iteration < curve.size(); ++iteration) {
        const auto errors = (history.estimates.at(channel)[iteration] - reference)
                                .block(bands.begin, frames.begin, bands.getLength(), frames.getLength());
        curve[iteration] = (errors.square().rowwise() * weights).sum() /
                           (weights.sum() * static_cast<float>(bands.getLength()));
    }
    return curve;
}

FeatureMatrix maskUnknownCells(const FeatureMatrix& values, const IterationHistory& history, Index channel)
{
    return history.groundTruth->validMask.row(channel)
        .replicate(values.rows(), 1)
        .select(values, std::numeric_limits<float>::quiet_NaN());
}

} // namespace

bool hasGroundTruth(const IterationHistory& history, Index channel)
{
    return history.groundTruth && history.groundTruth->validMask.row(channel).any();
}

FeatureMatrix computeSignedError(const IterationHistory& history, Index channel, int iteration)
{
    return maskUnknownCells(history.estimates.at(channel).at(iteration) -
                                history.groundTruth->features[channel],
                            history, channel);
}

FeatureMatrix findBestIterations(const IterationHistory& history, Index channel)
{
    const auto groundTruth = history.groundTruth->features[channel];
    FeatureMatrix minError = FeatureMatrix::Constant(groundTruth.rows(), groundTruth.cols(),
                                                     std::numeric_limits<float>::infinity());
    FeatureMatrix best = FeatureMatrix::Zero(groundTruth.rows(), groundTruth.cols());
    for (int iteration = 0; const FeatureMatrix& estimate : history.estimates.at(channel)) {
        const FeatureMatrix roundedError = (100 * (estimate - groundTruth)).abs().rint();
        best = (roundedError < minError).select(static_cast<float>(iteration++), best);
        minError = minError.min(roundedError);
    }
    return maskUnknownCells(best, history, channel);
}

FeatureMatrix computeBandMse(const IterationHistory& history, Index channel)
{
    const auto groundTruth = history.groundTruth->features[channel];
    const Eigen::VectorXf known = history.groundTruth->validMask.row(channel).cast<float>();
    FeatureMatrix errors(groundTruth.rows(), history.getLastIteration() + 1);
    for (Index iteration = 0; const FeatureMatrix& estimate : history.estimates.at(channel))
        errors.col(iteration++) =
            FeatureMatrix((estimate - groundTruth).square()).matrix() * known / known.sum();
    return errors;
}

std::vector<float> computeChannelMse(const IterationHistory& history, Index channel)
{
    const FrameWeights means = computeBandMse(history, channel).colwise().mean();
    return {means.begin(), means.end()};
}

std::vector<float> computeRegionMse(const IterationHistory& history, Index channel,
                                    const TimeFrequencyRegion& region)
{
    return computeMseCurve(history, channel, region, history.groundTruth->features[channel],
                           history.groundTruth->validMask);
}

std::vector<float> computeRegionDrift(const IterationHistory& history, Index channel,
                                      const TimeFrequencyRegion& region)
{
    return computeMseCurve(history, channel, region, history.estimates.at(channel).front(),
                           history.observation.failed);
}

FeatureMatrix computeStepChange(const IterationHistory& history, Index channel, int iteration)
{
    const std::vector<FeatureMatrix>& estimates = history.estimates.at(channel);
    return estimates.at(iteration) - estimates.at(std::max(0, iteration - 1));
}

std::vector<int> findPredictionChanges(const IterationHistory& history)
{
    std::vector<int> changeIterations;
    for (int iteration = 1; iteration < std::ssize(history.recoveredProbabilities); ++iteration) {
        if (getPredictedClass(history.recoveredProbabilities[iteration]) !=
            getPredictedClass(history.recoveredProbabilities[iteration - 1]))
            changeIterations.push_back(iteration);
    }
    return changeIterations;
}

} // namespace micmend
