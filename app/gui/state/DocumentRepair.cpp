#include "app/gui/state/DocumentRepair.h"

#include "core/repair/RepairAlgorithm.h"

namespace micmend {
namespace {

QString getDefaultAlgorithm(const DocumentState& state)
{
    return state.isMethodUserSelected && state.recovery.method != Method::Auto ? reconstructionName
                                                                               : QString();
}

} // namespace

std::shared_ptr<SharedRepair> createSharedRepair(const DocumentState& state)
{
    return std::make_shared<SharedRepair>(state.loadedRecording->recording, state.faults, state.seed,
                                          RepairOptions{getDefaultAlgorithm(state), state.repairValues});
}

RepairRequest createRepairRequest(const DocumentState& state)
{
    return {.faults = state.faults,
            .selection = {.layout = state.layout},
            .options = {getDefaultAlgorithm(state), state.repairValues},
            .recovery = state.isMethodUserSelected ? state.recovery : RecoveryRequest{.method = Method::Auto},
            .seed = state.seed};
}

QStringList listAlgorithmChoices(const Fault& fault)
{
    QStringList names;
    for (const RepairAlgorithm& algorithm : getRepairAlgorithms()) {
        if (!fault.kind || std::ranges::contains(algorithm.kinds, *fault.kind) ||
            algorithm.name == reconstructionName || algorithm.name == fault.algorithm)
            names.append(algorithm.name);
    }
    return names << noRepairName;
}

QString getAlgorithmDescription(const QString& algorithm)
{
    return algorithm == noRepairName ? Tr::tr("Leaves the samples as they are.")
                                     : Tr::tr(getRepairAlgorithm(algorithm).description);
}

bool haveSameRepairInputs(const DocumentState& first, const DocumentState& second)
{
    const auto removeNote = [](Fault fault) {
        fault.note.clear();
        return fault;
    };
    return first.loadedRecording == second.loadedRecording && first.seed == second.seed &&
           first.repairValues == second.repairValues &&
           getDefaultAlgorithm(first) == getDefaultAlgorithm(second) &&
           std::ranges::equal(first.faults, second.faults, {}, removeNote, removeNote);
}

QString getAlgorithmDisplayName(const QString& algorithm)
{
    return algorithm.isEmpty() || algorithm == noRepairName
               ? Tr::tr("No repair")
               : Tr::tr(getRepairAlgorithm(algorithm).displayName);
}

QString formatRepairPlan(const RepairPlan& plan)
{
    QString name = getAlgorithmDisplayName(plan.algorithm);
    if (plan.algorithm.isEmpty() || std::isnan(plan.getExpectedSnrAfterDb()))
        return name;
    return Tr::tr("%1: expected SNR %2 → %3 dB")
        .arg(name, QString::number(std::lround(plan.getExpectedSnrBeforeDb())),
             QString::number(std::lround(plan.getExpectedSnrAfterDb())));
}

} // namespace micmend
