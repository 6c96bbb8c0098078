#pragma once

#include "core/dsp/Fft.h"
#include "core/features/FeatureTensor.h"
#include "core/features/MelKernel.h"

namespace micmend {

/// Applies the window, FFT, filterbank and logarithm of a LogMelConfig. Not thread-safe.
class MelTransform {
public:
    explicit MelTransform(const LogMelConfig& config);

    /// Fills column i of `decibels` from frame i of `signal`, which must be at the configured sample rate.
    void transformSignal(const float* signal, Eigen::Ref<FeatureMatrix> decibels);

    /// Returns the log-mel features of complex `spectra`, bins × frames.
    [[nodiscard]] FeatureMatrix transformSpectra(const Eigen::ArrayXXcf& spectra);

private:
    void convertToDecibels(Eigen::Ref<FeatureMatrix>& bands) const;

    LogMelConfig m_config;
    std::vector<MelFilter> m_filterbank;
    Signal m_window;
    Fft m_fft;
    Eigen::ArrayXf m_twiddles;
    Eigen::ArrayXf m_magnitudes;
    MelKernel m_kernel = selectMelKernel();
};

} // namespace micmend
