#include "core/recovery/IterativeRecovery.h"

namespace micmend {
namespace {

FrameMask restrictMask(FrameMask mask, IndexRange frameRange)
{
    mask.leftCols(frameRange.begin).setConstant(false);
    mask.rightCols(mask.cols() - frameRange.end).setConstant(false);
    return mask;
}

} // namespace

ErrorSums runRecoveryIterations(Recoverer& recoverer, const Observation& observation, int iterationCount,
                                const std::optional<GroundTruth>& groundTruth, IndexRange scoredFrames,
                                const IterationVisitor& visitIteration,
                                const std::optional<StoppingRule>& earlyStopRule)
{
    const FrameMask failed = restrictMask(observation.failed, scoredFrames);
    const FrameMask groundTruthMask =
        groundTruth ? restrictMask(groundTruth->validMask, scoredFrames) : FrameMask();
    ErrorSums sums;
    FeatureTensor estimate = recoverer.initializeEstimate(observation);
    FeatureTensor previous = estimate;
    const std::vector<Index> failedChannels = observation.getFailedChannels();
    for (int iteration = 0; iteration <= iterationCount; ++iteration) {
        if (iteration > 0) {
            for (const Index channel : failedChannels)
                previous[channel] = estimate[channel];
            if (!earlyStopRule || !earlyStopRule->hasStopped(sums.computeCurves().residualMse))
                recoverer.updateEstimate(observation, iteration, estimate);
        }
        sums.residualErrors.push_back(iteration > 0 ? computeSquaredError(estimate, previous, failed)
                                                    : SquaredError{});
        sums.trueErrors.push_back(groundTruth
                                      ? computeSquaredError(estimate, groundTruth->features, groundTruthMask)
                                      : SquaredError{});
        visitIteration(iteration, estimate);
    }
    return sums;
}

} // namespace micmend
