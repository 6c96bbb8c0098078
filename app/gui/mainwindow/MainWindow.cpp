#include "app/gui/mainwindow/MainWindow.h"

#include "app/gui/export/ExportDialog.h"
#include "app/gui/mainwindow/MainMenuBar.h"
#include "app/gui/mainwindow/Preferences.h"
#include "app/gui/mainwindow/RawPcmImport.h"
#include "app/gui/mainwindow/SpaceKeyEventFilter.h"
#include "app/gui/mainwindow/UserModelDialogs.h"
#include "app/gui/panels/QuestionDialog.h"
#include "app/gui/panels/SettingsSidebar.h"
#include "app/gui/panels/ViewStateBinding.h"
#include "app/gui/state/DisplayNames.h"
#include "app/gui/tabs/models/FineTuneBanner.h"
#include "app/gui/tabs/models/ModelsTab.h"
#include "app/gui/tabs/recording/RecordingTab.h"
#include "app/gui/tabs/repair/RepairTab.h"
#include "app/gui/tabs/study/StudyTab.h"
#include "app/gui/tutorial/GroundTruthCover.h"
#include "app/gui/tutorial/LessonEditor.h"
#include "app/gui/tutorial/TutorialPanel.h"
#include "core/dataset/DirectoryListing.h"
#include "core/study/StudyFile.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMimeData>
#include <QProgressBar>
#include <QStatusBar>
#include <QTabBar>

#include <algorithm>
#include <utility>

namespace micmend {
namespace {

/// Audio files open in the Repair tab, unless a simulated fault asks for the tab that has its ground truth.
Tab selectTabForFiles(const QStringList& paths, const Faults& faults)
{
    if (paths.value(0).endsWith(studySuffix))
        return Tab::Study;
    return paths.isEmpty() || !filterSimulatedFaults(faults).empty() ? Tab::Recording : Tab::Repair;
}

} // namespace

MainWindow::MainWindow(AppState& appState)
    : m_appState(appState),
      m_exporter({appState.document, appState.datasetStore, appState.viewState, appState.viewport,
                  appState.cursor, appState.recoveryController, appState.analysisController,
                  appState.detectionController, appState.runs, appState.faultEditor, appState.takes},
                 appState.reporter, *this)
{
    QApplication::instance()->installEventFilter(new SpaceKeyEventFilter(this));
    setAcceptDrops(true);
    resize(1366, 740);
    buildWidgets();

    m_rebuildTimer.setSingleShot(true);
    connect(&m_rebuildTimer, &QTimer::timeout, this, &MainWindow::buildWidgets);
    connect(&m_tutorialController, &TutorialController::lessonChanged, this, &MainWindow::scheduleRebuild);
    connect(&m_workspaceManager, &WorkspaceManager::stateChanged, this, &MainWindow::updateTitle);
    connect(
        &m_workspaceManager, &WorkspaceManager::missingPathDetected, this,
        [this](const Workspace& workspace, const QString& path) {
            if (m_isInteractive)
                m_dialogs.promptForMissingPath(workspace, path);
            else
                m_appState.reporter.reportError(tr("%1 is missing.").arg(workspace.findMissingPath()));
        },
        Qt::QueuedConnection);
    connect(&appState.reporter, &StatusReporter::errorOccurred, this, [this](const QString& message) {
        m_errorBanner->setLines(message.split('\n'));
        m_errorBanner->show();
    });
    connect(&appState.userModelController, &UserModelController::permissionRequested, this,
            [this](const QString& path) {
                m_appState.userModelController.setPermission(path, m_isInteractive &&
                                                                       confirmRunningModel(*this, path));
            });
    connect(&appState.userModelController, &UserModelController::modelReloaded, this,
            [this](const QString& path) {
                m_errorBanner->setLines({});
                m_appState.reporter.reportNotice(tr("Reloaded %1.").arg(path));
            });
    connect(&appState.runs.getJobRunner(), &JobRunner::busyChanged, this, [this](bool isBusy) {
        if (isBusy)
            m_errorBanner->setLines({});
    });
    connect(&appState.document, &Document::stateChanged, this, [this] {
        m_errorBanner->setLines({});
        updateTitle();
    });
}

void MainWindow::buildWidgets()
{
    if (m_tabs != nullptr &&
        (QApplication::activeModalWidget() != nullptr || QApplication::activePopupWidget() != nullptr)) {
        m_rebuildTimer.start(200); // a caller is still in the dialog's or popup's event loop
        return;
    }
    saveSplitterStates();
    const auto* oldModelsTab = findChild<ModelsTab*>();
    const auto modelsState =
        oldModelsTab != nullptr ? std::optional(oldModelsTab->saveState()) : std::nullopt;
    delete takeCentralWidget();
    delete menuWidget();
    theme::applySettings(theme::getSettings());
    const bool isTeachingMode =
        theme::getSettings().usesLargeFont || m_tutorialController.getLesson() != nullptr;

    m_errorBanner = new Banner(theme::getFailedColor());
    m_errorBanner->setObjectName("problem");
    m_recordingTab = new RecordingTab(m_appState, isTeachingMode);
    m_repairTab = new RepairTab(m_appState);
    auto* modelsTab = new ModelsTab(m_appState);
    m_tabs = new QTabWidget;
    m_tabs->setObjectName("tabs");
    m_tabs->setDocumentMode(true);
    m_tabs->tabBar()->setAccessibleName(tr("Tabs"));
    for (QWidget* tab :
         std::initializer_list<QWidget*>{m_recordingTab, new StudyTab(m_appState), m_repairTab, modelsTab})
        m_tabs->addTab(tab, getDisplayName(static_cast<Tab>(m_tabs->count())));
    if (isTeachingMode)
        addGroundTruthCover(*m_tabs->widget(std::to_underlying(Tab::Study)), m_appState.viewState);
    bindViewState(m_tabs, m_appState.viewState, &ViewState::tab);
    auto* fineTuneBanner =
        new FineTuneBanner(m_appState.document, m_appState.datasetStore, m_appState.trainingProcess);
    connect(fineTuneBanner, &FineTuneBanner::fineTuningStarted, modelsTab, [this, modelsTab] {
        m_appState.viewState.setField(&ViewState::tab, Tab::Models);
        modelsTab->showTrainingPage();
    });

    auto* content = new QWidget;
    auto* layout = new QVBoxLayout(content);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_errorBanner);
    layout->addWidget(fineTuneBanner);
    if (m_tutorialController.getLesson() != nullptr)
        layout->addWidget(new TutorialPanel(m_tutorialController));
    auto* columns = new QHBoxLayout;
    layout->addLayout(columns, 1);
    columns->addWidget(m_tabs, 1);
    columns->addWidget(new SettingsSidebar(m_appState, isTeachingMode));
    setCentralWidget(content);
    setMenuBar(new MainMenuBar(*this, m_appState));
    buildStatusBar();
    restoreSplitterStates();
    m_appState.notifyViews();
    if (modelsState)
        modelsTab->restoreState(*modelsState);
    m_tabs->setFocus();
}

