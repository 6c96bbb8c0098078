#pragma once

#include "core/features/MelFilterbank.h"

#include <complex>
#include <span>

namespace micmend {

/// The per-frame SIMD loops of MelTransform. Lengths must be multiples of 64.
struct MelKernel {
    void (*applyWindow)(const float* signal, const float* window, float* windowed, Index length);

    /// Computes the `halfLength` + 1 magnitudes of a real FFT from the output of Fft::transformPacked().
    /// `twiddles` holds the cosines, then the sines, of −πk / halfLength for k < halfLength / 2.
    void (*unpackMagnitudes)(const std::complex<float>* packed, const float* twiddles, float* magnitudes,
                             Index halfLength);

    /// Filter weights must be zero-padded to whole cache lines, and `magnitudes` must be readable that far.
    void (*applyFilterbank)(const float* magnitudes, std::span<const MelFilter> filterbank, float* bands,
                            Index stride);
};

MelKernel selectMelKernel();

} // namespace micmend
