#include "core/repair/GapFilling.h"
#include "core/repair/algorithms/Algorithms.h"

namespace micmend {
namespace {

SegmentRepair declipSegment(const FaultSegment& segment, const FaultEstimate& estimate,
                            const AlgorithmSettings& settings)
{
    RangeList ranges = estimate.ranges;
    const Index maxGap = segment.countSamples(getMaxGapOption().getValue(settings.values) / 1000);
    std::erase_if(ranges, [&](IndexRange range) { return range.getLength() > maxGap; });
    return {interpolateResidual(segment, segment.observed, ranges, segment.observed.sign()), ranges};
}

} // namespace

RepairAlgorithm defineDeclipping()
{
    return {.name = "declip",
            .displayName = QT_TRANSLATE_NOOP("Tr", "Declip"),
            .description = QT_TRANSLATE_NOOP("Tr", "Interpolates the clipped samples beyond their threshold"),
            .kinds = {FaultKind::Clip},
            .isLimitedByPrediction = true,
            .repairSegment = declipSegment};
}

} // namespace micmend
