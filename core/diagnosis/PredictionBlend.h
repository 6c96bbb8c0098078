#pragma once

#include "core/diagnosis/FaultSegment.h"

namespace micmend {

/// Returns `segment.observed` with `range` taken from `signal`, and moved toward the prediction in each cell
/// where they differ by more than `tolerance` times the expected error power.
Signal blendRangeWithPrediction(const FaultSegment& segment, const Signal& signal, IndexRange range,
                                float tolerance = 1);

} // namespace micmend
