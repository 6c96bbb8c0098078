#pragma once

#include "core/repair/RepairAlgorithm.h"

namespace micmend {

/// The longest gap that is interpolated from the channel's own samples.
const AlgorithmOption& getMaxGapOption();

/// Returns `signal` with `lost` replaced by the prediction plus an autoregressive interpolation of what the
/// prediction leaves. `boundDirections` is as in InterpolationOptions.
Signal interpolateResidual(const FaultSegment& segment, const Signal& signal, const RangeList& lost,
                           Signal boundDirections = {});

/// Replaces `lost` in `signal`: short ranges by interpolation, long ones by reconstruction with interpolated
/// ends. A long range that no healthy channel covers is left out of the result's ranges.
SegmentRepair fillGaps(const FaultSegment& segment, const Signal& signal, const RangeList& lost,
                       const AlgorithmSettings& settings);

} // namespace micmend
