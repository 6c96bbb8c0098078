#include "core/repair/GapFilling.h"
#include "core/repair/algorithms/Algorithms.h"

namespace micmend {
namespace {

SegmentRepair reconstructSegment(const FaultSegment& segment, const FaultEstimate& estimate,
                                 const AlgorithmSettings& settings)
{
    const bool isLoss = estimate.lostRanges == estimate.ranges && estimate.kind != FaultKind::Clip;
    return fillGaps(segment, segment.observed,
                    isLoss ? estimate.ranges : RangeList{getBoundingRange(estimate.ranges)}, settings);
}

} // namespace

RepairAlgorithm defineReconstruction()
{
    return {.name = reconstructionName,
            .displayName = QT_TRANSLATE_NOOP("Tr", "Reconstruct"),
            .description =
                QT_TRANSLATE_NOOP("Tr", "Replaces the span with its prediction from the other channels"),
            .kinds = {FaultKind::Dead, FaultKind::Stuck, FaultKind::Duplicate, FaultKind::Noise,
                      FaultKind::Rumble, FaultKind::Lowpass, FaultKind::Gain, FaultKind::Delay,
                      FaultKind::Hum, FaultKind::Clip},
            .isLimitedByPrediction = true,
            .repairSegment = reconstructSegment};
}

} // namespace micmend
