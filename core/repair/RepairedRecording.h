#pragma once

#include "core/base/ProgressCallback.h"
#include "core/base/RangeList.h"
#include "core/repair/LevelSource.h"
#include "core/repair/RepairOptions.h"
#include "core/repair/RepairPlan.h"

namespace micmend {

/// A recording with its faults repaired. Samples are computed when first read, and kept in a cache of bounded
/// size. They do not depend on the size or order of reads, and unmodified ones are the input's, bit for bit.
class RepairedRecording final : public Recording {
public:
    /// The plans, fitted predictors and cached samples. repairRecording() creates it.
    struct State;

    RepairedRecording(std::shared_ptr<const State> state, LevelSourcePtr levelSource);

    /// Returns the same repair with `levelSource`, which may be null. It shares the plans and the cache.
    [[nodiscard]] std::shared_ptr<const RepairedRecording>
    copyWithLevelSource(LevelSourcePtr levelSource) const;
    [[nodiscard]] const LevelSourcePtr& getLevelSource() const { return m_levelSource; }

    /// Returns one plan per fault, in their order, and then those of channels found to be swapped with them.
    [[nodiscard]] const std::vector<RepairPlan>& getPlans() const;

    /// Returns the samples that a plan replaces. This repairs what of its fault has not yet been read.
    [[nodiscard]] RangeList findModifiedRanges(Index planIndex) const;

    /// Fills the cache for `range` on several cores, so that reading it is fast.
    void precomputeRange(IndexRange range) const;

    [[nodiscard]] AudioBuffer readSamples(IndexRange range) const override;
    [[nodiscard]] AudioBufferF64 readSamplesF64(IndexRange range) const override;

private:
    template <typename Buffer>
    [[nodiscard]] Buffer applyRepairs(Buffer samples, IndexRange range) const;

    std::shared_ptr<const State> m_state;
    LevelSourcePtr m_levelSource;
};

using RepairedRecordingPtr = std::shared_ptr<const RepairedRecording>;

/// Plans the repair of each fault of `observed`. Of a simulated fault only the kind and the span are used, so
/// that ground truth reaches no algorithm. Throws Error if a fault or an option is invalid.
RepairedRecordingPtr repairRecording(const RecordingPtr& observed, const Faults& faults,
                                     const RepairOptions& options = {},
                                     const ProgressCallback& progress = ignoreProgress);

/// Reconstructs every fault without validation: the audio counterpart of a log-mel recovery, once it has a
/// LevelSource. Nothing is computed until it is read.
RepairedRecordingPtr reconstructRecording(const RecordingPtr& observed, Faults faults);

} // namespace micmend
