#pragma once

#include "app/gui/export/Exporter.h"
#include "app/gui/mainwindow/WorkspaceDialogs.h"
#include "app/gui/tutorial/TutorialController.h"
#include "widgets/Theme.h"

#include <QMainWindow>

class QTabWidget;

namespace micmend {

class Banner;
class LessonEditor;
class RecordingTab;
class RepairTab;

/// Composes the tabs, the sidebar and the menus. All state is in AppState, so a change of theme or layout
/// rebuilds the widgets.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(AppState& appState);

    /// Enables what a headless run omits: stored layout and recent files, autosave, and confirmation dialogs.
    void enableInteractiveMode();

    /// Opens `paths` (a workspace, a lesson, a fault label file, or what AppStateLoader::openPaths accepts),
    /// and selects the tab that displays them.
    void openPaths(const QStringList& paths, const Faults& faults = {});

    void setThemeSettings(const theme::ThemeSettings& themeSettings);
    void togglePresentationMode();
    void showExportDialog(const QString& initialKind);

    RecordingTab& getRecordingTab() { return *m_recordingTab; }
    RepairTab& getRepairTab() { return *m_repairTab; }
    [[nodiscard]] QWidget* getCurrentTab() const;
    TutorialController& getTutorialController() { return m_tutorialController; }
    LessonEditor& getLessonEditor();
    Exporter& getExporter() { return m_exporter; }
    WorkspaceDialogs& getWorkspaceDialogs() { return m_dialogs; }

protected:
    bool event(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void buildWidgets();
    void scheduleRebuild();
    void buildStatusBar();
    void updateTitle();

    /// Offers to save the edited lesson and the answers. Returns false if the user cancels.
    bool confirmDiscardLessonData();
    void saveSplitterStates();
    void restoreSplitterStates();

    AppState& m_appState;
    WorkspaceManager m_workspaceManager{m_appState};
    TutorialController m_tutorialController{m_appState};
    Exporter m_exporter;
    WorkspaceDialogs m_dialogs{m_appState.document, m_appState.trainingProcess, m_workspaceManager, *this};
    bool m_isInteractive = false;
    QTimer m_rebuildTimer;
    QVariantMap m_splitterStates; ///< by object name
    Banner* m_errorBanner = nullptr;
    QTabWidget* m_tabs = nullptr;
    RecordingTab* m_recordingTab = nullptr;
    RepairTab* m_repairTab = nullptr;
};

} // namespace micmend
