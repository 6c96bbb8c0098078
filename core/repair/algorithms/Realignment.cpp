#include "core/repair/GapFilling.h"
#include "core/repair/algorithms/Algorithms.h"

namespace micmend {
namespace {

SegmentRepair realignSegment(const FaultSegment& segment, const FaultEstimate& estimate,
                             const AlgorithmSettings& settings)
{
    return {fillGaps(segment, estimate.corrected, estimate.lostRanges, settings).samples, estimate.ranges};
}

} // namespace

RepairAlgorithm defineRealignment()
{
    return {.name = "realign",
            .displayName = QT_TRANSLATE_NOOP("Tr", "Realign"),
            .description =
                QT_TRANSLATE_NOOP("Tr", "Inverts a delay, and fills in the samples that it displaced"),
            .kinds = {FaultKind::Delay},
            .repairSegment = realignSegment};
}

} // namespace micmend
