#pragma once

#include "core/dsp/Signal.h"

namespace micmend {

/// Occludes time-frequency patches of a signal, for a classifier that takes audio. Thread-safe.
class AudioOccluder {
public:
    AudioOccluder(const Signal& signal, int sampleRate);

    /// Returns the signal with each STFT cell of the patch attenuated to its bin's background level, which is
    /// the quantile `backgroundFraction` of its magnitudes.
    [[nodiscard]] Signal occludePatch(ValueRange seconds, ValueRange frequenciesHz) const;

    static constexpr double backgroundFraction = 0.05;

private:
    Index m_length;
    int m_sampleRate;
    Eigen::ArrayXXcf m_spectra; ///< bins × frames
    Eigen::ArrayXf m_backgroundMagnitudes;
};

} // namespace micmend
