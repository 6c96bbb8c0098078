#include "app/gui/tabs/repair/LanePainter.h"

#include "widgets/Theme.h"

#include <QtMath>

#include <cmath>
#include <numeric>

namespace micmend {
namespace {

double getAmplitudeY(float amplitude, const QRect& rect, float maxAmplitude)
{
    return rect.top() + (rect.height() - 1) * (1 - std::clamp(amplitude / maxAmplitude, -1.0F, 1.0F)) / 2.0;
}

/// Colors `columns` of `image`, whose column 0 is `firstColumn`, from `tile`. Columns are at `level`.
void fillColumns(QImage& image, Index firstColumn, IndexRange columns, int level, const SpectrogramTile& tile,
                 const std::vector<ValueRange>& rowBands, ValueRange levelRangeDb, const QList<QRgb>& palette)
{
    constexpr int fractionBits = 14;
    const auto minLevel = static_cast<int>(levelRangeDb.low * SpectrogramTile::stepsPerDb);
    const int levelSpan =
        std::max(1, static_cast<int>(levelRangeDb.getLength() * SpectrogramTile::stepsPerDb));
    const int colorScale = static_cast<int>((palette.size() - 1) << fractionBits) / levelSpan;
    const Index firstSample = tile.position.getSampleRange().begin;
    const int tileLevel = tile.position.level;
    const QRgb* colors = palette.constData();
    for (int y = 0; y < image.height(); ++y) {
        const SpectrogramTile::Row row = tile.computeRow(rowBands[y]);
        auto* pixels = reinterpret_cast<QRgb*>(image.scanLine(y));
        for (Index column = columns.begin; column < columns.end; ++column) {
            const int value = row[((column << level) - firstSample) >> tileLevel] - minLevel;
            pixels[column - firstColumn] =
                colors[(std::clamp(value, 0, levelSpan) * colorScale) >> fractionBits];
        }
    }
}

} // namespace

IndexRange LaneScales::getPixelSamples(int x) const
{
    const auto begin = static_cast<Index>(samples.low + x * getSamplesPerPixel());
    return {begin, std::max(begin + 1, static_cast<Index>(samples.low + (x + 1) * getSamplesPerPixel()))};
}

int LaneScales::getTileLevel() const
{
    return std::max(TilePosition::minLevel, static_cast<int>(std::ceil(std::log2(getSamplesPerPixel()))));
}

ValueRange LaneScales::getRowBand(int y, int rowCount) const
{
    const auto getEdge = [&](int row) {
        return frequencyAxis.getFrequency(frequencyPositions.high -
                                          frequencyPositions.getLength() * row / rowCount) /
               frequencyAxis.nyquistHz;
    };
    return {getEdge(y + 1), getEdge(y)};
}

LanePainter::LanePainter(const TileCache& cache, const LaneScales& scales, const RecordingPtr& recording,
                         int channel)
    : m_cache(cache), m_scales(scales),
      m_key{recording, scales.windowLength, {scales.getTileLevel()}, channel},
      m_summary(scales.getTileLevel() > TilePosition::maxExactLevel ? cache.findSummary(recording) : nullptr)
{
}

std::vector<TileKey> LanePainter::listTiles(int level) const
{
    const Index end = std::min(static_cast<Index>(m_scales.samples.high) + 1, m_key.recording->getLength());
    std::vector<TileKey> keys;
    for (auto position = TilePosition::fromSample(level, static_cast<Index>(m_scales.samples.low));
         position.getSampleRange().begin < end; ++position.index)
        keys.emplace_back(m_key).position = position;
    return keys;
}

void LanePainter::paintSpectrogram(QPainter& painter, const QRect& rect, const QList<QRgb>& palette) const
{
    const int level = m_key.position.level;
    const ValueRange visible{std::ldexp(m_scales.samples.low, -level),
                             std::ldexp(m_scales.samples.high, -level)};
    const IndexRange columns{static_cast<Index>(visible.low), static_cast<Index>(std::ceil(visible.high))};
    QImage image(static_cast<int>(columns.getLength()), rect.height(), QImage::Format_RGB32);
    image.fill(theme::blendColors(theme::getBackgroundColor(), theme::getLineColor(), 0.35));
    std::vector<ValueRange> rowBands;
    rowBands.reserve(rect.height());
    for (int y = 0; y < rect.height(); ++y)
        rowBands.push_back(m_scales.getRowBand(y, rect.height()));

    for (Index column = columns.begin; column < columns.end;) {
        // A substitute tile ends where one of the next finer level, which is preferred to it, may begin.
        const SpectrogramTile* tile = m_cache.findBestTile(m_key, column << level);
        const int runLevel = tile != nullptr && tile->position.level == level ? level : level - 1;
        const Index end = std::min(
            columns.end, TilePosition::fromSample(runLevel, column << level).getSampleRange().end >> level);
        if (tile != nullptr)
            fillColumns(image, columns.begin, {column, end}, level, *tile, rowBands, m_scales.levelRangeDb,
                        palette);
        column = end;
    }
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(
        QRectF(rect), image,
        QRectF(visible.low - static_cast<double>(columns.begin), 0, visible.getLength(), rect.height()));
}

void LanePainter::paintWaveform(QPainter& painter, const QRect& rect, const QColor& color) const
{
    const QColor background = theme::blendColors(theme::getBackgroundColor(), theme::getLineColor(), 0.18);
    if (m_scales.getSamplesPerPixel() < 1) {
        painter.fillRect(rect, background);
        paintSamples(painter, rect, color);
        return;
    }
    // Writing pixels is several times faster than drawing two lines for each column.
    QImage image(rect.size(), QImage::Format_RGB32);
    image.fill(background);
    auto* pixels = reinterpret_cast<QRgb*>(image.bits());
    const QRect imageRect = image.rect();
    const auto fillColumn = [&](int x, float low, float high, QRgb rgb) {
        const int bottom = qRound(getAmplitudeY(low, imageRect, m_scales.maxAmplitude));
        for (int y = qRound(getAmplitudeY(high, imageRect, m_scales.maxAmplitude)); y <= bottom; ++y)
            pixels[y * rect.width() + x] = rgb;
    };
    const bool showsRms = m_scales.getTileLevel() > TilePosition::minLevel;
    const QRgb rmsRgb = color.rgb();
    const QRgb peakRgb = showsRms ? theme::blendColors(background, color, 0.62).rgb() : rmsRgb;
    for (int x = 0; x < rect.width(); ++x) {
        IndexRange samples = m_scales.getPixelSamples(x);
        samples.end += showsRms ? 0 : 1; // joins the column to the next
        const std::optional<WaveformBlock> block = findWaveformBlock(samples);
        if (!block)
            continue;
        fillColumn(x, block->minimum, block->maximum, peakRgb);
        if (const float rms = std::sqrt(block->meanSquare); showsRms)
            fillColumn(x, std::clamp(-rms, block->minimum, block->maximum),
                       std::clamp(rms, block->minimum, block->maximum), rmsRgb);
    }
    painter.drawImage(rect.topLeft(), image);
}

/// Joins the samples with lines, and marks each where there is room.
void LanePainter::paintSamples(QPainter& painter, const QRect& rect, const QColor& color) const
{
    constexpr double minMarkerSpacing = 6; // pixels
    const double pixelsPerSample = 1 / m_scales.getSamplesPerPixel();
    const Index end = std::min(static_cast<Index>(m_scales.samples.high) + 2, m_key.recording->getLength());
    QList<QPointF> points;
    for (auto sample = static_cast<Index>(m_scales.samples.low); sample < end; ++sample) {
        if (const std::optional<WaveformBlock> block = findWaveformBlock({sample, sample + 1}))
            points.append(
                {rect.left() + (static_cast<double>(sample) - m_scales.samples.low) * pixelsPerSample,
                 getAmplitudeY(std::midpoint(block->minimum, block->maximum), rect, m_scales.maxAmplitude) +
                     0.5});
    }
    painter.save();
    painter.setClipRect(rect);
    painter.fillRect(rect.left(), rect.center().y(), rect.width(), 1, theme::getLineColor());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(color, 0));
    painter.drawPolyline(points);
    painter.setRenderHint(QPainter::Antialiasing, false);
    for (const QPointF& point : pixelsPerSample >= minMarkerSpacing ? points : QList<QPointF>())
        painter.fillRect(qFloor(point.x()) - 1, qFloor(point.y()) - 1, 3, 3, color);
    painter.restore();
}

