#include "core/diagnosis/EstimatorSupport.h"
#include "core/diagnosis/ToneFit.h"
#include "core/dsp/Quantile.h"

#include <bit>

namespace micmend {
namespace {

constexpr double minToneSeconds = 0.1;
constexpr double minToneHz = 20;
constexpr std::size_t maxPeakCount = 64;
constexpr int maxHarmonicCount = 40;
constexpr double minPeakSignificance = 20;
constexpr double minHarmonicSignificance = 2;
constexpr double minRelativeAmplitude = 1e-3;

struct Peak {
    double frequency; ///< cycles per sample
    double radius;
    float power;
};

/// Returns the narrow spectral peaks that persist through `range`, strongest first.
std::vector<Peak> findSteadyPeaks(const Signal& signal, IndexRange range, int sampleRate)
{
    constexpr Index floorRadius = 16;
    const StftGrid grid{
        std::min(selectWindowLength(0.4, sampleRate),
                 static_cast<Index>(std::bit_floor(static_cast<std::uint64_t>(range.getLength())))),
        2, range.getLength()};
    const IndexRange frames = grid.getFramesWithin({0, range.getLength()});
    const Eigen::ArrayXXf powers = grid.computeSpectra(sliceRange(signal, range))
                                       .middleCols(frames.begin, frames.getLength())
                                       .abs2()
                                       .transpose();
    const Signal medians =
        Signal::NullaryExpr(powers.cols(), [&](Index bin) { return computeQuantile(powers.col(bin), 0.5); });
    const float threshold = 3 + 20 / static_cast<float>(frames.getLength());
    const double binWidth = 1 / static_cast<double>(grid.windowLength);
    std::vector<Peak> peaks;
    for (Index bin = std::max<Index>(2, std::llround(minToneHz / sampleRate / binWidth));
         bin < medians.size() - 2; ++bin) {
        const IndexRange neighbors =
            IndexRange{bin, bin + 1}.getExpandedRange(floorRadius).getIntersection({0, medians.size()});
        if (medians[bin] >= medians.segment(bin - 2, 5).maxCoeff() &&
            medians[bin] > threshold * computeQuantile(sliceRange(medians, neighbors), 0.4))
            peaks.push_back({static_cast<double>(bin) * binWidth, binWidth, medians[bin]});
    }
    std::ranges::stable_sort(peaks, std::greater{}, &Peak::power);
    peaks.resize(std::min(peaks.size(), maxPeakCount));
    return peaks;
}

/// Returns the harmonic number of `frequency` if it is a multiple of `fundamental` within 0.6%, or else 0.
int getHarmonicNumber(double frequency, double fundamental)
{
    const auto number = static_cast<int>(std::lround(frequency / fundamental));
    return number <= maxHarmonicCount && std::abs(frequency - number * fundamental) < 0.006 * frequency
               ? number
               : 0;
}

/// Returns the mains frequency, in cycles per sample, whose harmonics hold most of the power of `tones`.
std::optional<double> findMainsFrequency(const std::vector<Tone>& tones, int sampleRate)
{
    double totalPower = 0;
    for (const Tone& tone : tones)
        totalPower += std::pow(tone.getAmplitude(), 2);
    std::optional<double> best;
    double bestPower = totalPower / 2;
    for (const double nominalHz : {50.0, 60.0}) {
        double power = 0;
        double weightedSum = 0;
        for (const Tone& tone : tones) {
            if (const int number = getHarmonicNumber(tone.frequency, nominalHz / sampleRate); number > 0) {
                power += std::pow(tone.getAmplitude(), 2);
                weightedSum += std::pow(tone.getAmplitude(), 2) * tone.frequency / number;
            }
        }
        if (power > bestPower) {
            bestPower = power;
            best = weightedSum / power;
        }
    }
    return best;
}

class HumFitter {
public:
    explicit HumFitter(const FaultSegment& segment)
        : m_segment(segment), m_sampleRate(segment.getSampleRate()),
          m_residual(segment.observed - segment.predicted)
    {
    }

    /// Returns the part of the span in which the strongest tone is near its usual amplitude.
    [[nodiscard]] IndexRange findCoarseRange() const
    {
        const IndexRange span = m_segment.span;
        const Index blockCount = span.getLength() / m_segment.countSamples(minToneSeconds);
        for (const Peak& peak : findSteadyPeaks(m_residual, span, m_sampleRate)) {
            const Eigen::ArrayXd amplitudes =
                demodulateSignal(m_residual, span, peak.frequency, blockCount).abs();
            const double amplitude = computeQuantile(amplitudes, 0.6);
            if (isInHealthyAudio(peak.frequency, amplitude))
                continue;
            const Eigen::ArrayX<bool> isPresent = amplitudes > 0.5 * amplitude;
            const IndexRange blocks = getBoundingRange(findTrueRuns(isPresent));
            if (blocks.getLength() < 4)
                break;
            return {span.begin + (blocks.begin == 0 ? 0 : (blocks.begin + 1) * span.getLength() / blockCount),
                    blocks.end == blockCount ? span.end
                                             : span.begin + (blocks.end - 1) * span.getLength() / blockCount};
        }
        return span;
    }

