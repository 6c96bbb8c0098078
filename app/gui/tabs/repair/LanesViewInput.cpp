// The input of LanesView: left drag selects, middle drag pans, and the wheel zooms.

#include "app/gui/state/DisplayNames.h"
#include "app/gui/tabs/repair/LanesView.h"
#include "core/base/StringFormat.h"

#include <QApplication>
#include <QMouseEvent>
#include <QScrollBar>

#include <numeric>

namespace micmend {

void LanesView::selectChannel(int channel)
{
    m_context.viewState.setField(&ViewState::channel, channel);
    m_context.player.updateSettings([&](PlaybackSettings& settings) {
        settings.soloChannel = settings.soloChannel ? std::optional(channel) : std::nullopt;
    });
}

void LanesView::keyPressEvent(QKeyEvent* event)
{
    if ((event->key() == Qt::Key_Up || event->key() == Qt::Key_Down) && getChannelCount() > 0)
        selectChannel(std::clamp(getSelectedChannel() + (event->key() == Qt::Key_Up ? -1 : 1), 0,
                                 getChannelCount() - 1));
    else
        QWidget::keyPressEvent(event);
}

void LanesView::mousePressEvent(QMouseEvent* event)
{
    const std::optional<Lane> lane = findLaneAt(event->pos());
    if (!lane || event->button() == Qt::RightButton)
        return;
    if (event->button() == Qt::LeftButton)
        selectChannel(lane->channel);
    if (event->pos().x() >= lane->rect.left())
        m_drag = {*lane, event->pos(), event->pos()};
    else if (event->button() == Qt::LeftButton) // the header selects the whole channel
        m_context.review.selectRange(ChannelSpan{lane->channel, {0, m_context.viewport.getDuration()}});
}

void LanesView::mouseMoveEvent(QMouseEvent* event)
{
    emit readoutChanged(formatReadout(event->pos()));
    if (!m_drag)
        return;
    const QPoint offset = std::exchange(m_drag->lastPosition, event->pos()) - event->pos();
    Viewport& viewport = m_context.viewport;
    if (event->buttons().testFlag(Qt::MiddleButton)) {
        const QRect& rect = m_drag->lane.spectrogramRect;
        viewport.panView(offset.x() * viewport.getTimeRange().getLength() / rect.width(),
                         rect.isEmpty() ? 0
                                        : -offset.y() * viewport.getBandRange().getLength() / rect.height());
    } else if (m_drag->span ||
               std::abs(event->pos().x() - m_drag->origin.x()) >= QApplication::startDragDistance()) {
        const auto [left, right] = std::minmax({m_drag->origin.x(), event->pos().x()});
        m_drag->span = {m_drag->lane.channel, {getSecondsAt(left), getSecondsAt(right)}};
        update();
    }
}

/// A click moves the play cursor, and selects the fault under it unless that fills the view.
void LanesView::mouseReleaseEvent(QMouseEvent* event)
{
    const std::optional<Drag> drag = std::exchange(m_drag, std::nullopt);
    if (!drag || event->button() != Qt::LeftButton || drag->lane.channel >= getChannelCount())
        return;
    const double sampleRate = m_context.document.getState().loadedRecording->recording->getSampleRate();
    if (drag->span) {
        const ValueRange samples{std::round(drag->span->seconds.low * sampleRate),
                                 std::round(drag->span->seconds.high * sampleRate)};
        m_context.review.selectRange(
            samples.getLength() > 0
                ? std::optional(
                      ChannelSpan{drag->lane.channel, {samples.low / sampleRate, samples.high / sampleRate}})
                : std::nullopt);
        m_context.player.setPosition(samples.low / sampleRate);
        return;
    }
    const std::vector<ReviewItem>& items = m_context.review.getItems();
    const auto item = std::ranges::find_if(items, [&](const ReviewItem& other) {
        return other.fault.channel == drag->lane.channel && other.status != ReviewStatus::Advisory &&
               getSpanRect(drag->lane, {other.fault.start, other.fault.end}).contains(drag->origin);
    });
    const double seconds = getSecondsAt(drag->origin.x());
    if (item == items.end())
        m_context.review.selectRange(std::nullopt);
    else if (&*item != m_context.review.getCurrentItem())
        m_context.review.selectItem(static_cast<int>(item - items.begin()));
    m_context.player.setPosition(seconds);
}

void LanesView::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (findLaneAt(event->pos()) && event->pos().x() < getLeftMargin()) {
        m_context.review.selectRange(std::nullopt);
        m_context.viewState.updateState(
            [](ViewState& view) { view.repair.showsOneChannel = !view.repair.showsOneChannel; });
    }
}