std::optional<WaveformBlock> LanePainter::findWaveformBlock(IndexRange samples) const
{
    if (m_summary != nullptr)
        return m_summary->summarizeRange(m_key.channel, samples);
    if (!m_lastRange.containsIndex(samples.begin)) {
        m_lastRange = TilePosition::fromSample(m_key.position.level - 1, samples.begin).getSampleRange();
        m_lastTile = m_cache.findBestTile(m_key, samples.begin);
    }
    if (m_lastTile == nullptr)
        return std::nullopt;
    WaveformBlock block = m_lastTile->waveform.summarizeRange(samples);
    // A pixel column may extend into the next tile, whose peaks must not be lost.
    const Index tileEnd = m_lastTile->position.getSampleRange().end;
    if (const SpectrogramTile* next =
            samples.end > tileEnd ? m_cache.findBestTile(m_key, tileEnd) : nullptr) {
        const WaveformBlock rest = next->waveform.summarizeRange({tileEnd, samples.end});
        block.minimum = std::min(block.minimum, rest.minimum);
        block.maximum = std::max(block.maximum, rest.maximum);
    }
    return block;
}

std::optional<double> LanePainter::findLevelDb(Index sample, ValueRange band) const
{
    const SpectrogramTile* tile = m_cache.findBestTile(m_key, sample);
    if (tile == nullptr)
        return std::nullopt;
    const Index column = (sample - tile->position.getSampleRange().begin) >> tile->position.level;
    return static_cast<double>(tile->computeRow(band)[column]) / SpectrogramTile::stepsPerDb;
}

} // namespace micmend
