#include "core/features/MelTransform.h"

#include "core/base/Simd.h"

#include <numbers>

namespace micmend {

MelTransform::MelTransform(const LogMelConfig& config)
    : m_config(config), m_filterbank(createMelFilterbank(config)), m_window(config.createPaddedWindow()),
      m_fft(config.fftLength), m_twiddles(config.fftLength / 2),
      m_magnitudes(Eigen::ArrayXf::Zero(m_fft.getBinCount() + CacheLine::floatCount))
{
    for (MelFilter& band : m_filterbank)
        band.weights.conservativeResizeLike(
            Eigen::ArrayXf::Zero(roundUpToMultiple(band.weights.size(), CacheLine::floatCount)));
    const Index count = m_twiddles.size() / 2;
    const Eigen::ArrayXd angles = Eigen::ArrayXd::LinSpaced(count + 1, 0, -std::numbers::pi / 2).head(count);
    m_twiddles << angles.cos().cast<float>(), angles.sin().cast<float>();
}

void MelTransform::transformSignal(const float* signal, Eigen::Ref<FeatureMatrix> decibels)
{
    for (Index frame = 0; frame < decibels.cols(); ++frame) {
        m_kernel.applyWindow(signal + frame * m_config.hopLength, m_window.data(), m_fft.getSignal().data(),
                             m_fft.getSize());
        m_fft.transformPacked();
        m_kernel.unpackMagnitudes(m_fft.getSpectrum().data(), m_twiddles.data(), m_magnitudes.data(),
                                  m_fft.getSize() / 2);
        m_kernel.applyFilterbank(m_magnitudes.data(), m_filterbank, &decibels(0, frame),
                                 decibels.outerStride());
    }
    convertToDecibels(decibels);
}

FeatureMatrix MelTransform::transformSpectra(const Eigen::ArrayXXcf& spectra)
{
    FeatureMatrix decibels(m_config.bandCount, spectra.cols());
    Eigen::Ref<FeatureMatrix> bands = decibels;
    for (Index frame = 0; frame < spectra.cols(); ++frame) {
        m_magnitudes.head(spectra.rows()) = spectra.col(frame).abs2();
        m_magnitudes = m_magnitudes.sqrt(); // a separate statement, so that Eigen vectorizes it
        m_kernel.applyFilterbank(m_magnitudes.data(), m_filterbank, &bands(0, frame), bands.outerStride());
    }
    convertToDecibels(bands);
    return decibels;
}

void MelTransform::convertToDecibels(Eigen::Ref<FeatureMatrix>& bands) const
{
    bands = bands.max(convertDbToAmplitude(m_config.floorDb)).log() * (20 / std::numbers::ln10_v<float>);
}

} // namespace micmend
