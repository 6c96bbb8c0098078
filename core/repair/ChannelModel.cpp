#include "core/repair/ChannelModel.h"

#include <ranges>

namespace micmend {
namespace {

constexpr double maxTrainingSeconds = 30;
constexpr double maxBriefTrainingSeconds = 5;
constexpr Index maxTrainingLength = Index{1} << 20;
constexpr Index maxTrainingSampleCount = Index{1} << 24; ///< of all channels
constexpr double minPartSeconds = 0.2;
constexpr double minTrainingSeconds = 0.4;
constexpr double maxDistanceSeconds = 60;

/// Returns up to `maxLength` samples of `candidates`, nearest first to `target`.
RangeList selectNearestRanges(const RangeList& candidates, IndexRange target, Index maxLength,
                              Index minLength)
{
    const auto getDistance = [&](IndexRange range) {
        return std::max<Index>({0, target.begin - range.end, range.begin - target.end});
    };
    RangeList sorted = candidates;
    std::erase_if(sorted, [&](IndexRange range) { return range.getLength() < minLength; });
    std::ranges::stable_sort(sorted, {}, getDistance);
    RangeList selected;
    Index remaining = maxLength;
    for (const auto [index, range] : std::views::enumerate(sorted)) {
        // The nearest range leaves room for the one on the other side of the target.
        const Index reserved =
            index == 0 && sorted.size() > 1 && getDistance(sorted[1]) <= getDistance(range) + maxLength
                ? std::min(sorted[1].getLength(), maxLength / 2)
                : 0;
        const Index length = std::min(range.getLength(), remaining - reserved);
        if (length < minLength)
            break;
        const Index begin =
            std::clamp((target.begin + target.end - length) / 2, range.begin, range.end - length);
        selected.push_back({begin, begin + length});
        remaining -= length;
    }
    return mergeRanges(std::move(selected));
}

} // namespace

MaskedRecording::MaskedRecording(RecordingPtr source, const Faults& faults)
    : recording(std::move(source)), faultyRanges(recording->getFormat().channelCount)
{
    for (const Fault& fault : faults)
        faultyRanges[fault.channel].append_range(
            fault.getFaultyRanges(recording->getSampleRate(), recording->getLength()));
    for (RangeList& ranges : faultyRanges)
        ranges = mergeRanges(std::move(ranges));
}

MaskedAudio MaskedRecording::readAudio(IndexRange range) const
{
    MaskedAudio audio{recording->readSamples(range), recording->getSampleRate(), {}};
    for (Index channel = 0; channel < audio.samples.cols(); ++channel) {
        RangeList ranges = shiftRanges(intersectRanges(faultyRanges[channel], range), -range.begin);
        RangeList& nonFinite = audio.nonFiniteRanges.emplace_back();
        if (auto samples = audio.samples.col(channel); !std::isfinite(samples.sum())) {
            const Eigen::ArrayX<bool> isInvalid = !samples.isFinite();
            nonFinite = findTrueRuns(isInvalid);
            ranges.append_range(nonFinite);
            samples = isInvalid.select(0, samples);
        }
        audio.faultyRanges.push_back(mergeRanges(std::move(ranges)));
    }
    return audio;
}

TrainingPlan planTraining(const MaskedRecording& observed, const Recording* healthyAudio, Index channel,
                          const RangeList& target, bool canFitOnFault, bool isBrief)
{
    const Recording& recording = *observed.recording;
    const auto countSamples = [&](double seconds) {
        return static_cast<Index>(seconds * recording.getSampleRate());
    };
    const Index channelCount = std::ssize(observed.faultyRanges);
    const Index maxLength = std::min({countSamples(isBrief ? maxBriefTrainingSeconds : maxTrainingSeconds),
                                      maxTrainingLength, maxTrainingSampleCount / channelCount});
    TrainingPlan plan{.channel = channel, .isBrief = isBrief};
    for (Index other = 0; other < channelCount; ++other) {
        Index faultyCount = 0;
        for (const IndexRange range : target)
            faultyCount += sumLengths(intersectRanges(observed.faultyRanges[other], range));
        if (other != channel && faultyCount == sumLengths(target))
            plan.excludedChannels.push_back(other);
    }
    if (healthyAudio != nullptr) {
        plan.source = TrainingPlan::Source::HealthyAudio;
        plan.ranges = selectNearestRanges({healthyAudio->getSampleRange()}, healthyAudio->getSampleRange(),
                                          maxLength, 1);
        return plan;
    }
    const IndexRange bounds = getBoundingRange(target);
    const IndexRange searched = canFitOnFault ? bounds.getExpandedRange(countSamples(maxDistanceSeconds))
                                                    .getIntersection(recording.getSampleRange())
                                              : recording.getSampleRange();
    plan.ranges = selectNearestRanges(complementRanges(observed.faultyRanges[channel], searched), bounds,
                                      maxLength, countSamples(minPartSeconds));
    if (sumLengths(plan.ranges) >= countSamples(minTrainingSeconds)) {
        plan.source = TrainingPlan::Source::Nearby;
    } else if (canFitOnFault) {
        plan.source = TrainingPlan::Source::Faulty;
        plan.ranges = selectNearestRanges({searched}, bounds, maxLength, 1);
    } else {
        plan.ranges.clear();
    }
    return plan;
}

TrainingAudio::TrainingAudio(const MaskedRecording& source, const TrainingPlan& plan)
    : audio{AudioBuffer::Zero(sumLengths(plan.ranges) + std::ssize(plan.ranges),
                              std::ssize(source.faultyRanges)),
            source.recording->getSampleRate(), std::vector<RangeList>(source.faultyRanges.size())}
{
    for (const IndexRange range : plan.ranges) {
        const Index begin = parts.empty() ? 0 : parts.back().end + 1;
        parts.push_back({begin, begin + range.getLength()});
        MaskedAudio part = source.readAudio(range);
        audio.samples.middleRows(begin, range.getLength()) = part.samples;
        if (plan.source == TrainingPlan::Source::Faulty)
            part.faultyRanges[plan.channel].clear();
        for (const Index channel : plan.excludedChannels)
            part.faultyRanges[channel] = {{0, range.getLength()}};
        for (auto&& [ranges, partRanges] : std::views::zip(audio.faultyRanges, part.faultyRanges)) {
            partRanges.push_back({range.getLength(), range.getLength() + 1});
            ranges.append_range(shiftRanges(mergeRanges(partRanges), begin));
        }
    }
}

ChannelModel::ChannelModel(const TrainingAudio& training, const TrainingPlan& plan)
    : predictor(
          std::make_shared<CrossChannelPredictor>(fitPredictor(training.audio, plan.channel, !plan.isBrief))),
      dcOffset(training.audio.computeDcOffset(plan.channel))
{
}

bool needsLevelSource(const CrossChannelPredictor& predictor, int sampleRate)
{
    constexpr double minSnrDb = 3;
    constexpr double sufficientSnrDb = 10;
    constexpr float minMidrangeCoherence = 0.6F; // compact arrays exceed 0.8; distant nodes seldom reach this
    const auto getBin = [&](Index frequencyHz) {
        return std::min(frequencyHz * predictor.getWindowLength() / sampleRate,
                        predictor.getWindowLength() / 2);
    };
    const float coherence =
        predictor.getCoherence().segment(getBin(150), getBin(2500) - getBin(150) + 1).mean();
    return predictor.getValidationSnrDb() < (coherence < minMidrangeCoherence ? sufficientSnrDb : minSnrDb);
}

} // namespace micmend
