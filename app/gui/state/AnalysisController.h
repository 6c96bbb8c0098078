#pragma once

#include "app/gui/jobs/AsyncCachedValue.h"
#include "app/gui/state/IterationCursor.h"
#include "app/gui/state/RecoveryController.h"
#include "app/gui/state/ViewStateStore.h"
#include "core/analysis/ErrorCause.h"
#include "core/analysis/ModelDiagnostics.h"
#include "core/analysis/SignalVariants.h"
#include "core/recovery/MethodValidation.h"

namespace micmend {

/// Identifies one iteration and stage of an IterationHistory.
struct IterationRef {
    IterationHistoryPtr history; ///< null until it is computed
    int iteration = 0;
    IterationCursor::Stage stage = IterationCursor::Stage::Complete;

    [[nodiscard]] bool hasRecovery() const { return history && !history->estimates.empty(); }
    /// Returns the class probabilities at this iteration and stage. Requires a non-null `history`.
    [[nodiscard]] const Probabilities& getProbabilities() const
    {
        return stage == IterationCursor::Stage::Degraded
                   ? history->failedProbabilities
                   : history->recoveredProbabilities[iteration -
                                                     (stage == IterationCursor::Stage::ForwardPass ? 1 : 0)];
    }

    bool operator==(const IterationRef&) const = default;
};

/// The result of a background job: `value`, or a `status` text while it is null.
template <typename Value>
struct AsyncResult {
    std::shared_ptr<const Value> value;
    QString status;
};

/// Selects the iteration that the views display, and computes analyses of it on request.
class AnalysisController : public QObject {
    Q_OBJECT

public:
    AnalysisController(Document& document, RecoveryController& recoveryController, IterationCursor& cursor,
                       ViewStateStore& viewState);

    [[nodiscard]] IterationRef getCurrentIteration() const;

    /// Returns the A/B reference's method and iteration on the visible segment. Its history is null if no
    /// reference is set or it is still being computed.
    IterationRef getReferenceIteration();

    /// Returns the reference while A/B is toggled to it, and otherwise the current iteration.
    IterationRef getDisplayedIteration();

    /// Returns the selected channel if it is failed, and otherwise the first failed one. Requires a recovery.
    [[nodiscard]] Index getFailedChannel() const;

    /// Returns true if getFailedChannel() has ground truth and the user has not hidden it.
    [[nodiscard]] bool isGroundTruthVisible() const;

    /// Returns true if `variant` exists for the segment and is not hidden ground truth.
    [[nodiscard]] bool isVariantAvailable(SignalVariant variant) const;

    /// Returns the text that explains why getReferenceIteration() has no history.
    [[nodiscard]] QString getReferenceStatus() const;

    // Each starts its job unless the result is cached, and all but the validation refer to
    // getDisplayedIteration(). The first two require a recovery.
    AsyncResult<FeatureMatrix> requestOcclusionMap();
    AsyncResult<FeatureTensor> requestNetworkOutput();
    AsyncResult<MethodValidation> requestValidation();
    AsyncResult<std::vector<SeparationResult>> requestSeparation();
    AsyncResult<RegressionOutput> requestRegressionOutput();

    /// Explains the error of getFailedChannel() in the current history. Requires isGroundTruthVisible().
    AsyncResult<ErrorCause> requestErrorCause();

    /// Returns a task for any thread that gives the cached hold-out validation, or computes it.
    [[nodiscard]] std::function<MethodValidation(const ProgressCallback&)> createValidationTask() const;

    void setReference();
    void clearReference();

    /// Moves one stage forward (`direction` 1) or back (−1) in the sequence: degraded input, initial
    /// imputation, and then each forward pass and each replacement.
    void stepRecoveryStage(int direction);

    std::vector<JobRunner*> getJobRunners();

signals:
    void resultsChanged();

private:
    template <typename Key, typename Value>
    static AsyncResult<Value>
    requestResult(AsyncCachedValue<Key, Value>& cache, const std::type_identity_t<Key>& key,
                  std::type_identity_t<std::function<Value(const ProgressCallback&)>> computeValue);

    /// Returns the document state reduced to the inputs of the hold-out validation.
    [[nodiscard]] DocumentState createValidationKey() const;

    Document& m_document;
    RecoveryController& m_recoveryController;
    IterationCursor& m_cursor;
    ViewStateStore& m_viewState;
    std::function<void()> m_onFinished = [this] { emit resultsChanged(); };
    AsyncCachedValue<std::pair<IterationHistoryPtr, RecoveryRequest>, IterationHistory> m_referenceHistory{
        m_onFinished};
    AsyncCachedValue<std::pair<IterationRef, Index>, FeatureMatrix> m_occlusion{m_onFinished};
    AsyncCachedValue<std::pair<IterationHistoryPtr, Index>, ErrorCause> m_errorCause{m_onFinished};
    AsyncCachedValue<IterationRef, FeatureTensor> m_networkOutput{m_onFinished};
    AsyncCachedValue<DocumentState, MethodValidation> m_validation{m_onFinished};
    AsyncCachedValue<std::pair<IterationRef, QString>, std::vector<SeparationResult>> m_separation{
        m_onFinished};
    AsyncCachedValue<std::pair<IterationRef, QString>, RegressionOutput> m_regression{m_onFinished};
};

} // namespace micmend
