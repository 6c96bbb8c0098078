#include "core/repair/algorithms/Algorithms.h"

namespace micmend {

RepairAlgorithm defineGainCorrection()
{
    return {.name = "correct-gain",
            .displayName = QT_TRANSLATE_NOOP("Tr", "Correct gain"),
            .description = QT_TRANSLATE_NOOP("Tr", "Inverts a change of gain or polarity"),
            .kinds = {FaultKind::Gain, FaultKind::Polarity},
            .repairSegment = applyInverseModel};
}

} // namespace micmend
