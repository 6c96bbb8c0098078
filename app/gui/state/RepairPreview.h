#pragma once

#include "app/gui/jobs/AsyncCachedValue.h"
#include "app/gui/state/FaultReview.h"
#include "app/gui/state/RepairViewState.h"
#include "core/repair/RepairedRecording.h"

namespace micmend {

/// Plans, in the background, the repair of the document's faults, the detected ones and the selected
/// advisory, so that each can be judged before it is accepted. Accepting a fault therefore plans nothing
/// anew.
class RepairPreview : public QObject {
    Q_OBJECT

public:
    RepairPreview(const Document& document, const FaultReview& review);

    /// Nothing is computed while it is paused, as it is initially.
    void setPaused(bool isPaused);

    /// Returns null while `signal` is being computed.
    [[nodiscard]] RecordingPtr getSignal(RepairSignal signal) const;

    /// Returns false if `channel` is the same in the original and the repair.
    [[nodiscard]] bool isChannelModified(int channel) const;

    /// Returns the plan that hold-out validation selects for `fault`, whatever algorithm the user chose. It
    /// has every candidate's expected SNR. Null while it is being computed, and for a fault that is not
    /// previewed.
    [[nodiscard]] const RepairPlan* findAutomaticPlan(const Fault& fault) const;

    /// Returns the plan with the user's algorithm, or null like findAutomaticPlan().
    [[nodiscard]] const RepairPlan* findPlan(const Fault& fault) const;

    /// Returns the cause if the planning failed.
    [[nodiscard]] QString getErrorMessage() const;

    std::vector<JobRunner*> getJobRunners();

signals:
    void resultsChanged();

private:
    /// The inputs of one repair: a state with only the fields that affect it.
    using Inputs = DocumentState;

    struct Result {
        Faults faults;
        RepairedRecordingPtr repaired;
        RecordingPtr difference;

        [[nodiscard]] const RepairPlan* findPlan(const Fault& fault) const;
    };

    [[nodiscard]] Inputs createInputs() const;
    void updateResults();
    std::shared_ptr<const Result> requestResult(AsyncCachedValue<Inputs, Result>& cache,
                                                const Inputs& inputs);

    const Document& m_document;
    const FaultReview& m_review;
    bool m_isPaused = true;
    RecordingPtr m_original;
    std::shared_ptr<const Result> m_automatic;
    std::shared_ptr<const Result> m_chosen;
    AsyncCachedValue<Inputs, RecordingPtr> m_observedCache{[this] { updateResults(); }};
    AsyncCachedValue<Inputs, Result> m_automaticCache{[this] { updateResults(); }};
    AsyncCachedValue<Inputs, Result> m_chosenCache{[this] { updateResults(); }};
};

} // namespace micmend
