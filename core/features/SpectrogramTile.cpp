#include "core/features/SpectrogramTile.h"

#include "core/dsp/Fft.h"

#include <bit>
#include <numbers>
#include <numeric>
#include <ranges>

namespace micmend {
namespace {

/// Fills tiles from samples, one column at a time.
class ColumnAnalyzer {
public:
    ColumnAnalyzer(int level, Index windowLength)
        : m_coverage(Index{1} << (level <= TilePosition::maxExactLevel ? level : sampledLevel)),
          m_blockLength(getBlockLength(level)), m_window(createHannWindow(windowLength)), m_fft(windowLength),
          m_power(m_fft.getBinCount())
    {
        m_window *= 2 / m_window.sum(); // a full-scale sine then has power 1
    }

    /// Returns the number of samples around a column's center that analyzeColumn() reads.
    [[nodiscard]] Index getInputLength() const { return m_coverage + m_window.size(); }

    [[nodiscard]] SpectrogramTile createTile(TilePosition position) const
    {
        const int blocksPerColumnLog2 = std::countr_zero(static_cast<unsigned>(m_coverage / m_blockLength));
        return {position,
                std::vector<SpectrogramTile::Row>(m_fft.getBinCount()),
                {position.level - blocksPerColumnLog2, position.getSampleRange().begin, {}}};
    }

    /// Columns must be passed in order.
    void analyzeColumn(const Eigen::Ref<const Signal>& input, Index column, SpectrogramTile& tile)
    {
        constexpr float minPower = 1e-20F;
        constexpr float maxPower = 1e20F;
        constexpr float stepsPerNeper = 10 * SpectrogramTile::stepsPerDb / std::numbers::ln10_v<float>;
        const Index windowCount = std::max<Index>(1, 2 * m_coverage / m_window.size());
        const Index hop = m_coverage / windowCount;
        m_power.setZero();
        for (Index window = 0; window < windowCount; ++window) {
            m_fft.getSignal() = m_window * input.segment(window * hop + hop / 2, m_window.size());
            m_fft.transformForward();
            m_power += m_fft.getSpectrum().abs2();
        }
        m_power =
            (m_power / static_cast<float>(windowCount)).min(maxPower).max(minPower).log() * stepsPerNeper;
        for (Index bin = 0; bin < m_power.size(); ++bin)
            tile.bins[bin][column] = static_cast<std::int16_t>(m_power[bin]);
        for (Index offset = 0; offset < m_coverage; offset += m_blockLength)
            tile.waveform.blocks.push_back(
                WaveformBlock::fromSamples(input.segment(m_window.size() / 2 + offset, m_blockLength)));
    }

private:
    static constexpr int sampledLevel = 11; ///< log2 of the samples analyzed per column above maxExactLevel

    /// A column is up to two pixels wide, so its waveform has four blocks.
    static Index getBlockLength(int level)
    {
        if (level > TilePosition::maxExactLevel)
            return Index{1} << sampledLevel;
        return level == TilePosition::minLevel ? 1 : Index{1} << (level - 2);
    }

    Index m_coverage; ///< samples analyzed per column
    Index m_blockLength;
    Signal m_window;
    Fft m_fft;
    Signal m_power;
};

/// The limit keeps the FFT finite for floating-point files with corrupt samples.
AudioBuffer readPaddedSamples(const Recording& recording, IndexRange range)
{
    constexpr float maxMagnitude = 1e9F;
    AudioBuffer samples = AudioBuffer::Zero(range.getLength(), recording.channels());
    if (const IndexRange part = range.getIntersection(recording.getSampleRange()); !part.isEmpty())
        samples.middleRows(part.begin - range.begin, part.getLength()) =
            readFiniteSamples(recording, part).min(maxMagnitude).max(-maxMagnitude);
    return samples;
}

} // namespace

SpectrogramTile::Row SpectrogramTile::computeRow(ValueRange band) const
{
    const Index lastBin = std::ssize(bins) - 1;
    const ValueRange binRange{band.low * static_cast<double>(lastBin),
                              band.high * static_cast<double>(lastBin)};
    if (binRange.getLength() < 1) {
        constexpr int weightScale = 256;
        const double center =
            std::clamp(std::midpoint(binRange.low, binRange.high), 0.0, static_cast<double>(lastBin));
        const Index lowerBin = std::min(static_cast<Index>(center), lastBin - 1);
        const auto weight = static_cast<int>(weightScale * (center - static_cast<double>(lowerBin)));
        Row row = bins[lowerBin];
        const Row upper = bins[lowerBin + 1];
        for (std::size_t column = 0; column < row.size(); ++column)
            row[column] =
                static_cast<std::int16_t>(row[column] + (upper[column] - row[column]) * weight / weightScale);
        return row;
    }
    const Index firstBin = std::clamp<Index>(std::llround(std::ceil(binRange.low)), 0, lastBin);
    Row row = bins[firstBin];
    for (Index bin = firstBin + 1; bin <= std::min(static_cast<Index>(binRange.high), lastBin); ++bin) {
        for (std::size_t column = 0; column < row.size(); ++column)
            row[column] = std::max(row[column], bins[bin][column]);
    }
    return row;
}

std::vector<SpectrogramTile> computeSpectrogramTiles(const Recording& recording, TilePosition position,
                                                     Index windowLength, const std::vector<int>& channels)
{
    constexpr Index maxReadLength = 1 << 15;
    ColumnAnalyzer analyzer(position.level, windowLength);
    const Index hop = Index{1} << position.level;
    const Index inputLength = analyzer.getInputLength();
    const Index columnsPerRead = position.level <= TilePosition::maxExactLevel
                                     ? std::min(maxReadLength / hop, TilePosition::columnCount)
                                     : 1;
    std::vector tiles(channels.size(), analyzer.createTile(position));
    for (Index first = 0; first < TilePosition::columnCount; first += columnsPerRead) {
        // A sampled column that the recording's end cuts is analyzed before that end.
        const Index center = position.getSampleRange().begin + first * hop + hop / 2;
        const Index begin = columnsPerRead > 1
                                ? center - inputLength / 2
                                : std::min(center - inputLength / 2, recording.getLength() - inputLength);
        const AudioBuffer samples =
            readPaddedSamples(recording, {begin, begin + (columnsPerRead - 1) * hop + inputLength});
        for (auto&& [channel, tile] : std::views::zip(channels, tiles)) {
            for (Index column = 0; column < columnsPerRead; ++column)
                analyzer.analyzeColumn(samples.col(channel).segment(column * hop, inputLength),
                                       first + column, tile);
        }
    }
    return tiles;
}

} // namespace micmend
