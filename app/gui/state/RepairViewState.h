#pragma once

#include "core/features/FrequencyAxis.h"

#include <array>
#include <optional>

namespace micmend {

/// The signal that the Repair tab displays, measures and plays.
enum class RepairSignal { Original, Repaired, Difference };

template <>
inline constexpr std::array enumNames<RepairSignal>{"original", "repaired", "difference"};

enum class LaneContent { Both, Waveform, Spectrogram };

template <>
inline constexpr std::array enumNames<LaneContent>{"both", "waveform", "spectrogram"};

/// The display state of the Repair tab.
struct RepairViewState {
    static constexpr std::array windowLengths{128, 256, 512, 1024, 2048, 4096, 8192};
    static constexpr ValueRange levelLimitsDb{-180, 20};
    static constexpr int minLevelSpanDb = 10;
    static constexpr int maxWaveformGainDb = 96;

    RepairSignal signal = RepairSignal::Original;
    LaneContent laneContent = LaneContent::Both;
    FrequencyScale frequencyScale = FrequencyScale::Mel;
    int windowLength = 1024;            ///< one of `windowLengths`
    ValueRange levelRangeDb{-110, -15}; ///< the color scale, in dBFS
    int waveformGainDb = 0;             ///< relative to the scale that fits the take's peak
    bool showsOneChannel = false;       ///< the selected channel fills the view

    // The settings of the measurements.
    int referenceChannel = 0;
    std::optional<double> fullScaleSplDb = std::nullopt;

    bool operator==(const RepairViewState&) const = default;
};

} // namespace micmend
