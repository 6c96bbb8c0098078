#pragma once

#include "core/dsp/Fft.h"

#include <functional>

namespace micmend {

/// A short-time Fourier transform. Frame i starts at sample round(i · hop); i may be negative, and samples
/// outside a signal count as zero. Not thread-safe: use one per thread.
class Stft {
public:
    /// `hop` is in samples and may be fractional. The FFT size is the least power of two that holds `window`.
    Stft(Signal window, double hop);

    [[nodiscard]] Index getFftSize() const { return m_fft.getSize(); }
    [[nodiscard]] Index getBinCount() const { return m_fft.getBinCount(); }

    /// Returns the center frequency of `bin` in Hz.
    [[nodiscard]] double getBinFrequency(Index bin, int sampleRate) const;

    /// Returns the frames that overlap a signal of `length` samples.
    [[nodiscard]] IndexRange getOverlappingFrames(Index length) const;
    [[nodiscard]] IndexRange getSampleRange(Index frame) const;

    /// The result is valid until the next transform.
    Eigen::Map<Eigen::ArrayXcf> computeSpectrum(const Eigen::Ref<const Signal>& signal, Index frame);

    /// Returns one frame of an overlap-add: the inverse transform times the window, not normalized.
    Signal invertSpectrum(const Eigen::Ref<const Eigen::ArrayXcf>& spectrum);

    /// Returns `length` samples by weighted overlap-add of `getSpectrum(frame)` over the overlapping frames.
    Signal synthesizeSignal(Index length, const std::function<Eigen::ArrayXcf(Index)>& getSpectrum);

private:
    Signal m_window;
    double m_hop;
    Fft m_fft;
};

} // namespace micmend
