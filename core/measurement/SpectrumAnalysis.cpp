#include "core/measurement/SpectrumAnalysis.h"

#include "core/dsp/Fft.h"

#include <vector>

namespace micmend {
namespace {

ValueRange getThirdOctaveEdges(double center)
{
    const double ratio = std::pow(10.0, 0.05);
    return {center / ratio, center * ratio};
}

} // namespace

Eigen::ArrayXd listThirdOctaveCenters(int sampleRate, double binWidthHz)
{
    std::vector<double> centers;
    for (int bandNumber = 13;; ++bandNumber) {
        const double center = std::pow(10.0, bandNumber / 10.0);
        const ValueRange edges = getThirdOctaveEdges(center);
        if (edges.high > sampleRate / 2.0)
            return Eigen::Map<const Eigen::ArrayXd>(centers.data(), std::ssize(centers));
        if (edges.getLength() >= 2 * binWidthHz)
            centers.push_back(center);
    }
}

Eigen::ArrayXd integrateThirdOctaves(const Eigen::ArrayXd& density, double binWidthHz,
                                     const Eigen::ArrayXd& centers)
{
    return centers.unaryExpr([&](double center) {
        const ValueRange edges = getThirdOctaveEdges(center);
        double power = 0;
        for (Index bin = std::llround(edges.low / binWidthHz); bin <= std::llround(edges.high / binWidthHz);
             ++bin) {
            const double frequency = static_cast<double>(bin) * binWidthHz;
            power += density[bin] * (std::min(edges.high, frequency + binWidthHz / 2) -
                                     std::max(edges.low, frequency - binWidthHz / 2));
        }
        return power;
    });
}

std::optional<DelayMeasurement> measureDelay(const Eigen::ArrayXcd& crossSpectrum,
                                             const Eigen::ArrayXd& coherence, int sampleRate)
{
    constexpr Index oversampling = 4;
    constexpr float minPeakToRms = 8;        // unrelated noise reaches about 6
    constexpr float minPolarityRatio = 1.2F; // of the peak to the largest one of the opposite sign

    const Index lastBin = crossSpectrum.size() - 1;
    Fft fft(2 * lastBin * oversampling);
    fft.getSpectrum().setZero();
    for (Index bin = 1; bin < lastBin; ++bin) {
        if (coherence[bin] > 0)
            fft.getSpectrum()[bin] =
                std::complex<float>(crossSpectrum[bin] * (coherence[bin] / std::abs(crossSpectrum[bin])));
    }
    fft.transformInverse();
    const Signal correlation = fft.getSignal();

    Index peakIndex = 0;
    const float magnitude = correlation.abs().maxCoeff(&peakIndex);
    if (magnitude <= minPeakToRms * computeRms(correlation))
        return std::nullopt;
    const Index size = correlation.size();
    const double peak = correlation[peakIndex];
    const double before = correlation[(peakIndex + size - 1) % size];
    const double after = correlation[(peakIndex + 1) % size];
    const double lag = static_cast<double>(peakIndex > size / 2 ? peakIndex - size : peakIndex) +
                       (before - after) / (2 * (before - 2 * peak + after));

    DelayMeasurement delay{.seconds = lag / oversampling / sampleRate};
    if (magnitude >= minPolarityRatio * std::min(correlation.maxCoeff(), -correlation.minCoeff()))
        delay.polarity = peak > 0 ? Polarity::Normal : Polarity::Inverted;
    return delay;
}

} // namespace micmend
