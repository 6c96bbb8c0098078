#pragma once

#include "app/gui/jobs/JobRunner.h"
#include "app/gui/state/ClassifierController.h"
#include "core/analysis/IterationHistory.h"
#include "widgets/Viewport.h"

namespace micmend {

using IterationHistoryPtr = std::shared_ptr<const IterationHistory>;

/// Recomputes the iteration history of the visible segment when the document or the viewport changes.
class RecoveryController : public QObject {
    Q_OBJECT

public:
    RecoveryController(Document& document, Viewport& viewport,
                       const ClassifierController& classifierController);

    /// Each returns null until it is computed for the current recording and segment. The observation is
    /// available first.
    [[nodiscard]] const Observation* getObservation() const;
    [[nodiscard]] const IterationHistoryPtr& getHistory() const { return m_history; }

    /// Returns the document state from which getHistory() was computed.
    [[nodiscard]] const DocumentState& getInputState() const { return m_inputState; }

    /// Returns the repair of the document's current faults, which is planned on first use.
    [[nodiscard]] const std::shared_ptr<SharedRepair>& getRepair() const { return m_repair; }

    /// Loads the models again, and recomputes the history.
    void restartRecovery();

    /// While paused, a change discards the result, which is recomputed on resuming.
    void setPaused(bool isPaused);

    JobRunner& getJobRunner() { return m_jobRunner; }

signals:
    void resultChanged();

private:
    void handleDocumentChange(const DocumentState& previous);
    [[nodiscard]] IndexRange computeVisibleSegment() const;
    void startRecovery();
    void publishResult(std::shared_ptr<const Observation> preview, IterationHistoryPtr history);

    Document& m_document;
    Viewport& m_viewport;
    const ClassifierController& m_classifierController;
    std::shared_ptr<const DatasetClassifier> m_classifierFit; ///< that of the latest job
    IndexRange m_segment;
    std::shared_ptr<const Observation> m_preview;
    IterationHistoryPtr m_history;
    DocumentState m_inputState;
    std::optional<RecoverySettings> m_settings; ///< cached across scrolling, because validation is slow
    std::shared_ptr<SharedRepair> m_repair;
    bool m_isPaused = false;
    bool m_isOutdated = false;
    JobRunner m_jobRunner;
};

} // namespace micmend
