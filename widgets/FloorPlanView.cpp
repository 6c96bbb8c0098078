#include "widgets/FloorPlanView.h"

#include "core/simulation/DomesticRoom.h"
#include "widgets/Theme.h"

#include <QPainter>
#include <QToolButton>

#include <algorithm>
#include <map>

namespace micmend {
namespace {

int getMicrophoneRadius()
{
    return theme::scalePixels(11);
}

/// Maps meters (y upward) to pixels, with margins for wall-mounted microphones and the caption.
QTransform getPlanTransform(QSize size)
{
    const Eigen::Array2d meters = createFloorPlan().size;
    const int margin = getMicrophoneRadius() / 2 + 2;
    const int captionHeight = QFontMetrics(theme::getSmallFont()).height();
    const double scale = std::min((size.width() - 2 * margin) / meters.x(),
                                  (size.height() - 2 * margin - captionHeight) / meters.y());
    return {scale, 0, 0, -scale, (size.width() - scale * meters.x()) / 2, margin + scale * meters.y()};
}

struct Furniture {
    QString name; ///< empty for locations that are not drawn
    QSizeF meters;
};

Furniture getFurniture(SourceLocation location)
{
    const std::map<SourceLocation, Furniture> furnitureByLocation{
        {SourceLocation::Desk, {FloorPlanView::tr("desk"), {1.4, 0.7}}},
        {SourceLocation::Television, {FloorPlanView::tr("TV"), {0.8, 0.6}}},
        {SourceLocation::Sofa, {FloorPlanView::tr("sofa"), {1.3, 1.7}}},
        {SourceLocation::DiningTable, {FloorPlanView::tr("table"), {1.7, 1.1}}},
        {SourceLocation::Worktop, {FloorPlanView::tr("kitchen"), {2.3, 0.8}}}};
    return furnitureByLocation.contains(location) ? furnitureByLocation.at(location) : Furniture();
}

void paintRoom(QPainter& painter, QSize size)
{
    const FloorPlan plan = createFloorPlan();
    const QTransform toPixels = getPlanTransform(size);
    painter.setPen(QPen(theme::getMutedTextColor(), 1.5));
    painter.setBrush(theme::getBackgroundColor());
    painter.drawRect(toPixels.mapRect(QRectF(0, 0, plan.size.x(), plan.size.y())));
    for (const auto& [location, center] : plan.locations) {
        const auto [name, meters] = getFurniture(location);
        if (name.isEmpty())
            continue;
        QRectF shape({}, meters);
        shape.moveCenter({center.x() + (location == SourceLocation::Television ? 0.2 : 0),
                          center.y()}); // avoids overlapping the microphone
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme::applyOpacity(theme::getLineColor(), 0.6));
        painter.drawRoundedRect(toPixels.mapRect(shape), 3, 3);
        painter.setPen(theme::getMutedTextColor());
        painter.drawText(toPixels.mapRect(shape), Qt::AlignCenter | Qt::TextDontClip, name);
    }
}

} // namespace

FloorPlanView::FloorPlanView(QWidget* parent) : PaintedFigure(parent)
{
    setFixedHeight(theme::scalePixels(150));
}

void FloorPlanView::setMicrophones(std::vector<Microphone> microphones, const QString& roomName)
{
    m_roomName = roomName;
    m_microphones = std::move(microphones);
    while (m_buttons.size() < m_microphones.size()) {
        const auto channel = static_cast<int>(m_buttons.size());
        QToolButton* button = m_buttons.emplace_back(new QToolButton(this));
        button->setObjectName(QString("microphone%1").arg(channel + 1));
        button->setCursor(Qt::PointingHandCursor);
        button->setStyleSheet(QString("QToolButton { border: 2px solid transparent; border-radius: %1px; }"
                                      "QToolButton:hover, QToolButton:focus { border-color: %2; }")
                                  .arg(getMicrophoneRadius() + 2)
                                  .arg(theme::getTextColor().name()));
        connect(button, &QToolButton::clicked, this, [this, channel] { emit microphoneClicked(channel); });
    }
    layOutButtons();
    update();
}

QRectF FloorPlanView::getMicrophoneRect(int channel, QSize size) const
{
    const double radius = getMicrophoneRadius();
    QPointF center;
    if (hasKnownPositions()) {
        const Eigen::Array2d meters = createFloorPlan().nodes.at(m_microphones[channel].node.value_or(0));
        center = getPlanTransform(size).map(QPointF(meters.x(), meters.y()));
    } else {
        const auto count = static_cast<int>(m_microphones.size());
        const int columnCount = std::clamp(static_cast<int>(size.width() / (2.4 * radius)), 1, count);
        const int rowCount = (count + columnCount - 1) / columnCount;
        const int row = channel / columnCount;
        center = {size.width() * (channel % columnCount + 0.5) / columnCount,
                  (size.height() - 2 * radius) * (row + 0.5) / rowCount};
    }
    return {center - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius)};
}

void FloorPlanView::layOutButtons()
{
    for (int channel = 0; channel < std::ssize(m_buttons); ++channel) {
        QToolButton& button = *m_buttons[channel];
        button.setVisible(channel < std::ssize(m_microphones));
        if (channel >= std::ssize(m_microphones))
            continue;
        button.setGeometry(getMicrophoneRect(channel, size()).toRect().adjusted(-3, -3, 3, 3));
        button.setToolTip(
            (m_microphones[channel].hasFailed ? tr("Restore microphone %1") : tr("Fail microphone %1"))
                .arg(m_microphones[channel].number));
        button.setAccessibleName(button.toolTip());
    }
}

void FloorPlanView::resizeEvent(QResizeEvent* /*event*/)
{
    layOutButtons();
}

void FloorPlanView::paintContent(QPainter& painter, QSize size) const
{
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(theme::getSmallFont());
    if (hasKnownPositions())
        paintRoom(painter, size);
    painter.setPen(theme::getMutedTextColor());
    painter.drawText(QRect({}, size), Qt::AlignHCenter | Qt::AlignBottom,
                     hasKnownPositions() ? m_roomName : tr("Positions are unknown"));

    painter.setFont(theme::getHeadingFont());
    for (int channel = 0; channel < std::ssize(m_microphones); ++channel) {
        const bool hasFailed = m_microphones[channel].hasFailed;
        const QRectF rect = getMicrophoneRect(channel, size);
        painter.setPen(QPen(hasFailed ? theme::getFailedColor() : theme::getCleanColor(), 2));
        painter.setBrush(hasFailed ? theme::getBackgroundColor() : theme::getCleanColor());
        painter.drawEllipse(rect);
        for (int corner = 0; hasFailed && corner < 4;
             ++corner) { // a cross marks the failure independently of color
            const QPointF outward = QTransform().rotate(45 + 90 * corner).map(QPointF(rect.width() / 2, 0));
            painter.drawLine(rect.center() + 0.75 * outward, rect.center() + 1.45 * outward);
        }
        painter.setPen(hasFailed ? theme::getTextColor() : theme::getBackgroundColor());
        painter.drawText(rect, Qt::AlignCenter, QString::number(m_microphones[channel].number));
    }
}

} // namespace micmend
