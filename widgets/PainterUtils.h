#pragma once

#include <QPainter>

namespace micmend {

/// Draws a polyline through `points` (at least two), with an arrowhead at the last point.
inline void drawArrow(QPainter& painter, const QList<QPointF>& points, const QColor& color)
{
    const QPointF tip = points.last();
    QLineF headAxis(tip, points[points.size() - 2]);
    headAxis.setLength(6);
    const QPointF headOffset = (headAxis.normalVector().p2() - tip) * 0.55;
    painter.setPen(QPen(color, 1.2));
    painter.drawPolyline(points.first(points.size() - 1) << headAxis.p2());
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    painter.drawPolygon(QList<QPointF>{tip, headAxis.p2() + headOffset, headAxis.p2() - headOffset});
}

} // namespace micmend
