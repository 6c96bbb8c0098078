#include "app/gui/tabs/recording/ActivityTrack.h"

#include "widgets/PointerReadout.h"
#include "widgets/Theme.h"

#include <QMouseEvent>
#include <QPainter>

#include <algorithm>

namespace micmend {
namespace {

QString formatActivity(const ActivityInterval& activity)
{
    return QString("%1, %2–%3")
        .arg(activity.label, activity.start.toString("HH:mm:ss"), activity.end.toString("HH:mm:ss"));
}

} // namespace

ActivityTrack::ActivityTrack(Viewport& viewport) : m_viewport(viewport)
{
    setFont(theme::getSmallFont());
    setFixedHeight(2 * fontMetrics().height() + 4);
    setCursor(Qt::PointingHandCursor);
    new PointerReadout(*this, [this](QPoint position) { return formatReadout(position); });
    connect(&viewport, &Viewport::rangeChanged, this, qOverload<>(&QWidget::update));
}

void ActivityTrack::setActivities(std::vector<ActivityInterval> activities, QStringList classes,
                                  WallClock wallClock)
{
    m_activities = std::move(activities);
    m_classes = std::move(classes);
    m_wallClock = std::move(wallClock);
    QStringList lines;
    std::ranges::transform(m_activities, std::back_inserter(lines), formatActivity);
    setAccessibleDescription(lines.join('\n'));
    update();
}

double ActivityTrack::getPixelX(double seconds) const
{
    return std::clamp(seconds / m_viewport.getDuration(), 0.0, 1.0) * (width() - 1);
}

QRectF ActivityTrack::getActivityRect(const ActivityInterval& activity) const
{
    return {QPointF(getPixelX(m_wallClock.toSeconds(activity.start)), 0),
            QPointF(getPixelX(m_wallClock.toSeconds(activity.end)), fontMetrics().height() + 2)};
}

QString ActivityTrack::formatReadout(QPoint position) const
{
    QString text = m_wallClock.toTime(m_viewport.getDuration() * position.x() / width()).toString("HH:mm:ss");
    for (const ActivityInterval& activity : m_activities) {
        if (getActivityRect(activity).contains(position))
            text += "  ·  " + formatActivity(activity);
    }
    return text;
}

void ActivityTrack::paintEvent(QPaintEvent* /*event*/)
{
    if (!m_wallClock.start.isValid())
        return;
    QPainter painter(this);
    const int barHeight = fontMetrics().height() + 2;
    painter.fillRect(0, 0, width(), barHeight, theme::applyOpacity(theme::getLineColor(), 0.25));
    painter.setPen(theme::getTextColor());
    for (const ActivityInterval& activity : m_activities) {
        const QRectF rect = getActivityRect(activity);
        const QColor color = theme::getSeriesColor(
            static_cast<int>(std::max<qsizetype>(0, m_classes.indexOf(activity.label))));
        painter.fillRect(rect.adjusted(0, 0, -1, 0), theme::applyOpacity(color, 0.3));
        painter.drawText(rect.adjusted(4, 0, 0, 0), Qt::AlignVCenter,
                         fontMetrics().elidedText(activity.label, Qt::ElideRight, qRound(rect.width()) - 5));
    }
    painter.setPen(theme::getMutedTextColor());
    const double labelWidth = fontMetrics().horizontalAdvance("00:00:00.0") + 12;
    const double step = WallClock::selectTickStep(m_viewport.getDuration() * labelWidth / width());
    for (const double tick : m_wallClock.createTicks({0, m_viewport.getDuration()}, step)) {
        const double x = getPixelX(tick);
        const QString text = m_wallClock.formatTick(tick, step);
        painter.drawLine(QLineF(x, barHeight, x, barHeight + 5));
        if (x + 3 + fontMetrics().horizontalAdvance(text) < width())
            painter.drawText(QRectF(x + 3, barHeight, labelWidth, height() - barHeight), Qt::AlignVCenter,
                             text);
    }
}

void ActivityTrack::mousePressEvent(QMouseEvent* event)
{
    m_viewport.centerOnTime(event->position().x() / width() * m_viewport.getDuration());
}

} // namespace micmend
