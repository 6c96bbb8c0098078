#pragma once

#include "core/dsp/Signal.h"

#include <Eigen/Core>

#include <algorithm>
#include <array>
#include <cmath>
#include <compare>
#include <optional>

namespace micmend {

inline constexpr double speedOfSound = 343;   ///< m/s
inline constexpr int minSampleRate = 4000;    ///< Hz
inline constexpr int maxSampleRate = 768'000; ///< Hz

/// Samples × channels in doubles, which hold every sample format without loss.
using AudioBufferF64 = Eigen::ArrayXXd;

/// Ordered by precision: integer formats before float formats, then by bit depth.
struct SampleFormat {
    bool isFloat = true;
    int bitDepth = 32;

    auto operator<=>(const SampleFormat&) const = default;
};

/// The origination time stamp of a Broadcast WAV file, which editors use to synchronize files.
struct BwfTimestamp {
    Index samplesSinceMidnight = 0;
    std::array<char, 10> date{}; ///< yyyy-mm-dd
    std::array<char, 8> time{};  ///< hh:mm:ss

    bool operator==(const BwfTimestamp&) const = default;
};

struct AudioFormat {
    int channelCount = 0;
    int sampleRate = 0; ///< Hz
    Index length = 0;   ///< samples per channel
    SampleFormat sampleFormat;
    std::optional<BwfTimestamp> startTimestamp = std::nullopt;

    /// Returns this format with `sampleCount` samples and no time stamp, for a part of the recording.
    [[nodiscard]] AudioFormat copyWithLength(Index sampleCount) const
    {
        return {channelCount, sampleRate, sampleCount, sampleFormat};
    }
};

/// Returns the gain in whole dB, from −30 to 30, that puts the highest DC-free peak at about −3 dBFS.
inline int computeHeadroomDb(const AudioBuffer& samples)
{
    float peak = 0;
    for (const auto& channel : samples.colwise())
        peak = std::max(peak, (channel - channel.mean()).abs().maxCoeff());
    return static_cast<int>(std::floor(std::clamp(-20 * std::log10(peak) - 3, -30.0F, 30.0F)));
}

} // namespace micmend