void LanesView::wheelEvent(QWheelEvent* event)
{
    const std::optional<Lane> lane = findLaneAt(event->position().toPoint());
    if (!lane)
        return;
    // Some platforms report vertical scrolling as horizontal while Alt is pressed.
    const double wheelSteps = (event->angleDelta().x() + event->angleDelta().y()) / 120.0;
    const double zoomFactor = std::pow(0.8, wheelSteps);
    const auto wholeSteps = static_cast<int>(std::copysign(std::ceil(std::abs(wheelSteps)), wheelSteps));
    Viewport& viewport = m_context.viewport;
    if (event->position().x() < lane->rect.left()) {
        m_scrollBar->setValue(m_scrollBar->value() - wholeSteps);
    } else if (event->modifiers().testFlag(Qt::ControlModifier)) {
        m_context.viewState.updateState([&](ViewState& view) {
            view.repair.waveformGainDb = std::clamp(view.repair.waveformGainDb + 3 * wholeSteps, 0,
                                                    RepairViewState::maxWaveformGainDb);
        });
    } else if (event->modifiers().testFlag(Qt::AltModifier)) {
        const QRect& rect = lane->spectrogramRect;
        const double fraction =
            std::clamp((rect.bottom() - event->position().y()) / std::max(1, rect.height()), 0.0, 1.0);
        viewport.zoomBands(zoomFactor,
                           std::lerp(viewport.getBandRange().low, viewport.getBandRange().high, fraction));
    } else if (event->modifiers().testFlag(Qt::ShiftModifier) || event->angleDelta().y() == 0) {
        viewport.panView(-0.1 * wheelSteps * viewport.getTimeRange().getLength());
    } else {
        viewport.zoomTime(zoomFactor, getSecondsAt(event->position().x()));
    }
}

void LanesView::leaveEvent(QEvent* /*event*/)
{
    emit readoutChanged({});
}

QString LanesView::formatReadout(QPoint position) const
{
    const std::optional<Lane> lane = findLaneAt(position);
    if (!lane || !lane->recording || !lane->rect.contains(position))
        return {};
    const LaneScales scales = createScales(lane->rect.width());
    const LanePainter lanePainter(m_tiles, scales, lane->recording, lane->channel);
    const IndexRange samples = scales.getPixelSamples(position.x() - lane->rect.left());
    const double seconds = getSecondsAt(position.x());
    const auto formatLevel = [](double levelDb) {
        return (std::isinf(levelDb) ? QString("−∞") : formatDecimal(levelDb, 1).replace('-', u'−')) + " dBFS";
    };

    QStringList parts{formatTimecode(*m_context.document.getState().loadedRecording, seconds),
                      formatElapsedTime(seconds, 3)};
    if (samples.getLength() == 1)
        parts.append(tr("sample %L1").arg(samples.begin));
    if (const QRect& rect = lane->spectrogramRect; rect.contains(position)) {
        const ValueRange band = scales.getRowBand(position.y() - rect.top(), rect.height());
        parts.append(QString("%L1 Hz").arg(
            qRound(std::midpoint(band.low, band.high) * scales.frequencyAxis.nyquistHz)));
        parts.append(lanePainter.findLevelDb(samples.begin, band).transform(formatLevel).value_or(QString()));
    } else if (const std::optional<WaveformBlock> block = lanePainter.findWaveformBlock(samples)) {
        parts.append(tr("peak %1").arg(formatLevel(20 * std::log10(block->getPeak()))));
    }
    parts.removeAll(QString());
    return parts.join("  ·  ");
}

} // namespace micmend
