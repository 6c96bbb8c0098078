#include "widgets/Icons.h"

#include "widgets/Theme.h"

#include <QPainter>
#include <QToolButton>

namespace micmend {
namespace {

/// Paints `iconId` in a 16 × 16 coordinate system.
void paintIcon(QPainter& painter, IconId iconId)
{
    const auto drawTriangle = [&](double baseX, double tipX, double halfHeight, double y = 8) {
        painter.drawPolygon(QList<QPointF>{{baseX, y - halfHeight}, {tipX, y}, {baseX, y + halfHeight}});
    };
    const auto drawBar = [&](double left, double width, double halfHeight) {
        painter.drawRect(QRectF(left, 8 - halfHeight, width, 2 * halfHeight));
    };
    const auto setStrokePen = [&] {
        painter.setPen(QPen(theme::getTextColor(), 1.4, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.setBrush(Qt::NoBrush);
    };
    switch (iconId) {
    case IconId::Play:
        drawTriangle(3.5, 14, 6);
        break;
    case IconId::Pause:
        drawBar(3.5, 3, 5.5);
        drawBar(9.5, 3, 5.5);
        break;
    case IconId::Previous:
        drawBar(3.5, 1.5, 4);
        drawTriangle(12, 5, 4);
        break;
    case IconId::Next:
        drawBar(11, 1.5, 4);
        drawTriangle(4, 11, 4);
        break;
    case IconId::Speaker:
        drawBar(1, 4, 2.2);
        drawTriangle(8.5, 2, 5.5);
        setStrokePen();
        for (const double radius : {3.5, 6.5})
            painter.drawArc(QRectF(8 - radius, 8 - radius, 2 * radius, 2 * radius), -45 * 16, 90 * 16);
        break;
    case IconId::Loop:
        drawTriangle(11, 15, 2.8, 4.5);
        drawTriangle(5, 1, 2.8, 11.5);
        setStrokePen();
        painter.drawPolyline(QList<QPointF>{{2.5, 7.5}, {2.5, 4.5}, {11, 4.5}});
        painter.drawPolyline(QList<QPointF>{{13.5, 8.5}, {13.5, 11.5}, {5, 11.5}});
        break;
    case IconId::Enlarge:
        setStrokePen();
        for (const double side : {-1.0, 1.0}) {
            const QPointF corner(8 + 5.5 * side, 8 - 5.5 * side);
            painter.drawPolyline(
                QList<QPointF>{corner - QPointF(4 * side, 0), corner, corner + QPointF(0, 4 * side)});
            painter.drawLine(corner, QPointF(8 + 1.5 * side, 8 - 1.5 * side));
        }
    }
}

} // namespace

QIcon createIcon(IconId iconId)
{
    QIcon icon;
    for (const int side : {16, 24, 32, 48, 64}) { // rendered per size, to avoid scaling blur
        QPixmap pixmap(side, side);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.scale(side / 16.0, side / 16.0);
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme::getTextColor());
        paintIcon(painter, iconId);
        painter.end();
        icon.addPixmap(pixmap);
    }
    return icon;
}

QToolButton* createIconButton(const QString& objectName, const QString& toolTip, IconId iconId)
{
    auto* button = new QToolButton;
    button->setObjectName(objectName);
    button->setIcon(createIcon(iconId));
    button->setIconSize(QSize(1, 1) * theme::scalePixels(16));
    button->setAutoRaise(true);
    button->setToolTip(toolTip);
    button->setAccessibleName(toolTip);
    return button;
}

} // namespace micmend
