#pragma once

#include "core/audio/Recording.h"
#include "core/base/ProgressCallback.h"
#include "core/faults/Fault.h"
#include "core/features/FeatureTensor.h"
#include "core/features/LogMelConfig.h"

namespace micmend {

/// Returns the range of all frames. Throws `Error` if `recording` is shorter than one frame.
IndexRange getFullFrameRange(const Recording& recording);

/// Returns the samples that `frames` cover. If `frames` includes the last frame, the range extends to the end
/// of `recording`.
IndexRange getSampleRangeOfFrames(IndexRange frames, const Recording& recording);

/// Returns the log-mel features of `frames` in dB. Each channel's DC offset is removed first: the mean of its
/// samples in that range that `faults` do not cover.
FeatureTensor computeLogMel(const Recording& recording, IndexRange frames, const Faults& faults = {},
                            const ProgressCallback& progress = ignoreProgress);

/// Recomputes only `channels` of `features`, in the same way.
void updateLogMel(FeatureTensor& features, const std::vector<Index>& channels, const Recording& recording,
                  IndexRange frames, const Faults& faults, const ProgressCallback& progress = ignoreProgress);

/// Returns the features of in-memory `samples` for any `config`. Each channel's mean is removed first.
FeatureTensor computeLogMel(const AudioBuffer& samples, int sampleRate, const LogMelConfig& config);

inline FeatureTensor computeLogMel(const Recording& recording)
{
    return computeLogMel(recording, getFullFrameRange(recording));
}

} // namespace micmend
