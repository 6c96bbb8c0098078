#pragma once

#include "core/repair/RepairAlgorithm.h"

namespace micmend {

RepairAlgorithm defineDeclipping();
RepairAlgorithm defineInterpolation();
RepairAlgorithm defineHumRemoval();
RepairAlgorithm defineGainCorrection();
RepairAlgorithm defineDcRemoval();
RepairAlgorithm defineRealignment();
RepairAlgorithm defineChannelReordering();
RepairAlgorithm defineEqualization();
RepairAlgorithm defineNoiseSuppression();
RepairAlgorithm defineReconstruction();

/// The repair of a fault that its estimator inverts completely.
inline SegmentRepair applyInverseModel(const FaultSegment& /*segment*/, const FaultEstimate& estimate,
                                       const AlgorithmSettings& /*settings*/)
{
    return {estimate.corrected, estimate.ranges};
}

} // namespace micmend
