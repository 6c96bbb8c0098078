#include "core/measurement/Measurement.h"

#include "core/base/Error.h"
#include "core/base/Parallel.h"
#include "core/dsp/Fft.h"

#include <bit>

namespace micmend {
namespace {

constexpr Index minMeasurementWindowLength = 16;

/// One channel's sums over the windows so far.
class ChannelAccumulator {
public:
    ChannelAccumulator(const Signal& window, int sampleRate)
        : m_window(&window), m_sampleRate(sampleRate), m_levelMeter(sampleRate),
          m_power(Eigen::ArrayXd::Zero(window.size() / 2 + 1)),
          m_crossSpectrum(Eigen::ArrayXcd::Zero(m_power.size()))
    {
    }

    LevelMeter& getLevelMeter() { return m_levelMeter; }

    /// Returns bins × `windowCount`, for the half-overlapping windows from the start of `samples`.
    [[nodiscard]] Eigen::ArrayXXcf computeSpectra(const Eigen::Ref<const Signal>& samples,
                                                  Index windowCount) const
    {
        Fft fft(m_window->size());
        Eigen::ArrayXXcf spectra(fft.getBinCount(), windowCount);
        for (Index index = 0; index < windowCount; ++index) {
            // Subtracting the first sample first makes a constant window exactly zero.
            const auto segment = samples.segment(index * fft.getSize() / 2, fft.getSize());
            fft.getSignal() = segment - segment[0];
            const float mean = fft.getSignal().mean();
            fft.getSignal() = (fft.getSignal() - mean) * *m_window;
            fft.transformForward();
            spectra.col(index) = fft.getSpectrum();
        }
        return spectra;
    }

    void addSpectra(const Eigen::ArrayXXcf& spectra, const Eigen::ArrayXXcf& referenceSpectra)
    {
        for (Index index = 0; index < spectra.cols(); ++index) {
            m_power += spectra.col(index).abs2().cast<double>();
            m_crossSpectrum +=
                (referenceSpectra.col(index).conjugate() * spectra.col(index)).cast<std::complex<double>>();
        }
    }

    [[nodiscard]] ChannelMeasurement computeResult(const Measurement& measurement,
                                                   const ChannelAccumulator& reference) const
    {
        ChannelMeasurement result;
        result.levels = m_levelMeter.computeLevels();
        if (measurement.windowCount == 0)
            return result;
        Eigen::ArrayXd density = m_power / (static_cast<double>(measurement.windowCount) * m_sampleRate *
                                            m_window->cast<double>().square().sum());
        density.segment(1, density.size() - 2) *= 2; // the negative frequencies
        result.densityDb = 10 * density.log10();
        result.thirdOctaveDb =
            10 * integrateThirdOctaves(density, measurement.binFrequencies[1], measurement.bandFrequencies)
                     .log10();
        result.coherence = m_crossSpectrum.abs2() / (m_power * reference.m_power);
        result.delay = measureDelay(m_crossSpectrum, result.coherence, m_sampleRate);
        return result;
    }

private:
    const Signal* m_window;
    int m_sampleRate;
    LevelMeter m_levelMeter;
    Eigen::ArrayXd m_power;
    Eigen::ArrayXcd m_crossSpectrum;
};

/// Validates `request`, and returns a measurement with everything but the channels.
Measurement planMeasurement(const Recording& recording, const MeasurementRequest& request)
{
    Measurement measurement;
    measurement.range = request.range.getIntersection(recording.getSampleRange());
    if (measurement.range.isEmpty())
        throw Error(Tr::tr("The range to measure is samples %1 to %2; expected part of 0 to %3.")
                        .arg(request.range.begin)
                        .arg(request.range.end)
                        .arg(recording.getLength()));
    if (request.referenceChannel < 0 || request.referenceChannel >= recording.channels())
        throw Error(Tr::tr("The reference channel is %1; expected 1 to %2.")
                        .arg(request.referenceChannel + 1)
                        .arg(recording.channels()));
    if (request.windowLength < minMeasurementWindowLength ||
        !std::has_single_bit(static_cast<std::uint64_t>(request.windowLength)))
        throw Error(Tr::tr("The window length is %1; expected a power of two from %2.")
                        .arg(request.windowLength)
                        .arg(minMeasurementWindowLength));

    const Index length = measurement.range.getLength();
    const auto fittingLength = static_cast<Index>(std::bit_floor(static_cast<std::uint64_t>(length / 4)));
    measurement.windowLength = std::clamp(fittingLength, minMeasurementWindowLength, request.windowLength);
    if (fittingLength < minMeasurementWindowLength)
        return measurement;
    const Index hop = measurement.windowLength / 2;
    const int sampleRate = recording.getSampleRate();
    measurement.windowCount = length / hop - 1;
    measurement.binFrequencies = Eigen::ArrayXd::LinSpaced(hop + 1, 0, sampleRate / 2.0);
    measurement.bandFrequencies = listThirdOctaveCenters(sampleRate, measurement.binFrequencies[1]);
    return measurement;
}

} // namespace

Measurement measureChannels(const Recording& recording, const MeasurementRequest& request,
                            const ProgressCallback& progress)
{
    constexpr Index valuesPerBlock = Index{1} << 21; // of all channels
    Measurement measurement = planMeasurement(recording, request);
    const IndexRange range = measurement.range;
    const Index hop = measurement.windowLength / 2;
    const Index blockLength = roundUpToMultiple(valuesPerBlock / recording.channels(), hop);
    const Signal window = createHannWindow(measurement.windowLength);
    std::vector accumulators(recording.channels(), ChannelAccumulator(window, recording.getSampleRate()));
    const ChannelAccumulator& reference = accumulators[request.referenceChannel];

    for (Index begin = range.begin; begin < range.end; begin += blockLength) {
        progress(static_cast<double>(begin - range.begin) / static_cast<double>(range.getLength()));
        // A block's last window extends one hop into the next block.
        const AudioBuffer samples =
            readFiniteSamples(recording, {begin, std::min(range.end, begin + blockLength + hop)});
        const Index windowCount = std::clamp<Index>(samples.rows() / hop - 1, 0, measurement.windowCount);
        const Eigen::ArrayXXcf referenceSpectra =
            reference.computeSpectra(samples.col(request.referenceChannel), windowCount);
        runParallelLoop(recording.channels(), [&](Index channel, int /*worker*/) {
            ChannelAccumulator& accumulator = accumulators[channel];
            accumulator.getLevelMeter().addSamples(
                samples.col(channel).head(std::min(blockLength, samples.rows())));
            accumulator.addSpectra(accumulator.computeSpectra(samples.col(channel), windowCount),
                                   referenceSpectra);
        });
    }
    measurement.channels.resize(recording.channels());
    runParallelLoop(recording.channels(), [&](Index channel, int /*worker*/) {
        measurement.channels[channel] = accumulators[channel].computeResult(measurement, reference);
    });
    return measurement;
}

} // namespace micmend
