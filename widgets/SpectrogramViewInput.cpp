// Mouse handling of SpectrogramView: left drag selects, middle drag pans, the wheel zooms.

#include "core/base/StringFormat.h"
#include "core/features/LogMelConfig.h"
#include "widgets/SpectrogramView.h"

#include <qcustomplot.h>

#include <algorithm>
#include <cmath>

namespace micmend {

void SpectrogramView::mousePressEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton)
        clearSelection();
    m_pressedPane = findPaneAt(event->pos());
    if (m_pressedPane < 0)
        return;
    m_pressCoordinates = toPlotCoordinates(m_pressedPane, event->position());
    if (event->button() == Qt::LeftButton)
        emit panePressed(m_pressedPane, m_pressCoordinates.x());
}

void SpectrogramView::mouseMoveEvent(QMouseEvent* event)
{
    emit readoutChanged(formatReadout(event->pos()));
    if (m_pressedPane < 0)
        return;
    const QPointF coordinates = toPlotCoordinates(m_pressedPane, event->position());
    const bool hasMoved = std::abs(event->pos().x() - getPixelX(m_pressedPane, m_pressCoordinates.x())) >=
                          QApplication::startDragDistance();
    if (event->buttons().testFlag(Qt::MiddleButton)) {
        m_viewport.panView(m_pressCoordinates.x() - coordinates.x(),
                           m_pressCoordinates.y() - coordinates.y());
    } else if (event->buttons().testFlag(Qt::LeftButton) && (hasMoved || m_selection)) {
        const auto makeClampedRange = [](double from, double to, ValueRange bounds) {
            to = std::clamp(to, bounds.low, bounds.high);
            return ValueRange{std::min(from, to), std::max(from, to)};
        };
        m_selection = {m_pressedPane,
                       makeClampedRange(m_pressCoordinates.x(), coordinates.x(), m_viewport.getTimeRange()),
                       makeClampedRange(m_pressCoordinates.y(), coordinates.y(), m_viewport.getBandRange())};
        updatePlot();
        emit selectionChanged(false);
    }
}

void SpectrogramView::mouseReleaseEvent(QMouseEvent* /*event*/)
{
    m_pressedPane = -1;
    emit selectionChanged(true);
}

void SpectrogramView::wheelEvent(QWheelEvent* event)
{
    const int pane = findPaneAt(event->position().toPoint());
    if (pane < 0)
        return;
    // Some platforms report vertical scrolling as horizontal while Alt is pressed.
    const double wheelSteps = (event->angleDelta().x() + event->angleDelta().y()) / 120.0;
    const QPointF coordinates = toPlotCoordinates(pane, event->position());
    if (event->modifiers().testFlag(Qt::AltModifier))
        m_viewport.zoomBands(std::pow(0.8, wheelSteps), coordinates.y());
    else if (event->modifiers().testFlag(Qt::ShiftModifier) || event->angleDelta().y() == 0)
        m_viewport.panView(-0.1 * wheelSteps * m_viewport.getTimeRange().getLength());
    else
        m_viewport.zoomTime(std::pow(0.8, wheelSteps), coordinates.x());
}

void SpectrogramView::leaveEvent(QEvent* /*event*/)
{
    emit readoutChanged({});
}

int SpectrogramView::findPaneAt(QPoint position) const
{
    for (int pane = 0; pane < std::ssize(m_maps); ++pane) {
        if (getPaneRect(pane).contains(position))
            return pane;
    }
    return -1;
}

QPointF SpectrogramView::toPlotCoordinates(int pane, QPointF position) const
{
    return {m_maps[pane]->keyAxis()->pixelToCoord(position.x()),
            m_maps[pane]->valueAxis()->pixelToCoord(position.y())};
}

QString SpectrogramView::formatReadout(QPoint position) const
{
    const int pane = findPaneAt(position);
    if (pane < 0 || m_panes[pane].values.size() == 0)
        return {};
    const FeatureMatrix& values = m_panes[pane].values;
    const QPointF coordinates = toPlotCoordinates(pane, position);
    const Index frame = std::llround((coordinates.x() - recoveryLogMelConfig.getFrameTime(m_firstFrame)) /
                                     recoveryLogMelConfig.getHopSeconds());
    const Index band = std::clamp<Index>(std::llround(coordinates.y()), 0, values.rows() - 1);
    const QString& unit = m_panes[pane].scale.unit;
    const QString clockTime = m_wallClock.start.isValid()
                                  ? m_wallClock.toTime(coordinates.x()).toString("HH:mm:ss.zzz  ·  ")
                                  : QString();
    return clockTime + QString("%1 s  ·  %L2 Hz  ·  %3 %4")
                           .arg(formatDecimal(coordinates.x(), 2))
                           .arg(qRound(recoveryLogMelConfig.getBandFrequency(static_cast<double>(band))))
                           .arg(formatDecimal(values(band, std::clamp<Index>(frame, 0, values.cols() - 1)),
                                              unit.isEmpty() ? 0 : 2),
                                unit);
}

} // namespace micmend
