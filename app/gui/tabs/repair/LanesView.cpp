// The layout and the data of LanesView. LanesViewPainting.cpp and LanesViewInput.cpp have the rest.

#include "app/gui/tabs/repair/LanesView.h"

#include "widgets/PlotStyle.h"
#include "widgets/Theme.h"

#include <QScrollBar>

#include <utility>

namespace micmend {
namespace {

constexpr int laneGap = 3;
constexpr int minLanePitch = 40;
constexpr int timeAxisHeight = 19;

} // namespace

LanesView::LanesView(const Context& context)
    : m_context(context), m_tiles(context.reporter), m_palette(createLevelPalette()),
      m_scrollBar(new QScrollBar(this))
{
    setObjectName("repairLanes");
    setAccessibleName(tr("Waveforms and spectrograms"));
    setFont(theme::getSmallFont());
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMinimumHeight(theme::scalePixels(2 * minLanePitch + timeAxisHeight));
    m_scrollBar->setObjectName("laneScrollBar");
    m_scrollBar->setAccessibleName(tr("Channels"));
    m_scrollBar->hide();

    const auto discardPicture = [this] {
        m_isPictureValid = false;
        update();
    };
    connect(&m_tiles, &TileCache::contentChanged, this, discardPicture);
    connect(&context.review, &FaultReview::stateChanged, this, &LanesView::updateContent);
    connect(&context.player, &PlaybackController::stateChanged, this, discardPicture);
    connect(&context.player, &PlaybackController::positionChanged, this, qOverload<>(&QWidget::update));
    connect(&context.viewport, &Viewport::rangeChanged, this, &LanesView::updateContent);
    connect(m_scrollBar, &QScrollBar::valueChanged, this, &LanesView::updateContent);
    connect(&context.review, &FaultReview::itemActivated, this,
            [this](const ChannelSpan& span) { scrollToChannel(span.channel); });
    connect(&context.viewState, &ViewStateStore::stateChanged, this, [this](const ViewState& previous) {
        updateContent();
        const ViewState& view = m_context.viewState.getState();
        if (previous.channel != view.channel ||
            previous.repair.showsOneChannel != view.repair.showsOneChannel)
            scrollToChannel(getSelectedChannel());
    });
    connect(&context.preview, &RepairPreview::resultsChanged, this, [this] {
        std::vector<RecordingPtr> recordings;
        for (const RepairSignal signal : getEnumValues<RepairSignal>())
            recordings.push_back(m_context.preview.getSignal(signal));
        if (const LoadedRecordingPtr& loadedRecording = m_context.document.getState().loadedRecording)
            recordings.push_back(
                loadedRecording->recording); // keeps its summary while another tab is current
        m_tiles.retainRecordings(recordings);
        updateContent();
    });
}

int LanesView::getLeftMargin()
{
    return theme::scalePixels(146);
}

int LanesView::getRightMargin()
{
    return theme::scalePixels(62);
}

QRect LanesView::getLaneRect(int channel) const
{
    const std::vector<Lane> lanes = layOutLanes(size());
    const auto lane = std::ranges::find(lanes, channel, &Lane::channel);
    return lane == lanes.end() ? QRect() : lane->rect;
}

int LanesView::getPixelX(double seconds) const
{
    const ValueRange visible = m_context.viewport.getTimeRange();
    const double fraction = std::clamp((seconds - visible.low) / visible.getLength(), -1.0, 2.0);
    return getLeftMargin() + qRound(fraction * (width() - getLeftMargin() - getRightMargin()));
}

double LanesView::getSecondsAt(double x) const
{
    const ValueRange visible = m_context.viewport.getTimeRange();
    const double fraction = (x - getLeftMargin()) / (width() - getLeftMargin() - getRightMargin());
    return std::lerp(visible.low, visible.high, std::clamp(fraction, 0.0, 1.0));
}

/// A span in view is at least two pixels wide.
QRect LanesView::getSpanRect(const Lane& lane, ValueRange seconds) const
{
    const ValueRange visible = m_context.viewport.getTimeRange();
    if (seconds.high <= visible.low || seconds.low >= visible.high)
        return {};
    const auto getOffset = [&](double second) {
        return qRound(std::clamp((second - visible.low) / visible.getLength(), 0.0, 1.0) * lane.rect.width());
    };
    return {lane.rect.left() + getOffset(seconds.low), lane.rect.top(),
            std::max(2, getOffset(seconds.high) - getOffset(seconds.low)), lane.rect.height()};
}

bool LanesView::hasCompletePicture() const
{
    const std::vector<Lane> lanes = layOutLanes(size());
    return m_isPictureValid && !lanes.empty() && std::ranges::all_of(lanes, [this](const Lane& lane) {
               const LaneScales scales = createScales(lane.rect.width());
               return lane.recording &&
                      std::ranges::all_of(LanePainter(m_tiles, scales, lane.recording, lane.channel)
                                              .listTiles(scales.getTileLevel()),
                                          [this](const TileKey& key) {
                                              return m_tiles.findBestTile(
                                                         key, key.position.getSampleRange().begin) != nullptr;
                                          });
           });
}

int LanesView::getChannelCount() const
{
    const LoadedRecordingPtr& loadedRecording = m_context.document.getState().loadedRecording;
    return loadedRecording ? loadedRecording->recording->channels() : 0;
}

int LanesView::getSelectedChannel() const
{
    return std::min(m_context.viewState.getState().channel, getChannelCount() - 1);
}

int LanesView::countLanes(int height) const
{
    const int fittingCount = (height - theme::scalePixels(timeAxisHeight)) / theme::scalePixels(minLanePitch);
    return std::min(getChannelCount(),
                    m_context.viewState.getState().repair.showsOneChannel ? 1 : std::max(1, fittingCount));
}

std::vector<LanesView::Lane> LanesView::layOutLanes(QSize size) const
{
    const RepairViewState& view = m_context.viewState.getState().repair;
    const int laneCount = countLanes(size.height());
    const int firstChannel = view.showsOneChannel
                                 ? getSelectedChannel()
                                 : std::min(m_scrollBar->value(), getChannelCount() - laneCount);
    const int totalHeight = size.height() - theme::scalePixels(timeAxisHeight) + laneGap;
    const double waveformFraction = std::array{0.38, 1.0, 0.0}.at(std::to_underlying(view.laneContent));
    std::vector<Lane> lanes;
    for (int index = 0; index < laneCount; ++index) {
        const int top = index * totalHeight / laneCount;
        const QRect rect(getLeftMargin(), top, std::max(1, size.width() - getLeftMargin() - getRightMargin()),
                         (index + 1) * totalHeight / laneCount - top - laneGap);
        const int waveformHeight = qRound(waveformFraction * rect.height());
        const int channel = firstChannel + index;
        // An unmodified channel shares the original's tiles.
        const bool isModified = m_context.preview.isChannelModified(channel);
        const bool isSilent = !isModified && view.signal == RepairSignal::Difference;
        lanes.push_back(
            {channel, rect, rect.adjusted(0, 0, 0, waveformHeight - rect.height()),
             rect.adjusted(0, waveformHeight, 0, 0),
             isSilent ? nullptr
                      : m_context.preview.getSignal(isModified ? view.signal : RepairSignal::Original)});
    }
    return lanes;
}

std::optional<LanesView::Lane> LanesView::findLaneAt(QPoint position) const
{
    for (const Lane& lane : layOutLanes(size())) {
        if (position.y() >= lane.rect.top() && position.y() <= lane.rect.bottom() + laneGap &&
            position.x() <= lane.rect.right())
            return lane;
    }
    return std::nullopt;
}

LaneScales LanesView::createScales(int pixelCount) const
{
    constexpr float minPeak = 1e-5F;
    const RepairViewState& view = m_context.viewState.getState().repair;
    const double sampleRate = m_context.document.getState().loadedRecording->recording->getSampleRate();
    const ValueRange seconds = m_context.viewport.getTimeRange();
    // All channels and signals share the scale that fits the original's peak, in steps of 6 dB.
    const WaveformSummary* summary = m_tiles.findSummary(m_context.preview.getSignal(RepairSignal::Original));
    const float peak =
        summary != nullptr ? std::exp2(std::ceil(std::log2(std::max(minPeak, summary->getPeak())))) : 1;
    return {.samples = {seconds.low * sampleRate, seconds.high * sampleRate},
            .pixelCount = pixelCount,
            .windowLength = view.windowLength,
            .frequencyAxis = {view.frequencyScale, sampleRate / 2},
            .frequencyPositions = m_context.viewport.getBandRange(),
            .levelRangeDb = view.levelRangeDb,
            .maxAmplitude = std::min(peak, 4.0F) * convertDbToAmplitude(-view.waveformGainDb)};
}

void LanesView::updateContent()
{
    m_isPictureValid = false;
    update();
    const int laneCount = countLanes(height());
    {
        const QSignalBlocker blocker(m_scrollBar);
        m_scrollBar->setRange(0, getChannelCount() - laneCount);
        m_scrollBar->setPageStep(laneCount);
        m_scrollBar->setVisible(laneCount < getChannelCount() &&
                                !m_context.viewState.getState().repair.showsOneChannel);
    }
    if (!isVisible())
        return;
    // Tiles of a quarter of the resolution come first, so that the view fills at once.
    std::vector<TileKey> keys;
    const std::vector<Lane> lanes = layOutLanes(size());
    for (const int levelOffset : {2, 0}) {
        for (const Lane& lane : lanes) {
            const LaneScales scales = createScales(lane.rect.width());
            if (lane.recording)
                keys.append_range(LanePainter(m_tiles, scales, lane.recording, lane.channel)
                                      .listTiles(scales.getTileLevel() + levelOffset));
        }
    }
    m_tiles.requestTiles(std::move(keys));
}

void LanesView::scrollToChannel(int channel)
{
    m_scrollBar->setValue(
        std::min(std::max(m_scrollBar->value(), channel - m_scrollBar->pageStep() + 1), channel));
}

void LanesView::resizeEvent(QResizeEvent* /*event*/)
{
    const int barWidth = theme::scalePixels(12);
    m_scrollBar->setGeometry(width() - barWidth, 0, barWidth, height() - theme::scalePixels(timeAxisHeight));
    updateContent();
}

void LanesView::showEvent(QShowEvent* /*event*/)
{
    updateContent();
}

} // namespace micmend
