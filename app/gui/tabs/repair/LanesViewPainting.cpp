// The drawing of LanesView.

#include "app/gui/state/DisplayNames.h"
#include "app/gui/tabs/repair/LaneAxes.h"
#include "app/gui/tabs/repair/LanesView.h"
#include "app/gui/tabs/repair/ReviewText.h"
#include "core/repair/RepairOptions.h"
#include "widgets/Theme.h"

namespace micmend {
namespace {

int getAxisWidth()
{
    return theme::scalePixels(42);
}

bool isDrawnInLane(const ReviewItem& item, int channel)
{
    return item.fault.channel == channel && item.status != ReviewStatus::Rejected &&
           item.status != ReviewStatus::Advisory;
}

/// Draws `text` on a tab of `color` in the top left corner of `rect`, if it fits.
void paintTag(QPainter& painter, const QRect& rect, const QString& text, const QColor& color)
{
    const QRect tag(rect.topLeft(),
                    QSize(painter.fontMetrics().horizontalAdvance(text) + 8, painter.fontMetrics().height()));
    if (tag.width() > rect.width())
        return;
    painter.fillRect(tag, color);
    painter.setPen(theme::getBackgroundColor());
    painter.drawText(tag, Qt::AlignCenter, text);
}

void paintOutline(QPainter& painter, const QRect& rect, const QColor& color)
{
    painter.setPen(color);
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(rect.adjusted(0, 0, -1, -1));
}

} // namespace

void LanesView::paintEvent(QPaintEvent* /*event*/)
{
    if (const QSize pixelSize = size() * devicePixelRatioF(); m_picture.size() != pixelSize) {
        m_picture = QPixmap(pixelSize);
        m_picture.setDevicePixelRatio(devicePixelRatioF());
        m_isPictureValid = false;
    }
    if (!std::exchange(m_isPictureValid, true)) {
        QPainter picturePainter(&m_picture);
        paintContent(picturePainter, size());
    }
    QPainter painter(this);
    painter.drawPixmap(0, 0, m_picture);
    const std::vector<Lane> lanes = layOutLanes(size());
    for (const Lane& lane : lanes)
        paintSelection(painter, lane);
    if (const std::optional<double> seconds = m_context.player.getPosition();
        seconds && !lanes.empty() && m_context.viewport.getTimeRange().containsValue(*seconds))
        painter.fillRect(getPixelX(*seconds), 0, 1, lanes.back().rect.bottom() + 4, QColor(0x19, 0xc3, 0xf0));
}

void LanesView::paintContent(QPainter& painter, QSize size) const
{
    painter.fillRect(QRect({}, size), theme::getBackgroundColor());
    painter.setFont(font());
    const std::vector<Lane> lanes = layOutLanes(size);
    if (lanes.empty())
        return;
    const QRect area = lanes.front().rect.united(lanes.back().rect);
    const LaneScales scales = createScales(area.width());
    for (const Lane& lane : lanes) {
        paintHeader(painter, lane);
        paintLane(painter, lane, scales);
        paintFaults(painter, lane);
    }
    const QRect timeAxis(area.left(), area.bottom() + 1, area.width(), size.height() - area.bottom() - 1);
    paintTimeAxis(painter, timeAxis, m_context.viewport.getTimeRange());
    if (!lanes.front().spectrogramRect.isEmpty())
        paintLevelBar(painter, QRect(area.right() + 7, area.top(), getRightMargin() - 7, area.height()),
                      m_palette, scales.levelRangeDb);
    painter.setPen(theme::getMutedTextColor());
    painter.drawText(QRect(8, timeAxis.top() + 3, area.left(), timeAxis.height() - 3), Qt::AlignVCenter,
                     tr("Time (min:s)"));
}

void LanesView::paintLane(QPainter& painter, const Lane& lane, const LaneScales& scales) const
{
    const auto getAxisRect = [](const QRect& rect) {
        return QRect(rect.left() - getAxisWidth(), rect.top(), getAxisWidth(), rect.height());
    };
    const RepairSignal signal = m_context.viewState.getState().repair.signal;
    const bool isModified =
        m_context.preview.isChannelModified(lane.channel) && signal != RepairSignal::Original;
    if (!lane.recording) {
        painter.fillRect(lane.rect,
                         theme::blendColors(theme::getBackgroundColor(), theme::getLineColor(), 0.18));
        painter.setPen(theme::getMutedTextColor());
        const QString errorMessage = m_context.preview.getErrorMessage();
        const QString pendingText = errorMessage.isEmpty() ? tr("Planning the repair…") : errorMessage;
        painter.drawText(lane.rect, Qt::AlignCenter | Qt::TextWordWrap,
                         signal == RepairSignal::Difference && !isModified ? tr("Unchanged") : pendingText);
        return;
    }
    const LanePainter lanePainter(m_tiles, scales, lane.recording, lane.channel);
    if (!lane.waveformRect.isEmpty()) {
        lanePainter.paintWaveform(painter, lane.waveformRect,
                                  isModified ? theme::getRecoveredColor() : theme::getCleanColor());
        painter.setPen(theme::getMutedTextColor());
        if (lane.waveformRect.height() >= 2 * painter.fontMetrics().height() || lane.rect.top() == 0)
            painter.drawText(
                getAxisRect(lane.waveformRect).adjusted(-8, 0, -3, 0), Qt::AlignRight | Qt::AlignTop,
                QString::number(std::lround(20 * std::log10(scales.maxAmplitude))).replace('-', u'−') + "dB");
    }
    if (!lane.spectrogramRect.isEmpty()) {
        lanePainter.paintSpectrogram(painter, lane.spectrogramRect, m_palette);
        paintFrequencyAxis(painter, getAxisRect(lane.spectrogramRect), scales.frequencyAxis,
                           scales.frequencyPositions);
    }
}

/// The second line says in words what the color says.
void LanesView::paintHeader(QPainter& painter, const Lane& lane) const
{
    const ReviewItem* worstItem = nullptr;
    int faultCount = 0;
    for (const ReviewItem& item : m_context.review.getItems()) {
        if (!isDrawnInLane(item, lane.channel))
            continue;
        ++faultCount;
        worstItem = worstItem == nullptr || item.faultIndex < 0 ? &item : worstItem;
    }
    const QColor color =
        worstItem != nullptr ? getStatusColor(worstItem->status) : theme::getMutedTextColor();
    const QRect rect(6, lane.rect.top(), lane.rect.left() - getAxisWidth() - 8, lane.rect.height());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(lane.channel == getSelectedChannel() ? QPen(theme::getAccentColor()) : QPen(Qt::NoPen));
    painter.setBrush(
        theme::blendColors(theme::getBackgroundColor(), color, worstItem != nullptr ? 0.15 : 0.08));
    painter.drawRoundedRect(QRectF(rect).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
    painter.setRenderHint(QPainter::Antialiasing, false);

    QStringList details;
    if (m_context.player.getSettings().soloChannel == lane.channel)
        details.append(tr("Solo"));
    if (worstItem != nullptr)
        details.append(faultCount > 1 ? tr("%1 faults").arg(faultCount) : formatFaultKind(worstItem->fault));
    const int lineHeight = painter.fontMetrics().height();
    const QRect line(rect.left() + 7,
                     rect.center().y() + 1 - (details.isEmpty() ? lineHeight / 2 : lineHeight),
                     rect.width() - 10, lineHeight);
    const auto drawLine = [&](const QRect& textRect, const QString& text) {
        painter.drawText(textRect, Qt::AlignVCenter | Qt::TextSingleLine,
                         painter.fontMetrics().elidedText(text, Qt::ElideRight, textRect.width()));
    };
    painter.setPen(color);
    drawLine(line.translated(0, lineHeight), details.join(" · "));
    QFont nameFont = font();
    nameFont.setWeight(QFont::DemiBold);
    painter.setFont(nameFont);
    painter.setPen(theme::getTextColor());
    drawLine(line, formatTrackLabel(*m_context.document.getState().loadedRecording, lane.channel));
    painter.setFont(font());
}

/// Outlines each fault. On the repaired signal its tag names the algorithm, so that no synthesized span
/// passes for a recorded one.
void LanesView::paintFaults(QPainter& painter, const Lane& lane) const
{
    const bool showsRepair = m_context.viewState.getState().repair.signal != RepairSignal::Original;
    for (const ReviewItem& item : m_context.review.getItems()) {
        const bool isCurrent =
            &item == m_context.review.getCurrentItem() && item.fault.channel == lane.channel;
        const QRect rect = getSpanRect(lane, {item.fault.start, item.fault.end});
        if (rect.isEmpty() || !(isDrawnInLane(item, lane.channel) || isCurrent))
            continue;
        const RepairPlan* plan = showsRepair ? m_context.preview.findPlan(item.fault) : nullptr;
        QString text = formatFaultKind(item.fault);
        if (plan != nullptr && !plan->algorithm.isEmpty())
            text = plan->algorithm == reconstructionName ? tr("synthesized") : tr("repaired");
        const QColor color = getStatusColor(item.status);
        paintOutline(painter, rect, color);
        painter.fillRect(rect.left(), rect.top(), rect.width(), 2, color);
        paintTag(painter, rect, item.fault.isSimulated ? tr("%1 (simulated)").arg(text) : text, color);
    }
}

/// A tint would change the colors that are being judged, so only the waveform has one.
void LanesView::paintSelection(QPainter& painter, const Lane& lane) const
{
    const std::optional<ChannelSpan> span =
        m_drag && m_drag->span ? m_drag->span : m_context.review.getSelection();
    const QRect rect = span && span->channel == lane.channel ? getSpanRect(lane, span->seconds) : QRect();
    if (rect.isEmpty())
        return;
    const bool isItem = !m_drag && m_context.review.getCurrentItem() != nullptr;
    const QColor color =
        isItem ? getStatusColor(m_context.review.getCurrentItem()->status) : theme::getAccentColor();
    painter.fillRect(rect.intersected(lane.waveformRect), theme::applyOpacity(color, 0.16));
    paintOutline(painter, rect.adjusted(-1, -1, 1, 1), color);
    if (!isItem)
        paintOutline(painter, rect, Qt::white);
}

} // namespace micmend
