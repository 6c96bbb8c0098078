#include "core/repair/algorithms/Algorithms.h"

namespace micmend {

RepairAlgorithm defineHumRemoval()
{
    return {.name = "dehum",
            .displayName = QT_TRANSLATE_NOOP("Tr", "Remove hum"),
            .description = QT_TRANSLATE_NOOP("Tr", "Subtracts hum and steady tones, following their drift"),
            .kinds = {FaultKind::Hum},
            .repairSegment = applyInverseModel};
}

} // namespace micmend
