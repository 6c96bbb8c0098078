#include "core/analysis/ErrorCause.h"

#include "core/recovery/MethodInfo.h"

#include <algorithm>
#include <functional>

namespace micmend {
namespace {

std::vector<float> computeDriftMse(const IterationHistory& history, Index channel,
                                   const ProgressCallback& progress)
{
    const auto& [groundTruth, validMask] = *history.groundTruth;
    FrameMask channelMask = FrameMask::Zero(validMask.rows(), validMask.cols());
    channelMask.row(channel) = validMask.row(channel);

    const std::unique_ptr<Recoverer> recoverer = makeRecoverer(history.settings);
    FeatureTensor estimate = recoverer->initializeEstimate(history.observation);
    for (const Index failedChannel : history.observation.getFailedChannels())
        replaceFailedFrames(estimate, failedChannel, groundTruth[failedChannel], validMask);
    std::vector<float> curve{0};
    for (int iteration = 1; iteration <= history.getLastIteration(); ++iteration) {
        recoverer->updateEstimate(history.observation, iteration, estimate);
        curve.push_back(computeSquaredError(estimate, groundTruth, channelMask).getMean());
        progress(1.0 * iteration / history.getLastIteration());
    }
    return curve;
}

} // namespace

ErrorComponents decomposeError(const FeatureMatrix& estimate, const FeatureMatrix& groundTruth,
                               const FrameWeights& weights)
{
    const float frameCount = weights.sum();
    const auto computeMean = [&](const FrameWeights& values) {
        return (values * weights).sum() / frameCount;
    };
    float levelBias = 0;
    float lostContrast = 0;
    float total = 0;
    for (Index band = 0; band < groundTruth.rows(); ++band) {
        const FrameWeights error = estimate.row(band) - groundTruth.row(band);
        const FrameWeights variation = groundTruth.row(band) - computeMean(groundTruth.row(band));
        const float bias = computeMean(error);
        const float variance = computeMean(variation.square());
        const float covariance = computeMean((error - bias) * variation); // negative for a slope below 1
        levelBias += bias * bias;
        lostContrast += covariance < 0 && variance > 0 ? covariance * covariance / variance : 0;
        total += computeMean(error.square());
    }
    const auto bandCount = static_cast<float>(groundTruth.rows());
    return {levelBias / bandCount, lostContrast / bandCount,
            std::max(0.0F, total - levelBias - lostContrast) / bandCount};
}

std::pair<ErrorComponent, float> ErrorCause::findDominantComponent() const
{
    ErrorComponents values = components.back();
    if (const IndexRange iterations = findOverRecoveredIterations(trueMse); !iterations.isEmpty())
        std::ranges::transform(values, components[iterations.begin - 1], values.begin(), std::minus());
    const auto index = std::ranges::max_element(values) - values.begin();
    return {static_cast<ErrorComponent>(index), values.at(index)};
}

ErrorCause computeErrorCause(const IterationHistory& history, Index channel, const ProgressCallback& progress)
{
    const FeatureMatrix groundTruth = history.groundTruth->features[channel];
    const FrameWeights weights = history.groundTruth->validMask.row(channel).cast<float>();
    ErrorCause cause;
    for (const FeatureMatrix& estimate : history.estimates.at(channel)) {
        cause.components.push_back(decomposeError(estimate, groundTruth, weights));
        cause.trueMse.push_back(std::ranges::fold_left(cause.components.back(), 0.0F, std::plus()));
    }
    if (isIterative(history.settings))
        cause.driftMse = computeDriftMse(history, channel, progress);
    return cause;
}

} // namespace micmend
