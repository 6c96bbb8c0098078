#include "core/repair/algorithms/Algorithms.h"

namespace micmend {

RepairAlgorithm defineDcRemoval()
{
    return {.name = "remove-dc",
            .displayName = QT_TRANSLATE_NOOP("Tr", "Remove DC offset"),
            .description = QT_TRANSLATE_NOOP("Tr", "Subtracts a DC offset"),
            .kinds = {FaultKind::DcOffset},
            .repairSegment = applyInverseModel};
}

} // namespace micmend
