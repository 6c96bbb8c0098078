#pragma once

#include "app/gui/state/AppState.h"

#include <QDateTime>
#include <QLockFile>
#include <QTimer>

namespace micmend {

/// Tracks the workspace's path and modified flag, and opens, saves and autosaves it.
class WorkspaceManager : public QObject {
    Q_OBJECT

public:
    explicit WorkspaceManager(AppState& appState);

    /// Removes the autosave file, so that a remaining one indicates a crash.
    ~WorkspaceManager() override;

    void enableAutosave();

    /// Returns the workspace file's path; empty until it is saved.
    [[nodiscard]] const QString& getPath() const { return m_path; }
    [[nodiscard]] bool isModified() const { return m_revision != m_savedRevision; }

    /// Opens the workspace or autosave `path`. If its recording or data set is missing, emits
    /// missingPathDetected() and keeps the current state.
    void openWorkspace(const QString& path);

    /// Continues to open a `workspace` from missingPathDetected(). `isRelocated` marks it as modified.
    void resumeOpening(Workspace workspace, const QString& path, bool isRelocated);

    /// Returns true if another program has written getPath() since this one opened or saved it.
    bool isFileChangedExternally();

    void saveInBackground(const QString& path);

    /// Saves to `path` on the calling thread. On failure, reports the error and returns false.
    bool saveSynchronously(const QString& path);

    /// Returns the autosave files of processes that are no longer running, newest first.
    static QStringList findOrphanedAutosaves();

signals:
    void stateChanged();

    /// `paths` holds the path of the workspace file that was opened or saved.
    void workspacePathStored(const QStringList& paths);

    void missingPathDetected(const micmend::Workspace& workspace, const QString& path);

private:
    void handleDocumentChange(const DocumentState& previous);
    void handleRunsChange();
    void markModified();
    void markSaved(const QString& path, quint64 revision);
    void writeAutosave();

    AppState& m_appState;
    QString m_path;
    QDateTime m_fileTime; ///< of m_path when it was read or written; also set by m_jobRunner's jobs
    quint64 m_revision = 0;
    quint64 m_savedRevision = 0;
    std::vector<StudyRunPtr> m_persistentRuns;
    QString m_autosavePath;
    QString m_restoredAutosavePath; ///< an orphaned autosave, removed after the next save or autosave
    QLockFile m_lock;
    QTimer m_autosaveTimer;
    JobRunner m_jobRunner;
    JobRunner m_autosaveJobRunner;
};

} // namespace micmend
