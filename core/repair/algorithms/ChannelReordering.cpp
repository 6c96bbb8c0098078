#include "core/repair/algorithms/Algorithms.h"

namespace micmend {

RepairAlgorithm defineChannelReordering()
{
    return {.name = "reorder",
            .displayName = QT_TRANSLATE_NOOP("Tr", "Reorder channels"),
            .description = QT_TRANSLATE_NOOP("Tr", "Returns swapped signals to their channels"),
            .kinds = {FaultKind::Swap},
            .repairSegment = applyInverseModel};
}

} // namespace micmend
