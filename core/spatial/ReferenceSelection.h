#pragma once

#include "core/spatial/ArraySpectra.h"

namespace micmend {

/// Returns at most `maxCount` channels that predict `channel` in waveform or in envelope, most coherent
/// first. Enough frames are healthy in all of them and in `channel` to fit a predictor.
std::vector<Index> selectReferenceChannels(const ArraySpectra& training, Index channel, Index maxCount = 8);

} // namespace micmend
