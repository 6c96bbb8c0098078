#pragma once

#include "core/base/ProgressCallback.h"
#include "core/recovery/IterativeRecovery.h"

namespace micmend {

/// A part of a long recording that is recovered at once, which bounds memory use.
struct ProcessingBlock {
    IndexRange outputFrames;  ///< the frames that this block outputs
    IndexRange contextFrames; ///< `outputFrames` plus a margin on each side, to avoid discontinuities

    [[nodiscard]] IndexRange getRelativeOutputFrames() const
    {
        return outputFrames.getShiftedRange(-contextFrames.begin);
    }
};

std::vector<ProcessingBlock> splitIntoBlocks(IndexRange frames);

/// Returns the MSE curves over all failed cells of `source`.
MseCurves computeRecoveryCurves(const AnnotatedRecording& source, const RecoverySettings& settings,
                                const ProgressCallback& progress = ignoreProgress);

struct RecoveredBlock {
    Observation observation;
    FeatureTensor estimate; ///< covers the block's context frames
};

/// Recovers consecutive blocks of a recording up to a fixed iteration.
class BlockRecoverer {
public:
    BlockRecoverer(AnnotatedRecording source, const RecoverySettings& settings, int iteration);

    /// Methods that use statistics of their whole input give slightly different results per block, so the
    /// estimate is crossfaded from the previous block's. The result is valid until the next call.
    const RecoveredBlock& recoverBlock(const ProcessingBlock& block);

private:
    AnnotatedRecording m_source;
    std::unique_ptr<Recoverer> m_recoverer;
    int m_iteration;
    Index m_previousEnd = -1; ///< of the previous block's output frames
    RecoveredBlock m_latest;
};

} // namespace micmend
