#pragma once

#include "core/audio/AudioTypes.h"

#include <vector>

namespace micmend {

/// Sample rate of all simulated audio, in Hz.
inline constexpr int simulationSampleRate = 16000;

/// Coordinates (x, y, height) in meters from a corner of the floor.
using Position = Eigen::Array3d;

/// A shoebox room with uniform absorption.
struct Room {
    Position size;
    double reverbSeconds = 0; ///< RT60, by Sabine's formula
};

/// Returns room impulse responses, one column per microphone, by the image-source method (Allen and Berkley).
/// The direct path has gain 1 at 1 m. Responses are truncated at 0.75 × `room.reverbSeconds`.
AudioBuffer computeImpulseResponses(const Room& room, const Position& source,
                                    const std::vector<Position>& microphones);

/// A source signal and its impulse response to each microphone.
struct PointSource {
    Signal sound;
    AudioBuffer responses;
};

/// Returns the microphone signals: the sum of each source convolved with its responses, truncated to the
/// source length. `pointSources` must not be empty.
AudioBuffer convolveSources(const std::vector<PointSource>& pointSources);

} // namespace micmend
