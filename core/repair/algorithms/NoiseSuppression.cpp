#include "core/diagnosis/PredictionBlend.h"
#include "core/repair/algorithms/Algorithms.h"

namespace micmend {
namespace {

const AlgorithmOption& getThresholdOption()
{
    static const AlgorithmOption option{
        "suppression-threshold",
        QT_TRANSLATE_NOOP("Tr", "Threshold (dB)"),
        QT_TRANSLATE_NOOP("Tr", "The level above the expected error at which suppression starts, in dB"),
        0,
        {-20, 40}};
    return option;
}

SegmentRepair suppressNoise(const FaultSegment& segment, const FaultEstimate& estimate,
                            const AlgorithmSettings& settings)
{
    const float tolerance = convertDbToAmplitude(2 * getThresholdOption().getValue(settings.values));
    return {blendRangeWithPrediction(segment, segment.observed, getBoundingRange(estimate.ranges), tolerance),
            estimate.ranges};
}

} // namespace

RepairAlgorithm defineNoiseSuppression()
{
    return {.name = "suppress",
            .displayName = QT_TRANSLATE_NOOP("Tr", "Suppress noise"),
            .description = QT_TRANSLATE_NOOP(
                "Tr", "Suppresses what differs from the prediction by more than its expected error"),
            .kinds = {FaultKind::Noise, FaultKind::Rumble},
            .options = {getThresholdOption()},
            .isLimitedByPrediction = true,
            .repairSegment = suppressNoise};
}

} // namespace micmend
