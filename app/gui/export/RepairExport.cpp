#include "app/gui/export/RepairExport.h"

#include "core/export/NpyWriter.h"
#include "core/recovery/MethodInfo.h"
#include "core/recovery/RecoveryPlan.h"

#include <QFileInfo>

namespace micmend {
namespace {

struct FeatureRecovery {
    AnnotatedRecording source;
    RecoveryPlan plan;
    int iteration = 0;

    [[nodiscard]] QString formatSummary(const QString& path) const
    {
        const QString summary =
            Tr::tr("Saved %1 by the method %2, at iteration %3.")
                .arg(QFileInfo(path).fileName(), getEnumName(getEffectiveMethod(plan.settings, iteration)),
                     QString::number(iteration));
        return plan.validation ? summary + ' ' + plan.validation->getDescription() : summary;
    }
};

FeatureRecovery planFeatureRecovery(const DocumentState& state, std::optional<int> shownIteration,
                                    const ProgressCallback& progress)
{
    const AnnotatedRecording source = state.createAnnotatedRecording();
    RecoveryPlan plan = planRecovery(state.recovery, state.layout, *source.observed, source.faults, progress);
    RecoverySettings& settings = plan.settings;
    if (const MethodFits& fits = state.loadedRecording->studyFits; fits.contains(state.recovery.method))
        settings.fit = fits.at(state.recovery.method);
    if (!shownIteration && settings.stoppingRule.kind == StoppingRule::Kind::Fixed)
        shownIteration = static_cast<int>(settings.stoppingRule.value);
    const int iteration = shownIteration ? std::min(*shownIteration, settings.iterations)
                                         : settings.stoppingRule.selectIteration(
                                               computeRecoveryCurves(source, settings, progress).residualMse);
    return {source, std::move(plan), iteration};
}

} // namespace

QString saveRepairExport(const DocumentState& state, SharedRepair& repair, std::optional<int> shownIteration,
                         const RepairOutput& output, const ProgressCallback& progress)
{
    const QString& path = output.path;
    if (isNpyPath(path)) {
        const FeatureRecovery recovery = planFeatureRecovery(state, shownIteration, progress);
        saveRecoveredNpy(recovery.source, recovery.plan.settings, recovery.iteration, path, progress);
        return recovery.formatSummary(path);
    }
    requireRepairOutputFormat(*state.loadedRecording->recording, {path, state.loadedRecording->files});
    RepairedRecordingPtr repaired = repair.getRecording(progress);
    const std::vector<RepairPlan> plans = repaired->getPlans();
    const auto usesEstimate = [&](const RepairPlan& plan) {
        return shownIteration ? plan.algorithm == reconstructionName : plan.needsLevelSource;
    };
    std::optional<FeatureRecovery> recovery;
    if (std::ranges::any_of(plans, usesEstimate)) {
        recovery = planFeatureRecovery(state, shownIteration, progress);
        LevelSource levelSource = *createRecoveryLevelSource(
            recovery->source.observed, recovery->source.faults, recovery->plan.settings, recovery->iteration);
        levelSource.isAlwaysApplied = shownIteration.has_value();
        repaired = repaired->copyWithLevelSource(std::make_shared<LevelSource>(std::move(levelSource)));
    }
    const SavedAudio saved = saveRepairedRecording(*repaired, output, progress);
    QStringList sentences{recovery ? recovery->formatSummary(saved.path)
                                   : Tr::tr("Saved %1.").arg(QFileInfo(saved.path).fileName())};
    if (const auto count = std::ranges::count(plans, QString(), &RepairPlan::algorithm); count > 0)
        sentences.append(Tr::tr("Faults left unrepaired: %1 of %2.").arg(count).arg(plans.size()));
    return (sentences + saved.notices).join(' ');
}

} // namespace micmend
