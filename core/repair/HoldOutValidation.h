#pragma once

#include "core/repair/ChannelModel.h"
#include "core/repair/RepairAlgorithm.h"
#include "core/repair/RepairPlan.h"

namespace micmend {

/// Injects the fault that `estimate` describes into healthy audio of `training`, refits the predictor
/// without that audio, and scores no repair and each of `algorithms` against the original. The scores are
/// adjusted to the content of `segment`. Returns nothing if the fault cannot be injected.
std::vector<RepairCandidate> validateAlgorithms(const FaultSegment& segment, const FaultEstimate& estimate,
                                                const std::vector<const RepairAlgorithm*>& algorithms,
                                                const TrainingAudio& training, const AlgorithmValues& values);

} // namespace micmend
