#include "app/gui/tabs/recording/ChannelSpectrogramsWidget.h"

#include "app/gui/state/DisplayNames.h"
#include "app/gui/tabs/recording/SpectrogramPaneData.h"
#include "widgets/Theme.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QScrollBar>
#include <QToolButton>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <ranges>

namespace micmend {
namespace {

int getMinRowHeight()
{
    return theme::getSettings().usesLargeFont ? 38 : 40;
}

/// Returns the height of the pinned row relative to the others: 2, or less if those would not fit their
/// headers. `totalHeight` is in pixels.
double computePinnedHeightFactor(int totalHeight, int rowCount)
{
    const double headerHeight = 2 * QFontMetrics(theme::getSmallFont()).height() + 3;
    return std::clamp(totalHeight / headerHeight - (rowCount - 1), 1.0, 2.0);
}

/// Shows the state of `channel` as `stateText`, so that it does not depend on `color` alone.
void updateHeaderButton(QToolButton& header, const LoadedRecording& source, int channel, bool hasFailed,
                        const QString& stateText, const QColor& color)
{
    const QString number = QString::number(channel + 1); // also the shortcut key
    const QString text =
        (source.nodes.isEmpty() ? number : number + " · " + getChannelName(source, channel)) + '\n' +
        stateText;
    if (header.text() == text && header.property("hasFailed") == hasFailed)
        return;
    header.setProperty("hasFailed", hasFailed);
    header.setObjectName(QString("channel%1").arg(channel + 1));
    header.setText(text);
    header.setToolTip((hasFailed ? ChannelSpectrogramsWidget::tr("Restore channel %1")
                                 : ChannelSpectrogramsWidget::tr("Fail channel %1"))
                          .arg(channel + 1));
    header.setAccessibleName(header.toolTip());
    header.setStyleSheet(
        QString("QToolButton { color: %1; background: %2; border: 1px solid transparent; "
                "padding: 0; border-radius: 4px; font-weight: %3; }"
                "QToolButton:hover, QToolButton:focus { border-color: %1; }")
            .arg(color.name(),
                 theme::blendColors(theme::getBackgroundColor(), color, hasFailed ? 0.14 : 0.07).name(),
                 hasFailed ? "600" : "400"));
}

} // namespace

ChannelSpectrogramsWidget::ChannelSpectrogramsWidget(const Context& context)
    : m_context(context),
      m_spectrogramView(new SpectrogramView(context.viewport, SpectrogramView::Arrangement::Channels)),
      m_scrollBar(new QScrollBar), m_addFaultButton(new QPushButton(m_spectrogramView))
{
    m_spectrogramView->setObjectName("lanes");
    m_spectrogramView->setAccessibleName(tr("Spectrograms"));
    m_scrollBar->setAccessibleName(tr("Channels"));
    m_scrollBar->hide();
    m_addFaultButton->setObjectName("failSpan");
    m_addFaultButton->setFont(theme::getSmallFont());
    m_addFaultButton->setToolTip(tr("Enter adds a fault over this segment, and Esc clears the selection."));
    m_addFaultButton->hide();
    setMinimumHeight(2 * getMinRowHeight() + 40);

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(getHeaderWidth(), 0, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(m_spectrogramView, 1);
    layout->addWidget(m_scrollBar);

    context.player.updateSettings(
        [](PlaybackSettings& settings) { settings.timeRange.reset(); }); // a new widget has no selection
    connect(&context.analysisController, &AnalysisController::resultsChanged, this,
            &ChannelSpectrogramsWidget::updatePanes);
    connect(&context.document, &Document::stateChanged, m_spectrogramView, &SpectrogramView::clearSelection);
    connect(&context.faultEditor, &FaultEditor::faultSelected, this,
            [this](int channel, ValueRange seconds) { // so that Space plays that range solo
                selectTimeRange(channel, seconds);
                m_addFaultButton->hide(); // FaultPanel has the Accept button
                m_context.player.updateSettings(
                    [&](PlaybackSettings& settings) { settings.soloChannel = channel; });
            });
    connect(m_scrollBar, &QScrollBar::valueChanged, this, &ChannelSpectrogramsWidget::updatePanes);
    connect(m_spectrogramView, &SpectrogramView::layoutChanged, this,
            &ChannelSpectrogramsWidget::updateButtonGeometry);
    connect(m_addFaultButton, &QPushButton::clicked, this, &ChannelSpectrogramsWidget::addFaultFromSelection);
    connect(m_spectrogramView, &SpectrogramView::selectionChanged, this,
            &ChannelSpectrogramsWidget::handleSelectionChange);
    connect(m_spectrogramView, &SpectrogramView::panePressed, this, [this](int pane, double timeSeconds) {
        const int channel = m_rowChannels[pane];
        m_context.viewState.setField(&ViewState::channel, channel);
        m_context.player.updateSettings([&](PlaybackSettings& settings) {
            settings.soloChannel = settings.soloChannel ? std::optional(channel) : std::nullopt;
        });
        m_context.player.setPosition(timeSeconds);
    });
}

int ChannelSpectrogramsWidget::getHeaderWidth()
{
    return QFontMetrics(theme::getSmallFont()).horizontalAdvance(tr("RECOVERED")) + theme::scalePixels(20);
}

int ChannelSpectrogramsWidget::getScrollBarWidth() const
{
    return m_scrollBar->isVisible() ? m_scrollBar->width() : 0;
}

void ChannelSpectrogramsWidget::toggleChannel(int channel)
{
    if (const auto selection = m_spectrogramView->getSelection();
        selection && m_rowChannels[selection->pane] == channel)
        addFaultFromSelection();
    else
        m_context.faultEditor.toggleChannel(channel);
}

void ChannelSpectrogramsWidget::addFaultFromSelection()
{
    if (const auto selection = m_spectrogramView->getSelection()) {
        m_spectrogramView->clearSelection();
        m_context.faultEditor.addFault({m_rowChannels[selection->pane],
                                        std::floor(selection->seconds.low * 100) / 100,
                                        std::ceil(selection->seconds.high * 100) / 100});
    }
}

void ChannelSpectrogramsWidget::handleSelectionChange(bool isFinished)
{
    const auto selection = m_spectrogramView->getSelection();
    m_addFaultButton->setVisible(isFinished && selection);
    updateButtonGeometry();
    if (const std::optional<ValueRange> timeRange =
            selection ? std::optional(selection->seconds) : std::nullopt;
        isFinished && timeRange != m_context.player.getSettings().timeRange) {
        m_context.player.updateSettings([&](PlaybackSettings& settings) { settings.timeRange = timeRange; });
        if (timeRange)
            m_context.player.setPosition(timeRange->low);
    }
}

void ChannelSpectrogramsWidget::selectTimeRange(int channel, ValueRange seconds)
{
    while (!m_rowChannels.isEmpty() && !m_rowChannels.contains(channel)) {
        const int previousValue = m_scrollBar->value();
        m_scrollBar->setValue(previousValue + (channel <= previousValue ? -1 : 1));
        if (m_scrollBar->value() == previousValue)
            return;
    }
    if (m_rowChannels.contains(channel))
        m_spectrogramView->selectTimeRange(static_cast<int>(m_rowChannels.indexOf(channel)), seconds);
}

void ChannelSpectrogramsWidget::resizeEvent(QResizeEvent* /*event*/)
{
    updatePanes();
}

std::optional<int> ChannelSpectrogramsWidget::findPinnedChannel() const
{
    const Faults& faults = m_context.document.getState().faults;
    const int selectedChannel = m_context.viewState.getState().channel;
    if (faults.empty())
        return std::nullopt;
    return std::ranges::contains(faults, selectedChannel, &Fault::channel)
               ? selectedChannel
               : std::ranges::min_element(faults, {}, &Fault::channel)->channel;
}

QList<int> ChannelSpectrogramsWidget::computeRowChannels(int firstChannel, int rowCount) const
{
    QList<int> channels(rowCount);
    std::ranges::iota(channels, firstChannel);
    if (const std::optional<int> pinned = findPinnedChannel();
        pinned && rowCount > 1 && !channels.contains(*pinned))
        (*pinned < firstChannel ? channels.first() : channels.last()) = *pinned;
    return channels;
}

void ChannelSpectrogramsWidget::updatePanes()
{
    const DocumentState& state = m_context.document.getState();
    if (!state.loadedRecording)
        return;
    const int channelCount = state.loadedRecording->recording->channels();
    const int totalHeight = height() - theme::scalePixels(40);
    const int rowCount = std::clamp(totalHeight / getMinRowHeight(), 1, channelCount);
    {
        const QSignalBlocker signalBlocker(m_scrollBar);
        m_scrollBar->setRange(0, channelCount - rowCount);
        m_scrollBar->setPageStep(rowCount);
        m_scrollBar->setVisible(rowCount < channelCount);
    }

    using Stage = IterationCursor::Stage;
    const Observation* observation = m_context.recoveryController.getObservation();
    IterationRef iterationRef = m_context.analysisController.getDisplayedIteration();
    const std::shared_ptr<const FeatureTensor> output =
        iterationRef.stage == Stage::ForwardPass ? m_context.analysisController.requestNetworkOutput().value
                                                 : nullptr;
    if (iterationRef.stage == Stage::ForwardPass &&
        !output) // show the network input until the output is computed
        iterationRef = {iterationRef.history, iterationRef.iteration - 1};
    std::vector<SpectrogramPane> panes(rowCount);
    const QList<int> rowChannels = computeRowChannels(m_scrollBar->value(), rowCount);
    if (rowChannels != m_rowChannels)
        m_spectrogramView->clearSelection();
    m_rowChannels = rowChannels;
    for (auto [channel, pane] : std::views::zip(rowChannels, panes)) {
        if (channel == findPinnedChannel())
            pane.heightFactor = computePinnedHeightFactor(totalHeight, rowCount);
        pane.scale = makeLevelScale(*state.loadedRecording);
        if (output) {
            pane.values = (*output)[channel];
            pane.outlinedRanges = {recoveryLogMelConfig.getTimeRange(observation->frames)};
        } else if (iterationRef.history && iterationRef.stage == Stage::Complete) {
            pane.values = iterationRef.history->getChannelEstimate(channel, iterationRef.iteration);
            pane.outlinedRanges = getFailedTimeRanges(*observation, channel);
        } else if (observation != nullptr) {
            pane.values = observation->features[channel];
        }
        const QString name = getChannelName(*state.loadedRecording, channel);
        pane.title = pane.outlinedRanges.empty() ? name : tr("%1: recovered").arg(name);
    }
    applyLevelSettings(panes, m_context.viewState.getState().levels, *state.loadedRecording);
    m_spectrogramView->setPanes(std::move(panes), observation != nullptr ? observation->frames.begin : 0);
    updateHeaders(iterationRef);
}

void ChannelSpectrogramsWidget::updateHeaders(const IterationRef& iterationRef)
{
    using Stage = IterationCursor::Stage;
    const qsizetype rowCount = m_rowChannels.size();
    while (std::ssize(m_headerButtons) < rowCount) {
        auto* header = new QToolButton(this);
        header->setFont(theme::getSmallFont());
        connect(header, &QToolButton::clicked, this, [this, row = static_cast<int>(m_headerButtons.size())] {
            toggleChannel(m_rowChannels[row]);
        });
        m_headerButtons.push_back(header);
    }
    const LoadedRecording& source = *m_context.document.getState().loadedRecording;
    const Faults& faults = m_context.document.getState().faults;
    for (int row = 0; row < std::ssize(m_headerButtons); ++row) {
        m_headerButtons[row]->setVisible(row < rowCount);
        if (row >= rowCount)
            continue;
        const int channel = m_rowChannels[row];
        const bool hasFailed = std::ranges::contains(faults, channel, &Fault::channel);
        const bool isReferenceShown = iterationRef.history && m_context.viewState.getState().showsReference;
        if (iterationRef.stage == Stage::ForwardPass)
            updateHeaderButton(*m_headerButtons[row], source, channel, hasFailed, tr("OUTPUT"),
                               theme::getResidualColor());
        else if (iterationRef.history && iterationRef.stage == Stage::Complete &&
                 iterationRef.history->estimates.contains(channel))
            updateHeaderButton(*m_headerButtons[row], source, channel, true,
                               isReferenceShown ? tr("REFERENCE") : tr("RECOVERED"),
                               isReferenceShown ? theme::getCleanColor() : theme::getRecoveredColor());
        else
            updateHeaderButton(*m_headerButtons[row], source, channel, hasFailed,
                               hasFailed ? tr("FAILED") : tr("healthy"),
                               hasFailed ? theme::getFailedColor() : theme::getMutedTextColor());
    }
}

void ChannelSpectrogramsWidget::updateButtonGeometry()
{
    for (int row = 0; row < std::min<qsizetype>(m_rowChannels.size(), std::ssize(m_headerButtons)); ++row) {
        const QRect pane = m_spectrogramView->getPaneRect(row);
        m_headerButtons[row]->setGeometry(6, pane.top(), getHeaderWidth() - 4, pane.height());
    }
    if (const auto selection = m_spectrogramView->getSelection()) {
        const QRect pane = m_spectrogramView->getPaneRect(selection->pane);
        m_addFaultButton->setText(tr("Fail %1–%2 s")
                                      .arg(selection->seconds.low, 0, 'f', 2)
                                      .arg(selection->seconds.high, 0, 'f', 2));
        m_addFaultButton->adjustSize();
        const int left = m_spectrogramView->getPixelX(selection->pane, selection->seconds.high) + 4;
        m_addFaultButton->move(
            std::max(pane.left(), std::min(left, pane.right() - m_addFaultButton->width())),
            pane.center().y() - m_addFaultButton->height() / 2);
    }
}

} // namespace micmend
