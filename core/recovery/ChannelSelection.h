#pragma once

#include "core/models/Model.h"
#include "core/recovery/Observation.h"

#include <map>
#include <vector>

namespace micmend {

/// Returns the channels other than `target`, sorted by the number of failed frames shared with `target`, then
/// by MSE against it where both are healthy, then by distance in index.
std::vector<Index> rankChannelsBySimilarity(const Observation& observation, Index target);

/// Returns the channels to feed to a model with `inputCount` inputs: all, if the counts match. With more
/// channels, it selects `target` and the most similar healthy ones; with fewer, it repeats healthy ones.
std::vector<Index> selectModelChannels(const Observation& observation, Index target, Index inputCount);

/// Maps the input channels of each forward pass to the failed channels that it recovers.
using ChannelGroups = std::map<std::vector<Index>, std::vector<Index>>;
ChannelGroups groupFailedChannels(const Observation& observation, Index inputCount);

/// Returns the warning for a `model` whose channel count differs from `estimateChannelCount`.
QString formatChannelSelectionNotice(Index channelCount, const Model& model);

} // namespace micmend
