#include "widgets/PlotStyle.h"

#include "core/features/LogMelConfig.h"
#include "widgets/Theme.h"

#include <algorithm>
#include <cmath>

namespace micmend {
namespace {

constexpr int barWidth = 10;
constexpr int barGap = 6;

/// Spaces `colors` uniformly, or more densely at the low end if `power` > 1.
QCPColorGradient createGradient(const QList<QRgb>& colors, double power = 1)
{
    QCPColorGradient gradient;
    gradient.setLevelCount(256);
    gradient.setNanHandling(QCPColorGradient::nhTransparent);
    for (qsizetype index = 0; index < colors.size(); ++index)
        gradient.setColorStopAt(
            std::pow(static_cast<double>(index) / static_cast<double>(colors.size() - 1), power),
            colors[index]);
    return gradient;
}

/// The color stops are samples of magma and viridis (van der Walt and Smith, CC0) and cividis (Nuñez et al.).
QCPColorGradient getGradient(const ColorScale& scale)
{
    const ColorScale::Kind kind = scale.kind;
    const double power = 1 / scale.contrast;
    if (kind == ColorScale::Kind::Steps)
        return createGradient({0x440154, 0x3b528b, 0x21918c, 0x5ec962, 0xfde725}, 2.5);
    if (kind == ColorScale::Kind::Excess) {
        return theme::isDark() ? createGradient({0x20242b, 0x8a3d2c, 0xf07a4c})
                               : createGradient({0xffffff, 0xf7a77f, 0xc4362b});
    }
    if (kind == ColorScale::Kind::Signed) {
        return theme::isDark() ? createGradient({0xa8d4ff, 0x3b7fd0, 0x20242b, 0xd0583b, 0xffc4a8})
                               : createGradient({0x174a8c, 0x67a9cf, 0xf7f7f7, 0xef8a62, 0x9c1626});
    }
    if (theme::getSettings().colorMap == theme::ColorMap::Cividis)
        return createGradient(
            {0x00224e, 0x1a386f, 0x434e6c, 0x61656f, 0x7d7c78, 0x9b9476, 0xbcae6c, 0xdec958, 0xfee838},
            power);
    if (theme::getSettings().colorMap == theme::ColorMap::Gray)
        return createGradient({0xffffff, 0x000000}, power); // high levels are black
    return createGradient(
        {0x000004, 0x1c1044, 0x4f127b, 0x812581, 0xb5367a, 0xe55064, 0xfb8761, 0xfec287, 0xfcfdbf}, power);
}

class LazyPlot final : public QCustomPlot {
public:
    using QCustomPlot::QCustomPlot;

protected:
    void showEvent(QShowEvent* /*event*/) override { replot(rpQueuedRefresh); }
};

} // namespace

QCustomPlot* createEmptyPlot(QWidget* parent)
{
    auto* plot = new LazyPlot(parent);
    plot->plotLayout()->clear();
    plot->plotLayout()->setRowSpacing(0);
    plot->plotLayout()->setColumnSpacing(0);
    plot->setBackground(theme::getBackgroundColor());
    plot->setPlottingHint(QCP::phImmediateRefresh, false); // repaints all plots in the same frame
    plot->setAutoAddPlottableToLegend(false);
    plot->setFocusPolicy(Qt::NoFocus);
    plot->setLocale(QLocale::c());
    plot->setAttribute(Qt::WA_TransparentForMouseEvents);
    plot->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    return plot;
}

void scheduleReplot(QCustomPlot& plot)
{
    if (plot.isVisible())
        plot.replot(QCustomPlot::rpQueuedReplot);
}

void styleAxis(QCPAxis* axis)
{
    axis->setBasePen(QPen(theme::getLineColor()));
    axis->setTickPen(QPen(theme::getLineColor()));
    axis->setTickLength(0, 3);
    axis->setSubTicks(false);
    axis->setTickLabelPadding(2);
    axis->setLabelPadding(2);
    axis->setTickLabelFont(theme::getSmallFont());
    axis->setLabelFont(theme::getSmallFont());
    axis->setTickLabelColor(theme::getMutedTextColor());
    axis->setLabelColor(theme::getMutedTextColor());
    axis->grid()->setPen(QPen(theme::applyOpacity(theme::getLineColor(), 0.45)));
    axis->grid()->setZeroLinePen(Qt::NoPen);
    axis->ticker()->setTickStepStrategy(QCPAxisTicker::tssReadability);
}

QSharedPointer<QCPAxisTicker> createFrequencyTicker(ValueRange bands, int pixels, int spacing)
{
    auto ticker = QSharedPointer<QCPAxisTickerText>::create();
    const double minBandSpacing = theme::scalePixels(spacing) * bands.getLength() / pixels;
    std::vector<double> tickBands{bands.low - 0.6 * minBandSpacing, bands.high + 0.6 * minBandSpacing};
    for (const double kilohertz : {1.0, 4.0, 2.0, 0.25, 0.5, 6.0, 3.0, 1.5, 0.75, 5.0}) {
        const double band = recoveryLogMelConfig.getBandPosition(1000 * kilohertz);
        if (std::ranges::all_of(tickBands,
                                [&](double other) { return std::abs(other - band) > minBandSpacing; })) {
            ticker->addTick(band, QString::number(kilohertz));
            tickBands.push_back(band);
        }
    }
    return ticker;
}

void fillColorMap(QCPColorMap& map, const FeatureMatrix& values, double first, double step)
{
    // QCustomPlot centers the outer cells on the range limits, and requires at least two rows and columns.
    const auto columnCount = static_cast<int>(std::max<Index>(2, values.cols()));
    const auto rowCount = static_cast<int>(std::max<Index>(2, values.rows()));
    map.setVisible(values.size() > 0);
    map.setInterpolate(false);
    map.setAntialiased(false); // enables Qt's fast image scaling path
    map.data()->setSize(columnCount, rowCount);
    map.data()->setRange({first, first + step * (columnCount - 1)}, {0, rowCount - 1.0});
    for (int row = 0; row < rowCount && values.size() > 0; ++row) {
        for (int column = 0; column < columnCount; ++column)
            map.data()->setCell(
                column, row,
                values(std::min<Index>(row, values.rows() - 1), std::min<Index>(column, values.cols() - 1)));
    }
}

int getColorBarWidth()
{
    return barGap + barWidth + theme::scalePixels(47);
}

QCPColorScale* addColorBar(QCPLayoutGrid& grid, int row, int column, int tickCount)
{
    auto* bar = new QCPColorScale(grid.parentPlot());
    grid.addElement(row, column, bar);
    bar->setBarWidth(barWidth);
    bar->setAutoMargins(QCP::msNone);
    bar->setMargins({barGap, 0, 0, 0});
    QCPAxisRect* rect = bar->axis()->axisRect();
    rect->setAutoMargins(QCP::msNone);
    rect->setMargins({0, 0, getColorBarWidth() - barGap - barWidth, 0});
    for (QCPAxis* side : rect->axes())
        styleAxis(side);
    bar->axis()->setLabelPadding(4);
    bar->axis()->ticker()->setTickCount(tickCount);
    return bar;
}

QList<QRgb> createLevelPalette()
{
    QCPColorGradient gradient = getGradient({});
    QList<QRgb> palette(gradient.levelCount());
    for (int index = 0; index < palette.size(); ++index)
        palette[index] = gradient.color(index, {0, gradient.levelCount() - 1.0});
    return palette;
}

void applyColorScale(QCPColorMap& map, const ColorScale& scale)
{
    map.setGradient(getGradient(scale));
    map.setDataRange({scale.range.low, scale.range.high});
}

void applyColorScale(QCPColorScale& bar, const ColorScale& scale)
{
    bar.setGradient(getGradient(scale));
    bar.setDataRange({scale.range.low, scale.range.high});
    bar.setLabel(scale.title);
}

} // namespace micmend