    std::optional<SpanModel> fitTones(IndexRange range)
    {
        m_tones.clear();
        m_remainder = m_residual;
        if (range.getLength() < m_segment.countSamples(minToneSeconds))
            return std::nullopt;
        const std::vector<Peak> peaks = findSteadyPeaks(m_residual, range, m_sampleRate);
        for (const Peak& peak : peaks)
            addTone(fitTone(m_remainder, range, peak.frequency, peak.radius, m_sampleRate),
                    minPeakSignificance);
        if (const std::optional<double> mains = findMainsFrequency(m_tones, m_sampleRate)) {
            for (int number = 1; number <= maxHarmonicCount && number * *mains < 0.49; ++number) {
                const auto isFitted = [&](const Tone& tone) {
                    return getHarmonicNumber(tone.frequency, *mains) == number;
                };
                if (std::ranges::none_of(m_tones, isFitted))
                    addTone(fitTone(m_remainder, range, number * *mains, 0, m_sampleRate),
                            minHarmonicSignificance);
            }
        }
        // Each tone is fitted again without the others, and without its own image at the negative frequency.
        for (Tone& tone : m_tones) {
            tone.addToSignal(m_remainder, m_segment.span, 1);
            tone = fitTone(m_remainder, range, tone.frequency, 0, m_sampleRate);
            tone.addToSignal(m_remainder, m_segment.span, -1);
        }
        return m_tones.empty() ? std::nullopt : std::optional(SpanModel{m_remainder});
    }

    [[nodiscard]] FaultEstimate createEstimate(IndexRange range) const
    {
        const Tone& strongest = *std::ranges::max_element(m_tones, {}, &Tone::getAmplitude);
        const std::optional<double> mains = findMainsFrequency(m_tones, m_sampleRate);
        FaultEstimate estimate{.kind = FaultKind::Hum, .ranges = {range}};
        estimate.parameters.frequencyHz = mains.value_or(strongest.frequency) * m_sampleRate;
        estimate.parameters.harmonicCount =
            static_cast<int>(std::ranges::count_if(m_tones, [&](const Tone& tone) {
                return getHarmonicNumber(tone.frequency, mains.value_or(strongest.frequency)) > 0;
            }));
        estimate.corrected = replaceRanges(m_segment.observed, m_remainder + m_segment.predicted, {range});
        return completeAdditiveEstimate(m_segment, std::move(estimate));
    }

private:
    [[nodiscard]] bool isInHealthyAudio(double frequency, double amplitude) const
    {
        std::vector<double> amplitudes;
        for (const IndexRange range : m_segment.getHealthyRanges()) {
            if (const Index count = range.getLength() / m_segment.countSamples(0.3); count > 0)
                amplitudes.append_range(demodulateSignal(m_residual, range, frequency, count).abs().eval());
        }
        return computeQuantile(amplitudes, 0.3) > 0.5 * amplitude;
    }

    void addTone(Tone tone, double minSignificance)
    {
        // Speech and music have peaks too, but their amplitude is not steady.
        const double amplitude = tone.getAmplitude();
        const bool isSteady = amplitude * amplitude > 0.7 * tone.envelope.abs2().mean();
        const bool isNegligible =
            !m_tones.empty() && amplitude < minRelativeAmplitude * m_tones.front().getAmplitude();
        if (tone.significance < minSignificance || !isSteady || isNegligible ||
            isInHealthyAudio(tone.frequency, amplitude))
            return;
        tone.addToSignal(m_remainder, m_segment.span, -1);
        m_tones.push_back(std::move(tone));
    }

    const FaultSegment& m_segment;
    int m_sampleRate;
    Signal m_residual;
    Signal m_remainder; ///< the residual minus the tones, over the span
    std::vector<Tone> m_tones;
};

} // namespace

OptionalEstimate estimateHum(const FaultSegment& segment)
{
    if (segment.span.getLength() < segment.countSamples(minToneSeconds))
        return std::nullopt;
    HumFitter fitter(segment);
    const IndexRange range = fitModelAndEdges(segment, fitter.findCoarseRange(),
                                              [&](IndexRange fitted) { return fitter.fitTones(fitted); });
    return range.isEmpty() ? std::nullopt : std::optional(fitter.createEstimate(range));
}

} // namespace micmend
