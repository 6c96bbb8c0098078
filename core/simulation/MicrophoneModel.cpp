#include "core/simulation/MicrophoneModel.h"

#include "core/dsp/Fft.h"
#include "core/simulation/Room.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace micmend {
namespace {

constexpr Index noiseBlockLength = 8192;
constexpr float adcHalfRange = 2048; // quantization steps per polarity

/// Returns per-bin gains that scale real and imaginary parts uniform in ±1 to the measured noise density.
Eigen::ArrayXf computeNoiseAmplitudes()
{
    constexpr std::array densityDb{-75.0, -78.0, -81.0, -85.0, -90.0, -92.5, -94.0, -94.0}; // dBFS/Hz
    constexpr double firstOctaveHz = 31.25 * std::numbers::sqrt2;
    constexpr double binHz = static_cast<double>(simulationSampleRate) / noiseBlockLength;
    constexpr double binPower = 4.0 / 3; // of a bin and its conjugate, with both parts uniform in ±1

    Eigen::ArrayXf amplitudes = Eigen::ArrayXf::Zero(noiseBlockLength / 2 + 1);
    for (auto bin = static_cast<Index>(25 / binHz); bin < amplitudes.size(); ++bin) {
        const double octave =
            std::clamp(std::log2(static_cast<double>(bin) * binHz / firstOctaveHz), 0.0, 6.999);
        const auto lowerOctave = static_cast<std::size_t>(octave);
        const double density =
            std::lerp(densityDb.at(lowerOctave), densityDb.at(lowerOctave + 1), octave - std::floor(octave));
        amplitudes[bin] = convertDbToAmplitude(density) * static_cast<float>(std::sqrt(binHz / binPower));
    }
    return amplitudes;
}

/// Concatenates blocks of spectrally shaped noise with equal-power crossfades.
Signal generateNoiseFloor(Index length, RandomGenerator& random)
{
    constexpr Index fadeLength = 512;
    static const Eigen::ArrayXf amplitudes = computeNoiseAmplitudes();
    static const Signal fadeIn = createHannWindow(2 * fadeLength).head(fadeLength).sqrt();
    static const Signal fadeOut = createHannWindow(2 * fadeLength).tail(fadeLength).sqrt();

    Fft fft(noiseBlockLength);
    Signal noise = Signal::Zero(length + fadeLength + noiseBlockLength);
    for (Index begin = 0; begin < length + fadeLength; begin += noiseBlockLength - fadeLength) {
        for (Index bin = 0; bin < fft.getBinCount(); ++bin) {
            const std::complex<float> coefficient{static_cast<float>(random.drawUniformAround(0, 1)),
                                                  static_cast<float>(random.drawUniformAround(0, 1))};
            fft.getSpectrum()[bin] = coefficient * amplitudes[bin];
        }
        fft.transformInverse();
        fft.getSignal().head(fadeLength) *= fadeIn;
        fft.getSignal().tail(fadeLength) *= fadeOut;
        noise.segment(begin, noiseBlockLength) += fft.getSignal();
    }
    return noise.segment(fadeLength, length);
}

} // namespace

Signal simulateMicrophone(const Eigen::Ref<const Signal>& sound, double floorDb,
                          RandomGenerator hardwareRandom, RandomGenerator noiseRandom)
{
    const float gain = convertDbToAmplitude(hardwareRandom.drawUniformAround(0, 0.75));
    const auto offset = static_cast<float>(hardwareRandom.drawUniformAround(0, 0.06));
    const Signal voltage =
        (sound + generateNoiseFloor(sound.size(), noiseRandom) * convertDbToAmplitude(floorDb)) * gain +
        offset;
    return (voltage * adcHalfRange).rint().max(-adcHalfRange).min(adcHalfRange - 1) / adcHalfRange;
}

} // namespace micmend
