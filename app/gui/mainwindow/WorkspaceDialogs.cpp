#include "app/gui/mainwindow/WorkspaceDialogs.h"

#include "app/gui/panels/QuestionDialog.h"
#include "app/gui/panels/SaveDialog.h"
#include "core/simulation/DemoDataset.h"

#include <QFileDialog>

namespace micmend {

WorkspaceDialogs::WorkspaceDialogs(const Document& document, const TrainingProcess& trainingProcess,
                                   WorkspaceManager& workspaceManager, QWidget& window)
    : m_document(document), m_trainingProcess(trainingProcess), m_workspaceManager(workspaceManager),
      m_window(window)
{
}

QString WorkspaceDialogs::selectSavePath(bool alwaysPrompts) const
{
    const LoadedRecordingPtr& loadedRecording = m_document.getState().loadedRecording;
    if (!loadedRecording)
        return {};
    if (!alwaysPrompts && !m_workspaceManager.getPath().isEmpty()) {
        if (!m_workspaceManager.isFileChangedExternally())
            return m_workspaceManager.getPath();
        const qsizetype answer =
            askQuestion(m_window,
                        tr("Another window or program has changed %1 since it was opened here.")
                            .arg(m_workspaceManager.getPath()),
                        tr("Replacing the file discards those changes."),
                        {tr("Save a copy…"), tr("Replace"), tr("Cancel")});
        if (answer != 0)
            return answer == 1 ? m_workspaceManager.getPath() : QString();
    }
    const QFileInfo dataFile(loadedRecording->locator.isClip() ? loadedRecording->locator.dataset.directory
                                                               : loadedRecording->files.first());
    const QString defaultPath = dataFile.filePath().isEmpty()
                                    ? QString()
                                    : dataFile.dir().filePath(dataFile.completeBaseName() + workspaceSuffix);
    return promptForSavePath(
        &m_window, tr("Save the workspace"), {tr("Workspaces (*%1)").arg(workspaceSuffix)},
        m_workspaceManager.getPath().isEmpty() ? defaultPath : m_workspaceManager.getPath());
}

void WorkspaceDialogs::promptAndSave(bool alwaysPrompts)
{
    if (const QString path = selectSavePath(alwaysPrompts); !path.isEmpty())
        m_workspaceManager.saveInBackground(path);
}

bool WorkspaceDialogs::confirmDiscard()
{
    if (!m_workspaceManager.isModified())
        return true;
    const qsizetype answer = askQuestion(m_window, tr("Save the changes to the workspace?"),
                                         tr("It contains your marked faults, notes, settings and studies."),
                                         {tr("Save"), tr("Discard"), tr("Cancel")});
    const QString path = answer == 0 ? selectSavePath(false) : QString();
    return answer == 1 || (!path.isEmpty() && m_workspaceManager.saveSynchronously(path));
}

bool WorkspaceDialogs::confirmInterrupt(bool isExporting)
{
    if (!isExporting && !m_trainingProcess.isRunning())
        return true;
    const QString details = isExporting
                                ? tr("An export is still running, and its file will not be saved.")
                                : tr("A model is still training. It can resume from its last checkpoint.");
    return askQuestion(m_window, tr("Stop it and quit?"), details, {tr("Quit"), tr("Cancel")}) == 0;
}

void WorkspaceDialogs::promptForAutosaves()
{
    for (const QString& path : WorkspaceManager::findOrphanedAutosaves()) {
        const QString timestamp = QLocale().toString(QFileInfo(path).lastModified(), QLocale::ShortFormat);
        const qsizetype answer = askQuestion(
            m_window, tr("MicMend did not close properly. Restore the unsaved work?"),
            tr("It was autosaved at %1.").arg(timestamp), {tr("Restore"), tr("Discard"), tr("Later")});
        if (answer == 0)
            m_workspaceManager.openWorkspace(path);
        if (answer != 1)
            return;
        QFile::remove(path);
    }
}

void WorkspaceDialogs::promptForMissingPath(Workspace workspace, const QString& path)
{
    const QString missing = workspace.findMissingPath();
    const qsizetype answer =
        askQuestion(m_window, tr("%1 is missing.").arg(missing),
                    tr("Select its new location. Marked faults and notes are kept in either case."),
                    {tr("Locate…"), tr("Open without it"), tr("Cancel")});
    if (answer == 2)
        return;
    if (answer == 0) {
        const QString title = tr("Locate %1").arg(QFileInfo(missing).fileName());
        const bool isDirectory =
            missing == workspace.dataset.directory || missing == workspace.source.dataset.directory;
        const QString selectedPath =
            isDirectory ? QFileDialog::getExistingDirectory(&m_window, title, QFileInfo(path).path())
                        : QFileDialog::getOpenFileName(&m_window, title, QFileInfo(path).path());
        if (!selectedPath.isEmpty())
            workspace.relocatePath(missing, selectedPath);
    }
    if (answer == 1 && (missing == workspace.dataset.directory || missing == workspace.dataset.labelsFile))
        workspace.dataset = {.directory = {}, .layout = Layout::Distributed};
    if (answer == 1 && workspace.findMissingPath() == missing) { // its annotations stay in the workspace
        workspace.source = {.files = {},
                            .dataset = {.directory = {}, .layout = Layout::Distributed},
                            .clipName = getDemoClip().clipName};
        workspace.settings.faults.clear();
        workspace.settings.rejectedFindings.clear();
        workspace.settings.layout = Layout::Distributed;
    }
    m_workspaceManager.resumeOpening(std::move(workspace), path, true);
}

} // namespace micmend
