#pragma once

#include "core/base/Simd.h"
#include "core/dsp/Signal.h"

#include <complex>

struct fftwf_plan_s;

namespace micmend {

/// An unnormalized real FFT between its own signal and spectrum buffers. Not thread-safe.
class Fft {
public:
    explicit Fft(Index size);

    [[nodiscard]] Index getSize() const { return m_size; }
    [[nodiscard]] Index getBinCount() const { return m_size / 2 + 1; }

    Eigen::Map<Signal> getSignal() { return {m_signal.getData(), m_size}; }
    Eigen::Map<Eigen::ArrayXcf> getSpectrum()
    {
        return {reinterpret_cast<std::complex<float>*>(m_spectrum.getData()), getBinCount()};
    }

    void transformForward();

    /// Packs sample pairs into complex numbers and computes their half-length FFT, with bin 0 repeated as
    /// the last bin. This takes half the time of transformForward().
    void transformPacked();

    /// Outputs the signal scaled by getSize(), and overwrites the spectrum buffer.
    void transformInverse();

private:
    enum PlanKind { Forward, Inverse, Packed };
    fftwf_plan_s* getPlan(PlanKind kind);

    Index m_size;
    AlignedFloatBuffer m_signal; ///< an FFTW plan requires the alignment that it was created with
    AlignedFloatBuffer m_spectrum;
    std::array<fftwf_plan_s*, 3> m_plans{};
};

/// Returns a periodic Hann window of `length` samples.
Signal createHannWindow(Index length);

} // namespace micmend
