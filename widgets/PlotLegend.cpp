#include "widgets/PlotLegend.h"

#include "core/base/Tr.h"
#include "widgets/Theme.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <ranges>
#include <span>
#include <utility>

namespace micmend {
namespace {

double scaleLength(double pixels)
{
    return pixels * theme::scalePixels(100) / 100;
}

/// Returns a line with the `variant`th combination of dash pattern and symbol. Variant 0 is solid.
SeriesStyle makeLineStyle(const QColor& color, double width, std::size_t variant)
{
    const std::array<QList<qreal>, 4> dashPatterns{{{}, {4, 2}, {1, 1.5}, {6, 1.5, 1, 1.5}}};
    constexpr std::array symbols{QCPScatterStyle::ssNone, QCPScatterStyle::ssDisc, QCPScatterStyle::ssPlus,
                                 QCPScatterStyle::ssTriangleInverted, QCPScatterStyle::ssStar};
    const QColor themeColor = theme::adaptColor(color);
    QPen pen(themeColor, scaleLength(width), Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin);
    pen.setDashPattern(dashPatterns.at(variant % dashPatterns.size()));
    return {pen, {symbols.at(variant / dashPatterns.size() % symbols.size()), themeColor, scaleLength(4.5)}};
}

int getSampleWidth(const SeriesStyle& style)
{
    if (style.pen.style() == Qt::NoPen)
        return theme::scalePixels(10);
    return theme::scalePixels(theme::getPrintStyle() ? 20 : 15);
}

void paintSample(QCPPainter& painter, const SeriesStyle& style, const QRectF& rect)
{
    painter.save();
    painter.setAntialiasing(true);
    if (style.fillColor.isValid())
        painter.fillRect(rect.adjusted(0, 2, 0, -2), style.fillColor);
    painter.setPen(style.pen);
    painter.drawLine(QLineF(rect.left(), rect.center().y(), rect.right(), rect.center().y()));
    style.scatter.applyTo(&painter, style.pen);
    style.scatter.drawShape(&painter, rect.center());
    painter.restore();
}

} // namespace

PlotLegend::PlotLegend(const PlotContent& content, std::optional<int> iteration) : m_content(content)
{
    for (std::size_t index = 0; index < content.curves.size(); ++index)
        addCurveEntry(index, iteration);
    for (const auto& [index, line] : std::views::enumerate(content.referenceLines)) {
        if (!content.isOffScale(line))
            addEntry(line.name, getReferenceLineStyle(index));
    }
    for (const PlotMarker& marker : content.markers)
        addEntry(marker.name, getMarkerStyle(marker.shape));
    for (int layerCount = 0; const ShadedRange& shadedRange : content.shadedRanges)
        addEntry(shadedRange.name, {.fillColor = getShadingColor(++layerCount)});
    if (content.heatmap) {
        addEntry(content.heatmap->rowNames.isEmpty() ? Tr::tr("each band’s best iteration")
                                                     : Tr::tr("each clip’s best iteration"),
                 getMinimumStyle());
    }
}

void PlotLegend::addEntry(const QString& text, const SeriesStyle& style, const QString& longestText)
{
    const QFontMetrics metrics(theme::getSmallFont());
    const auto isDuplicate = [&](const Entry& entry) {
        return entry.text == text && entry.style.pen == style.pen;
    };
    if (!text.isEmpty() && std::ranges::none_of(m_entries, isDuplicate))
        m_entries.push_back(
            {text, style, std::max(metrics.horizontalAdvance(text), metrics.horizontalAdvance(longestText))});
}

void PlotLegend::addCurveEntry(std::size_t index, std::optional<int> iteration)
{
    const PlotCurve& curve = m_content.curves[index];
    if (!iteration || m_content.cursorUnit.isEmpty() || curve.name.isEmpty() || curve.isFaint) {
        addEntry(curve.name, getCurveStyle(index));
        return;
    }
    const auto formatEntry = [&](const QString& value) {
        return curve.name + ' ' + value + ' ' + m_content.cursorUnit;
    };
    qsizetype maxDigitCount = 0;
    for (const double value : curve.values)
        maxDigitCount = std::max(maxDigitCount, formatPlotValue(value).size());
    addEntry(formatEntry(formatPlotValue(curve.values.value(*iteration, qQNaN()))), getCurveStyle(index),
             formatEntry(QString(maxDigitCount, '0')));
}

SeriesStyle PlotLegend::getCurveStyle(std::size_t index) const
{
    const PlotCurve& curve = m_content.curves.at(index);
    const bool isPrinting = theme::getPrintStyle().has_value();
    const std::size_t variant = isPrinting ? index
                                           : std::ranges::count(std::span(m_content.curves).first(index),
                                                                curve.color, &PlotCurve::color);
    const double fullWidth = isPrinting ? 1.6 : 2;
    SeriesStyle style = makeLineStyle(curve.color, curve.isFaint ? 1.1 : fullWidth, variant);
    if (curve.values.size() <= 2 && style.scatter.isNone())
        style.scatter = {QCPScatterStyle::ssDisc, style.pen.color(), scaleLength(5)};
    return style;
}

SeriesStyle PlotLegend::getReferenceLineStyle(std::size_t index) const
{
    return makeLineStyle(m_content.referenceLines.at(index).color, theme::getPrintStyle() ? 0.7 : 1.2,
                         1 + index % 3);
}

SeriesStyle PlotLegend::getMarkerStyle(PlotMarker::Shape shape)
{
    constexpr std::array shapes{QCPScatterStyle::ssCircle, QCPScatterStyle::ssSquare,
                                QCPScatterStyle::ssDiamond, QCPScatterStyle::ssTriangle,
                                QCPScatterStyle::ssCross};
    const bool isPrinting = theme::getPrintStyle().has_value();
    return {.scatter = {shapes.at(std::to_underlying(shape)),
                        QPen(theme::getTextColor(), scaleLength(isPrinting ? 1 : 1.4)), Qt::NoBrush,
                        scaleLength(isPrinting ? 7 : 9)}};
}

SeriesStyle PlotLegend::getMinimumStyle()
{
    return {.scatter = {QCPScatterStyle::ssDisc, theme::getTextColor(), scaleLength(2.5)}};
}

QColor PlotLegend::getShadingColor(int layerCount)
{
    return theme::blendColors(theme::getBackgroundColor(), theme::getFailedColor(), 0.11 * layerCount);
}

std::vector<QRect> PlotLegend::layOutEntries(int width) const
{
    const int rowHeight = QFontMetrics(theme::getSmallFont()).height();
    const int spacing = theme::scalePixels(9);
    std::vector<QRect> rects;
    QPoint position;
    for (const Entry& entry : m_entries) {
        const int entryWidth =
            std::min(width, getSampleWidth(entry.style) + rowHeight / 4 + entry.textWidth + 1);
        if (position.x() > 0 && position.x() + entryWidth + spacing > width)
            position = {0, position.y() + rowHeight};
        rects.emplace_back(position, QSize(entryWidth, rowHeight));
        position.rx() += entryWidth + spacing;
    }
    return rects;
}

int PlotLegend::computeHeight(int width, int maxRowCount) const
{
    const std::vector<QRect> rects = layOutEntries(width);
    return rects.empty() ? 0 : std::min(rects.back().bottom() + 1, maxRowCount * rects.back().height());
}

void PlotLegend::paintEntries(QCPPainter& painter, QSize size) const
{
    const std::vector<QRect> rects = layOutEntries(size.width());
    painter.setFont(theme::getSmallFont());
    painter.setPen(theme::getTextColor());
    for (const auto& [index, rect] : std::views::enumerate(rects)) {
        if (rect.bottom() >= size.height()) {
            if (index > 0)
                painter.drawText(rects[index - 1].translated(rects[index - 1].width(), 0), "…");
            return;
        }
        const auto& [text, style, textWidth] = m_entries[index];
        paintSample(painter, style, QRect(rect.topLeft(), QSize(getSampleWidth(style), rect.height())));
        const QRect textRect = rect.adjusted(getSampleWidth(style) + rect.height() / 4, 0, 0, 0);
        painter.drawText(textRect, Qt::AlignVCenter | Qt::TextDontClip,
                         textWidth < textRect.width()
                             ? text
                             : painter.fontMetrics().elidedText(text, Qt::ElideMiddle, textRect.width()));
    }
}

QStringList PlotLegend::getEntryTexts() const
{
    return m_entries | std::views::transform(&Entry::text) | std::ranges::to<QStringList>();
}

} // namespace micmend
