#pragma once

#include "app/gui/tabs/repair/TileCache.h"
#include "core/features/FrequencyAxis.h"

#include <QPainter>

namespace micmend {

/// The scales that all lanes share.
struct LaneScales {
    ValueRange samples; ///< the visible range, in fractional sample indices
    int pixelCount = 1; ///< the width that shows `samples`
    int windowLength = 0;
    FrequencyAxis frequencyAxis;
    ValueRange frequencyPositions; ///< the visible part of `frequencyAxis`
    ValueRange levelRangeDb;
    float maxAmplitude = 1; ///< at the top of a waveform

    [[nodiscard]] double getSamplesPerPixel() const { return samples.getLength() / pixelCount; }

    /// Returns the samples under the pixel column `x`, counted from the lane's left edge; at least one.
    [[nodiscard]] IndexRange getPixelSamples(int x) const;

    /// Returns the tile level whose columns are one to two pixels wide.
    [[nodiscard]] int getTileLevel() const;

    /// Returns the fractions of the Nyquist frequency that the pixel row `y` of `rowCount` covers, from the
    /// top.
    [[nodiscard]] ValueRange getRowBand(int y, int rowCount) const;
};

/// Draws one channel of a recording from what a TileCache holds. It never waits for a tile.
class LanePainter {
public:
    LanePainter(const TileCache& cache, const LaneScales& scales, const RecordingPtr& recording, int channel);

    /// Returns the tiles at `level` that cover the visible range.
    [[nodiscard]] std::vector<TileKey> listTiles(int level) const;

    /// `palette` has the colors from the lowest level to the highest.
    void paintSpectrogram(QPainter& painter, const QRect& rect, const QList<QRgb>& palette) const;
    void paintWaveform(QPainter& painter, const QRect& rect, const QColor& color) const;

    /// Each returns nullopt if its tile is not computed yet.
    [[nodiscard]] std::optional<WaveformBlock> findWaveformBlock(IndexRange samples) const;
    [[nodiscard]] std::optional<double> findLevelDb(Index sample, ValueRange band) const;

private:
    void paintSamples(QPainter& painter, const QRect& rect, const QColor& color) const;

    const TileCache& m_cache;
    const LaneScales& m_scales;
    TileKey m_key; ///< at the level of `m_scales`
    const WaveformSummary* m_summary;

    // The last lookup of findWaveformBlock(), which serves many pixels.
    mutable IndexRange m_lastRange;
    mutable const SpectrogramTile* m_lastTile = nullptr;
};

} // namespace micmend
