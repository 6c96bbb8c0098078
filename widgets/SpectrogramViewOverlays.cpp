// Overlays of SpectrogramView: outlines, boxes, titles, the selection and the playback cursor.

#include "widgets/PlotStyle.h"
#include "widgets/SpectrogramView.h"
#include "widgets/Theme.h"

namespace micmend {
namespace {

/// Creates an item whose coordinates are fractions of the pane's size.
template <typename Item>
Item* addPaneItem(const QCPColorMap& map)
{
    auto* item = createPlotItem<Item>(*map.keyAxis()->axisRect());
    for (QCPItemPosition* position : item->positions())
        position->setType(QCPItemPosition::ptAxisRectRatio);
    return item;
}

QCPItemRect* addTimeRangeItem(const QCPColorMap& map, ValueRange seconds, const QPen& pen)
{
    auto* box = addPaneItem<QCPItemRect>(map);
    for (QCPItemPosition* corner : box->positions())
        corner->setTypeX(QCPItemPosition::ptPlotCoords);
    box->topLeft->setCoords(seconds.low, 0);
    box->bottomRight->setTypeY(QCPItemPosition::ptPlotCoords); // a ratio of 1 lies below the last row
    box->bottomRight->setCoords(seconds.high, map.valueAxis()->range().lower);
    box->setPen(pen);
    return box;
}

QCPItemRect* addBoxItem(const QCPColorMap& map, const SpectrogramBox& shape)
{
    auto* box = createPlotItem<QCPItemRect>(*map.keyAxis()->axisRect());
    box->topLeft->setCoords(shape.seconds.low, shape.bands.high);
    box->bottomRight->setCoords(shape.seconds.high, shape.bands.low);
    box->setPen(QPen(shape.color, shape.width, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    return box;
}

void setCursorPosition(QCPItemStraightLine& line, std::optional<double> second)
{
    line.setVisible(second.has_value());
    line.point1->setCoords(second.value_or(0), 0);
    line.point2->setCoords(second.value_or(0), 1);
}

QCPItemText* addTextItem(const QCPColorMap& map, const QString& label, QPointF position, const QColor& color)
{
    auto* text = addPaneItem<QCPItemText>(map);
    text->position->setCoords(position);
    text->setText(label);
    text->setFont(theme::getSmallFont());
    text->setColor(color);
    return text;
}

} // namespace

void SpectrogramView::setPlayCursor(std::optional<double> second)
{
    m_playSecond = second;
    for (QCPItemStraightLine* line : m_playCursors)
        setCursorPosition(*line, second);
    if (isVisible())
        m_plot->layer("overlay")->replot();
}

void SpectrogramView::addOverlays(bool isForExport)
{
    m_plot->clearItems();
    m_playCursors.clear();
    for (std::size_t index = 0; index < m_maps.size(); ++index) {
        const SpectrogramPane& pane = m_panes[index];
        const QCPColorMap& map = *m_maps[index];
        for (const ValueRange seconds : pane.outlinedRanges)
            addTimeRangeItem(map, seconds,
                             QPen(QColor(0x2cc9aa), 4, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
        for (const SpectrogramBox& box : pane.boxes)
            addBoxItem(map, box);
        if (pane.values.size() == 0)
            addTextItem(map, pane.placeholder, {0.5, 0.5}, theme::getMutedTextColor());
        if (!pane.title.isEmpty() && (m_arrangement == Arrangement::Column || (isStacked() && isForExport))) {
            QCPItemText* title =
                addTextItem(map, pane.title.trimmed().replace('\n', "  ·  "), {0, 0}, theme::getTextColor());
            title->setPositionAlignment(Qt::AlignLeft | Qt::AlignTop);
            title->setPadding({5, 1, 5, 1});
            title->setBrush(theme::applyOpacity(theme::getBackgroundColor(), 0.88));
        }
        if (!isForExport) {
            QCPItemStraightLine* line =
                m_playCursors.emplace_back(createPlotItem<QCPItemStraightLine>(*map.keyAxis()->axisRect()));
            line->setLayer("overlay");
            line->setPen(QPen(
                pane.scale.kind == ColorScale::Kind::Levels ? QColor(0x5fd7ff) : theme::getTextColor(), 2));
            setCursorPosition(*line, m_playSecond);
        }
    }
    if (m_selection && !isForExport) {
        const QCPColorMap& map = *m_maps.at(m_selection->pane);
        QCPItemRect* box =
            m_arrangement == Arrangement::Channels
                ? addTimeRangeItem(map, m_selection->seconds, QPen(Qt::white))
                : addBoxItem(map, {m_selection->seconds, m_selection->bands, theme::getAccentColor(), 2});
        box->setBrush(theme::applyOpacity(Qt::white, 0.3));
    }
}

} // namespace micmend
