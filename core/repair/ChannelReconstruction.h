#pragma once

#include "core/repair/RepairAlgorithm.h"

namespace micmend {

/// Returns the samples of the span in which a channel to reconstruct from is healthy.
RangeList findReconstructableRanges(const FaultSegment& segment);

/// Returns the whole segment as the other channels predict it, with the level that the prediction lacks.
Signal reconstructChannel(const FaultSegment& segment, const AlgorithmSettings& settings);

/// Returns `reconstructed`, whose level is an estimate, with its loudest cells up to 3 dB lower.
Signal attenuateDominantCells(const FaultSegment& segment, const Signal& reconstructed);

} // namespace micmend
