#pragma once

#include "core/models/Model.h"
#include "core/recovery/Observation.h"

#include <optional>

namespace micmend {

/// Returns whether the recovery `frames` of `recording` resemble the clips that `model` was trained on, or
/// nullopt if the model has no input distribution. Channels with one of `faults` are left out. Audio longer
/// than a clip is judged by the majority of up to 15 evenly spaced clips.
std::optional<bool> isInDistribution(const Model& model, const Recording& recording, const Faults& faults,
                                     IndexRange frames);

/// Returns the warning for audio that is out of a classifier's distribution.
QString formatOutOfDistributionWarning(const Model& model);

} // namespace micmend
