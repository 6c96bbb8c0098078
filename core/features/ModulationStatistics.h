#pragma once

#include "core/features/FeatureTensor.h"

namespace micmend {

/// Returns the index range of each group of statistics, for a clip with `channelCount` channels. With more
/// than one channel, the last group is spatial; the others do not depend on `channelCount`.
std::vector<IndexRange> getStatisticGroups(Index channelCount);

/// Summarizes `channels` of `features` (dB, 40 bands, at least one frame) in a vector whose size is
/// independent of the duration, and whose values are independent of the gain. Each spectral statistic is the
/// median over the channels, so that one bad channel has little effect.
///
/// The result has the size for `modelChannelCount`. Its spatial group is NaN if `channels` has another size.
Eigen::ArrayXf computeModulationStatistics(const FeatureTensor& features, const std::vector<Index>& channels,
                                           Index modelChannelCount);

} // namespace micmend
