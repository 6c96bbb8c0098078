#pragma once

#include "core/analysis/SignalVariants.h"

#include <optional>

namespace micmend {

struct PlaybackSettings {
    SignalVariant variant = SignalVariant::Recovered;
    std::optional<int> soloChannel = std::nullopt; ///< channel index; nullopt plays the mean of all channels
    bool isLooping = false;
    int gainDb = 0;                  ///< applies to every channel and signal variant
    bool isGainUserSelected = false; ///< if false, gainDb is reduced automatically to avoid clipping
    std::optional<ValueRange> timeRange = std::nullopt; ///< seconds; nullopt plays the visible range

    bool operator==(const PlaybackSettings&) const = default;
};

} // namespace micmend
