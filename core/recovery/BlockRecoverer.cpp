#include "core/recovery/BlockRecoverer.h"

#include "core/base/Parallel.h"
#include "core/features/LogMel.h"

#include <algorithm>
#include <utility>

namespace micmend {

std::vector<ProcessingBlock> splitIntoBlocks(IndexRange frames)
{
    // Multiples of 8 keep the pooling grid aligned across blocks. The margin is twice the radius of the
    // networks' receptive field.
    constexpr Index outputFrameCount = 768;
    constexpr Index marginFrameCount = 128;
    if (frames.getLength() <= outputFrameCount + 2 * marginFrameCount)
        return {{frames, frames}};
    std::vector<ProcessingBlock> blocks;
    for (Index begin = frames.begin; begin < frames.end; begin += outputFrameCount) {
        const IndexRange outputRange = IndexRange{begin, begin + outputFrameCount}.getIntersection(frames);
        blocks.push_back(
            {outputRange, outputRange.getExpandedRange(marginFrameCount).getIntersection(frames)});
    }
    return blocks;
}

MseCurves computeRecoveryCurves(const AnnotatedRecording& source, const RecoverySettings& settings,
                                const ProgressCallback& progress)
{
    std::vector<ProcessingBlock> blocks = splitIntoBlocks(getFullFrameRange(*source.observed));
    std::erase_if(blocks, [&](const ProcessingBlock& block) {
        return !computeFailureMask(source.faults, source.observed->channels(), block.outputFrames).any();
    });
    if (blocks.empty())
        throw Error(Tr::tr("The fault lies after the last whole frame."));

    std::vector<ErrorSums> sums(blocks.size());
    std::vector<std::unique_ptr<Recoverer>> recoverers(getWorkerCount());
    const auto evaluateBlock = [&](Index index, int worker) {
        if (!recoverers[worker])
            recoverers[worker] = makeRecoverer(settings);
        const ProcessingBlock& block = blocks[index];
        const Observation observation =
            createObservation(*source.observed, source.faults, block.contextFrames);
        sums[index] = runRecoveryIterations(
            *recoverers[worker], observation, settings.iterations, computeGroundTruth(source, observation),
            block.getRelativeOutputFrames(), [](int, const FeatureTensor&) {});
    };
    runParallelLoop(std::ssize(blocks), evaluateBlock, progress);

    ErrorSums total;
    for (const ErrorSums& part : sums)
        total += part;
    return total.computeCurves();
}

BlockRecoverer::BlockRecoverer(AnnotatedRecording source, const RecoverySettings& settings, int iteration)
    : m_source(std::move(source)), m_recoverer(makeRecoverer(settings)), m_iteration(iteration)
{
}

const RecoveredBlock& BlockRecoverer::recoverBlock(const ProcessingBlock& block)
{
    constexpr Index holdFrameCount = 16; // so that the resynthesized audio matches across the boundary
    constexpr Index fadeFrameCount = 48;
    const RecoveredBlock previous = std::exchange(
        m_latest, {createObservation(*m_source.observed, m_source.faults, block.contextFrames), {}});
    auto& [observation, estimate] = m_latest;
    estimate = m_recoverer->initializeEstimate(observation);
    for (int step = 1; step <= m_iteration; ++step)
        m_recoverer->updateEstimate(observation, step, estimate);

    if (std::exchange(m_previousEnd, block.outputFrames.end) == block.outputFrames.begin) {
        const IndexRange overlap = block.contextFrames.getIntersection(previous.observation.frames);
        for (const Index channel : observation.getFailedChannels()) {
            FeatureMatrix blended = estimate[channel];
            for (Index frame = overlap.begin; frame < overlap.end; ++frame) {
                const float weight = std::clamp(
                    static_cast<float>(frame - block.outputFrames.begin - holdFrameCount) / fadeFrameCount,
                    0.0F, 1.0F);
                auto column = blended.col(frame - block.contextFrames.begin);
                column = weight * column + (1 - weight) * previous.estimate[channel].col(
                                                              frame - previous.observation.frames.begin);
            }
            replaceFailedFrames(estimate, channel, blended, observation.failed);
        }
    }
    return m_latest;
}

} // namespace micmend
