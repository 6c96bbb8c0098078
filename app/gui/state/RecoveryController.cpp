#include "app/gui/state/RecoveryController.h"

#include "app/gui/state/DocumentRepair.h"
#include "core/features/LogMel.h"
#include "core/models/BundledModels.h"
#include "core/recovery/BlockRecoverer.h"

namespace micmend {

RecoveryController::RecoveryController(Document& document, Viewport& viewport,
                                       const ClassifierController& classifierController)
    : m_document(document), m_viewport(viewport), m_classifierController(classifierController)
{
    connect(&classifierController, &ClassifierController::statusChanged, this, [this] {
        const auto fit = m_classifierController.findFitForRecording();
        if (fit && fit != m_classifierFit)
            startRecovery();
    });
    connect(&document, &Document::stateChanged, this, &RecoveryController::handleDocumentChange);
    connect(&viewport, &Viewport::rangeChanged, this, [this] {
        if (m_document.getState().loadedRecording && computeVisibleSegment() != m_segment)
            startRecovery();
    });
    connect(&m_jobRunner, &JobRunner::errorOccurred, this, [this] {
        m_settings.reset(); // the process of a user's model may have ended
        publishResult(m_preview, nullptr);
    });
}

const Observation* RecoveryController::getObservation() const
{
    return m_history ? &m_history->observation : m_preview.get();
}

void RecoveryController::setPaused(bool isPaused)
{
    m_isPaused = isPaused;
    if (!isPaused && m_isOutdated)
        startRecovery();
}

void RecoveryController::handleDocumentChange(const DocumentState& previous)
{
    const LoadedRecordingPtr& loadedRecording = m_document.getState().loadedRecording;
    if (!loadedRecording)
        return;
    const bool isRepairOutdated = !m_repair || !haveSameRepairInputs(previous, m_document.getState());
    if (isRepairOutdated)
        m_repair = createSharedRepair(m_document.getState());
    if (loadedRecording != previous.loadedRecording) {
        m_segment = {};
        publishResult(nullptr, nullptr);
        m_viewport.resetRange(loadedRecording->recording->getDurationSeconds());
    }
    if (!previous.hasSameRecoveryInputs(m_document.getState()))
        m_settings.reset();
    else if (!isRepairOutdated && previous.classifier == m_document.getState().classifier)
        return;
    startRecovery();
}

/// Returns all frames of a clip, as the command line does. For a long recording, returns about one clip
/// length or more around the visible range.
IndexRange RecoveryController::computeVisibleSegment() const
{
    const IndexRange recordingFrames = getFullFrameRange(*m_document.getState().loadedRecording->recording);
    if (splitIntoBlocks(recordingFrames).size() == 1)
        return recordingFrames;
    const IndexRange visible = recoveryLogMelConfig.getOverlappingFrames(
        m_viewport.getTimeRange().low, m_viewport.getTimeRange().high, recordingFrames.end);
    if (!m_segment.isEmpty() && visible.getIntersection(m_segment) == visible)
        return m_segment;
    const IndexRange padded =
        visible.getExpandedRange(std::max<Index>(64, (framesPerClip - visible.getLength()) / 2))
            .getIntersection(recordingFrames);
    return {padded.begin / 8 * 8, padded.end};
}

void RecoveryController::restartRecovery()
{
    m_settings.reset();
    if (m_document.getState().loadedRecording)
        startRecovery();
}

void RecoveryController::startRecovery()
{
    m_isOutdated = m_isPaused;
    if (m_isPaused) {
        m_jobRunner.cancelJob();
        publishResult(nullptr, nullptr);
        return;
    }
    m_segment = computeVisibleSegment();
    const bool needsPreview = getObservation() == nullptr || getObservation()->frames != m_segment;
    m_classifierFit = m_classifierController.findFitForRecording();
    m_jobRunner.startJob([this, state = m_document.getState(), classifierFit = m_classifierFit,
                          frames = m_segment, cachedSettings = m_settings, repair = m_repair,
                          needsPreview](const JobContext& job) {
        checkRecoverableFaults(state.faults, *state.loadedRecording->recording);
        const AnnotatedRecording annotated = state.createAnnotatedRecording();
        const auto preview =
            std::make_shared<Observation>(createObservation(*annotated.observed, annotated.faults, frames));
        job.postResult([this, preview, needsPreview] {
            m_preview = preview;
            if (needsPreview)
                publishResult(preview, nullptr);
        });
        const bool hasFailedCells = preview->failed.any();
        const RecoverySettings settings =
            cachedSettings && hasFailedCells
                ? *cachedSettings
                : resolveSegmentSettings(state.recovery, state.layout, annotated, frames,
                                         state.loadedRecording->studyFits, job.reportProgress);
        if (hasFailedCells)
            job.postResult([this, settings] { m_settings = settings; });
        const ModelPtr classifier =
            classifierFit
                ? classifierFit->getModelForSegment(state.loadedRecording->locator, frames)
                : findModel(state.classifier == kernelRidgeName ? defaultClassifier : state.classifier,
                            state.layout, ModelTask::Classification);
        const auto history = std::make_shared<IterationHistory>(
            traceRecovery(annotated, *preview, settings, classifier, job.reportProgress, repair));
        job.postResult([this, state, history] {
            m_inputState = state;
            publishResult(nullptr, history);
        });
    });
}

void RecoveryController::publishResult(std::shared_ptr<const Observation> preview,
                                       IterationHistoryPtr history)
{
    m_preview = std::move(preview);
    m_history = std::move(history);
    emit resultChanged();
}

} // namespace micmend
