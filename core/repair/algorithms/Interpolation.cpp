#include "core/repair/GapFilling.h"
#include "core/repair/algorithms/Algorithms.h"

namespace micmend {
namespace {

SegmentRepair interpolateSegment(const FaultSegment& segment, const FaultEstimate& estimate,
                                 const AlgorithmSettings& settings)
{
    return fillGaps(segment, segment.observed, estimate.lostRanges, settings);
}

} // namespace

RepairAlgorithm defineInterpolation()
{
    return {.name = "interpolate",
            .displayName = QT_TRANSLATE_NOOP("Tr", "Interpolate"),
            .description =
                QT_TRANSLATE_NOOP("Tr", "Interpolates the lost samples, with the help of the other channels"),
            .kinds = {FaultKind::Dropout, FaultKind::Click},
            .options = {getMaxGapOption()},
            .isLimitedByPrediction = true,
            .repairSegment = interpolateSegment};
}

} // namespace micmend
