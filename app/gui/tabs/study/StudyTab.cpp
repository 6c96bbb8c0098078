#include "app/gui/tabs/study/StudyTab.h"

#include "app/gui/panels/DatasetControls.h"
#include "app/gui/state/DisplayNames.h"
#include "app/gui/tabs/study/StudyPlotsWidget.h"
#include "app/gui/tabs/study/StudyTablesWidget.h"
#include "app/gui/tabs/study/StudyToolBar.h"
#include "widgets/Theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QSplitter>

namespace micmend {
namespace {

/// Returns a banner that is visible while the current run has other settings than the sidebar.
Banner* createStaleBanner(AppState& appState)
{
    auto* banner = new Banner(theme::getAccentColor());
    banner->setObjectName("staleResults");
    banner->setFont(theme::getSmallFont());
    const auto updateBanner = [banner, &appState] {
        QStringList lines;
        if (appState.studyLauncher.isCurrentRunStale() && !appState.runs.getJobRunner().isBusy()) {
            const StudyRunPtr run = appState.runs.getCurrentRun();
            lines.append(
                StudyTab::tr(
                    "Stale results: they are for “%1” (%2), not for the current settings. Run updates them.")
                    .arg(run->getName(), getDisplayName(run->result.header.request.split)));
        }
        banner->setLines(lines);
    };
    QObject::connect(&appState.runs, &StudyRunList::runsChanged, banner, updateBanner);
    QObject::connect(&appState.runs.getJobRunner(), &JobRunner::busyChanged, banner, updateBanner);
    QObject::connect(&appState.document, &Document::stateChanged, banner, updateBanner);
    QObject::connect(&appState.recoveryController, &RecoveryController::resultChanged, banner, updateBanner);
    QObject::connect(&appState.viewState, &ViewStateStore::stateChanged, banner, updateBanner);
    QObject::connect(&appState.datasetStore, &DatasetStore::datasetChanged, banner, updateBanner);
    return banner;
}

} // namespace

StudyTab::StudyTab(AppState& appState)
    : m_appState(appState), m_warningBanner(new Banner(theme::getWarningColor())),
      m_costLabel(theme::createCaptionLabel()), m_provenanceLabel(theme::createCaptionLabel())
{
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    m_warningBanner->setObjectName("warnings");
    m_warningBanner->setFont(theme::getSmallFont());
    m_costLabel->setObjectName("overRecoveryCost");
    m_costLabel->setForegroundRole(QPalette::Text);
    m_costLabel->setToolTip(theme::escapeToolTip(tr(
        "Macro F1 is the mean over the classes of F1, which is the harmonic mean of precision and recall.")));
    m_provenanceLabel->setMaximumHeight(2 * m_provenanceLabel->fontMetrics().lineSpacing() + 2);
    m_provenanceLabel->setAlignment(Qt::AlignTop);
    auto* comparison = new ConfusionComparisonWidget(appState.runs, appState.viewState, appState.cursor);
    auto* tables = new StudyTablesWidget({.runs = appState.runs,
                                          .viewState = appState.viewState,
                                          .cursor = appState.cursor,
                                          .editor = appState.editor,
                                          .loader = appState.loader,
                                          .reporter = appState.reporter},
                                         *comparison);
    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->setObjectName("studyRows");
    splitter->addWidget(comparison);
    splitter->addWidget(tables);
    splitter->setSizes({350, 270});
    // With the presentation font size, the tables are hidden until a cell is selected.
    tables->setHidden(theme::getSettings().usesLargeFont);
    connect(comparison, &ConfusionComparisonWidget::cellSelected, tables, &QWidget::show);
    auto* columns = new QSplitter;
    columns->setObjectName("studyColumns");
    columns->addWidget(
        new StudyPlotsWidget(appState.runs, appState.viewState, appState.cursor, appState.loader));
    columns->addWidget(splitter);
    columns->setChildrenCollapsible(false);
    columns->setHandleWidth(12);
    columns->setSizes({1900, 3100});
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(10, 8, 10, 6);
    layout->addWidget(
        new StudyToolBar(appState.runs, appState.studyLauncher, appState.datasetStore, appState.viewState,
                         new DatasetControls(appState.datasetStore, appState.loader, appState.reporter)));
    layout->addWidget(createStaleBanner(appState));
    layout->addWidget(m_warningBanner);
    layout->addWidget(m_costLabel);
    layout->addWidget(columns, 1);
    layout->addWidget(m_provenanceLabel);

    connect(&appState.runs, &StudyRunList::runsChanged, this, &StudyTab::updateLabels);
    connect(&appState.viewState, &ViewStateStore::stateChanged, this, [this](const ViewState& previous) {
        if (previous.hidesGroundTruth != m_appState.viewState.getState().hidesGroundTruth)
            updateLabels();
    });
    connect(&appState.document, &Document::stateChanged, this, &StudyTab::runDemoIfIdle,
            Qt::QueuedConnection);
}

void StudyTab::showEvent(QShowEvent* /*event*/)
{
    runDemoIfIdle();
}

/// Starts a study of the demo set when the tab is first shown. A user's data set may take hours, so its study
/// starts only on request.
void StudyTab::runDemoIfIdle()
{
    if (isVisible() && !m_appState.runs.hasStarted() && m_appState.document.getState().loadedRecording &&
        m_appState.datasetStore.getRequest().directory.isEmpty())
        m_appState.studyLauncher.startStudy();
}

void StudyTab::updateLabels()
{
    const StudyRunPtr run = m_appState.runs.getCurrentRun();
    const bool showsCost = run && !m_appState.viewState.getState().hidesGroundTruth;
    m_warningBanner->setLines(run ? run->notices : QStringList());
    m_costLabel->setText(showsCost ? run->describeOverRecovery() : QString());
    m_provenanceLabel->setText(run ? run->describeProvenance().join(' ') : QString());
    m_provenanceLabel->setToolTip(theme::escapeToolTip(m_provenanceLabel->text()));
}

} // namespace micmend
