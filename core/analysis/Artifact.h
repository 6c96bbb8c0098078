#pragma once

#include "core/analysis/ErrorMaps.h"

#include <vector>

namespace micmend {

/// A sound event that the estimate omits or adds, as in Figs. 6 and 7 of Shiroma et al.
struct Artifact {
    bool isSpurious = false; ///< true if added, false if omitted
    TimeFrequencyRegion region;
    float errorDb = 0;        ///< mean of estimate − ground truth over its cells
    float initialErrorDb = 0; ///< the same mean at iteration 0
    float totalErrorDb = 0;   ///< |errorDb| × cell count; the sort key
};

/// Returns up to 20 artifacts of `channel` at `iteration`, by descending `totalErrorDb`. Requires
/// hasGroundTruth().
std::vector<Artifact> findArtifacts(const IterationHistory& history, Index channel, int iteration);

} // namespace micmend
