#pragma once

#include "app/gui/state/WorkspaceManager.h"

class QWidget;

namespace micmend {

/// The dialogs for saving, discarding, restoring and relocating a workspace.
class WorkspaceDialogs : public QObject {
    Q_OBJECT

public:
    WorkspaceDialogs(const Document& document, const TrainingProcess& trainingProcess,
                     WorkspaceManager& workspaceManager, QWidget& window);

    /// Prompts for a path if the workspace has none, or if `alwaysPrompts`.
    void promptAndSave(bool alwaysPrompts);

    /// Offers to save unsaved changes. Returns false if the user cancels or saving fails.
    bool confirmDiscard();

    /// Returns false if an export or a training run is active and the user declines to stop it.
    bool confirmInterrupt(bool isExporting);

    void promptForAutosaves();
    void promptForMissingPath(Workspace workspace, const QString& path);

private:
    [[nodiscard]] QString selectSavePath(bool alwaysPrompts) const;

    const Document& m_document;
    const TrainingProcess& m_trainingProcess;
    WorkspaceManager& m_workspaceManager;
    QWidget& m_window;
};

} // namespace micmend
