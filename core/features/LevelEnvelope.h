#pragma once

#include "core/audio/Recording.h"
#include "core/base/ProgressCallback.h"
#include "core/features/FeatureTensor.h"

namespace micmend {

/// Splits `recording` into at most `maxStepCount` equal segments, and returns their DC-free RMS levels in
/// dBFS, channels × segments.
FeatureMatrix computeLevelEnvelope(const Recording& recording, Index maxStepCount,
                                   const ProgressCallback& progress = ignoreProgress);

} // namespace micmend
