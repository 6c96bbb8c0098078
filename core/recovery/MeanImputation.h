#pragma once

#include "core/recovery/Observation.h"

namespace micmend {

/// Returns the mean in dB of the healthy channels, bands × frames. A frame with no healthy channel copies the
/// nearest frame that has one. Throws `Error` if there is no such frame.
FeatureMatrix computeHealthyMean(const Observation& observation);

/// Returns the observed features with every failed cell set to computeHealthyMean().
FeatureTensor imputeWithMean(const Observation& observation);

} // namespace micmend
