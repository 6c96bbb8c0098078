#pragma once

#include "core/diagnosis/FaultSegment.h"

namespace micmend {

/// The gain of a segment's channel in each frame of its prediction.
struct GainMeasurement {
    Signal logGains;
    Signal precisions; ///< of `logGains`
    float sign = 1;
};

/// Compares the waveform with its prediction if that holds in the span itself, and otherwise only the levels.
/// Returns nothing if there is neither another channel nor healthy audio to compare with.
std::optional<GainMeasurement> measureGains(const FaultSegment& segment);

/// Returns the regression of `range` of the channel on its prediction: about 1 if healthy.
float measureWaveformGain(const FaultSegment& segment, IndexRange range);

} // namespace micmend
