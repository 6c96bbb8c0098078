#pragma once

#include "app/gui/state/AppStateLoader.h"
#include "app/gui/state/FaultDetectionController.h"
#include "app/gui/state/ModelRegistry.h"
#include "app/gui/state/PlaybackController.h"
#include "app/gui/state/RepairPreview.h"
#include "app/gui/state/StudyLauncher.h"
#include "app/gui/state/TrainingProcess.h"
#include "app/gui/state/UserModelController.h"

namespace micmend {

/// Owns and connects all GUI state, without any widget. Only composition roots (the main window, its tabs and
/// the like) take an AppState; a panel takes the members that it uses.
class AppState : public QObject {
    Q_OBJECT

public:
    AppState();

    StatusReporter reporter;
    Document document;
    DocumentEditor editor{document, reporter};
    AnnotationStore annotations{document};
    Viewport viewport;
    ViewStateStore viewState;
    FaultEditor faultEditor{editor, viewState};
    IterationCursor cursor;
    DatasetStore datasetStore;
    ClassifierController classifierController{document, datasetStore};
    RecoveryController recoveryController{document, viewport, classifierController};
    AnalysisController analysisController{document, recoveryController, cursor, viewState};
    PlaybackController player{document, viewport, analysisController};
    FaultDetectionController detectionController{document};
    Viewport repairViewport; ///< the Repair tab's; its bands are positions on a FrequencyAxis
    TakeList takes{document, annotations, detectionController};
    FaultReview review{editor, detectionController};
    RepairPreview repairPreview{document, review};
    StudyRunList runs;
    StudyLauncher studyLauncher{document, viewState, datasetStore, recoveryController, runs};
    ModelRegistry modelRegistry;
    TrainingProcess trainingProcess;
    AppStateLoader loader{editor, faultEditor, annotations, datasetStore, runs, cursor, takes};
    UserModelController userModelController{recoveryController}; ///< last, because jobs may wait for it

    /// Returns the viewport of the current tab.
    Viewport& getCurrentViewport()
    {
        return viewState.getState().tab == Tab::Repair ? repairViewport : viewport;
    }

    /// Returns the state to save. While the user's state is stashed, returns that one.
    [[nodiscard]] Workspace createWorkspace() const;

    /// Replaces all state with `workspace` in a job, and then calls `onRestored`. If its recording cannot be
    /// opened, shows the demo and reports the error.
    void restoreWorkspace(Workspace workspace, const std::function<void()>& onRestored);

    /// Stores a snapshot of the user's state before a tutorial changes it. Does nothing if one is stored.
    void stashUserState();

    /// Restores and discards the snapshot of stashUserState(), if there is one.
    void restoreUserState();
    [[nodiscard]] bool hasStashedState() const { return m_stash.has_value(); }

    /// Returns the user's current study run, also while a tutorial displays another.
    [[nodiscard]] StudyRunPtr getUserRun() const { return m_stash ? m_stash->run : runs.getCurrentRun(); }

    /// Removes simulated faults, and resets the method, playback and views to their defaults. Keeps marked
    /// faults.
    void resetSettings();

    /// Makes each member emit its change signal, to initialize widgets that were created after loading.
    void notifyViews();

private:
    struct AppStateSnapshot {
        std::shared_ptr<const Dataset> dataset;
        DatasetRequest request;
        std::optional<FaultKind> newFaultKind;
        DocumentState document;
        std::vector<Annotations> annotations;
        StudyRunPtr run;
        ViewState viewState;
        TimeFrequencyRegion viewport;
        int iteration = 0;
        QString takesDirectory = {};
        TimeFrequencyRegion repairViewport = {};
    };

    [[nodiscard]] AppStateSnapshot createSnapshot() const;
    void applySnapshot(const AppStateSnapshot& snapshot);
    void connectRepairState();
    void showReviewItem(const ChannelSpan& span);
    void updatePlaybackStream();
    void updateStashedRun();
    void selectTrainedModel(const TrainingRequest& request);

    std::optional<AppStateSnapshot> m_stash;
};

} // namespace micmend
