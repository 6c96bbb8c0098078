#include "core/diagnosis/PredictionBlend.h"
#include "core/repair/algorithms/Algorithms.h"

namespace micmend {
namespace {

SegmentRepair equalizeSegment(const FaultSegment& segment, const FaultEstimate& estimate,
                              const AlgorithmSettings& /*settings*/)
{
    // The blend limits the error where the estimated response is too small.
    return {blendRangeWithPrediction(segment, estimate.corrected, getBoundingRange(estimate.ranges)),
            estimate.ranges};
}

} // namespace

RepairAlgorithm defineEqualization()
{
    return {.name = "equalize",
            .displayName = QT_TRANSLATE_NOOP("Tr", "Equalize"),
            .description =
                QT_TRANSLATE_NOOP("Tr", "Inverts a filter, and predicts the frequencies that it removed"),
            .kinds = {FaultKind::Lowpass},
            .isLimitedByPrediction = true,
            .repairSegment = equalizeSegment};
}

} // namespace micmend
