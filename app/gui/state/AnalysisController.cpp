#include "app/gui/state/AnalysisController.h"

#include "core/recovery/MethodInfo.h"
#include "core/recovery/RecoveryPlan.h"
#include "core/spatial/SourceSeparator.h"

namespace micmend {
namespace {

/// Throws Error if the layout or the geometry does not permit source separation.
ArrayGeometry loadGeometry(const DocumentState& state)
{
    requireArrayLayout(state.layout);
    return ArrayGeometry::createForChannelCount(state.loadedRecording->recording->channels(),
                                                state.geometryPath);
}

} // namespace

AnalysisController::AnalysisController(Document& document, RecoveryController& recoveryController,
                                       IterationCursor& cursor, ViewStateStore& viewState)
    : m_document(document), m_recoveryController(recoveryController), m_cursor(cursor), m_viewState(viewState)
{
    connect(&document, &Document::stateChanged, this, &AnalysisController::resultsChanged);
    connect(&recoveryController, &RecoveryController::resultChanged, this,
            &AnalysisController::resultsChanged);
    connect(&cursor, &IterationCursor::iterationChanged, this, &AnalysisController::resultsChanged);
    connect(&viewState, &ViewStateStore::stateChanged, this, &AnalysisController::resultsChanged);
}

IterationRef AnalysisController::getCurrentIteration() const
{
    using Stage = IterationCursor::Stage;
    const IterationHistoryPtr& history = m_recoveryController.getHistory();
    if (!history)
        return {};
    const int iteration = std::min(m_cursor.getIteration(), history->getLastIteration());
    const bool hasForwardPass = isIterative(history->settings) && iteration > 0;
    const bool hasStages =
        !history->estimates.empty() && (hasForwardPass || m_cursor.getStage() == Stage::Degraded);
    return {history, iteration, hasStages ? m_cursor.getStage() : Stage::Complete};
}

IterationRef AnalysisController::getReferenceIteration()
{
    const std::optional<ComparisonReference>& reference = m_viewState.getState().reference;
    IterationHistoryPtr history = m_recoveryController.getHistory();
    if (!reference || !getCurrentIteration().hasRecovery())
        return {};
    if (const DocumentState& state = m_recoveryController.getInputState();
        reference->recovery != state.recovery) {
        history = m_referenceHistory.requestValue(
            {history, reference->recovery}, [currentHistory = history, state, request = reference->recovery](
                                                const ProgressCallback& progress) {
                const IndexRange frames = currentHistory->observation.frames;
                return traceRecovery(currentHistory->source, currentHistory->observation,
                                     resolveSegmentSettings(request, state.layout, currentHistory->source,
                                                            frames, state.loadedRecording->studyFits,
                                                            progress),
                                     currentHistory->classifier, progress, currentHistory->repair);
            });
    }
    return {history, history ? std::min(reference->iteration, history->getLastIteration()) : 0};
}

IterationRef AnalysisController::getDisplayedIteration()
{
    const IterationRef reference =
        m_viewState.getState().showsReference ? getReferenceIteration() : IterationRef();
    return reference.history ? reference : getCurrentIteration();
}

Index AnalysisController::getFailedChannel() const
{
    const auto& estimates = m_recoveryController.getHistory()->estimates;
    return estimates.contains(m_viewState.getState().channel) ? m_viewState.getState().channel
                                                              : estimates.begin()->first;
}

bool AnalysisController::isGroundTruthVisible() const
{
    return getCurrentIteration().hasRecovery() && !m_viewState.getState().hidesGroundTruth &&
           hasGroundTruth(*m_recoveryController.getHistory(), getFailedChannel());
}

bool AnalysisController::isVariantAvailable(SignalVariant variant) const
{
    return m_recoveryController.getHistory() &&
           hasSignalVariant(variant, *m_recoveryController.getHistory()) &&
           (variant != SignalVariant::Clean || !m_viewState.getState().hidesGroundTruth);
}

QString AnalysisController::getReferenceStatus() const
{
    if (!m_viewState.getState().reference)
        return tr("Press H to set a reference");
    return m_referenceHistory.getErrorMessage().isEmpty() ? tr("Working…")
                                                          : m_referenceHistory.getErrorMessage();
}

template <typename Key, typename Value>
AsyncResult<Value> AnalysisController::requestResult(
    AsyncCachedValue<Key, Value>& cache, const std::type_identity_t<Key>& key,
    std::type_identity_t<std::function<Value(const ProgressCallback&)>> computeValue)
{
    auto value = cache.requestValue(key, std::move(computeValue));
    return {value, value ? QString()
                         : (cache.getErrorMessage().isEmpty() ? tr("Working…") : cache.getErrorMessage())};
}

AsyncResult<FeatureMatrix> AnalysisController::requestOcclusionMap()
{
    return requestResult(m_occlusion, {getDisplayedIteration(), getFailedChannel()},
                         [displayed = getDisplayedIteration(),
                          channelIndex = getFailedChannel()](const ProgressCallback& progress) {
                             return computeOcclusionMap(*displayed.history, channelIndex, displayed.iteration,
                                                        progress);
                         });
}

AsyncResult<FeatureTensor> AnalysisController::requestNetworkOutput()
{
    return requestResult(m_networkOutput, getDisplayedIteration(),
                         [displayed = getDisplayedIteration()](const ProgressCallback&) {
                             return computeAutoencoderOutput(*displayed.history, displayed.iteration);
                         });
}

AsyncResult<ErrorCause> AnalysisController::requestErrorCause()
{
    const IterationHistoryPtr history = m_recoveryController.getHistory();
    return requestResult(m_errorCause, {history, getFailedChannel()},
                         [history, channel = getFailedChannel()](const ProgressCallback& progress) {
                             return computeErrorCause(*history, channel, progress);
                         });
}

DocumentState AnalysisController::createValidationKey() const
{
    const DocumentState& state = m_document.getState();
    DocumentState inputs;
    std::tie(inputs.loadedRecording, inputs.faults, inputs.seed, inputs.layout) =
        std::tie(state.loadedRecording, state.faults, state.seed, state.layout);
    for (Fault& fault : inputs.faults) {
        fault.note.clear();
        fault.algorithm.clear();
    }
    return inputs;
}

std::function<MethodValidation(const ProgressCallback&)> AnalysisController::createValidationTask() const
{
    return [inputs = createValidationKey(),
            cached = m_validation.getCachedValue(createValidationKey())](const ProgressCallback& progress) {
        return cached ? *cached
                      : validateMethods(
                            selectFittingSegments(*inputs.createAnnotatedRecording().observed, inputs.faults),
                            getFaultChannels(inputs.faults), inputs.layout, progress);
    };
}

AsyncResult<MethodValidation> AnalysisController::requestValidation()
{
    return requestResult(m_validation, createValidationKey(), createValidationTask());
}

AsyncResult<std::vector<SeparationResult>> AnalysisController::requestSeparation()
{
    if (!getDisplayedIteration().history)
        return {};
    return requestResult(m_separation, {getDisplayedIteration(), m_document.getState().geometryPath},
                         [displayed = getDisplayedIteration(),
                          state = m_document.getState()](const ProgressCallback& progress) {
                             return separateSignalVariants(*displayed.history, displayed.iteration,
                                                           loadGeometry(state), progress);
                         });
}

AsyncResult<RegressionOutput> AnalysisController::requestRegressionOutput()
{
    if (!getDisplayedIteration().history)
        return {};
    return requestResult(
        m_regression, {getDisplayedIteration(), m_document.getState().geometryPath},
        [displayed = getDisplayedIteration(), state = m_document.getState()](const ProgressCallback&) {
            return computeRegressionOutput(*displayed.history, displayed.iteration, loadGeometry(state));
        });
}

void AnalysisController::setReference()
{
    if (!getCurrentIteration().hasRecovery())
        return;
    m_viewState.updateState([&](ViewState& viewState) {
        viewState.reference = {m_recoveryController.getInputState().recovery,
                               getCurrentIteration().iteration};
        viewState.showsReference = false;
        viewState.comparisonMode = ComparisonMode::Reference;
    });
}

void AnalysisController::clearReference()
{
    m_viewState.updateState([](ViewState& viewState) {
        viewState.reference.reset();
        viewState.showsReference = false;
        viewState.comparisonMode = viewState.comparisonMode == ComparisonMode::Reference
                                       ? ComparisonMode::Error
                                       : viewState.comparisonMode;
    });
}

void AnalysisController::stepRecoveryStage(int direction)
{
    using Stage = IterationCursor::Stage;
    const auto [history, iteration, stage] = getCurrentIteration();
    if (!getCurrentIteration().hasRecovery())
        return;
    // Step −1 is the degraded input, 2k is iteration k, and 2k − 1 is the forward pass before iteration k.
    const int currentStep =
        stage == Stage::Degraded ? -1 : 2 * iteration - (stage == Stage::ForwardPass ? 1 : 0);
    int nextStep = currentStep + direction;
    if (nextStep > 0 && nextStep % 2 == 1 && !isIterative(history->settings))
        nextStep += direction;
    nextStep = std::clamp(nextStep, -1, 2 * history->getLastIteration());
    m_cursor.selectIteration((nextStep + 1) / 2,
                             nextStep < 0 ? Stage::Degraded
                                          : (nextStep % 2 == 1 ? Stage::ForwardPass : Stage::Complete));
}

std::vector<JobRunner*> AnalysisController::getJobRunners()
{
    return {&m_referenceHistory.getJobRunner(), &m_occlusion.getJobRunner(),  &m_networkOutput.getJobRunner(),
            &m_validation.getJobRunner(),       &m_separation.getJobRunner(), &m_regression.getJobRunner(),
            &m_errorCause.getJobRunner()};
}

} // namespace micmend
