#pragma once

#include "core/base/IndexRange.h"
#include "core/dsp/Signal.h"

namespace micmend {

/// A sinusoid whose amplitude and phase vary slowly.
struct Tone {
    double frequency = 0; ///< cycles per sample
    IndexRange range;     ///< the samples that it was fitted on
    Eigen::ArrayXcd
        envelope; ///< complex amplitudes at equal steps from the first sample of `range` to its end
    double significance = 0; ///< the log-likelihood ratio against noise, less a penalty per parameter

    [[nodiscard]] double getAmplitude() const { return envelope.abs().mean(); }

    /// Adds `factor` times the tone to `part` of `signal`. Outside `range` the envelope is constant.
    void addToSignal(Signal& signal, IndexRange part, float factor) const;
};

/// Returns the complex amplitude of `frequency` (cycles per sample) in `count` equal blocks of `range`.
Eigen::ArrayXcd demodulateSignal(const Signal& signal, IndexRange range, double frequency, Index count);

/// Fits a tone within `searchRadius` of `frequency` (both in cycles per sample) to `range` of `signal`. Its
/// envelope is a polynomial whose degree the data select. Loud passages count less.
Tone fitTone(const Signal& signal, IndexRange range, double frequency, double searchRadius, int sampleRate);

} // namespace micmend
