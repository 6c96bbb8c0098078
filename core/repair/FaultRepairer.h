#pragma once

#include "core/base/LruCache.h"
#include "core/repair/ChannelModel.h"
#include "core/repair/LevelSource.h"
#include "core/repair/RepairAlgorithm.h"
#include "core/repair/RepairPlan.h"

namespace micmend {

/// The repaired samples of one chunk of a fault.
struct RepairPatch {
    IndexRange range; ///< bounds `modifiedRanges`
    Signal samples;   ///< of `range`
    RangeList modifiedRanges;
};

class FaultRepairer;

/// What the repairs of one recording share.
struct RepairContext {
    static constexpr std::size_t patchCapacity = 64; ///< a patch takes up to 2 MB

    RecordingPtr recording;
    std::map<Index, MaskedRecording> observedByChannel; ///< in the times of each faulty channel
    RepairOptions options;
    mutable LruCache<TrainingPlan, ChannelModel> models{8};
    mutable LruCache<std::tuple<const FaultRepairer*, Index, LevelSourcePtr>, RepairPatch> patches{
        patchCapacity};
};

/// Plans and repairs one fault. A long fault is divided into chunks on a fixed grid. Each depends only on the
/// input, so that results do not depend on the order or size of reads. Thread-safe once planned.
class FaultRepairer {
public:
    /// `predecessors` repair overlapping faults of the same channel, and their output is this one's input.
    /// `carrierChannel` is as in FaultSegment.
    FaultRepairer(const RepairContext& context, Fault fault, std::vector<const FaultRepairer*> predecessors,
                  std::optional<Index> carrierChannel);

    /// Diagnoses the fault and selects its algorithm, unless that is given. Call it once, after that of the
    /// predecessors.
    RepairPlan planRepair();

    /// Returns the chunks that a read of `range` needs.
    [[nodiscard]] IndexRange findChunks(IndexRange range) const;
    [[nodiscard]] std::shared_ptr<const RepairPatch> getPatch(Index chunk, LevelSourcePtr levelSource) const;
    [[nodiscard]] RangeList findModifiedRanges() const;

    /// Calls `writeSamples(part, samples)` for each modified part of `range`.
    void applyRepair(IndexRange range, const LevelSourcePtr& levelSource,
                     const std::function<void(IndexRange, const Signal&)>& writeSamples) const;

    [[nodiscard]] Index getChannel() const { return m_fault.channel; }

private:
    struct Diagnosis;

    [[nodiscard]] IndexRange getChunkRange(Index chunk) const;
    [[nodiscard]] IndexRange getSegmentRange(Index chunk) const;
    [[nodiscard]] TrainingPlan planChunkTraining(Index chunk) const;
    [[nodiscard]] TrainingAudio readTrainingAudio(const TrainingPlan& plan) const;
    [[nodiscard]] FaultSegment loadSegment(Index chunk) const;
    [[nodiscard]] std::optional<FaultEstimate> estimateChunk(const FaultSegment& segment) const;
    [[nodiscard]] RepairPatch createPatch(Index chunk, const FaultSegment& segment,
                                          const std::optional<FaultEstimate>& estimate,
                                          const LevelSource* levelSource) const;
    [[nodiscard]] std::vector<Index> listFaultyChunks() const;
    [[nodiscard]] std::optional<Diagnosis> findMarkedKind();
    [[nodiscard]] std::optional<Diagnosis> diagnoseKind();
    void selectAlgorithm(const Diagnosis& diagnosis, RepairPlan& plan);
    void repairPlannedChunk(const Diagnosis& diagnosis, RepairPlan& plan);

    const RepairContext& m_context;
    const MaskedRecording& m_observed;
    Fault m_fault;
    std::vector<const FaultRepairer*> m_predecessors;
    std::optional<Index> m_carrierChannel;
    RangeList m_faultyRanges;
    IndexRange m_span;
    Index m_chunkCount;

    // Set by planRepair().
    std::optional<FaultKind> m_kind; ///< whose estimator is used
    bool m_isTotalLoss = false;      ///< all faulty ranges are replaced, without an estimator
    const RepairAlgorithm* m_algorithm = nullptr;
    bool m_needsLevelSource = true;
    Index m_plannedChunk = -1;
    FaultParameters m_plannedParameters; ///< of that chunk; hints for the others

    mutable std::mutex m_mutex;
    mutable std::map<Index, RangeList> m_modifiedRangesByChunk;
};

/// The fault as estimated in one chunk.
struct FaultRepairer::Diagnosis {
    Index chunk;
    FaultSegment segment;
    FaultEstimate estimate;
};

} // namespace micmend
