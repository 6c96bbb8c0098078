#include "app/gui/tabs/repair/RepairTab.h"

#include "app/gui/panels/WidgetFactory.h"
#include "app/gui/tabs/recording/PlaybackToolBar.h"
#include "app/gui/tabs/repair/DisplayToolBar.h"
#include "app/gui/tabs/repair/FaultInspector.h"
#include "app/gui/tabs/repair/FaultTable.h"
#include "app/gui/tabs/repair/LanesView.h"
#include "app/gui/tabs/repair/MeasurementTabs.h"
#include "app/gui/tabs/repair/ReviewText.h"
#include "app/gui/tabs/repair/TakesPanel.h"
#include "widgets/Banner.h"
#include "widgets/OverviewStrip.h"

#include <QAbstractSpinBox>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>

namespace micmend {
namespace {

QStringList formatTakeProperties(const LoadedRecording& loadedRecording)
{
    const Recording& recording = *loadedRecording.recording;
    const SampleFormat format = recording.getFormat().sampleFormat;
    const AudioMetadata& metadata = loadedRecording.metadata;
    QStringList properties{loadedRecording.provenance && loadedRecording.provenance->isSimulated
                               ? Tr::tr("SIMULATED")
                               : QString(),
                           formatTimecode(loadedRecording, 0),
                           formatElapsedTime(recording.getDurationSeconds(), 0),
                           Tr::tr("%1 ch").arg(recording.channels()),
                           Tr::tr("%1 kHz").arg(recording.getSampleRate() / 1000.0),
                           (format.isFloat ? Tr::tr("%1-bit float") : Tr::tr("%1-bit")).arg(format.bitDepth),
                           metadata.scene.isEmpty() ? QString() : Tr::tr("scene %1").arg(metadata.scene),
                           metadata.take.isEmpty() ? QString() : Tr::tr("take %1").arg(metadata.take)};
    properties.removeAll(QString());
    return properties;
}

QHBoxLayout* createRowLayout(int rightMargin, int spacing)
{
    auto* layout = new QHBoxLayout;
    layout->setContentsMargins(8, 0, rightMargin, 0);
    layout->setSpacing(spacing);
    return layout;
}

} // namespace

RepairTab::RepairTab(AppState& appState)
    : m_appState(appState), m_titleLabel(theme::createHeadingLabel({})),
      m_propertiesLabel(theme::createCaptionLabel()), m_noticeBanner(new Banner(theme::getWarningColor())),
      m_overviewStrip(setWidgetNames(new OverviewStrip(appState.repairViewport), "takeOverview",
                                     tr("Overview of the recording"))),
      m_pages(new MeasurementTabs(appState.reporter)),
      m_acceptAllButton(createButton(
          "acceptAll", {}, tr("Accepts every detected fault of this take, and no advisory (Ctrl+Enter)."))),
      m_exportButton(createButton(
          "exportTakes", {},
          tr("Saves each take in its own form, with labels of what was modified and one report.")))
{
    setObjectName("repairColumns");
    addWidget(new TakesPanel(appState.takes, appState.loader));
    addWidget(createViews());
    addWidget(createDecisionPanel());
    setStretchFactor(1, 1);
    setChildrenCollapsible(false);
    setSizes({theme::scalePixels(200), 800, theme::scalePixels(262)});
    setHandleWidth(1);

    connect(&appState.takes, &TakeList::takesChanged, this, &RepairTab::updateRecordingInfo);
    connect(&appState.detectionController, &FaultDetectionController::resultsChanged, this,
            [this] { m_overviewStrip->setLevels(m_appState.detectionController.getLevels()); });
    connect(&appState.review, &FaultReview::stateChanged, this, &RepairTab::updateReviewViews);
    connect(&appState.repairPreview, &RepairPreview::resultsChanged, this, &RepairTab::updateMeasurements);
    connect(&appState.viewState, &ViewStateStore::stateChanged, this, [this](const ViewState& previous) {
        updateMeasurements();
        updateRecordingInfo();
        if (const int channel = m_appState.viewState.getState().channel; channel != previous.channel)
            m_pages->selectChannel(channel);
    });
    connect(m_pages, &MeasurementTabs::settingsChanged, this, [this](const MeasurementSettings& settings) {
        m_appState.viewState.updateState([&](ViewState& view) {
            view.repair.referenceChannel = settings.referenceChannel;
            view.repair.fullScaleSplDb = settings.fullScaleSplDb;
        });
    });
}

QWidget* RepairTab::createViews()
{
    m_titleLabel->setMinimumWidth(60);
    m_propertiesLabel->setWordWrap(false);
    m_propertiesLabel->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_noticeBanner->setFont(theme::getSmallFont());
    auto* playbackToolBar =
        new PlaybackToolBar(m_appState.document, m_appState.analysisController, m_appState.player);
    playbackToolBar->hideVariantSelector();
    QHBoxLayout* headerLayout = createRowLayout(6, 12);
    headerLayout->addWidget(m_titleLabel);
    headerLayout->addWidget(m_propertiesLabel, 1);
    headerLayout->addWidget(playbackToolBar);

    QWidget* displayToolBar = createDisplayToolBar(m_appState.viewState);
    displayToolBar->setMinimumWidth(100); // with the presentation font, it must not widen the window
    QHBoxLayout* controlLayout = createRowLayout(6, 12);
    controlLayout->addWidget(createSignalSelector(m_appState.viewState));
    controlLayout->addStretch(1);
    controlLayout->addWidget(displayToolBar);

    QLabel* overviewLabel = theme::createCaptionLabel(tr("Channel health"));
    overviewLabel->setFixedWidth(LanesView::getLeftMargin() - 8);
    m_overviewStrip->setToolTip(
        theme::escapeToolTip(tr("Each channel’s level over the whole take, with faults to review in amber "
                                "and accepted ones in green. Click to go there.")));
    QHBoxLayout* overviewLayout = createRowLayout(LanesView::getRightMargin(), 0);
    overviewLayout->addWidget(overviewLabel);
    overviewLayout->addWidget(m_overviewStrip, 1);

    auto* lanes =
        new LanesView({m_appState.document, m_appState.viewState, m_appState.repairViewport,
                       m_appState.review, m_appState.repairPreview, m_appState.player, m_appState.reporter});
    m_lanes = lanes;
    connect(lanes, &LanesView::readoutChanged, this, &RepairTab::readoutChanged);
    m_pages->insertTab(0,
                       new FaultTable(m_appState.document, m_appState.detectionController, m_appState.review,
                                      m_appState.repairPreview),
                       tr("Faults"));
    m_pages->setCurrentIndex(0);
    m_pages->setObjectName("repairPages");
    auto* rowSplitter = new QSplitter(Qt::Vertical);
    rowSplitter->setObjectName("repairRows");
    rowSplitter->setChildrenCollapsible(false);
    rowSplitter->setHandleWidth(3);
    rowSplitter->setStyleSheet("QSplitter::handle { background: transparent }");
    rowSplitter->addWidget(lanes);
    rowSplitter->addWidget(m_pages);
    rowSplitter->setSizes({3750, 2000});

    auto* views = new QWidget;
    views->setBackgroundRole(QPalette::Base);
    views->setAutoFillBackground(true);
    auto* layout = new QVBoxLayout(views);
    layout->setContentsMargins(2, 4, 2, 2);
    layout->setSpacing(3);
    layout->addLayout(headerLayout);
    layout->addLayout(controlLayout);
    layout->addWidget(m_noticeBanner);
    layout->addLayout(overviewLayout);
    layout->addWidget(rowSplitter, 1);
    return views;
}

QWidget* RepairTab::createDecisionPanel()
{
    auto* buttonLayout = new QVBoxLayout;
    buttonLayout->setContentsMargins(10, 4, 10, 6);
    buttonLayout->setSpacing(6);
    buttonLayout->addWidget(m_acceptAllButton);
    buttonLayout->addWidget(m_exportButton);
    auto* panel = new QWidget;
    panel->setMinimumWidth(theme::scalePixels(220));
    auto* layout = new QVBoxLayout(panel);
    layout->setContentsMargins({});
    layout->addWidget(new FaultInspector(m_appState.editor, m_appState.detectionController, m_appState.review,
                                         m_appState.repairPreview),
                      1);
    layout->addLayout(buttonLayout);
    connect(m_acceptAllButton, &QPushButton::clicked, &m_appState.review, &FaultReview::acceptAll);
    connect(m_exportButton, &QPushButton::clicked, this, &RepairTab::exportRequested);
    return panel;
}

void RepairTab::updateRecordingInfo()
{
    const TakeList& takes = m_appState.takes;
    m_exportButton->setText(takes.getEntries().size() > 1 ? tr("Export all takes…") : tr("Export the take…"));
    m_exportButton->setEnabled(takes.getCurrentIndex() >= 0 && takes.isCheckComplete());
    const LoadedRecordingPtr& loadedRecording = m_appState.document.getState().loadedRecording;
    if (!loadedRecording)
        return;
    const int index = takes.getCurrentIndex();
    m_titleLabel->setText(index >= 0 ? takes.getEntries()[index].take.getName() : loadedRecording->title);
    m_titleLabel->setToolTip(theme::escapeToolTip(loadedRecording->files.join('\n')));
    m_propertiesLabel->setText(formatTakeProperties(*loadedRecording).join("  ·  "));
    m_noticeBanner->setLines(loadedRecording->notices + (index >= 0 ? takes.getNotices() : QStringList()));
    m_lanes->setProperty(captionProperty,
                         QStringList{m_titleLabel->text(),
                                     getDisplayName(m_appState.viewState.getState().repair.signal),
                                     m_propertiesLabel->text()}
                             .join("  ·  "));
}

void RepairTab::updateReviewViews()
{
    const std::vector<ReviewItem>& items = m_appState.review.getItems();
    std::vector<OverviewStrip::FaultMarker> markers;
    for (const ReviewItem& item : items) {
        if (item.status != ReviewStatus::Rejected && item.status != ReviewStatus::Advisory)
            markers.push_back(
                {item.fault.channel, {item.fault.start, item.fault.end}, getStatusColor(item.status)});
    }
    m_overviewStrip->setFaultMarkers(std::move(markers));
    const auto openCount = std::ranges::count(items, ReviewStatus::Detected, &ReviewItem::status);
    m_acceptAllButton->setText(openCount > 0 ? tr("Accept all (%1)").arg(openCount) : tr("Accept all"));
    m_acceptAllButton->setEnabled(openCount > 0);
    updateMeasurements();
}

void RepairTab::updateMeasurements()
{
    const RepairViewState& view = m_appState.viewState.getState().repair;
    MeasurementSource source{.recording = m_appState.repairPreview.getSignal(view.signal),
                             .description = getDisplayName(view.signal)};
    if (const RecordingPtr& recording = source.recording) {
        if (const std::optional<ChannelSpan> span = m_appState.review.getSelection())
            source.selection = Fault{0, span->seconds.low, span->seconds.high}.getSampleRange(
                recording->getSampleRate(), recording->getLength());
        for (int channel = 0; channel < recording->channels(); ++channel)
            source.trackNames.append(getTrackName(*m_appState.document.getState().loadedRecording, channel));
    }
    MeasurementSettings settings = m_pages->getSettings();
    settings.referenceChannel = view.referenceChannel;
    settings.fullScaleSplDb = view.fullScaleSplDb;
    m_pages->setSettings(settings);
    m_pages->setSource(source);
}

/// Enter completes the text being typed, instead of accepting the selected fault.
bool RepairTab::event(QEvent* event)
{
    if (const auto* keyEvent = dynamic_cast<QKeyEvent*>(event);
        event->type() == QEvent::ShortcutOverride &&
        (keyEvent->key() == Qt::Key_Return || keyEvent->key() == Qt::Key_Enter) &&
        (qobject_cast<QLineEdit*>(focusWidget()) != nullptr ||
         qobject_cast<QAbstractSpinBox*>(focusWidget()) != nullptr)) {
        event->accept();
        return true;
    }
    return QSplitter::event(event);
}

} // namespace micmend
