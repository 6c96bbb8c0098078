#include "app/gui/state/RepairPreview.h"

#include "app/gui/state/DocumentRepair.h"
#include "core/repair/RepairDifference.h"

namespace micmend {
namespace {

/// Removes what does not affect the automatic plan of `fault`.
Fault removeChoices(Fault fault)
{
    fault.note.clear();
    fault.algorithm.clear();
    return fault;
}

} // namespace

const RepairPlan* RepairPreview::Result::findPlan(const Fault& fault) const
{
    const auto match = std::ranges::find(faults, removeChoices(fault), removeChoices);
    return match == faults.end() ? nullptr : &repaired->getPlans().at(match - faults.begin());
}

RepairPreview::RepairPreview(const Document& document, const FaultReview& review)
    : m_document(document), m_review(review)
{
    connect(&review, &FaultReview::stateChanged, this, &RepairPreview::updateResults);
}

void RepairPreview::setPaused(bool isPaused)
{
    if (std::exchange(m_isPaused, isPaused) != isPaused)
        updateResults();
}

RecordingPtr RepairPreview::getSignal(RepairSignal signal) const
{
    if (signal == RepairSignal::Original)
        return m_original;
    if (!m_chosen)
        return nullptr;
    return signal == RepairSignal::Repaired ? m_chosen->repaired : m_chosen->difference;
}

bool RepairPreview::isChannelModified(int channel) const
{
    if (m_chosen)
        return std::ranges::any_of(m_chosen->repaired->getPlans(), [&](const RepairPlan& plan) {
            return plan.fault.channel == channel && !plan.algorithm.isEmpty();
        });
    return std::ranges::any_of(m_review.getItems(),
                               [&](const ReviewItem& item) { return item.fault.channel == channel; });
}

const RepairPlan* RepairPreview::findAutomaticPlan(const Fault& fault) const
{
    return m_automatic ? m_automatic->findPlan(fault) : nullptr;
}

const RepairPlan* RepairPreview::findPlan(const Fault& fault) const
{
    return m_chosen ? m_chosen->findPlan(fault) : nullptr;
}

QString RepairPreview::getErrorMessage() const
{
    return m_automatic ? m_chosenCache.getErrorMessage() : m_automaticCache.getErrorMessage();
}

std::vector<JobRunner*> RepairPreview::getJobRunners()
{
    return {&m_observedCache.getJobRunner(), &m_automaticCache.getJobRunner(), &m_chosenCache.getJobRunner()};
}

RepairPreview::Inputs RepairPreview::createInputs() const
{
    const DocumentState& state = m_document.getState();
    Inputs inputs;
    std::tie(inputs.loadedRecording, inputs.seed, inputs.layout, inputs.repairValues) =
        std::tie(state.loadedRecording, state.seed, state.layout, state.repairValues);
    if (state.isMethodUserSelected && state.recovery.method != Method::Auto)
        std::tie(inputs.isMethodUserSelected, inputs.recovery) =
            std::tie(state.isMethodUserSelected, state.recovery);
    for (const ReviewItem& item : m_review.getItems()) {
        if (item.faultIndex >= 0 || item.status == ReviewStatus::Detected ||
            (&item == m_review.getCurrentItem() && item.status == ReviewStatus::Advisory))
            inputs.faults.emplace_back(item.fault).note.clear();
    }
    return inputs;
}

void RepairPreview::updateResults()
{
    const auto getResults = [this] { return std::tuple(m_original, m_automatic, m_chosen); };
    const auto previous = getResults();
    m_original = nullptr;
    m_automatic = m_chosen = nullptr;
    if (!m_isPaused && m_document.getState().loadedRecording) {
        const Inputs inputs = createInputs();
        Inputs injection = inputs;
        injection.faults = filterSimulatedFaults(inputs.faults);
        if (injection.faults.empty())
            m_original = inputs.loadedRecording->recording;
        else if (const auto observed =
                     m_observedCache.requestValue(injection, [injection](const ProgressCallback&) {
                         return injection.createAnnotatedRecording().observed;
                     }))
            m_original = *observed;

        Inputs automatic = inputs;
        automatic.isMethodUserSelected = false;
        automatic.recovery = {};
        std::ranges::transform(inputs.faults, automatic.faults.begin(), removeChoices);
        m_automatic = requestResult(m_automaticCache, automatic);
        m_chosen = inputs == automatic ? m_automatic : requestResult(m_chosenCache, inputs);
    }
    if (previous != getResults() || !getErrorMessage().isEmpty())
        emit resultsChanged();
}

std::shared_ptr<const RepairPreview::Result>
RepairPreview::requestResult(AsyncCachedValue<Inputs, Result>& cache, const Inputs& inputs)
{
    return cache.requestValue(inputs, [inputs](const ProgressCallback& progress) {
        const RepairResult result = runRepair(inputs.loadedRecording->recording, createRepairRequest(inputs),
                                              [&](const QString& /*step*/) { return progress; });
        return Result{inputs.faults, result.repaired,
                      createRepairDifference(result.source.observed, result.repaired)};
    });
}

} // namespace micmend
