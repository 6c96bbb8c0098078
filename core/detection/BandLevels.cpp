#include "core/detection/BandLevels.h"

#include "core/dsp/Quantile.h"

namespace micmend {
namespace {

constexpr double windowSeconds = 0.064;
constexpr Index minWindowLength = 64;
constexpr double bandRatio = 1.5;
constexpr Index firstBin = 2; ///< a DC offset reaches the bins below
constexpr Index minBandWidth = 3;
constexpr double maxFrequencyHz = 16000;
constexpr double maxRelativeFrequency = 0.42; ///< the recorder's anti-aliasing filter dominates above

} // namespace

ArraySpectra computeScanSpectra(const MaskedAudio& audio)
{
    const Index windowLength = std::max(minWindowLength, selectWindowLength(windowSeconds, audio.sampleRate));
    return {audio,
            windowLength,
            2,
            {},
            std::llround(maxFrequencyHz * static_cast<double>(windowLength) / audio.sampleRate) + 1};
}

BandLevels::BandLevels(const ArraySpectra& spectra)
    : grid(spectra.grid), binWidthHz(spectra.sampleRate / static_cast<double>(grid.windowLength))
{
    const Index endBin = getBins(0, std::min(maxFrequencyHz, maxRelativeFrequency * spectra.sampleRate)).end;
    for (Index begin = firstBin; begin < endBin; begin = bands.back().end) {
        const Index end =
            std::max<Index>(begin + minBandWidth, std::llround(static_cast<double>(begin) * bandRatio));
        bands.push_back({begin, end + (end - begin) / 2 > endBin ? endBin : end});
    }
    const Index stepCount = grid.getFramesWithin({0, grid.signalLength}).getLength() / framesPerStep;
    isHealthy.resize(std::ssize(spectra.channels), stepCount);
    Signal power;
    for (Index channel = 0; channel < getChannelCount(); ++channel) {
        Eigen::ArrayXXf& levels = channels.emplace_back(getBandCount(), stepCount);
        for (Index step = 0; step < stepCount; ++step) {
            const IndexRange frames = getFrames(step);
            isHealthy(channel, step) =
                spectra.isHealthy.row(channel).segment(frames.begin, framesPerStep).all();
            for (Index band = 0; band < getBandCount(); ++band) {
                const auto cells = spectra.channels[channel].block(bands[band].begin, frames.begin,
                                                                   bands[band].getLength(), framesPerStep);
                levels(band, step) = cells.abs2().mean();
            }
        }
        levels = 10 * (levels + 1e-20F).log10();
    }
}

IndexRange BandLevels::getBins(double lowHz, double highHz) const
{
    return IndexRange{std::llround(lowHz / binWidthHz), std::llround(highHz / binWidthHz)}.getIntersection(
        {firstBin, grid.getBinCount()});
}

IndexRange BandLevels::getSampleRange(IndexRange steps) const
{
    const Index stepLength = framesPerStep * grid.getHop();
    return {steps.begin * stepLength,
            steps.end == getStepCount() ? grid.signalLength : steps.end * stepLength + grid.getHop()};
}

void BandLevels::maskSamples(Index channel, IndexRange samples)
{
    const Index stepLength = framesPerStep * grid.getHop();
    for (Index step = std::max<Index>(0, samples.begin - grid.getHop()) / stepLength;
         step < getStepCount() && step * stepLength < samples.end; ++step)
        isHealthy(channel, step) = false;
}

float BandLevels::computeMedianOfOthers(Index channel, Index step,
                                        const std::function<float(Index)>& getValue) const
{
    std::vector<float> values;
    for (Index other = 0; other < getChannelCount(); ++other) {
        if (other != channel && isHealthy(other, step))
            values.push_back(getValue(other));
    }
    return computeQuantile(values, 0.5);
}

Signal computePhaseAgreement(const ArraySpectra& spectra, const BandLevels& levels, Index first, Index second,
                             IndexRange bins)
{
    return Signal::NullaryExpr(levels.getStepCount(), [&](Index step) {
        if (bins.isEmpty() || !levels.isHealthy(first, step) || !levels.isHealthy(second, step))
            return NAN;
        const auto getCells = [&](Index channel) {
            return spectra.channels[channel].block(bins.begin, BandLevels::getFrames(step).begin,
                                                   bins.getLength(), BandLevels::framesPerStep);
        };
        const Eigen::ArrayXXcf products = getCells(first) * getCells(second).conjugate();
        return (products.real() / (products.abs2() + 1e-36F).sqrt()).mean();
    });
}

} // namespace micmend
