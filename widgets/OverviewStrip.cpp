#include "widgets/OverviewStrip.h"

#include "core/base/StringFormat.h"
#include "widgets/PointerReadout.h"
#include "widgets/Theme.h"

#include <QMouseEvent>
#include <QPainter>

#include <algorithm>

namespace micmend {

OverviewStrip::OverviewStrip(Viewport& viewport, QWidget* parent) : QWidget(parent), m_viewport(viewport)
{
    setFixedHeight(26);
    setCursor(Qt::PointingHandCursor);
    new PointerReadout(*this, [this](QPoint position) { return formatReadout(position); });
    connect(&viewport, &Viewport::rangeChanged, this, qOverload<>(&QWidget::update));
}

void OverviewStrip::setLevels(const FeatureMatrix& levels)
{
    constexpr float dynamicRangeDb = 40;
    m_levelsDb = levels;
    m_channelCount = static_cast<int>(std::max<Index>(1, levels.rows()));
    setFixedHeight(std::clamp(3 * m_channelCount, 24, 64) + 2);
    m_levels = QImage(static_cast<int>(levels.cols()), m_channelCount, QImage::Format_RGB32);
    const float minLevelDb = levels.size() > 0 ? levels.maxCoeff() - dynamicRangeDb : 0;
    const QColor minColor = theme::blendColors(theme::getBackgroundColor(), theme::getLineColor(), 0.25);
    const QColor maxColor = theme::getMutedTextColor();
    for (int channel = 0; channel < levels.rows(); ++channel) {
        for (int step = 0; step < levels.cols(); ++step)
            m_levels.setPixelColor(step, channel,
                                   theme::blendColors(minColor, maxColor,
                                                      (levels(channel, step) - minLevelDb) / dynamicRangeDb));
    }
    update();
}

void OverviewStrip::setFaultMarkers(std::vector<FaultMarker> markers)
{
    m_markers = std::move(markers);
    update();
}

QRectF OverviewStrip::getTimeRangeRect(ValueRange seconds) const
{
    const double scale = (width() - 1) / m_viewport.getDuration();
    const double high = std::min(seconds.high, m_viewport.getDuration());
    return {seconds.low * scale, 1, std::max(2.0, (high - seconds.low) * scale), height() - 2.0};
}

QString OverviewStrip::formatReadout(QPoint position) const
{
    if (m_levelsDb.size() == 0 || !rect().contains(position))
        return {};
    const Index channel = position.y() * m_levelsDb.rows() / height();
    return tr("Channel %1  ·  %2 s  ·  %3 dBFS")
        .arg(channel + 1)
        .arg(formatDecimal(m_viewport.getDuration() * position.x() / width(), 1),
             formatDecimal(m_levelsDb(channel, position.x() * m_levelsDb.cols() / width()), 1));
}

void OverviewStrip::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const QRectF fullRect = getTimeRangeRect({0, m_viewport.getDuration()});
    painter.fillRect(fullRect, theme::applyOpacity(theme::getLineColor(), 0.25));
    painter.drawImage(fullRect, m_levels);
    const double rowHeight = fullRect.height() / m_channelCount;
    for (const FaultMarker& marker : m_markers) {
        const QRectF area = getTimeRangeRect(marker.seconds);
        painter.fillRect(
            QRectF(area.left(), area.top() + marker.channel * rowHeight, area.width(), rowHeight),
            marker.color);
    }
    for (int channel = 1; channel < m_channelCount && rowHeight >= 4; ++channel)
        painter.fillRect(QRectF(0, fullRect.top() + channel * rowHeight, width(), 1),
                         theme::getBackgroundColor());
    painter.setPen(theme::getAccentColor());
    painter.drawRect(getTimeRangeRect(m_viewport.getTimeRange()).adjusted(0, -1, 0, 0));
}

void OverviewStrip::mousePressEvent(QMouseEvent* event)
{
    mouseMoveEvent(event);
}

void OverviewStrip::mouseMoveEvent(QMouseEvent* event)
{
    if (event->buttons() != Qt::NoButton)
        m_viewport.centerOnTime(event->position().x() / width() * m_viewport.getDuration());
}

} // namespace micmend
