#include "app/gui/state/WorkspaceManager.h"

#include "core/base/Files.h"

#include <QDir>
#include <QStandardPaths>
#include <QUuid>

namespace micmend {
namespace {

QDir getAutosaveDirectory()
{
    return {QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/autosaves"};
}

/// Returns the file's new modification time.
QDateTime validateAndSaveWorkspace(const Workspace& workspace, const QString& path)
{
    requireSuffix(path, workspaceSuffix);
    requireWritablePath(path, workspace.source.files, true);
    const auto lock = acquireWriteLock(path);
    saveWorkspace(workspace, path);
    return QFileInfo(path).lastModified();
}

} // namespace

WorkspaceManager::WorkspaceManager(AppState& appState)
    : m_appState(appState), m_autosavePath(getAutosaveDirectory().filePath(
                                QUuid::createUuid().toString(QUuid::Id128) + workspaceSuffix)),
      m_lock(m_autosavePath + ".lock")
{
    appState.reporter.watchJob(m_jobRunner);
    appState.reporter.watchJob(m_autosaveJobRunner);
    m_autosaveTimer.setSingleShot(true);
    m_autosaveTimer.setInterval(2000);
    connect(&appState.document, &Document::stateChanged, this, &WorkspaceManager::handleDocumentChange);
    connect(&appState.runs, &StudyRunList::runsChanged, this, &WorkspaceManager::handleRunsChange);
}

WorkspaceManager::~WorkspaceManager()
{
    m_jobRunner.waitForFinished();
    m_autosaveJobRunner.waitForFinished();
    QFile::remove(m_autosavePath);
}

void WorkspaceManager::enableAutosave()
{
    connect(&m_autosaveTimer, &QTimer::timeout, this, &WorkspaceManager::writeAutosave);
}

void WorkspaceManager::openWorkspace(const QString& path)
{
    m_jobRunner.startJob([this, path = QDir(path).absolutePath()](const JobContext& job) {
        job.postResult(
            [this, path, workspace = loadWorkspace(path)] { resumeOpening(workspace, path, false); });
    });
}

void WorkspaceManager::resumeOpening(Workspace workspace, const QString& path, bool isRelocated)
{
    if (!workspace.findMissingPath().isEmpty()) {
        emit missingPathDetected(workspace, path);
        return;
    }
    const bool isAutosave = QFileInfo(path).dir() == getAutosaveDirectory();
    const QString workspacePath = isAutosave ? workspace.originalPath : path;
    // If the original of an autosave is newer than that, another window has saved it.
    const QDateTime fileTime =
        std::min(QFileInfo(path).lastModified(), QFileInfo(workspacePath).lastModified());
    m_appState.restoreWorkspace(std::move(workspace),
                                [this, path, workspacePath, fileTime, isAutosave, isRelocated] {
                                    m_jobRunner.waitForFinished();
                                    m_fileTime = fileTime;
                                    markSaved(workspacePath, m_revision);
                                    m_restoredAutosavePath = isAutosave ? path : QString();
                                    if (isAutosave || isRelocated)
                                        markModified();
                                });
}

bool WorkspaceManager::isFileChangedExternally()
{
    m_jobRunner.waitForFinished();
    const QFileInfo file(m_path);
    return file.exists() && file.lastModified() != m_fileTime;
}

void WorkspaceManager::saveInBackground(const QString& path)
{
    m_jobRunner.waitForFinished(); // so that an earlier save is not dropped
    m_jobRunner.startJob([this, path = QDir(path).absolutePath(), workspace = m_appState.createWorkspace(),
                          revision = m_revision](const JobContext& job) {
        m_fileTime = validateAndSaveWorkspace(workspace, path);
        job.postResult([this, path, revision] {
            markSaved(path, revision);
            m_appState.reporter.reportNotice(tr("Saved %1.").arg(QFileInfo(path).fileName()));
        });
    });
}

bool WorkspaceManager::saveSynchronously(const QString& path)
{
    try {
        m_jobRunner.waitForFinished();
        m_fileTime = validateAndSaveWorkspace(m_appState.createWorkspace(), path);
        markSaved(QDir(path).absolutePath(), m_revision);
        return true;
    } catch (const Error& error) {
        m_appState.reporter.reportError(getExceptionMessage(error));
        return false;
    }
}

QStringList WorkspaceManager::findOrphanedAutosaves()
{
    QStringList paths;
    for (const QFileInfo& file :
         getAutosaveDirectory().entryInfoList({QString('*') + workspaceSuffix}, QDir::Files, QDir::Time)) {
        QLockFile lock(file.filePath() + ".lock");
        lock.setStaleLockTime(0);
        if (lock.tryLock())
            paths.append(file.filePath());
    }
    return paths;
}

/// In an unsaved, unmodified workspace, opening a recording or editing the demo without notes is not a
/// modification.
void WorkspaceManager::handleDocumentChange(const DocumentState& previous)
{
    const DocumentState& state = m_appState.document.getState();
    if (state == previous || !state.loadedRecording)
        return;
    const bool isDemo = state.loadedRecording->files.isEmpty();
    const bool hasNotes =
        std::ranges::any_of(state.faults, [](const Fault& fault) { return !fault.note.isEmpty(); });
    if (isDemo && m_appState.hasStashedState())
        return;
    if ((!m_appState.hasStashedState() && (!m_path.isEmpty() || isModified())) ||
        (state.loadedRecording == previous.loadedRecording && (!isDemo || hasNotes)))
        markModified();
}

void WorkspaceManager::handleRunsChange()
{
    std::vector<StudyRunPtr> persistentRuns = m_appState.runs.getPinnedRuns();
    if (const StudyRunPtr run = m_appState.getUserRun();
        run && run->result.isComplete() && !run->result.header.request.data.directory.isEmpty() &&
        !m_appState.runs.isFromFile(run))
        persistentRuns.push_back(run);
    if (std::exchange(m_persistentRuns, persistentRuns) != persistentRuns)
        markModified();
}

void WorkspaceManager::markModified()
{
    ++m_revision;
    if (!m_autosaveTimer.isActive())
        m_autosaveTimer.start();
    emit stateChanged();
}

void WorkspaceManager::markSaved(const QString& path, quint64 revision)
{
    m_path = path;
    m_savedRevision = revision;
    if (!isModified()) {
        m_autosaveTimer.stop();
        m_autosaveJobRunner.waitForFinished();
        QFile::remove(m_autosavePath);
    }
    if (!m_restoredAutosavePath.isEmpty())
        QFile::remove(std::exchange(m_restoredAutosavePath, {}));
    if (!path.isEmpty())
        emit workspacePathStored({path});
    emit stateChanged();
}

void WorkspaceManager::writeAutosave()
{
    if (!m_appState.document.getState().loadedRecording)
        return;
    if (!m_lock.isLocked() && getAutosaveDirectory().mkpath("."))
        m_lock.tryLock();
    Workspace workspace = m_appState.createWorkspace();
    workspace.originalPath = m_path;
    m_autosaveJobRunner.startJob(
        [workspace, path = m_autosavePath,
         obsoletePath = std::exchange(m_restoredAutosavePath, {})](const JobContext&) {
            saveWorkspace(workspace, path);
            if (!obsoletePath.isEmpty())
                QFile::remove(obsoletePath);
        });
}

} // namespace micmend