/// Deferred, because the rebuild would delete the calling widget while its slot is running.
void MainWindow::scheduleRebuild()
{
    m_rebuildTimer.start(0);
}

void MainWindow::buildStatusBar()
{
    auto* bar = new QStatusBar;
    auto* readout = new QLabel;
    readout->setObjectName("readout");
    auto* progressBar = new QProgressBar;
    progressBar->setMaximumSize(180, fontMetrics().height());
    progressBar->setTextVisible(false);
    progressBar->setAccessibleName(tr("Progress"));
    progressBar->hide();
    bar->addWidget(readout, 1);
    bar->addPermanentWidget(progressBar);
    bar->setSizeGripEnabled(false);
    bar->setFont(theme::getSmallFont());
    delete findChild<QStatusBar*>();
    setStatusBar(bar);

    connect(m_recordingTab, &RecordingTab::readoutChanged, readout, &QLabel::setText);
    connect(m_repairTab, &RepairTab::readoutChanged, readout, &QLabel::setText);
    connect(&m_appState.reporter, &StatusReporter::noticeReported, bar,
            [bar](const QString& text) { bar->showMessage(text, 10000); });
    connect(&m_appState.reporter, &StatusReporter::jobFinished, progressBar, &QWidget::hide);
    connect(&m_appState.reporter, &StatusReporter::progressChanged, progressBar,
            [progressBar](double fraction) {
                progressBar->setValue(qRound(100 * fraction));
                progressBar->show();
            });
}

void MainWindow::enableInteractiveMode()
{
    m_isInteractive = true;
    m_workspaceManager.enableAutosave();
    const QSettings settings = preferences::openSettings();
    restoreGeometry(settings.value("geometry").toByteArray());
    m_splitterStates = settings.value("splitters").toMap();
    restoreSplitterStates();
    connect(&m_appState.loader, &AppStateLoader::pathsOpened, this, preferences::addRecentPaths);
    connect(&m_workspaceManager, &WorkspaceManager::workspacePathStored, this, preferences::addRecentPaths);
    QMetaObject::invokeMethod(&m_dialogs, &WorkspaceDialogs::promptForAutosaves, Qt::QueuedConnection);
}

void MainWindow::openPaths(const QStringList& paths, const Faults& faults)
{
    const QFileInfo firstFile(paths.value(0));
    if (firstFile.fileName().endsWith(workspaceSuffix, Qt::CaseInsensitive)) {
        if (!m_isInteractive || m_dialogs.confirmDiscard())
            m_workspaceManager.openWorkspace(firstFile.filePath());
    } else if (firstFile.fileName().endsWith(lessonSuffix, Qt::CaseInsensitive)) {
        m_tutorialController.openLesson(firstFile.absoluteFilePath());
    } else if (paths.size() == 1 && firstFile.suffix().compare("txt", Qt::CaseInsensitive) == 0 &&
               m_appState.document.getState().loadedRecording) {
        m_appState.faultEditor.importFaults(firstFile.filePath());
    } else if (m_isInteractive && paths.size() == 1 && isRawPcmPath(paths.first()) && firstFile.isFile()) {
        importRawPcm(*this, m_appState.reporter, paths.first());
    } else {
        m_appState.loader.openPaths(paths, faults);
        if (!firstFile.isDir())
            m_appState.viewState.setField(&ViewState::tab, selectTabForFiles(paths, faults));
    }
}

