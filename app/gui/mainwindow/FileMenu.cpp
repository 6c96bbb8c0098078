#include "app/gui/mainwindow/FileMenu.h"

#include "app/gui/mainwindow/Preferences.h"
#include "app/gui/mainwindow/RawPcmImport.h"
#include "app/gui/panels/SaveDialog.h"
#include "core/audio/AudioFileReader.h"
#include "core/dataset/DirectoryListing.h"
#include "core/faults/AudacityLabels.h"
#include "core/study/StudyFile.h"

#include <QClipboard>
#include <QFileDialog>
#include <QFileInfo>
#include <QGuiApplication>
#include <QInputDialog>
#include <QLabel>

namespace micmend {
namespace {

/// Makes the suffix of the only file in `sourcePaths` the default, since an export with it keeps all
/// metadata.
QStringList prependSourceFilter(QStringList filters, const QStringList& sourcePaths)
{
    if (sourcePaths.size() == 1 && isAudioName(sourcePaths.first())) {
        const QString suffix = QFileInfo(sourcePaths.first()).suffix().toLower();
        filters.prepend(QString("%1 (*.%2)").arg(suffix.toUpper(), suffix));
        filters.removeDuplicates();
    }
    return filters;
}

} // namespace

FileMenu::FileMenu(MainWindow& window, AppState& appState)
    : QMenu(tr("&File")), m_window(window), m_appState(appState)
{
    connect(&appState.loader, &AppStateLoader::ambiguityFound, this, &FileMenu::resolveAmbiguity);
    addOpenActions();
    addSeparator();
    addAction(tr("Save the workspace"), QKeySequence::Save, this,
              [this] { m_window.getWorkspaceDialogs().promptAndSave(false); });
    addAction(tr("Save the workspace as…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S, this,
              [this] { m_window.getWorkspaceDialogs().promptAndSave(true); });
    QAction* saveStudyAction = addAction(tr("Save the study…"), this, [this] {
        if (const QString path =
                promptForSavePath(&m_window, tr("Save the study"), {tr("Studies (*%1)").arg(studySuffix)});
            !path.isEmpty())
            m_appState.runs.saveCurrentRun(path);
    });
    connect(&appState.runs, &StudyRunList::runsChanged, saveStudyAction, [this, saveStudyAction] {
        saveStudyAction->setEnabled(m_appState.runs.getCurrentRun() &&
                                    m_appState.runs.getCurrentRun()->result.isComplete());
    });
    addSeparator();
    addAction(tr("Import raw PCM…"), this, [this] {
        if (const QString path = QFileDialog::getOpenFileName(&m_window, tr("Import raw PCM"));
            !path.isEmpty())
            importRawPcm(m_window, m_appState.reporter, path);
    });
    addAction(tr("Import faults from labels…"), this, &FileMenu::importFaults);
    const auto findEarlierMarks = [this] {
        const LoadedRecordingPtr& loadedRecording = m_appState.document.getState().loadedRecording;
        return loadedRecording ? m_appState.annotations.findReplacedMarks(*loadedRecording) : Faults();
    };
    QAction* marksAction = addAction(tr("Apply the earlier marks"), this, [this, findEarlierMarks] {
        m_appState.faultEditor.mergeFaults(findEarlierMarks());
    });
    connect(this, &QMenu::aboutToShow, marksAction,
            [marksAction, findEarlierMarks] { marksAction->setVisible(!findEarlierMarks().empty()); });
    addExportActions(*addMenu(tr("Export")));
    addAction(tr("Copy the command for this tab"), Qt::CTRL | Qt::SHIFT | Qt::Key_C, this,
              &FileMenu::copyCommand);
    addSeparator();
    addAction(tr("Quit"), Qt::CTRL | Qt::Key_Q, &window, &QWidget::close);
}

void FileMenu::addOpenActions()
{
    addAction(tr("Open…"), QKeySequence::Open, this, &FileMenu::openFiles);
    addAction(tr("Open a data set…"), Qt::CTRL | Qt::SHIFT | Qt::Key_O, this, [this] {
        if (const QString directory = QFileDialog::getExistingDirectory(&m_window, tr("Open a data set"));
            !directory.isEmpty())
            m_appState.loader.openDirectory({directory});
    });
    addAction(tr("Open a directory of takes…"), this, [this] {
        if (const QString directory =
                QFileDialog::getExistingDirectory(&m_window, tr("Open a directory of takes"));
            !directory.isEmpty())
            m_appState.loader.openTakes(directory);
    });
    QMenu* recentMenu = addMenu(tr("Open recent"));
    connect(this, &QMenu::aboutToShow, recentMenu, [this, recentMenu] { populateRecentMenu(*recentMenu); });
    addAction(tr("Open the demo"), this, [this] { m_window.openPaths({}); });
    QAction* labelsAction = addAction(tr("Choose the data set’s labels…"), this, &FileMenu::selectLabelsFile);
    labelsAction->setEnabled(false);
    connect(&m_appState.datasetStore, &DatasetStore::datasetChanged, labelsAction, [this, labelsAction] {
        labelsAction->setEnabled(!m_appState.datasetStore.getRequest().directory.isEmpty());
    });
    addAction(tr("Choose the array’s geometry…"), this, &FileMenu::selectGeometryFile);
}

void FileMenu::addExportActions(QMenu& menu)
{
    const QStringList audioFilters{"WAV (*.wav)", "FLAC (*.flac)", tr("Log-mel features (*.npy)")};
    const auto addExportAction = [&](const QString& title, const QString& kind, const QStringList& filters,
                                     const QKeySequence& key = {}) {
        return menu.addAction(title + "…", key, this, [=, this] {
            if (kind == "repaired")
                m_appState.editor.editDocument(tr("Change the method"), selectAutomaticMethod);
            const LoadedRecordingPtr& loadedRecording = m_appState.document.getState().loadedRecording;
            exportFile(kind, title,
                       filters == audioFilters && loadedRecording
                           ? prependSourceFilter(filters, loadedRecording->files)
                           : filters);
        });
    };
    const QList<QAction*> faultActions{
        addExportAction(tr("Repaired audio"), "repaired", audioFilters, Qt::CTRL | Qt::Key_E),
        addExportAction(tr("Repaired with the method and iteration shown"), "repaired-as-shown", audioFilters,
                        Qt::CTRL | Qt::SHIFT | Qt::Key_E),
        addExportAction(tr("Mask of the recovered cells"), "mask", {"NumPy (*.npy)"}),
        addExportAction(tr("Iteration history of the visible segment"), "trajectory", {"NumPy (*.npy)"}),
        addExportAction(tr("Faults as labels"), "labels", {tr("Audacity labels (*.txt)")})};
    connect(&m_appState.document, &Document::stateChanged, this, [this, faultActions] {
        for (QAction* action : faultActions)
            action->setEnabled(!m_appState.document.getState().faults.empty());
    });
    menu.addSeparator();
    menu.addAction(tr("A plot or table…"), Qt::CTRL | Qt::Key_P, this,
                   [this] { m_window.showExportDialog({}); });
    QAction* framesAction = menu.addAction(tr("Frames for slides…"), this, [this] {
        m_appState.viewState.setField(&ViewState::tab, Tab::Recording);
        m_window.showExportDialog("frames");
    });
    connect(&m_appState.analysisController, &AnalysisController::resultsChanged, framesAction,
            [this, framesAction] {
                framesAction->setEnabled(m_appState.analysisController.getCurrentIteration().hasRecovery());
            });
    addExportAction(tr("Report of this tab"), "report", {"HTML (*.html)"});
    menu.addSeparator();
    const QList<QAction*> studyActions{
        addExportAction(tr("The study’s clips and iterations"), "table", {"CSV (*.csv)"}),
        addExportAction(tr("The paper’s Figs. 5 to 9 and Table III, into a new directory"), "paper", {})};
    connect(&m_appState.runs, &StudyRunList::runsChanged, this, [this, studyActions] {
        const StudyRunPtr run = m_appState.runs.getCurrentRun();
        for (QAction* action : studyActions)
            action->setEnabled(run && run->result.isComplete());
    });
}

void FileMenu::populateRecentMenu(QMenu& menu)
{
    menu.clear();
    for (const QStringList& paths : preferences::getRecentPaths()) {
        const QString text =
            QDir::toNativeSeparators(paths.first()).replace('&', "&&") + (paths.size() > 1 ? " …" : "");
        menu.addAction(text, this, [this, paths] { m_window.openPaths(paths); });
    }
    menu.setEnabled(!menu.isEmpty());
}

void FileMenu::openFiles()
{
    const QString filter = tr("Audio, workspaces, studies and lessons (%1);;All files (*)")
                               .arg(getAudioFilePatterns().join(' ') + " *.raw *.pcm *" + workspaceSuffix +
                                    " *" + studySuffix + " *" + lessonSuffix);
    QStringList paths =
        QFileDialog::getOpenFileNames(&m_window, tr("Open one file, or one mono file a channel"), {}, filter);
    sortPathsNaturally(paths);
    if (!paths.isEmpty())
        m_window.openPaths(paths);
}

void FileMenu::selectLabelsFile()
{
    DatasetRequest request = m_appState.datasetStore.getRequest();
    request.labelsFile = QFileDialog::getOpenFileName(&m_window, tr("Choose the labels"), request.directory,
                                                      tr("Tables (*.csv *.tsv *.txt)"));
    if (!request.labelsFile.isEmpty())
        m_appState.loader.openDataset(request);
}

void FileMenu::resolveAmbiguity(const DatasetRequest& request, const AmbiguityError& error)
{
    auto* dialog = new QInputDialog(&m_window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Open a data set"));
    dialog->setLabelText(getExceptionMessage(error));
    dialog->setComboBoxItems(error.candidates);
    for (QLabel* label : dialog->findChildren<QLabel*>()) {
        label->setTextFormat(Qt::PlainText);
        label->setWordWrap(true);
    }
    connect(dialog, &QInputDialog::textValueSelected, this,
            [this, request, field = error.field](const QString& value) {
                DatasetRequest completeRequest = request;
                completeRequest.*field = value;
                m_appState.loader.openDirectory(completeRequest);
            });
    dialog->open();
}

void FileMenu::selectGeometryFile()
{
    const QString path = QFileDialog::getOpenFileName(
        &m_window, tr("Choose a table of x, y and z in meters, one row per channel"), {},
        tr("Tables and Acoular files (*.csv *.tsv *.txt *.xml)"));
    if (!path.isEmpty())
        m_appState.faultEditor.setGeometry(path);
}

void FileMenu::importFaults()
{
    if (const QString path = QFileDialog::getOpenFileName(&m_window, tr("Import faults from labels"), {},
                                                          tr("Audacity labels (*.txt)") + ";;" +
                                                              tr("Tables (*.csv *.tsv *.txt)"));
        !path.isEmpty())
        m_appState.faultEditor.importFaults(path);
}

void FileMenu::exportFile(const QString& kind, const QString& title, const QStringList& filters)
{
    ExportRequest request{.kind = kind, .path = promptForSavePath(&m_window, title, filters)};
    request.canOverwrite = !request.writesDirectory(); // the dialog confirms overwriting a file
    if (!request.path.isEmpty())
        m_window.getExporter().exportFile(request);
}

void FileMenu::copyCommand()
{
    try {
        const QString command = m_window.getExporter().buildCommandLine();
        QGuiApplication::clipboard()->setText(command);
        m_appState.reporter.reportNotice(tr("Copied: %1").arg(command));
    } catch (const Error& error) {
        m_appState.reporter.reportError(getExceptionMessage(error));
    }
}

} // namespace micmend
