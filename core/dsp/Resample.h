#pragma once

#include "core/dsp/Signal.h"

namespace micmend {

/// Resamples from `fromRate` to `toRate` Hz with a linear-phase filter (SOXR_HQ, as in librosa). The output
/// is time-aligned with the input and has getResampledLength() samples.
AudioBuffer resampleAudio(const AudioBuffer& samples, double fromRate, double toRate);

Index getResampledLength(Index length, double fromRate, double toRate);

/// The source samples needed to produce `target` at `targetRate` Hz. Adjacent targets concatenate exactly.
struct ResamplingRange {
    IndexRange inputRange; ///< includes a margin for the filter's transient
    Index outputOffset;    ///< the index of `target.begin` in the resampled output

    ResamplingRange(IndexRange target, int targetRate, int sourceRate, Index sourceLength);
};

} // namespace micmend