void MainWindow::setThemeSettings(const theme::ThemeSettings& themeSettings)
{
    theme::applySettings(themeSettings);
    if (m_isInteractive)
        preferences::saveThemeSettings(themeSettings);
    scheduleRebuild();
}

void MainWindow::togglePresentationMode()
{
    theme::ThemeSettings themeSettings = theme::getSettings();
    themeSettings.usesLargeFont = !themeSettings.usesLargeFont;
    theme::applySettings(themeSettings);
    setWindowState(themeSettings.usesLargeFont ? windowState() | Qt::WindowFullScreen
                                               : windowState() & ~Qt::WindowFullScreen);
    scheduleRebuild();
}

void MainWindow::showExportDialog(const QString& initialKind)
{
    if (!m_appState.document.getState().loadedRecording)
        return;
    QList<QWidget*> views = Exporter::findExportableViews(*centralWidget());
    views.removeIf([](const QWidget* view) { return !view->isVisible(); });
    std::ranges::stable_partition(views, [](const QWidget* view) { return view->objectName() != "room"; });
    (new ExportDialog(m_exporter, views, initialKind, this))->open();
}

QWidget* MainWindow::getCurrentTab() const
{
    return m_tabs->currentWidget();
}

LessonEditor& MainWindow::getLessonEditor()
{
    auto* editor = findChild<LessonEditor*>();
    return editor != nullptr ? *editor : *new LessonEditor(m_tutorialController, m_appState.document, this);
}

bool MainWindow::confirmDiscardLessonData()
{
    if (!getLessonEditor().confirmDiscard())
        return false;
    if (!m_tutorialController.hasUnsavedAnswers())
        return true;
    const qsizetype answer = askQuestion(*this, tr("Save the answers to the lesson’s questions?"), {},
                                         {tr("Save"), tr("Discard"), tr("Cancel")});
    if (answer == 0)
        TutorialPanel::promptAndSaveAnswers(m_tutorialController, this);
    return answer == 1 || !m_tutorialController.hasUnsavedAnswers();
}

void MainWindow::updateTitle()
{
    const LoadedRecordingPtr& loadedRecording = m_appState.document.getState().loadedRecording;
    QStringList parts{loadedRecording ? loadedRecording->title : QString(),
                      QFileInfo(m_workspaceManager.getPath()).fileName()};
    parts.removeAll(QString());
    setWindowTitle(parts.join(" – ").replace("[*]", "[*][*]") + "[*]");
    setWindowModified(m_workspaceManager.isModified());
}

void MainWindow::saveSplitterStates()
{
    for (const QSplitter* splitter : findChildren<QSplitter*>()) {
        if (splitter->isVisible() && !splitter->objectName().isEmpty() && !splitter->widget(0)->isHidden())
            m_splitterStates[splitter->objectName()] = splitter->saveState();
    }
}

void MainWindow::restoreSplitterStates()
{
    for (QSplitter* splitter : findChildren<QSplitter*>())
        splitter->restoreState(m_splitterStates.value(splitter->objectName()).toByteArray());
}

bool MainWindow::event(QEvent* event)
{
    if (event->type() == QEvent::ThemeChange &&
        theme::getSettings().colorScheme == theme::ColorScheme::Desktop)
        scheduleRebuild();
    return QMainWindow::event(event);
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    if (!m_isInteractive)
        return;
    event->setAccepted(m_dialogs.confirmInterrupt(m_exporter.isBusy()) && confirmDiscardLessonData() &&
                       m_dialogs.confirmDiscard());
    if (!event->isAccepted())
        return;
    saveSplitterStates();
    QSettings settings = preferences::openSettings();
    settings.setValue("splitters", m_splitterStates);
    if (!theme::getSettings().usesLargeFont)
        settings.setValue("geometry", saveGeometry());
}

void MainWindow::contextMenuEvent(QContextMenuEvent* event)
{
    const QList<QWidget*> views = Exporter::findExportableViews(*centralWidget());
    QWidget* view = childAt(event->pos());
    while (view != nullptr && !views.contains(view))
        view = view->parentWidget();
    if (view == nullptr)
        return;
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(tr("Export…"), this,
                    [this, name = Exporter::getExportName(*view)] { showExportDialog(name); });
    menu->popup(event->globalPos());
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    const QList<QUrl> urls = event->mimeData()->urls();
    if (!urls.isEmpty() && std::ranges::all_of(urls, &QUrl::isLocalFile))
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event)
{
    QStringList paths;
    for (const QUrl& url : event->mimeData()->urls())
        paths.append(url.toLocalFile());
    sortPathsNaturally(paths); // file managers pass the URLs in arbitrary order
    // Queued, because a modal dialog would block the file manager that is the drag source.
    QMetaObject::invokeMethod(this, [this, paths] { openPaths(paths); }, Qt::QueuedConnection);
}

} // namespace micmend
