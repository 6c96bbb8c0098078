#include "core/diagnosis/ToneFit.h"

#include "core/diagnosis/EstimatorSupport.h"
#include "core/dsp/Quantile.h"

#include <numbers>

namespace micmend {
namespace {

constexpr double twoPi = 2 * std::numbers::pi;
constexpr double blockSeconds = 0.01;
constexpr Index smoothingRadius = 4; ///< blocks; rejects the neighboring mains harmonics
constexpr double degreesPerSecond = 6;
constexpr double degreePenalty = 4; ///< nats

IndexRange getBlock(IndexRange range, Index block, Index count)
{
    return IndexRange{block * range.getLength() / count, (block + 1) * range.getLength() / count}
        .getShiftedRange(range.begin);
}

/// One block of a complex exponential, from which any block follows by one rotation.
struct Oscillator {
    double frequency;
    Signal cosines;
    Signal sines;

    Oscillator(double cyclesPerSample, Index length)
        : frequency(cyclesPerSample), cosines(length), sines(length)
    {
        for (Index index = 0; index < length; ++index) {
            const std::complex<float> phasor(getPhasor(index));
            cosines[index] = phasor.real();
            sines[index] = phasor.imag();
        }
    }

    [[nodiscard]] std::complex<double> getPhasor(Index index) const
    {
        return std::polar(1.0, twoPi * frequency * static_cast<double>(index));
    }
};

Eigen::ArrayXcd smoothBlocks(const Eigen::ArrayXcd& blocks)
{
    const Eigen::ArrayXd window =
        createHannWindow(2 * smoothingRadius + 2).tail(2 * smoothingRadius + 1).cast<double>();
    return Eigen::ArrayXcd::NullaryExpr(blocks.size(), [&](Index block) {
        const IndexRange part = IndexRange{block, block + 1}
                                    .getExpandedRange(smoothingRadius)
                                    .getIntersection({0, blocks.size()});
        const auto weights = sliceRange(window, part.getShiftedRange(smoothingRadius - block));
        return (sliceRange(blocks, part) * weights).sum() / weights.sum();
    });
}

/// Returns the frequency in cycles per block, within ±`radius`, at which `blocks` have the most power.
double findPeakFrequency(const Eigen::ArrayXcd& blocks, double radius)
{
    const auto computePower = [&](double frequency) {
        const std::complex<double> rotation = std::polar(1.0, twoPi * frequency);
        std::complex<double> sum = 0;
        for (const std::complex<double> block : blocks)
            sum = sum * rotation + block;
        return std::norm(sum);
    };
    double best = 0;
    double step = std::min(radius, 0.25 / static_cast<double>(blocks.size()));
    for (int level = 0; level < 4 && radius > 0; ++level) {
        const double center = best;
        double bestPower = 0;
        for (Index index = -std::llround(radius / step); index <= std::llround(radius / step); ++index) {
            const double frequency = center + static_cast<double>(index) * step;
            if (const double power = computePower(frequency); power > bestPower) {
                bestPower = power;
                best = frequency;
            }
        }
        radius = step;
        step /= 4;
    }
    return best;
}

/// Sets the tone's envelope and significance from polynomials that are orthonormal under `weights`.
void fitEnvelope(Tone& tone, const Eigen::ArrayXcd& blocks, const Eigen::ArrayXd& weights, Index termCount)
{
    const Eigen::ArrayXd times = Eigen::ArrayXd::LinSpaced(blocks.size(), -1, 1);
    Eigen::ArrayXXd basis(blocks.size(), termCount);
    Eigen::ArrayXcd coefficients(termCount);
    for (Index term = 0; term < termCount; ++term) {
        Eigen::ArrayXd polynomial =
            term == 0 ? Eigen::ArrayXd::Ones(blocks.size()).eval() : (times * basis.col(term - 1)).eval();
        for (Index lower = std::max<Index>(0, term - 2); lower < term; ++lower)
            polynomial -= (weights * polynomial * basis.col(lower)).sum() * basis.col(lower);
        basis.col(term) = polynomial / std::sqrt((weights * polynomial.square()).sum());
        coefficients[term] = (blocks * (weights * basis.col(term))).sum();
    }
    // The highest terms hold only noise.
    const double noisePower =
        computeQuantile(coefficients.tail(termCount * 2 / 3).abs2().eval(), 0.5) / std::numbers::ln2 + 1e-30;
    Index usedCount = 1;
    double sum = 0;
    tone.significance = -degreePenalty;
    for (Index term = 0; term < termCount * 2 / 3; ++term) {
        sum += std::norm(coefficients[term]) / noisePower - degreePenalty;
        if (sum > tone.significance) {
            tone.significance = sum;
            usedCount = term + 1;
        }
    }
    tone.envelope = Eigen::ArrayXcd::Zero(blocks.size());
    for (Index term = 0; term < usedCount; ++term)
        tone.envelope += coefficients[term] * basis.col(term);
}

} // namespace

void Tone::addToSignal(Signal& signal, IndexRange part, float factor) const
{
    const Index blockLength = std::clamp<Index>(range.getLength() / envelope.size(), 1, 1024);
    const Oscillator oscillator(frequency, blockLength);
    const Signal ramp = Signal::LinSpaced(blockLength + 1, 0, 1).head(blockLength);
    const auto getAmplitudeAt = [&](Index index) {
        const double position = std::clamp(static_cast<double>((index - range.begin) * envelope.size()) /
                                                   static_cast<double>(range.getLength()) -
                                               0.5,
                                           0.0, static_cast<double>(envelope.size() - 1));
        const auto lower = static_cast<Index>(position);
        const std::complex<double> upper = envelope[std::min<Index>(lower + 1, envelope.size() - 1)];
        return envelope[lower] + (upper - envelope[lower]) * (position - static_cast<double>(lower));
    };
    for (Index begin = part.begin; begin < part.end; begin += blockLength) {
        const std::complex<double> phasor = oscillator.getPhasor(begin) * static_cast<double>(factor);
        const std::complex<float> first(getAmplitudeAt(begin) * phasor);
        const std::complex<float> change =
            std::complex<float>(getAmplitudeAt(begin + blockLength) * phasor) - first;
        const Index length = std::min(blockLength, part.end - begin);
        signal.segment(begin, length) += ((first.real() + change.real() * ramp) * oscillator.cosines -
                                          (first.imag() + change.imag() * ramp) * oscillator.sines)
                                             .head(length);
    }
}

Eigen::ArrayXcd demodulateSignal(const Signal& signal, IndexRange range, double frequency, Index count)
{
    const Oscillator oscillator(frequency, range.getLength() / count + 1);
    return Eigen::ArrayXcd::NullaryExpr(count, [&](Index index) {
        const IndexRange block = getBlock(range, index, count);
        const std::complex<double> sum(
            (sliceRange(signal, block) * oscillator.cosines.head(block.getLength())).sum(),
            -(sliceRange(signal, block) * oscillator.sines.head(block.getLength())).sum());
        return sum * oscillator.getPhasor(-block.begin) * (2.0 / static_cast<double>(block.getLength()));
    });
}

Tone fitTone(const Signal& signal, IndexRange range, double frequency, double searchRadius, int sampleRate)
{
    const double seconds = static_cast<double>(range.getLength()) / sampleRate;
    const Index blockCount = std::max<Index>(12, std::llround(seconds / blockSeconds));
    const double blockLength = static_cast<double>(range.getLength()) / static_cast<double>(blockCount);
    const Index termCount = std::clamp<Index>(std::llround(degreesPerSecond * seconds), 9, 60);
    Tone tone{frequency, range, Eigen::ArrayXcd::Zero(blockCount)};
    Eigen::ArrayXd weights = Eigen::ArrayXd::Ones(blockCount);
    Eigen::ArrayXcd blocks = demodulateSignal(signal, range, frequency, blockCount);
    for (int iteration = 0; iteration < 3; ++iteration) {
        if (iteration < 2 && searchRadius > 0) {
            tone.frequency += findPeakFrequency(blocks * weights, searchRadius * blockLength) / blockLength;
            blocks = demodulateSignal(signal, range, tone.frequency, blockCount);
            searchRadius /= 4;
        }
        fitEnvelope(tone, blocks, weights, termCount);
        // Smooth weights, since abrupt ones would modulate other frequencies onto this one.
        const Signal noisePowers =
            smoothCells(smoothCells(smoothBlocks(blocks - tone.envelope).abs2().cast<float>(), 6, 0), 4, 0);
        weights = (1 / (noisePowers + computeQuantile(noisePowers, 0.3) + 1e-24F)).cast<double>();
    }
    return tone;
}

} // namespace micmend
