#pragma once

#include "core/base/EnumNames.h"
#include "core/features/LogMelConfig.h"

#include <cmath>

namespace micmend {

enum class FrequencyScale { Linear, Log, Mel };

template <>
inline constexpr std::array enumNames<FrequencyScale>{"linear", "log", "mel"};

/// Converts between frequencies in Hz and positions on an axis, from 0 to 1 at the Nyquist frequency.
struct FrequencyAxis {
    static constexpr double minLogHz = 20; ///< position 0 of the log scale; that of the others is 0 Hz

    FrequencyScale scale = FrequencyScale::Mel;
    double nyquistHz = 8000;

    [[nodiscard]] double getPosition(double frequencyHz) const
    {
        if (scale == FrequencyScale::Log)
            return std::log(frequencyHz / minLogHz) / std::log(nyquistHz / minLogHz);
        if (scale == FrequencyScale::Mel)
            return convertHzToMel(MelScale::Hark, frequencyHz) / convertHzToMel(MelScale::Hark, nyquistHz);
        return frequencyHz / nyquistHz;
    }

    [[nodiscard]] double getFrequency(double position) const
    {
        if (scale == FrequencyScale::Log)
            return minLogHz * std::pow(nyquistHz / minLogHz, position);
        if (scale == FrequencyScale::Mel)
            return convertMelToHz(MelScale::Hark, position * convertHzToMel(MelScale::Hark, nyquistHz));
        return position * nyquistHz;
    }
};

} // namespace micmend
