#include "core/recovery/ChannelSelection.h"

#include <algorithm>
#include <limits>
#include <numeric>
#include <ranges>
#include <tuple>

namespace micmend {

std::vector<Index> rankChannelsBySimilarity(const Observation& observation, Index target)
{
    const auto& [frames, features, failed, audio] = observation;
    std::vector<std::tuple<Index, float, Index, Index>> ranks;
    for (Index channel = 0; channel < features.getChannelCount(); ++channel) {
        if (channel == target)
            continue;
        const auto bothHealthy = (!failed.row(target) && !failed.row(channel)).cast<float>().eval();
        const float squares = ((features[channel] - features[target]).square().rowwise() * bothHealthy).sum();
        const float distance =
            bothHealthy.sum() > 0 ? squares / bothHealthy.sum() : std::numeric_limits<float>::max();
        ranks.emplace_back((failed.row(target) && failed.row(channel)).count(), distance,
                           std::abs(channel - target), channel);
    }
    std::ranges::sort(ranks);
    return ranks | std::views::elements<3> | std::ranges::to<std::vector>();
}

std::vector<Index> selectModelChannels(const Observation& observation, Index target, Index inputCount)
{
    std::vector<Index> channels(inputCount, target);
    if (observation.features.getChannelCount() == inputCount) {
        std::ranges::iota(channels, 0);
        return channels;
    }
    std::vector<Index> candidates = rankChannelsBySimilarity(observation, target);
    while (candidates.size() > 1 && observation.failed.row(candidates.back()).all())
        candidates.pop_back();
    for (Index index = 1; index < inputCount && !candidates.empty(); ++index)
        channels[index] = candidates[(index - 1) % candidates.size()];
    std::ranges::sort(channels);
    return channels;
}

ChannelGroups groupFailedChannels(const Observation& observation, Index inputCount)
{
    ChannelGroups groups;
    for (const Index channel : observation.getFailedChannels())
        groups[selectModelChannels(observation, channel, inputCount)].push_back(channel);
    return groups;
}

QString formatChannelSelectionNotice(Index channelCount, const Model& model)
{
    return (channelCount > model.channelCount
                ? Tr::tr("%1 takes %2 of the %3 channels: the failed one, or else the first, and those most "
                         "like it.")
                : Tr::tr("%1 takes %2 channels and the recording has %3, so healthy ones are repeated."))
        .arg(model.name, QString::number(model.channelCount), QString::number(channelCount));
}

} // namespace micmend
