// The axes of LinePlot.

#include "core/features/LogMelConfig.h"
#include "widgets/LinePlot.h"
#include "widgets/PlotStyle.h"
#include "widgets/Theme.h"

#include <algorithm>
#include <cmath>

namespace micmend {
namespace {

/// Formats ticks of 0.001 and above as decimals, and smaller ones as “1e-4”: a superscript would be too small
/// to print.
class DecadeTicker : public QCPAxisTickerLog {
protected:
    QString getTickLabel(double tick, const QLocale& /*locale*/, QChar /*format*/, int /*precision*/) override
    {
        return tick > 5e-4 ? QString::number(tick) : QString("1e%1").arg(qRound(std::log10(tick)));
    }
};

QSharedPointer<QCPAxisTicker> createIntegerTicker(int tickCount)
{
    auto ticker = QSharedPointer<QCPAxisTickerFixed>::create();
    ticker->setTickStep(1);
    ticker->setScaleStrategy(QCPAxisTickerFixed::ssMultiples);
    ticker->setTickCount(tickCount);
    return ticker;
}

/// Returns ticks at the nominal octave centers of ISO 266.
QSharedPointer<QCPAxisTicker> createOctaveTicker()
{
    auto ticker = QSharedPointer<QCPAxisTickerText>::create();
    for (const double hertz : {16.0, 31.5, 63.0, 125.0, 250.0, 500.0})
        ticker->addTick(hertz, QString::number(hertz));
    for (int kilohertz = 1; kilohertz <= 128; kilohertz *= 2)
        ticker->addTick(1000.0 * kilohertz, QString("%1k").arg(kilohertz));
    return ticker;
}

/// Extends `range` at the top, and at the bottom by `bottomFraction` of its size.
QCPRange padRange(QCPRange range, double bottomFraction)
{
    return {range.lower - bottomFraction * range.size(), range.upper + 0.07 * range.size()};
}

void fitLogAxis(QCPAxis& axis, double bottomFraction)
{
    constexpr double maxDecadeCount = 7; // smaller values are rounding error
    axis.setRange(0.1, 10);
    axis.rescale();
    const double upper = std::log10(axis.range().upper);
    const double lower = std::max(std::log10(axis.range().lower), upper - maxDecadeCount);
    const QCPRange exponents = padRange({std::floor(lower), std::ceil(upper)}, bottomFraction);
    axis.setRange(std::pow(10, exponents.lower), std::pow(10, exponents.upper));
}

void fitHeatmapAxis(QCPAxis& axis, const HeatmapData& heatmap)
{
    const auto rowCount = static_cast<double>(heatmap.values.rows());
    axis.setRange(-0.5, rowCount - 0.5);
    axis.setTicker(heatmap.rowNames.isEmpty() ? createFrequencyTicker({0, rowCount}, theme::scalePixels(100))
                                              : createIntegerTicker(3));
}

} // namespace

QCPAxis* LinePlot::getAxis(ValueAxis axis) const
{
    return axis == ValueAxis::Left ? m_axisRect->axis(QCPAxis::atLeft)
                                   : m_axisRect->axis(QCPAxis::atRight, axis == ValueAxis::RightLog ? 1 : 0);
}

void LinePlot::createAxes()
{
    QCPAxis* logAxis = m_axisRect->addAxis(QCPAxis::atRight);
    logAxis->setLowerEnding(QCPLineEnding::esNone);
    logAxis->setUpperEnding(QCPLineEnding::esNone);
    logAxis->setScaleType(QCPAxis::stLogarithmic);
    logAxis->setTicker(QSharedPointer<DecadeTicker>::create());
    m_axisRect->setMinimumMargins({theme::scalePixels(theme::getPrintStyle() ? 30 : 46), 7, 14, 0});
    for (QCPAxis* axis : m_axisRect->axes()) {
        styleAxis(axis);
        axis->setNumberFormat("g");
        axis->setLayer("axes");
        axis->grid()->setLayer("grid");
        axis->grid()->setVisible(axis == getAxis(ValueAxis::Left));
    }
}

void LinePlot::fitBottomAxis()
{
    QCPAxis* bottom = m_axisRect->axis(QCPAxis::atBottom);
    bottom->setLabel(m_content.getBottomTitle());
    bottom->setScaleType(m_content.hasLogarithmicX() ? QCPAxis::stLogarithmic : QCPAxis::stLinear);
    if (m_content.hasLogarithmicX()) {
        constexpr double minHertz = 10;
        const double margin = m_content.axis == PlotAxis::ThirdOctaves ? std::pow(2, 1.0 / 6) : 1;
        const QList<double>& hertz = m_content.positions;
        bottom->setRange(std::max(hertz.value(0, 20), minHertz) / margin,
                         hertz.value(hertz.size() - 1, 20'000) * margin);
        bottom->setTicker(createOctaveTicker());
        return;
    }
    const double last = std::max(1, m_content.lastIteration);
    const double margin = m_content.heatmap ? 0.5 : 0.025 * last;
    bottom->setRange(-margin, last + margin);
    bottom->setTicker(
        m_content.axis == PlotAxis::Bands
            ? createFrequencyTicker({0, recoveryLogMelConfig.bandCount}, theme::scalePixels(340), 28)
            : createIntegerTicker(6));
}

void LinePlot::fitValueAxis(ValueAxis valueAxis)
{
    QCPAxis* axis = getAxis(valueAxis);
    axis->setLabel(m_content.getAxisTitle(valueAxis));
    axis->setVisible(valueAxis == ValueAxis::Left || !axis->label().isEmpty());
    axis->setTickLabels(!axis->graphs().isEmpty());
    // With three axes, each title has the color of its curve.
    const auto curve = std::ranges::find(m_content.curves, valueAxis, &PlotCurve::axis);
    axis->setLabelColor(m_content.linearRightTitle.isEmpty() || curve == m_content.curves.end()
                            ? theme::getMutedTextColor()
                            : theme::adaptColor(curve->color));

    const bool hasArrow = std::ranges::any_of(
        m_content.referenceLines, [this](const ReferenceLine& line) { return m_content.isOffScale(line); });
    const double bottomFraction = hasArrow ? 0.2 : 0.07;
    if (valueAxis == ValueAxis::RightLog) {
        fitLogAxis(*axis, bottomFraction);
    } else if (m_content.heatmap) {
        fitHeatmapAxis(*axis, *m_content.heatmap);
    } else {
        axis->setRange(0, 1);
        axis->rescale();
        if (m_content.leftRange && valueAxis == ValueAxis::Left)
            axis->setRange(m_content.leftRange->low, m_content.leftRange->high);
        axis->setRange(padRange(axis->range(), bottomFraction));
        axis->setTicker(QSharedPointer<QCPAxisTicker>::create());
        axis->ticker()->setTickCount(4);
    }
}

} // namespace micmend
