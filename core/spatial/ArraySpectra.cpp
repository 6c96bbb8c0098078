#include "core/spatial/ArraySpectra.h"

#include <ranges>

namespace micmend {
namespace {

Stft createStft(const StftGrid& grid)
{
    return {createHannWindow(grid.windowLength), static_cast<double>(grid.getHop())};
}

Index divideRoundingDown(Index value, Index divisor)
{
    return value / divisor - (value % divisor < 0 ? 1 : 0);
}

} // namespace

float MaskedAudio::computeDcOffset(Index channel) const
{
    RangeList healthy = complementRanges(faultyRanges[channel], {0, samples.rows()});
    if (healthy.empty())
        healthy = {{0, samples.rows()}};
    double sum = 0;
    for (const IndexRange range : healthy)
        sum += samples.col(channel).segment(range.begin, range.getLength()).cast<double>().sum();
    return static_cast<float>(sum / static_cast<double>(std::max<Index>(1, sumLengths(healthy))));
}

Index selectWindowLength(double seconds, int sampleRate)
{
    return Index{1} << std::max(4L, std::lround(std::log2(seconds * sampleRate)));
}

IndexRange StftGrid::getFramesWithin(IndexRange samples) const
{
    return IndexRange{divideRoundingDown(samples.begin - 1, getHop()) + overlap,
                      divideRoundingDown(samples.end, getHop())}
        .getIntersection({0, getFrameCount()});
}

IndexRange StftGrid::getFramesOverlapping(IndexRange samples) const
{
    return IndexRange{divideRoundingDown(samples.begin, getHop()),
                      divideRoundingDown(samples.end - 1, getHop()) + overlap}
        .getIntersection({0, getFrameCount()});
}

Eigen::ArrayXXcf StftGrid::computeSpectra(const Eigen::Ref<const Signal>& signal) const
{
    Stft stft = createStft(*this);
    Eigen::ArrayXXcf spectra(getBinCount(), getFrameCount());
    for (Index frame = 0; frame < spectra.cols(); ++frame)
        spectra.col(frame) = stft.computeSpectrum(signal, frame + 1 - overlap);
    return spectra;
}

Signal StftGrid::synthesizeSignal(const Eigen::ArrayXXcf& spectra) const
{
    return createStft(*this).synthesizeSignal(
        signalLength, [&](Index frame) -> Eigen::ArrayXcf { return spectra.col(frame + overlap - 1); });
}

ArraySpectra::ArraySpectra(const MaskedAudio& audio, Index windowLength, Index overlap,
                           std::span<const Index> selectedChannels, Index maxBinCount)
    : grid{windowLength, overlap, audio.samples.rows()}, sampleRate(audio.sampleRate),
      channels(audio.samples.cols()),
      isHealthy(Eigen::ArrayXX<bool>::Constant(audio.samples.cols(), grid.getFrameCount(), true))
{
    for (Index channel = 0; channel < audio.samples.cols(); ++channel) {
        for (const IndexRange range : audio.faultyRanges[channel]) {
            if (const IndexRange frames = grid.getFramesOverlapping(range); !frames.isEmpty())
                isHealthy.row(channel).segment(frames.begin, frames.getLength()).setConstant(false);
        }
        if (selectedChannels.empty() || std::ranges::contains(selectedChannels, channel))
            channels[channel] =
                grid.computeSpectra(audio.samples.col(channel) - audio.computeDcOffset(channel));
        if (channels[channel].rows() > maxBinCount)
            channels[channel] = channels[channel].topRows(maxBinCount).eval();
    }
}

} // namespace micmend
