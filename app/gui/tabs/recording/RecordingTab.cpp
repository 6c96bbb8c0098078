#include "app/gui/tabs/recording/RecordingTab.h"

#include "app/gui/panels/DatasetControls.h"
#include "app/gui/panels/WidgetFactory.h"
#include "app/gui/tabs/recording/ActivityTrack.h"
#include "app/gui/tabs/recording/ClipBrowser.h"
#include "app/gui/tabs/recording/ClipPicker.h"
#include "app/gui/tabs/recording/ComparisonPanel.h"
#include "app/gui/tabs/recording/DiagnosticsTabWidget.h"
#include "app/gui/tabs/recording/MethodValidationPanel.h"
#include "app/gui/tabs/recording/PlaybackToolBar.h"
#include "app/gui/tabs/recording/RoomPanel.h"
#include "app/gui/tabs/recording/SpectrogramPaneData.h"
#include "core/models/BundledModels.h"
#include "core/recovery/ChannelSelection.h"
#include "widgets/Theme.h"

#include <QBoxLayout>
#include <QLabel>

namespace micmend {

namespace {

/// Returns the relative heights of the channel spectrograms, the comparison panes and the plots.
QList<int> getDefaultRowSizes()
{
    return {2500, 1600, 2000};
}

/// Only raw SINS has wall-clock times.
/// Returns a row that aligns `track` with the spectrograms' time axis.
QWidget* createTrackRow(const QString& title, QWidget* track)
{
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    QLabel* label = theme::createCaptionLabel(title);
    label->setFixedWidth(ChannelSpectrogramsWidget::getHeaderWidth() + SpectrogramView::getLeftMargin() - 8);
    layout->setContentsMargins(8, 0, SpectrogramView::getRightMargin(), 0);
    layout->setSpacing(0);
    layout->addWidget(label);
    layout->addWidget(track, 1);
    return row;
}

} // namespace

RecordingTab::RecordingTab(AppState& appState, bool isTeachingMode)
    : m_appState(appState), m_titleLabel(theme::createHeadingLabel({})),
      m_propertiesLabel(theme::createCaptionLabel()), m_noticeBanner(new Banner(theme::getWarningColor())),
      m_overviewStrip(
          setWidgetNames(new OverviewStrip(appState.viewport), "overview", tr("Overview of the recording"))),
      m_activityTrack(setWidgetNames(new ActivityTrack(appState.viewport), "activities", tr("Activity"))),
      m_channelSpectrograms(new ChannelSpectrogramsWidget({.document = appState.document,
                                                           .faultEditor = appState.faultEditor,
                                                           .viewState = appState.viewState,
                                                           .viewport = appState.viewport,
                                                           .recoveryController = appState.recoveryController,
                                                           .analysisController = appState.analysisController,
                                                           .player = appState.player})),
      m_comparisonPanel(new ComparisonPanel(appState.document, appState.viewState,
                                            appState.analysisController, appState.cursor, appState.viewport)),
      m_msePlot(setWidgetNames(new LinePlot, "mse", tr("MSE over the iterations")))
{
    m_propertiesLabel->setWordWrap(false);
    m_propertiesLabel->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_titleLabel->setMinimumWidth(60);
    m_noticeBanner->setFont(theme::getSmallFont());
    m_overviewStrip->setToolTip(tr("Each channel’s level over the whole recording, with faults in red and "
                                   "detected faults in amber. Click to go there."));
    m_msePlot->setToolTip(theme::escapeToolTip(
        tr("True MSE: the estimate against the clean channel. Residual MSE: the change from "
           "the previous iteration, which requires no ground truth.")));

    setObjectName(isTeachingMode ? "teachingColumns" : "recordingColumns");
    addWidget(createSidePanel(isTeachingMode));
    addWidget(createViews(isTeachingMode));
    setStretchFactor(1, 1);
    setSizes({theme::scalePixels(215), 800});
    setHandleWidth(1);
    connectViews();
    if (isTeachingMode) // shows the failure before its recovery
        connect(&appState.faultEditor, &FaultEditor::channelToggled, this,
                [this] { m_appState.cursor.selectIteration(0, IterationCursor::Stage::Degraded); });
}

QWidget* RecordingTab::createSidePanel(bool isTeachingMode)
{
    auto* sidePanel = new QWidget;
    auto* layout = new QVBoxLayout(sidePanel);
    layout->setContentsMargins(10, 8, 8, 6);
    if (isTeachingMode) {
        layout->addWidget(new ClipPicker(m_appState.document, m_appState.datasetStore, m_appState.viewState,
                                         m_appState.loader));
    } else {
        auto* datasetControls =
            new DatasetControls(m_appState.datasetStore, m_appState.loader, m_appState.reporter);
        layout->addWidget(
            new ClipBrowser(m_appState.document, m_appState.datasetStore, m_appState.loader, datasetControls),
            1);
    }
    auto* roomPanel = new RoomPanel(m_appState.document, m_appState.faultEditor, m_appState.viewState,
                                    m_appState.analysisController, isTeachingMode);
    connect(roomPanel, &RoomPanel::resetRequested, &m_appState, &AppState::resetSettings);
    layout->addWidget(roomPanel);
    return sidePanel;
}

QWidget* RecordingTab::createViews(bool isTeachingMode)
{
    auto* headerLayout = new QHBoxLayout;
    headerLayout->setContentsMargins(8, 0, 6, 0);
    headerLayout->setSpacing(12);
    headerLayout->addWidget(m_titleLabel);
    headerLayout->addWidget(m_propertiesLabel, 1);
    headerLayout->addWidget(
        new PlaybackToolBar(m_appState.document, m_appState.analysisController, m_appState.player));

    QWidget* overviewRow = createTrackRow(tr("Channel health"), m_overviewStrip);
    QWidget* activityRow = createTrackRow(tr("Activity"), m_activityTrack);

    auto* rowSplitter = new QSplitter(Qt::Vertical);
    rowSplitter->setObjectName(isTeachingMode ? "teachingRows" : "recordingRows");
    rowSplitter->setChildrenCollapsible(false);
    rowSplitter->setHandleWidth(3);
    rowSplitter->setStyleSheet("QSplitter::handle { background: transparent }");
    for (QWidget* row : std::initializer_list<QWidget*>{m_channelSpectrograms, m_comparisonPanel,
                                                        createPlots(isTeachingMode)})
        rowSplitter->addWidget(row);
    rowSplitter->setSizes(getDefaultRowSizes());

    auto* views = new QWidget;
    views->setBackgroundRole(QPalette::Base);
    views->setAutoFillBackground(true);
    auto* layout = new QVBoxLayout(views);
    layout->setContentsMargins(2, 4, 2, 2);
    layout->setSpacing(2);
    layout->addLayout(headerLayout);
    layout->addWidget(m_noticeBanner);
    layout->addWidget(overviewRow);
    layout->addWidget(activityRow);
    layout->addWidget(rowSplitter, 1);
    for (SpectrogramView* view : getSpectrogramViews())
        connect(view, &SpectrogramView::layoutChanged, views, [this, overviewRow, activityRow] {
            for (const QWidget* row : {overviewRow, activityRow}) {
                QMargins margins = row->layout()->contentsMargins();
                margins.setRight(SpectrogramView::getRightMargin() +
                                 m_channelSpectrograms->getScrollBarWidth());
                row->layout()->setContentsMargins(margins);
            }
        });
    overviewRow->setHidden(isTeachingMode);
    activityRow->hide();
    // Enlarging gives the height of the channel spectrograms to the comparison panes; the plots keep theirs.
    connect(&m_appState.viewState, &ViewStateStore::stateChanged, rowSplitter,
            [this, rowSplitter, savedSizes = QList<int>()]() mutable {
                const bool isEnlarged = m_appState.viewState.getState().isEnlarged;
                if (m_channelSpectrograms->isHidden() == isEnlarged)
                    return;
                savedSizes = isEnlarged && rowSplitter->isVisible() ? rowSplitter->sizes() : savedSizes;
                m_channelSpectrograms->setHidden(isEnlarged);
                const QList<int> sizes = savedSizes.isEmpty() ? getDefaultRowSizes() : savedSizes;
                rowSplitter->setSizes(isEnlarged ? QList<int>{0, sizes[0] + sizes[1], sizes[2]} : sizes);
            });
    return views;
}

QWidget* RecordingTab::createPlots(bool isTeachingMode)
{
    auto* validationPanel =
        new MethodValidationPanel(m_appState.editor, m_appState.viewState, m_appState.analysisController);
    auto* diagnostics =
        new DiagnosticsTabWidget(m_appState.document, m_appState.viewState, m_appState.analysisController,
                                 m_appState.cursor, m_appState.viewport, validationPanel, isTeachingMode);
    QLabel* summaryLabel = theme::createCaptionLabel();
    summaryLabel->setObjectName("causeSummary");
    summaryLabel->setForegroundRole(QPalette::WindowText);
    summaryLabel->setAlignment(Qt::AlignCenter);
    connect(diagnostics, &DiagnosticsTabWidget::summaryChanged, summaryLabel,
            [summaryLabel](const QString& text) {
                summaryLabel->setText(text);
                summaryLabel->setHidden(text.isEmpty());
            });

    auto* plotLayout = new QHBoxLayout;
    plotLayout->setSpacing(6);
    plotLayout->addWidget(m_msePlot, 1);
    plotLayout->addWidget(diagnostics, 1);
    auto* plots = new QWidget;
    auto* layout = new QVBoxLayout(plots);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(plotLayout, 1);
    layout->addWidget(summaryLabel);
    return plots;
}

std::array<SpectrogramView*, 3> RecordingTab::getSpectrogramViews() const
{
    const auto [threePaneView, stagesView] = m_comparisonPanel->getViews();
    return {&m_channelSpectrograms->getSpectrogramView(), threePaneView, stagesView};
}

void RecordingTab::connectViews()
{
    connect(&m_appState.document, &Document::stateChanged, this, &RecordingTab::updateRecordingInfo);
    connect(&m_appState.detectionController, &FaultDetectionController::resultsChanged, this,
            &RecordingTab::updateOverview);
    connect(&m_appState.analysisController, &AnalysisController::resultsChanged, this,
            &RecordingTab::updateRecoveryViews);
    connect(&m_appState.viewState, &ViewStateStore::stateChanged, this, &RecordingTab::updateProperties);
    connect(m_msePlot, &LinePlot::iterationSelected, this,
            [this](int iteration) { m_appState.cursor.selectIteration(iteration); });
    for (SpectrogramView* view : getSpectrogramViews()) {
        connect(view, &SpectrogramView::readoutChanged, this, &RecordingTab::readoutChanged);
        connect(&m_appState.player, &PlaybackController::positionChanged, view,
                [this, view] { view->setPlayCursor(m_appState.player.getPosition()); });
    }
}

void RecordingTab::updateRecordingInfo()
{
    const DocumentState& state = m_appState.document.getState();
    if (!state.loadedRecording)
        return;
    m_titleLabel->setText(state.loadedRecording->title);
    m_titleLabel->setToolTip(theme::escapeToolTip(state.loadedRecording->files.join('\n')));
    updateProperties();
    const WallClock wallClock = getWallClock(*state.loadedRecording);
    for (SpectrogramView* view : getSpectrogramViews())
        view->setWallClock(wallClock);
    const std::shared_ptr<const Dataset> dataset = m_appState.datasetStore.getDataset();
    m_activityTrack->setActivities(state.loadedRecording->activities,
                                   dataset ? dataset->classes : QStringList(), wallClock);
    m_activityTrack->parentWidget()->setVisible(wallClock.start.isValid());
    updateOverview();
}

void RecordingTab::updateProperties()
{
    const LoadedRecordingPtr& source = m_appState.document.getState().loadedRecording;
    if (!source)
        return;
    QStringList properties = formatRecordingProperties(*source);
    QStringList shownProperties = properties.mid(0, theme::getSettings().usesLargeFont ? 2 : -1);
    if (m_appState.viewState.getState().hidesGroundTruth) {
        properties.removeOne(source->label);
        shownProperties.removeOne(source->label);
    }
    m_propertiesLabel->setText(shownProperties.join("  ·  "));
    m_propertiesLabel->setToolTip(theme::escapeToolTip(properties.join('\n')));
}

void RecordingTab::updateOverview()
{
    m_overviewStrip->setLevels(m_appState.detectionController.getLevels());
    std::vector<OverviewStrip::FaultMarker> markers;
    for (const Finding& finding : m_appState.detectionController.getUnreviewedFindings())
        markers.push_back({finding.channel, {finding.start, finding.end}, theme::getWarningColor()});
    for (const Fault& fault : m_appState.document.getState().faults)
        markers.push_back(
            {fault.channel, {fault.start, fault.end}, theme::applyOpacity(theme::getFailedColor(), 0.75)});
    m_overviewStrip->setFaultMarkers(std::move(markers));
}

void RecordingTab::updateRecoveryViews()
{
    const DocumentState& state = m_appState.document.getState();
    if (!state.loadedRecording)
        return;
    const IterationHistoryPtr& history = m_appState.recoveryController.getHistory();
    m_msePlot->setContent(makeMsePlot(m_appState.analysisController, m_appState.viewState.getState()));
    m_msePlot->setIteration(m_appState.cursor.getIteration());
    QStringList notices = state.loadedRecording->notices;
    if (!history) { // keep the model warnings while another segment is computed
        if (m_appState.recoveryController.getInputState().loadedRecording != state.loadedRecording)
            m_noticeBanner->setLines(notices);
        return;
    }
    for (const ModelPtr& model : {history->settings.model, history->classifier}) {
        if (model && !model->acceptsChannelCount(state.loadedRecording->recording->channels()))
            notices.append(
                formatChannelSelectionNotice(state.loadedRecording->recording->channels(), *model));
        if (model)
            notices.append(getLayoutWarnings(*model, m_appState.recoveryController.getInputState().layout));
    }
    m_noticeBanner->setLines(notices);
}

} // namespace micmend
