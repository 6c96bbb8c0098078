#include "core/diagnosis/EstimatorSupport.h"
#include "core/repair/FaultRepairer.h"
#include "core/repair/GapFilling.h"
#include "core/repair/HoldOutValidation.h"

#include <ranges>

namespace micmend {
namespace {

constexpr double minGainDb = 0.5;      ///< over no repair
constexpr double minDropoutGainDb = 2; ///< the loudest gap decides the score, so it is less certain
/// Clipped samples surely lie beyond their threshold. Declipping gains nothing in validation if the only
/// healthy audio is noise, which says little about the louder sound that clipped.
constexpr double minClipGainDb = -0.5;
constexpr double preferenceMarginDb = 1; ///< over an algorithm that keeps more of the signal
constexpr double minFilterSnrDb = 3;     ///< of the predictor
constexpr double minMisfitReduction = 0.02;
constexpr Index maxDiagnosedChunkCount = 4;

bool isTotalLoss(const FaultEstimate& estimate)
{
    using enum FaultKind;
    return !estimate.lostRanges.empty() &&
           std::ranges::contains(std::array{Dead, Stuck, Duplicate, Noise}, estimate.kind);
}

/// Returns false if the prediction shows that inverting the fault would not bring the span closer to it.
bool isSupportedByPrediction(const FaultSegment& segment, const FaultEstimate& estimate)
{
    using enum FaultKind;
    if (!hasUsablePrediction(segment) ||
        !std::ranges::contains(std::array{Gain, Delay, Lowpass, Noise, Rumble}, estimate.kind))
        return true;
    // A blend moves any audio toward the prediction, so it needs more evidence than one parameter does.
    const double misfit = computeMisfit(segment, segment.observed);
    if (estimate.kind == Noise || estimate.kind == Rumble)
        return misfit > maxHealthyMisfit / 2;
    const double remaining = computeMisfit(segment, estimate.corrected);
    return remaining < misfit - minMisfitReduction &&
           (estimate.kind != Lowpass || misfit > maxHealthyMisfit / 2);
}

bool hasHealthyOtherChannel(const FaultSegment& segment)
{
    for (const auto [channel, ranges] : std::views::enumerate(segment.audio->faultyRanges)) {
        if (channel != segment.channel && !complementRanges(ranges, segment.span).empty())
            return true;
    }
    return false;
}

/// Returns the algorithms that suit `estimate`, and `given` if it is not null.
std::vector<const RepairAlgorithm*> listCandidates(const FaultSegment& segment, const FaultEstimate& estimate,
                                                   const RepairAlgorithm* given)
{
    std::vector<const RepairAlgorithm*> algorithms;
    for (const RepairAlgorithm& algorithm : getRepairAlgorithms()) {
        const bool isReconstruction = algorithm.name == reconstructionName;
        const bool isApplicable =
            isTotalLoss(estimate) ? isReconstruction : !isReconstruction || hasUsablePrediction(segment);
        if (&algorithm == given || (isApplicable && std::ranges::contains(algorithm.kinds, estimate.kind)))
            algorithms.push_back(&algorithm);
    }
    return algorithms;
}

/// Returns the gain over no repair that validation must show.
double getMinGainDb(const FaultEstimate& estimate)
{
    if (estimate.kind == FaultKind::Clip)
        return minClipGainDb;
    return estimate.kind == FaultKind::Dropout && estimate.ranges.size() > 2 ? minDropoutGainDb : minGainDb;
}

/// Returns why the fault is better left as it is, or an empty string. `gainDb` is the best algorithm's gain
/// over no repair, and NaN without validation.
QString explainRefusal(const FaultSegment& segment, const FaultEstimate& estimate, double gainDb,
                       bool hasHealthyAudio, const AlgorithmValues& values)
{
    const Index maxGap = segment.countSamples(getMaxGapOption().getValue(values) / 1000);
    const bool hasLongGap = std::ranges::any_of(estimate.lostRanges,
                                                [&](IndexRange range) { return range.getLength() > maxGap; });
    if (isTotalLoss(estimate) && hasLongGap) {
        if (!hasHealthyOtherChannel(segment))
            return Tr::tr("It is unrecoverable, since no other channel is healthy there.");
        if (hasHealthyAudio && segment.predictor->getReferenceChannels().empty())
            return Tr::tr(
                "No other channel predicts this one. --algorithm reconstruct replaces it all the same.");
    }
    // The response is measured against the prediction, so its inverse amplifies whatever that misses.
    if (estimate.kind == FaultKind::Lowpass && segment.predictor->getValidationSnrDb() < minFilterSnrDb)
        return Tr::tr("The other channels predict too little of this one to measure its frequency response.");
    // Silence may have a higher SNR than a reconstruction, but it is of no use, and neither is NaN.
    const bool isUnusable = hasOverlap(segment.audio->nonFiniteRanges[segment.channel], segment.span) ||
                            (hasLongGap && estimate.kind != FaultKind::Duplicate &&
                             (isTotalLoss(estimate) || estimate.kind == FaultKind::Dropout));
    if (gainDb < getMinGainDb(estimate) && !isUnusable)
        return Tr::tr("Hold-out validation shows no gain from any algorithm.");
    const bool isAddedNoise = estimate.lostRanges.empty() &&
                              (estimate.kind == FaultKind::Noise || estimate.kind == FaultKind::Rumble);
    if (std::isnan(gainDb) && isAddedNoise)
        return Tr::tr("The channel has no healthy audio to compare with. Give some with --healthy-audio.");
    return {};
}

QString explainAbsence(std::optional<FaultKind> expectedKind)
{
    return expectedKind
               ? Tr::tr("No fault of the kind “%1” was found in the span.").arg(getEnumName(*expectedKind))
               : Tr::tr("The span agrees with the other channels. --algorithm reconstruct replaces it all "
                        "the same.");
}

} // namespace

/// Returns the first chunk in which the estimator of `m_kind` finds the fault.
std::optional<FaultRepairer::Diagnosis> FaultRepairer::findMarkedKind()
{
    for (const Index chunk : listFaultyChunks()) {
        FaultSegment segment = loadSegment(chunk);
        if (OptionalEstimate estimate = estimateChunk(segment);
            estimate && (m_algorithm != nullptr || isSupportedByPrediction(segment, *estimate)))
            return Diagnosis{chunk, std::move(segment), *std::move(estimate)};
    }
    return std::nullopt;
}

/// Sets `m_kind` from a few chunks. A span of unknown kind that no one model explains is a total loss.
std::optional<FaultRepairer::Diagnosis> FaultRepairer::diagnoseKind()
{
    const std::vector<Index> chunks = listFaultyChunks();
    const Index count = std::min(maxDiagnosedChunkCount, std::ssize(chunks));
    std::optional<Diagnosis> first;
    bool isConsistent = true;
    bool canBeVerified = true;
    for (Index index = 0; index < count && isConsistent; ++index) {
        const Index chunk = chunks[(2 * index + 1) * std::ssize(chunks) / (2 * count)];
        FaultSegment segment = loadSegment(chunk);
        const bool hasHealthyAudio = planChunkTraining(chunk).hasHealthyAudio();
        canBeVerified &= hasHealthyAudio && hasUsablePrediction(segment);
        OptionalEstimate estimate = diagnoseFault(segment);
        if (!hasHealthyAudio && (!estimate || estimate->lostRanges.empty())) {
            // The predictor was fitted on the fault, so it expects any hum that there is.
            estimate = estimateHum(segment);
            if (estimate && (estimate->parameters.harmonicCount < 3 || estimate->parameters.levelDb < -20))
                estimate.reset();
        }
        if (estimate && first)
            isConsistent = estimate->kind == first->estimate.kind;
        else if (estimate)
            first = Diagnosis{chunk, std::move(segment), *std::move(estimate)};
    }
    const bool isUnexplained = !m_fault.kind && (!isConsistent || (!first && !canBeVerified));
    if (!first && !isUnexplained)
        return std::nullopt;
    m_kind = first ? std::optional(first->estimate.kind) : std::nullopt;
    m_isTotalLoss = isUnexplained;
    // The kind determines the estimator of every chunk, and what the predictor may be fitted on.
    return findMarkedKind();
}

void FaultRepairer::selectAlgorithm(const Diagnosis& diagnosis, RepairPlan& plan)
{
    const auto& [chunk, segment, estimate] = diagnosis;
    const bool isForced = m_algorithm != nullptr;
    const TrainingPlan training = planChunkTraining(chunk);
    const std::vector<const RepairAlgorithm*> algorithms = listCandidates(segment, estimate, m_algorithm);
    if (training.hasHealthyAudio() && (!isForced || m_context.options.validatesGivenAlgorithm))
        plan.candidates = validateAlgorithms(segment, estimate, algorithms, readTrainingAudio(training),
                                             m_context.options.values);
    if (isForced)
        return;

    const RepairAlgorithm* best = algorithms.front();
    for (const RepairAlgorithm* algorithm : algorithms) {
        if (plan.getExpectedSnrDb(algorithm->name) > plan.getExpectedSnrDb(best->name) + preferenceMarginDb)
            best = algorithm;
    }
    const double gainDb = plan.getExpectedSnrDb(best->name) - plan.getExpectedSnrBeforeDb();
    plan.reason =
        explainRefusal(segment, estimate, gainDb, training.hasHealthyAudio(), m_context.options.values);
    if (plan.reason.isEmpty())
        m_algorithm = best;
}

/// Completes `plan` with what the repair of the diagnosed chunk shows, and caches that repair.
void FaultRepairer::repairPlannedChunk(const Diagnosis& diagnosis, RepairPlan& plan)
{
    const auto patch = m_context.patches.getValue({this, diagnosis.chunk, nullptr}, [&] {
        return createPatch(diagnosis.chunk, diagnosis.segment, diagnosis.estimate, nullptr);
    });
    const RangeList lost =
        intersectRanges(shiftRanges(diagnosis.estimate.lostRanges, getSegmentRange(diagnosis.chunk).begin),
                        getChunkRange(diagnosis.chunk));
    if (sumLengths(patch->modifiedRanges) < sumLengths(lost))
        plan.reason = patch->modifiedRanges.empty()
                          ? Tr::tr("It is unrecoverable, since no other channel is healthy there.")
                          : Tr::tr("Its longest gaps are unrecoverable.");
    if (patch->modifiedRanges.empty() && m_chunkCount == 1) {
        m_algorithm = nullptr;
        return;
    }
    plan.algorithm = m_algorithm->name;
    m_needsLevelSource = plan.needsLevelSource =
        plan.algorithm == reconstructionName &&
        needsLevelSource(*diagnosis.segment.predictor, diagnosis.segment.getSampleRate());
}

RepairPlan FaultRepairer::planRepair()
{
    RepairPlan plan{m_fault};
    const QString givenName = m_fault.algorithm.isEmpty() ? m_context.options.algorithm : m_fault.algorithm;
    if (!givenName.isEmpty() && givenName != noRepairName) {
        m_algorithm = &getRepairAlgorithm(givenName);
        m_isTotalLoss = givenName == reconstructionName;
        if (!m_isTotalLoss && !(m_kind && std::ranges::contains(m_algorithm->kinds, *m_kind)))
            m_kind = m_algorithm->kinds.front();
    }
    const bool isOnlyMasked = m_fault.algorithm == noRepairName && !m_fault.kind;
    if (isOnlyMasked ||
        (!m_context.options.validatesGivenAlgorithm && (m_isTotalLoss || givenName == noRepairName))) {
        plan.algorithm = m_isTotalLoss ? givenName : QString();
        plan.needsLevelSource = m_isTotalLoss;
        return plan;
    }

    const std::optional<FaultKind> expectedKind = m_kind;
    std::optional<Diagnosis> diagnosis = m_kind || m_isTotalLoss ? findMarkedKind() : std::nullopt;
    if (!diagnosis && m_algorithm == nullptr)
        diagnosis = diagnoseKind();
    if (!diagnosis) {
        plan.reason = explainAbsence(expectedKind);
        m_algorithm = nullptr;
        return plan;
    }
    if (m_isTotalLoss) {
        plan.fault.kind = m_fault.kind.or_else([&] { return m_kind; });
    } else {
        plan.fault.kind = diagnosis->estimate.kind;
        plan.fault.parameters = m_plannedParameters = diagnosis->estimate.parameters;
    }
    // Noise that replaces the signal in one chunk is taken to do so in all.
    if (isTotalLoss(diagnosis->estimate) && diagnosis->estimate.kind == FaultKind::Noise &&
        m_chunkCount > 1) {
        m_isTotalLoss = true;
        diagnosis = findMarkedKind();
    }
    m_plannedChunk = diagnosis->chunk;
    selectAlgorithm(*diagnosis, plan);
    if (givenName == noRepairName) {
        m_algorithm = nullptr;
        plan.reason.clear();
    }
    if (m_algorithm != nullptr)
        repairPlannedChunk(*diagnosis, plan);
    return plan;
}

} // namespace micmend
