#include "core/repair/RepairPipeline.h"

#include "core/recovery/BlockRecoverer.h"
#include "core/recovery/ChannelSelection.h"
#include "core/recovery/MethodInfo.h"
#include "core/spatial/LayoutEstimation.h"
#include "core/spatial/NodeAlignment.h"

namespace micmend {
namespace {

/// Returns `faults`, followed by one that is never repaired for each channel that is not selected, so that no
/// prediction uses it. Throws `Error` if such a channel has one of `faults`.
Faults maskUnselectedChannels(Faults faults, const std::vector<int>& selected, int channelCount)
{
    for (int channel = 0; channel < channelCount; ++channel) {
        if (selected.empty() || std::ranges::contains(selected, channel))
            continue;
        if (std::ranges::contains(faults, channel, &Fault::channel))
            throw Error(
                Tr::tr("A fault is given on channel %1, which --channels or --exclude-channels omits.")
                    .arg(channel + 1));
        faults.push_back({.channel = channel, .algorithm = noRepairName});
    }
    return faults;
}

bool isUnselectedChannel(const RepairPlan& plan, const Faults& faults)
{
    return plan.fault.algorithm == noRepairName &&
           !std::ranges::contains(faults, plan.fault.channel, &Fault::channel);
}

bool needsFeatureRecovery(const RepairResult& result, FeatureRecoveryUse use)
{
    const Faults& faults = result.source.faults;
    if (faults.empty() || use == FeatureRecoveryUse::Always)
        return !faults.empty();
    return findAllChannelFailures(faults, result.repaired->channels()).empty() &&
           std::ranges::any_of(result.repaired->getPlans(), [&](const RepairPlan& plan) {
               const bool isReported = use == FeatureRecoveryUse::ForReport &&
                                       (plan.algorithm == reconstructionName || !plan.fault.kind);
               return !isUnselectedChannel(plan, faults) &&
                      (plan.needsLevelSource || plan.fault.isSimulated || isReported);
           });
}

/// Returns `result.source` with lagged nodes time-aligned as in a study, so that both give the same errors.
AnnotatedRecording alignSource(const RepairResult& result, std::uint64_t seed)
{
    const AnnotatedRecording& source = result.source;
    Faults faults = source.faults;
    QStringList warnings; // not shown, since the repaired audio keeps the input's times
    const RecordingPtr aligned = alignNodes(source.reference, result.layout, faults, warnings);
    if (aligned == source.reference)
        return source;
    std::erase_if(faults, [&](const Fault& fault) { return fault.start >= aligned->getDurationSeconds(); });
    const bool isRecoverable = !faults.empty() && findAllChannelFailures(faults, aligned->channels()).empty();
    return isRecoverable ? withFaults(aligned, faults, seed) : source;
}

void recoverFeatures(const RepairRequest& request, const ProgressFactory& createProgress,
                     RepairResult& result)
{
    const AnnotatedRecording& source = result.source;
    const AnnotatedRecording aligned = alignSource(result, request.seed);
    result.plan = planRecovery(request.recovery, result.layout, *aligned.observed, aligned.faults,
                               createProgress(Tr::tr("Running hold-out validation")));
    const RecoverySettings& settings = result.plan.settings;
    result.curves = computeRecoveryCurves(aligned, settings, createProgress(Tr::tr("Recovering")));
    result.selectedIteration = settings.stoppingRule.selectIteration(result.curves.residualMse);
    result.repaired = result.repaired->copyWithLevelSource(
        createRecoveryLevelSource(source.observed, source.faults, settings, result.selectedIteration));

    if (const QString notice = formatEffectiveMethodNotice(settings, result.selectedIteration);
        !notice.isEmpty())
        result.warnings.append(notice);
    if (result.plan.validation && result.plan.validation->entries.empty())
        result.warnings.append(result.plan.validation->getDescription());
    if (settings.model && !settings.model->acceptsChannelCount(source.observed->channels()))
        result.notes.append(formatChannelSelectionNotice(source.observed->channels(), *settings.model));
}

} // namespace

std::vector<RepairSummary> RepairResult::summarizeFaults() const
{
    std::vector<RepairSummary> summaries = summarizeRepairs(*repaired);
    std::erase_if(summaries, [&](const RepairSummary& summary) {
        return isUnselectedChannel(summary.plan, source.faults);
    });
    summaries.append_range(summarizeUnrepairableFaults(detection.faults));
    return summaries;
}

RepairResult runRepair(const RecordingPtr& recording, const RepairRequest& request,
                       const ProgressFactory& createProgress)
{
    RepairResult result;
    AnnotatedRecording& source = result.source = withFaults(recording, request.faults, request.seed);
    if (request.detectsFaults) { // simulated faults are detected too
        result.detection =
            inspectRecording(*source.observed, request.selection, createProgress(Tr::tr("Checking")));
        source.faults = addRepairableFindings(std::move(source.faults), result.detection.faults);
    }
    if (request.featureRecoveryUse == FeatureRecoveryUse::Always)
        checkRecoverableFaults(source.faults, *recording);
    result.layout = request.selection.layout ? *request.selection.layout
                                             : estimateLayout(*source.observed, source.faults);
    result.repaired = repairRecording(
        source.observed,
        maskUnselectedChannels(source.faults, request.selection.channels, recording->channels()),
        request.options, createProgress(Tr::tr("Planning the repair")));
    if (needsFeatureRecovery(result, request.featureRecoveryUse))
        recoverFeatures(request, createProgress, result);
    return result;
}

} // namespace micmend
