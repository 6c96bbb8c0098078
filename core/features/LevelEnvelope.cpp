#include "core/features/LevelEnvelope.h"

#include "core/base/Parallel.h"

namespace micmend {

FeatureMatrix computeLevelEnvelope(const Recording& recording, Index maxStepCount,
                                   const ProgressCallback& progress)
{
    constexpr Index blockLength = 1 << 17;
    const Index stepLength = roundUpToMultiple(recording.getLength(), maxStepCount) / maxStepCount;
    const Index stepCount = roundUpToMultiple(recording.getLength(), stepLength) / stepLength;
    Eigen::ArrayXXd means = Eigen::ArrayXXd::Zero(recording.channels(), stepCount);
    Eigen::ArrayXXd squares = means;

    // Each work item covers whole steps: several short ones in one block, or a long one in several blocks.
    const Index chunkLength = std::max<Index>(1, blockLength / stepLength) * stepLength;
    const auto accumulateChunk = [&](Index index, int /*worker*/) {
        const IndexRange chunk = IndexRange{0, chunkLength}
                                     .getShiftedRange(index * chunkLength)
                                     .getIntersection(recording.getSampleRange());
        for (Index begin = chunk.begin; begin < chunk.end; begin += blockLength) {
            const IndexRange block = IndexRange{begin, begin + blockLength}.getIntersection(chunk);
            const AudioBuffer samples = readFiniteSamples(recording, block);
            for (Index step = block.begin / stepLength; step * stepLength < block.end; ++step) {
                const IndexRange part =
                    IndexRange{step * stepLength, (step + 1) * stepLength}.getIntersection(block);
                const auto values = samples.middleRows(part.begin - begin, part.getLength()).cast<double>();
                const double weight =
                    1.0 /
                    static_cast<double>(std::min(stepLength, recording.getLength() - step * stepLength));
                means.col(step) += weight * values.colwise().sum();
                squares.col(step) += weight * values.square().colwise().sum();
            }
        }
    };
    runParallelLoop(roundUpToMultiple(recording.getLength(), chunkLength) / chunkLength, accumulateChunk,
                    progress);
    return (10 * (squares - means.square()).max(1e-14).log10()).cast<float>();
}

} // namespace micmend
