#include "app/gui/state/AppState.h"

#include "core/dataset/DatasetLoader.h"
#include "core/recovery/MethodInfo.h"
#include "core/simulation/DemoDataset.h"

#include <QFileInfo>

#include <tuple>

namespace micmend {
namespace {

/// If the path of a restored recording now holds other audio, gives `state` the marks of that audio, and
/// removes its simulated faults. Returns the notice of matchAnnotations().
QString replaceOutdatedMarks(DocumentState& state, std::vector<Annotations>& entries)
{
    const AnnotationMatch match = matchAnnotations(entries, *state.loadedRecording);
    if (match.isAudioChanged) {
        state.faults = match.annotations.faults;
        state.rejectedFindings = match.annotations.rejectedFindings;
    }
    return match.notice;
}

} // namespace

AppState::AppState()
{
    for (JobRunner* runner : analysisController.getJobRunners())
        reporter.watchJob(*runner);
    for (JobRunner* runner :
         {&loader.getJobRunner(), &recoveryController.getJobRunner(), &detectionController.getJobRunner(),
          &player.getJobRunner(), &runs.getSaveJobRunner(), &modelRegistry.getJobRunner()})
        reporter.watchJob(*runner);
    for (JobRunner* runner : {&runs.getJobRunner(), &classifierController.getJobRunner()})
        reporter.watchJob(*runner, StatusReporter::ProgressDisplay::Hidden);
    connect(&runs.getJobRunner(), &JobRunner::busyChanged, this, [this](bool isBusy) {
        if (isBusy) // a study needs the fit, even if it was canceled before
            classifierController.startFit();
    });
    // While the Study tab shows a stale run, the cursor belongs to that run, not to the current method.
    const auto showsStaleRun = [this] {
        return viewState.getState().tab == Tab::Study && studyLauncher.isCurrentRunStale();
    };
    const auto followRecovery = [this, showsStaleRun] {
        if (const IterationHistoryPtr& history = recoveryController.getHistory(); history && !showsStaleRun())
            cursor.suggestIteration(history->selectedIteration);
    };
    connect(&recoveryController, &RecoveryController::resultChanged, this, followRecovery);
    connect(&runs, &StudyRunList::runsChanged, this, followRecovery);
    connect(&viewState, &ViewStateStore::stateChanged, this,
            [this, showsStaleRun, followRecovery](const ViewState& previous) {
                if (previous.tab == viewState.getState().tab)
                    return;
                followRecovery();
                if (showsStaleRun() && !runs.getCurrentRun()->scoredClips.empty())
                    cursor.suggestIteration(runs.getCurrentRun()->getStopIteration());
            });
    connect(&document, &Document::stateChanged, this, [this](const DocumentState& previous) {
        if (previous.recovery.method != document.getState().recovery.method)
            cursor.clearSelection();
        if (previous.loadedRecording != document.getState().loadedRecording)
            viewState.setField(&ViewState::region, std::nullopt);
    });
    connect(&player, &PlaybackController::deviceFailed, this,
            [this] { reporter.reportNotice(tr("There is no sound device, so nothing can be played.")); });
    connect(&player, &PlaybackController::errorOccurred, &reporter, &StatusReporter::reportError);
    // Queued, because opening a recording clears the error banner.
    connect(&annotations, &AnnotationStore::marksWithheld, &reporter, &StatusReporter::reportError,
            Qt::QueuedConnection);
    connect(&modelRegistry, &ModelRegistry::filesSkipped, &reporter, &StatusReporter::reportNotice);
    connect(&runs, &StudyRunList::runsChanged, this, &AppState::updateStashedRun);
    connect(&runs, &StudyRunList::shardsOpened, this, [this] {
        if (loader.adoptStudySettings())
            viewState.setField(&ViewState::split, runs.getCurrentRun()->result.header.request.split);
    });
    connect(&trainingProcess, &TrainingProcess::trainingFinished, this, &AppState::selectTrainedModel);
    connectRepairState();
    modelRegistry.reloadModels();
}

Workspace AppState::createWorkspace() const
{
    const AppStateSnapshot snapshot = m_stash.value_or(createSnapshot());
    return {snapshot.request,
            snapshot.document.loadedRecording->locator,
            static_cast<const RecordingSettings&>(snapshot.document),
            annotations.getMergedWith(snapshot.annotations),
            runs.createSavedRuns(snapshot.run),
            snapshot.viewState,
            snapshot.viewport,
            snapshot.iteration,
            {},
            snapshot.takesDirectory,
            snapshot.repairViewport};
}

void AppState::restoreWorkspace(Workspace workspace, const std::function<void()>& onRestored)
{
    loader.getJobRunner().startJob([this, saved = std::move(workspace), onRestored](const JobContext& job) {
        const RestoredStudyRuns restored(saved.runs);
        AppStateSnapshot snapshot{nullptr,
                                  saved.dataset,
                                  {},
                                  {saved.settings, nullptr},
                                  saved.annotations,
                                  restored.current,
                                  saved.view,
                                  saved.viewport,
                                  saved.iteration,
                                  saved.takesDirectory,
                                  saved.repairViewport};
        const bool hasTakes = QFileInfo(saved.takesDirectory).isDir();
        const TakeListing listing = hasTakes ? findTakes(saved.takesDirectory) : TakeListing();
        QString errorMessage;
        try {
            snapshot.dataset = std::make_shared<const Dataset>(loadDatasetOrDemo(saved.dataset));
            const RecordingLocator& locator = saved.source;
            snapshot.document.loadedRecording =
                locator.isClip() ? loadRecordingFromClip(locator, locator.dataset == saved.dataset
                                                                      ? *snapshot.dataset
                                                                      : loadDatasetOrDemo(locator.dataset))
                                 : loadRecordingFromTake(createTake(locator.files), saved.settings.faults);
            errorMessage = replaceOutdatedMarks(snapshot.document, snapshot.annotations);
            checkFaults(snapshot.document.faults, *snapshot.document.loadedRecording->recording);
        } catch (const Error& error) {
            errorMessage = getExceptionMessage(error) + ' ' +
                           tr("The demo is shown instead. The annotations and studies are kept.");
            if (!snapshot.dataset)
                std::tie(snapshot.dataset, snapshot.request) =
                    std::pair(std::make_shared<const Dataset>(createDemoDataset()), DatasetRequest());
            snapshot.document = {{},
                                 loadRecordingFromClip({.files = {}, .clipName = getDemoClip().clipName},
                                                       createDemoDataset())};
        }
        const Faults& faults = snapshot.document.faults;
        snapshot.newFaultKind = faults.empty() ? getDefaultFaultKind(*snapshot.document.loadedRecording)
                                               : faults.back().getSimulatedKind();
        job.postResult([this, snapshot, restored, hasTakes, listing, errorMessage, onRestored] {
            m_stash.reset();
            takes.setTakes(hasTakes ? snapshot.takesDirectory : QString(), listing);
            runs.restoreRuns(restored);
            applySnapshot(snapshot);
            document.getUndoStack().clear();
            onRestored();
            if (!errorMessage.isEmpty())
                reporter.reportError(errorMessage);
        });
    });
}

void AppState::stashUserState()
{
    if (!m_stash && document.getState().loadedRecording)
        m_stash = createSnapshot();
}

void AppState::restoreUserState()
{
    if (!m_stash)
        return;
    loader.getJobRunner().cancelJob();
    m_stash->annotations = annotations.getMergedWith(m_stash->annotations);
    if (!m_stash->run)
        m_stash->run = runs.getCurrentRun();
    applySnapshot(*m_stash);
    m_stash.reset();
}

void AppState::resetSettings()
{
    if (!datasetStore.getDataset())
        return;
    player.stopPlayback();
    player.updateSettings([](PlaybackSettings& settings) { settings = {.gainDb = settings.gainDb}; });
    editor.editDocument(tr("Reset"), [this](DocumentState& state) {
        state.faults = filterMarkedFaults(state.faults);
        state.recovery = {.modelPath = getDefaultAutoencoder(state.loadedRecording)};
        state.classifier = selectDefaultClassifier(*datasetStore.getDataset());
        state.isMethodUserSelected = false;
    });
    viewState.updateState([](ViewState& state) { state = {}; });
    cursor.selectIteration(0);
    cursor.clearSelection();
    viewport.zoomToFit();
}

void AppState::notifyViews()
{
    datasetStore.notifyViews();
    faultEditor.notifyViews();
    modelRegistry.notifyViews();
    document.notifyViews();
    viewState.notifyViews();
    detectionController.notifyViews();
    takes.notifyViews();
    review.notifyViews();
    runs.notifyViews();
    player.notifyViews();
    trainingProcess.notifyViews();
}

AppState::AppStateSnapshot AppState::createSnapshot() const
{
    return {datasetStore.getDataset(),
            datasetStore.getRequest(),
            faultEditor.getNewFaultKind(),
            document.getState(),
            annotations.getAll(),
            runs.getCurrentRun(),
            viewState.getState(),
            {viewport.getTimeRange(), viewport.getBandRange()},
            cursor.getIteration(),
            takes.getDirectory(),
            {repairViewport.getTimeRange(), repairViewport.getBandRange()}};
}

void AppState::applySnapshot(const AppStateSnapshot& snapshot)
{
    datasetStore.setDataset(snapshot.dataset, snapshot.request);
    faultEditor.setNewFaultKind(snapshot.newFaultKind);
    document.editState(tr("Open %1").arg(snapshot.document.loadedRecording->title),
                       [&](DocumentState& state) { state = snapshot.document; });
    annotations.replaceAll(snapshot.annotations);
    runs.setCurrentRun(snapshot.run);
    viewState.updateState([&](ViewState& state) { state = snapshot.viewState; });
    viewport.setVisibleRange(snapshot.viewport.seconds, snapshot.viewport.bands);
    if (snapshot.repairViewport.seconds.getLength() > 0) // older workspaces have none
        repairViewport.setVisibleRange(snapshot.repairViewport.seconds, snapshot.repairViewport.bands);
    cursor.selectIteration(snapshot.iteration);
}

/// The user's study continues during a tutorial, so the stash takes its partial results.
void AppState::updateStashedRun()
{
    const StudyRunPtr run = runs.getCurrentRun();
    if (!m_stash || !run)
        return;
    const StudyHeader& header = run->result.header;
    if (!header.request.data.directory.isEmpty() ||
        (m_stash->run && header.digest == m_stash->run->result.header.digest))
        m_stash->run = run;
}

void AppState::selectTrainedModel(const TrainingRequest& request)
{
    modelRegistry.reloadModels();
    if (!request.isSelectedOnSuccess)
        return;
    const ModelTask task = findArchitecture(request.architecture).task;
    editor.editDocument(tr("Switch to %1").arg(request.name), [&](DocumentState& state) {
        if (task == ModelTask::Classification)
            state.classifier = request.getModelPath();
        else
            state.recovery = {.method = findMethodForTask(task), .modelPath = request.getModelPath()};
    });
    viewState.setField(&ViewState::split, request.split); // so that a study excludes the training clips
}

} // namespace micmend
