#pragma once

#include "core/faults/Fault.h"

#include <vector>

namespace micmend {

/// The time offsets between channels that were recorded with separate clocks.
struct ChannelDelays {
    std::vector<Index> samples; ///< each channel's delay relative to the earliest
    bool isMismatched = false;  ///< an active channel correlates with the reference channel at no lag

    [[nodiscard]] Index getMaxDelay() const;
};

/// Cross-correlates the level envelopes of the first 30 s at lags of up to 1 s. A delay is 0 if it cannot be
/// measured, as in silence, or if acoustic propagation could explain it.
ChannelDelays estimateChannelDelays(const Recording& recording);

/// Removes `delays` and trims `recording` to the interval that all channels cover.
RecordingPtr alignChannels(RecordingPtr recording, const ChannelDelays& delays);

/// Returns the delays of a distributed recording, and none for an array or if one of `faults` is a delay.
ChannelDelays estimateNodeDelays(const Recording& recording, const Faults& faults);

/// A recording and its faults in the times of one channel.
struct ChannelTimeline {
    RecordingPtr recording;
    Faults faults;
};

/// Shifts the other channels into step with `channel`, which is unchanged, as is the length. Their ends are
/// extended by reflection.
ChannelTimeline alignToChannel(RecordingPtr recording, Faults faults, const ChannelDelays& delays,
                               Index channel);

} // namespace micmend
