#pragma once

#include "core/features/FeatureTensor.h"
#include "widgets/ColorScale.h"

#include <qcustomplot.h>

#include <span>

namespace micmend {

/// Creates a plot without an axis rect. Mouse events pass through to `parent`.
QCustomPlot* createEmptyPlot(QWidget* parent);

/// Queues a replot of a plot from createEmptyPlot(). A hidden plot is replotted when it is shown.
void scheduleReplot(QCustomPlot& plot);

void styleAxis(QCPAxis* axis);

/// Creates kHz ticks for an axis that shows `bands` over `pixels` pixels, at least `spacing` scaled pixels
/// apart.
QSharedPointer<QCPAxisTicker> createFrequencyTicker(ValueRange bands, int pixels, int spacing = 15);

/// Copies `values` (rows × columns) into `map`. Column i is centered on x = `first` + i × `step`.
void fillColorMap(QCPColorMap& map, const FeatureMatrix& values, double first, double step);

/// Returns the width of a color bar in pixels, including its tick labels and title.
int getColorBarWidth();
QCPColorScale* addColorBar(QCPLayoutGrid& grid, int row, int column, int tickCount);

/// Returns the 256 colors of ColorScale::Kind::Levels, from the lowest level to the highest.
QList<QRgb> createLevelPalette();

void applyColorScale(QCPColorMap& map, const ColorScale& scale);
void applyColorScale(QCPColorScale& bar, const ColorScale& scale);

/// Creates an item that uses the bottom and left axes of `rect` and is clipped to it.
template <typename Item>
Item* createPlotItem(QCPAxisRect& rect)
{
    auto* item = new Item(rect.parentPlot());
    item->setClipAxisRect(&rect);
    item->setClipToAxisRect(true);
    for (QCPItemPosition* position : item->positions()) {
        position->setAxes(rect.axis(QCPAxis::atBottom), rect.axis(QCPAxis::atLeft));
        position->setAxisRect(&rect);
    }
    return item;
}

/// Compares two contiguous arrays bitwise, so that NaN equals NaN.
template <typename Values>
bool hasSameBits(const Values& first, const Values& second)
{
    const auto toBytes = [](const Values& values) {
        return QByteArrayView(std::as_bytes(std::span(values.data(), values.size())));
    };
    return toBytes(first) == toBytes(second);
}

} // namespace micmend
