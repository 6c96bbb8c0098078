#include "app/gui/tutorial/TutorialController.h"

#include "app/gui/tutorial/LessonText.h"
#include "core/export/CsvWriter.h"

#include <QFileInfo>

#include <array>
#include <utility>

namespace micmend {
namespace {

bool requiresStudy(const LessonStep& step)
{
    return step.state.view.tab == Tab::Study;
}

bool hasFinishedStudy(const AppState& appState)
{
    const StudyRunPtr run = appState.runs.getCurrentRun();
    return run && run->result.isComplete() &&
           run->result.header.request == appState.studyLauncher.createRequest();
}

/// Returns the data set that `state` opens. A clip brings its own.
const DatasetRequest& getDatasetRequest(const Workspace& state)
{
    return state.source.isClip() ? state.source.dataset : state.dataset;
}

} // namespace

TutorialController::TutorialController(AppState& appState) : m_appState(appState)
{
    connect(&appState.reporter, &StatusReporter::jobFinished, this, &TutorialController::advancePhase);
    connect(&appState.runs.getJobRunner(), &JobRunner::busyChanged, this,
            [this] { m_isUserStudyRunning = false; });
}

void TutorialController::openLesson(const QString& path)
{
    try {
        startLesson(loadLesson(path));
    } catch (const Error& error) {
        m_appState.reporter.reportError(getExceptionMessage(error));
    }
}

void TutorialController::startLesson(Lesson lesson, int stepIndex)
{
    m_isUserStudyRunning |= !m_appState.hasStashedState() && m_appState.runs.getJobRunner().isBusy();
    m_phase = Phase::Idle;
    m_appState.player.stopPlayback();
    m_lesson = std::move(lesson);
    m_stepIndex = 0;
    emit lessonChanged();
    goToStep(stepIndex);
}

void TutorialController::goToStep(int stepIndex)
{
    if (!m_lesson)
        return;
    if (stepIndex >= std::ssize(m_lesson->steps)) {
        if (const QString nextPath = m_lesson->nextPath; nextPath.isEmpty())
            finishLesson();
        else
            openLesson(nextPath);
        return;
    }
    m_appState.stashUserState(); // needed again if a workspace was opened during the lesson
    m_stepIndex = std::max(0, stepIndex);
    m_stepText.clear();
    m_question.clear();
    m_phase = Phase::OpeningRecording;
    emit stepChanged();
    advancePhase();
}

void TutorialController::finishLesson()
{
    m_phase = Phase::Idle;
    m_appState.restoreUserState();
    if (std::exchange(m_lesson, std::nullopt))
        emit lessonChanged();
}

LessonStep TutorialController::captureStep() const
{
    const DocumentState& document = m_appState.document.getState();
    LessonStep step{.state = {}, .stage = m_appState.cursor.getStage()};
    step.state.source = document.loadedRecording->locator;
    step.state.dataset = m_appState.datasetStore.getRequest();
    step.state.settings = static_cast<const RecordingSettings&>(document);
    step.state.view = m_appState.viewState.getState();
    step.state.viewport = {m_appState.viewport.getTimeRange(), m_appState.viewport.getBandRange()};
    step.state.iteration = m_appState.cursor.getIteration();
    // The author's own remarks are not handed out.
    step.state.settings.rejectedFindings.clear();
    for (Fault& fault : step.state.settings.faults)
        fault.note.clear();
    return step;
}

QString TutorialController::getAnswer() const
{
    const auto answer = m_answers.find({m_lesson->title.getText(), m_stepIndex});
    return answer == m_answers.end() ? QString() : answer->second.text;
}

void TutorialController::setAnswer(const QString& answer)
{
    m_answers[{m_lesson->title.getText(), m_stepIndex}] = {m_question, answer};
    m_hasUnsavedAnswers = true;
    emit answersChanged();
}

void TutorialController::saveAnswers(const QString& path)
{
    std::vector<QStringList> rows{{"lesson", "step", "question", "answer"}};
    for (const auto& [key, answer] : m_answers)
        rows.push_back({key.first, QString::number(key.second + 1), answer.question, answer.text});
    try {
        saveCsv(rows, path);
        m_hasUnsavedAnswers = false;
        m_appState.reporter.reportNotice(tr("Saved %1.").arg(QFileInfo(path).fileName()));
    } catch (const Error& error) {
        m_appState.reporter.reportError(getExceptionMessage(error));
    }
}

bool TutorialController::isStepRecordingOpen() const
{
    const LoadedRecordingPtr& source = m_appState.document.getState().loadedRecording;
    return source && source->locator == getStep().state.source &&
           m_appState.datasetStore.getRequest() == getDatasetRequest(getStep().state);
}

bool TutorialController::hasPendingJobs() const
{
    const bool isWaitingForStudy = m_phase == Phase::FormattingText && requiresStudy(getStep()) &&
                                   m_appState.runs.getJobRunner().isBusy();
    return m_appState.loader.isLoading() || m_appState.recoveryController.getJobRunner().isBusy() ||
           isWaitingForStudy;
}

/// Runs phases until one has started a job; the next phase runs when that job has finished.
void TutorialController::advancePhase()
{
    while (m_phase != Phase::Idle && (m_phase == Phase::OpeningRecording || !hasPendingJobs())) {
        const Phase phase = std::exchange(m_phase, static_cast<Phase>(std::to_underlying(m_phase) + 1));
        if (phase == Phase::OpeningRecording && (!isStepRecordingOpen() || m_appState.loader.isLoading()))
            m_appState.loader.openRecording(getStep().state.source, getDatasetRequest(getStep().state));
        else if (phase == Phase::ApplyingState && isStepRecordingOpen())
            applyStepState();
        else if (phase == Phase::FormattingText)
            updateStepText();
    }
}

void TutorialController::applyStepState()
{
    const Workspace& state = getStep().state;
    // A lesson's marked faults must not replace the user's marks on the same recording.
    const std::vector<Annotations> annotations = m_appState.annotations.getAll();
    m_appState.editor.editDocument(tr("Apply a lesson step"), [&](DocumentState& document) {
        static_cast<RecordingSettings&>(document) = state.settings;
    });
    m_appState.annotations.replaceAll(annotations);
    if (state.viewport == TimeFrequencyRegion())
        m_appState.viewport.zoomToFit();
    else
        m_appState.viewport.setVisibleRange(state.viewport.seconds, state.viewport.bands);
    m_appState.viewState.setField(&ViewState::split, state.view.split);
    // Start the study before the Study tab is shown, which would otherwise start its own.
    if (requiresStudy(getStep()) && !hasFinishedStudy(m_appState) && !m_isUserStudyRunning)
        m_appState.studyLauncher.startStudy();
    m_appState.viewState.updateState([&](ViewState& view) { view = state.view; });
}

int TutorialController::resolveIteration(const IterationHistory& history) const
{
    const LessonStep& step = getStep();
    if (!step.namedIteration)
        return step.state.iteration;
    std::array iterations{history.curves.findBestIteration().value_or(0), history.selectedIteration,
                          history.getLastIteration()};
    if (requiresStudy(step)) {
        const StudySummary& summary = m_appState.runs.getCurrentRun()->summary;
        iterations = {summary.findMaxF1Iteration(), qRound(summary.stopped.meanIterationCount),
                      static_cast<int>(summary.iterations.size()) - 1};
    }
    return iterations.at(std::to_underlying(*step.namedIteration));
}

void TutorialController::updateStepText()
{
    const LessonStep& step = getStep();
    const IterationHistoryPtr history = m_appState.recoveryController.getHistory();
    if (!history || !isStepRecordingOpen() ||
        static_cast<const RecordingSettings&>(m_appState.document.getState()) != step.state.settings ||
        (requiresStudy(step) && !hasFinishedStudy(m_appState))) {
        m_stepText =
            tr("This step could not be computed, or its settings were changed. Press Back or Next to "
               "continue.");
    } else {
        m_appState.cursor.selectIteration(resolveIteration(*history), step.stage);
        LessonValues values = collectClipValues(m_appState.analysisController.getCurrentIteration());
        if (requiresStudy(step))
            values.insert(collectStudyValues(*m_appState.runs.getCurrentRun()));
        m_stepText = substituteValues(step.text.getText(), values);
        m_question = substituteValues(step.question.getText(), values);
    }
    emit stepChanged();
}

} // namespace micmend
