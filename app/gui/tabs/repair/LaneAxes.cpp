#include "app/gui/tabs/repair/LaneAxes.h"

#include "app/gui/state/DisplayNames.h"
#include "widgets/Theme.h"

#include <array>
#include <cmath>

namespace micmend {
namespace {

constexpr int tickLength = 3;

/// Returns the smallest of 1, 2 or 5 times a power of ten that is at least `minStep`.
double selectRoundStep(double minStep)
{
    const double power = std::pow(10, std::floor(std::log10(minStep)));
    for (const double factor : {1, 2, 5}) {
        if (factor * power >= minStep)
            return factor * power;
    }
    return 10 * power;
}

double selectTimeStep(double minSeconds)
{
    constexpr std::array<double, 8> clockSteps{10, 30, 60, 120, 300, 600, 1800, 3600};
    if (minSeconds <= clockSteps.front())
        return selectRoundStep(minSeconds);
    const auto step = std::ranges::lower_bound(clockSteps, minSeconds);
    return step != clockSteps.end() ? *step
                                    : clockSteps.back() * selectRoundStep(minSeconds / clockSteps.back());
}

std::vector<double> listMultiples(ValueRange range, double step)
{
    std::vector<double> values;
    for (Index index = std::llround(std::ceil(range.low / step));
         static_cast<double>(index) * step <= range.high; ++index)
        values.push_back(static_cast<double>(index) * step);
    return values;
}

/// Returns the frequencies to label where there is room, most important first.
std::vector<double> listFrequencyCandidates(const FrequencyAxis& axis, ValueRange positions,
                                            double maxTickCount)
{
    const ValueRange rangeHz{axis.getFrequency(positions.low), axis.getFrequency(positions.high)};
    if (axis.scale == FrequencyScale::Linear || rangeHz.high < 10 * rangeHz.low || rangeHz.high < 2000)
        return listMultiples(rangeHz, selectRoundStep(rangeHz.getLength() / maxTickCount));
    return {1e3, 1e4, 100, 5e3, 2e3, 500, 2e4, 200, 50, 5e4, 3e3, 7e3, 15e3};
}

} // namespace

void paintTimeAxis(QPainter& painter, const QRect& rect, ValueRange seconds)
{
    const double pixelsPerSecond = rect.width() / seconds.getLength();
    const double step =
        selectTimeStep(theme::scalePixels(seconds.getLength() < 0.1 ? 100 : 64) / pixelsPerSecond);
    const int decimalCount = std::max(0, static_cast<int>(std::ceil(-std::log10(step) - 1e-9)));
    painter.setPen(theme::getMutedTextColor());
    for (const double tick : listMultiples(seconds, step)) {
        const int x =
            rect.left() + std::min(qRound((tick - seconds.low) * pixelsPerSecond), rect.width() - 1);
        painter.fillRect(x, rect.top(), 1, tickLength, theme::getMutedTextColor());
        painter.drawText(QRect(x - 100, rect.top() + tickLength, 200, rect.height() - tickLength),
                         Qt::AlignCenter, formatElapsedTime(tick, decimalCount));
    }
}

void paintFrequencyAxis(QPainter& painter, const QRect& rect, const FrequencyAxis& axis, ValueRange positions)
{
    const int spacing = painter.fontMetrics().height();
    const int margin = painter.fontMetrics().capHeight() / 2;
    std::vector<int> rows;
    painter.setPen(theme::getMutedTextColor());
    for (const double hertz :
         listFrequencyCandidates(axis, positions, std::max(2.0, rect.height() / (2.0 * spacing)))) {
        const double fraction = (axis.getPosition(hertz) - positions.low) / positions.getLength();
        if (!ValueRange{0, 1}.containsValue(fraction))
            continue;
        const int y = rect.bottom() - qRound(fraction * (rect.height() - 1));
        if (y < rect.top() + margin || y > rect.bottom() - margin ||
            std::ranges::any_of(rows, [&](int other) { return std::abs(other - y) < spacing - 2; }))
            continue;
        rows.push_back(y);
        painter.fillRect(rect.right() - tickLength + 1, y, tickLength, 1, theme::getLineColor());
        painter.drawText(QRect(rect.left(), y - spacing, rect.width() - tickLength - 2, 2 * spacing),
                         Qt::TextDontClip | Qt::AlignRight | Qt::AlignVCenter,
                         hertz < 1000 ? QString::number(hertz) + "Hz"
                                      : QString::number(hertz / 1000) + "kHz");
    }
}

void paintLevelBar(QPainter& painter, const QRect& rect, const QList<QRgb>& palette, ValueRange rangeDb)
{
    constexpr int barWidth = 10;
    const int lineHeight = painter.fontMetrics().height();
    const QRect bar(rect.left(), rect.top() + lineHeight + 8, barWidth, rect.height() - lineHeight - 8);
    const QImage colors(reinterpret_cast<const uchar*>(palette.constData()), 1,
                        static_cast<int>(palette.size()), QImage::Format_RGB32);
    painter.drawImage(bar, colors.mirrored());
    painter.setPen(theme::getMutedTextColor());
    painter.drawText(rect, Qt::AlignLeft | Qt::AlignTop, "dBFS");
    const double pixelsPerDb = (bar.height() - 1) / rangeDb.getLength();
    for (const double levelDb :
         listMultiples(rangeDb, selectRoundStep(2 * lineHeight / std::max(pixelsPerDb, 0.01)))) {
        const int y = bar.bottom() - qRound((levelDb - rangeDb.low) * pixelsPerDb);
        painter.fillRect(bar.right() + 1, y, tickLength, 1, theme::getLineColor());
        painter.drawText(QRect(bar.right() + tickLength + 3, y - lineHeight, rect.width(), 2 * lineHeight),
                         Qt::AlignLeft | Qt::AlignVCenter, QString::number(levelDb).replace('-', u'−'));
    }
}

} // namespace micmend
