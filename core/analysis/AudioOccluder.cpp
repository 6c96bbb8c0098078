#include "core/analysis/AudioOccluder.h"

#include "core/dsp/Stft.h"
#include "core/features/FeatureTensor.h"

#include <numbers>

namespace micmend {
namespace {

/// Has a sine window of 32 ms, and half of that as its hop.
Stft createOcclusionStft(int sampleRate)
{
    const Index hop = sampleRate * 16 / 1000;
    const Signal phases = (Signal::LinSpaced(2 * hop, 0, static_cast<float>(2 * hop - 1)) + 0.5F) *
                          (std::numbers::pi_v<float> / static_cast<float>(2 * hop));
    return {phases.sin(), static_cast<double>(hop)};
}

} // namespace

AudioOccluder::AudioOccluder(const Signal& signal, int sampleRate)
    : m_length(signal.size()), m_sampleRate(sampleRate)
{
    Stft stft = createOcclusionStft(sampleRate);
    const IndexRange frames = stft.getOverlappingFrames(m_length);
    m_spectra.resize(stft.getBinCount(), frames.getLength());
    for (Index frame = frames.begin; frame < frames.end; ++frame)
        m_spectra.col(frame - frames.begin) = stft.computeSpectrum(signal, frame);
    m_backgroundMagnitudes = computeBandQuantiles(m_spectra.abs(), backgroundFraction);
}

Signal AudioOccluder::occludePatch(ValueRange seconds, ValueRange frequenciesHz) const
{
    Stft stft = createOcclusionStft(m_sampleRate);
    const Index firstFrame = stft.getOverlappingFrames(m_length).begin;
    return stft.synthesizeSignal(m_length, [&](Index frame) {
        Eigen::ArrayXcf spectrum = m_spectra.col(frame - firstFrame);
        const IndexRange samples = stft.getSampleRange(frame);
        const double time = static_cast<double>(samples.begin + samples.end) / 2 / m_sampleRate;
        if (time < seconds.low || time >= seconds.high)
            return spectrum;
        for (Index bin = 0; bin < spectrum.size(); ++bin) {
            const double frequencyHz = stft.getBinFrequency(bin, m_sampleRate);
            const float magnitude = std::abs(spectrum[bin]);
            if (frequencyHz >= frequenciesHz.low && frequencyHz < frequenciesHz.high &&
                magnitude > m_backgroundMagnitudes[bin])
                spectrum[bin] *= m_backgroundMagnitudes[bin] / magnitude;
        }
        return spectrum;
    });
}

} // namespace micmend
