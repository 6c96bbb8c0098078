#include "core/repair/RepairedRecording.h"

#include "core/base/Parallel.h"
#include "core/diagnosis/Estimators.h"
#include "core/repair/FaultRepairer.h"
#include "core/spatial/ChannelDelays.h"

#include <numeric>
#include <ranges>

namespace micmend {
namespace {

constexpr Index maxConcurrentCount = 4; ///< of faults or chunks; each may take 200 MB

bool haveOverlap(const Fault& first, const Fault& second)
{
    return first.start < second.end && second.start < first.end;
}

/// Where faults of one channel overlap, lost samples are restored first, so that a model sees an unbroken
/// signal. A total loss comes last, since it replaces whatever the others did.
int getRepairStage(const Fault& fault)
{
    using enum FaultKind;
    if (fault.kind == Clip || fault.kind == Click || fault.kind == Dropout)
        return 0;
    return !fault.kind || fault.kind == Dead || fault.kind == Stuck || fault.kind == Duplicate ? 2 : 1;
}

std::optional<Index> findCarrierChannel(const Faults& faults, const Fault& fault)
{
    const auto carrier = std::ranges::find_if(faults, [&](const Fault& other) {
        return other.kind == FaultKind::Swap && other.parameters.sourceChannel == fault.channel &&
               haveOverlap(fault, other);
    });
    return fault.kind != FaultKind::Swap || carrier == faults.end() ? std::nullopt
                                                                    : std::optional<Index>(carrier->channel);
}

/// Estimates the source of each swapped channel that lacks one, and appends the other channels of its cycle.
void completeSwaps(Faults& faults, const RecordingPtr& observed)
{
    for (std::size_t index = 0; index < faults.size(); ++index) {
        const Fault fault = faults[index];
        if (fault.kind != FaultKind::Swap ||
            (fault.parameters.sourceChannel && findCarrierChannel(faults, fault)))
            continue;
        std::vector<Index> order = std::views::iota(Index{0}, Index{observed->getFormat().channelCount}) |
                                   std::ranges::to<std::vector>();
        if (fault.parameters.sourceChannel) {
            std::swap(order.at(fault.channel), order.at(*fault.parameters.sourceChannel));
        } else {
            const IndexRange span = fault.getSampleRange(observed->getSampleRate(), observed->getLength());
            const Index edge =
                span.begin >= std::min<Index>(observed->getSampleRate(), observed->getLength() - span.end)
                    ? span.begin
                    : span.end;
            const IndexRange range = IndexRange{edge, edge}
                                         .getExpandedRange(observed->getSampleRate())
                                         .getIntersection(observed->getSampleRange());
            order = estimateChannelOrder(MaskedRecording(observed, {}).readAudio(range),
                                         span.getIntersection(range).getShiftedRange(-range.begin),
                                         fault.channel);
        }
        for (Index channel = fault.channel; order[channel] != channel;) {
            auto member = std::ranges::find_if(faults, [&](const Fault& other) {
                return other.kind == FaultKind::Swap && other.channel == channel && haveOverlap(fault, other);
            });
            if (member == faults.end())
                member = faults.insert(member, {.channel = static_cast<int>(channel),
                                                .start = fault.start,
                                                .end = fault.end,
                                                .kind = FaultKind::Swap});
            if (!member->parameters.sourceChannel)
                member->parameters.sourceChannel = static_cast<int>(order[channel]);
            channel = std::exchange(order[channel], channel);
        }
    }
}

/// Returns the recording as each faulty channel is repaired from it: with lagged nodes in step with that
/// channel.
std::map<Index, MaskedRecording> alignFaultyChannels(const RecordingPtr& observed, const Faults& faults,
                                                     const RepairOptions& options)
{
    const ChannelDelays delays =
        options.validatesGivenAlgorithm ? estimateNodeDelays(*observed, faults) : ChannelDelays{};
    std::map<Index, MaskedRecording> observedByChannel;
    for (const Index channel : getFaultChannels(faults)) {
        const ChannelTimeline timeline = alignToChannel(observed, faults, delays, channel);
        observedByChannel.try_emplace(channel, timeline.recording, timeline.faults);
    }
    return observedByChannel;
}

void checkHealthyAudio(const Recording& healthyAudio, const Recording& observed)
{
    const AudioFormat& actual = healthyAudio.getFormat();
    const AudioFormat& expected = observed.getFormat();
    if (actual.channelCount != expected.channelCount || actual.sampleRate != expected.sampleRate)
        throw Error(
            Tr::tr("--healthy-audio has %1 channels at %2 Hz; expected %3 at %4 Hz, as in the recording.")
                .arg(actual.channelCount)
                .arg(actual.sampleRate)
                .arg(expected.channelCount)
                .arg(expected.sampleRate));
}

} // namespace

struct RepairedRecording::State {
    RepairContext context;
    std::vector<RepairPlan> plans;
    std::vector<std::unique_ptr<FaultRepairer>> repairers; ///< one per plan
    std::vector<Index> order;                              ///< the plans' indices, as they are applied

    State(const RecordingPtr& observed, const Faults& faults, const RepairOptions& options,
          const ProgressCallback& progress)
        : context{observed, alignFaultyChannels(observed, faults, options), options}, plans(faults.size()),
          repairers(faults.size()), order(faults.size())
    {
        std::ranges::iota(order, 0);
        std::ranges::stable_sort(order, {}, [&](Index index) { return getRepairStage(faults[index]); });

        // A fault that overlaps an earlier one of its channel is planned after it. The others are
        // independent.
        std::vector<Index> independent;
        std::vector<Index> dependent;
        for (const auto [rank, index] : std::views::enumerate(order)) {
            std::vector<const FaultRepairer*> predecessors;
            for (const Index earlier : order | std::views::take(rank)) {
                if (faults[earlier].channel == faults[index].channel &&
                    haveOverlap(faults[earlier], faults[index]))
                    predecessors.push_back(repairers[earlier].get());
            }
            (predecessors.empty() ? independent : dependent).push_back(index);
            repairers[index] = std::make_unique<FaultRepairer>(
                context, faults[index], std::move(predecessors), findCarrierChannel(faults, faults[index]));
        }
        const auto planFault = [&](Index index) { plans[index] = repairers[index]->planRepair(); };
        runBoundedLoop(
            std::ssize(independent), maxConcurrentCount, [&](Index item) { planFault(independent[item]); },
            progress);
        std::ranges::for_each(dependent, planFault);
    }
};

RepairedRecording::RepairedRecording(std::shared_ptr<const State> state, LevelSourcePtr levelSource)
    : Recording(state->context.recording->getFormat()), m_state(std::move(state)),
      m_levelSource(std::move(levelSource))
{
}

RepairedRecordingPtr RepairedRecording::copyWithLevelSource(LevelSourcePtr levelSource) const
{
    return std::make_shared<RepairedRecording>(m_state, std::move(levelSource));
}

const std::vector<RepairPlan>& RepairedRecording::getPlans() const
{
    return m_state->plans;
}

RangeList RepairedRecording::findModifiedRanges(Index planIndex) const
{
    return m_state->repairers.at(planIndex)->findModifiedRanges();
}

template <typename Buffer>
Buffer RepairedRecording::applyRepairs(Buffer samples, IndexRange range) const
{
    for (const Index index : m_state->order) {
        const FaultRepairer& repairer = *m_state->repairers[index];
        repairer.applyRepair(range, m_levelSource, [&](IndexRange part, const Signal& repaired) {
            samples.col(repairer.getChannel()).segment(part.begin - range.begin, part.getLength()) =
                repaired.cast<typename Buffer::Scalar>();
        });
    }
    return samples;
}

AudioBuffer RepairedRecording::readSamples(IndexRange range) const
{
    return applyRepairs(m_state->context.recording->readSamples(range), range);
}

AudioBufferF64 RepairedRecording::readSamplesF64(IndexRange range) const
{
    return applyRepairs(m_state->context.recording->readSamplesF64(range), range);
}

void RepairedRecording::precomputeRange(IndexRange range) const
{
    std::vector<std::pair<const FaultRepairer*, Index>> items;
    for (const auto& repairer : m_state->repairers) {
        const IndexRange chunks = repairer->findChunks(range);
        for (Index chunk = chunks.begin; chunk < chunks.end; ++chunk)
            items.emplace_back(repairer.get(), chunk);
    }
    items.resize(std::min(items.size(), RepairContext::patchCapacity / 2));
    runBoundedLoop(
        std::ssize(items), maxConcurrentCount,
        [&](Index item) { std::ignore = items[item].first->getPatch(items[item].second, m_levelSource); },
        ignoreProgress);
}

RepairedRecordingPtr repairRecording(const RecordingPtr& observed, const Faults& faults,
                                     const RepairOptions& options, const ProgressCallback& progress)
{
    checkFaults(faults, *observed);
    checkRepairOptions(options);
    if (options.healthyAudio)
        checkHealthyAudio(*options.healthyAudio, *observed);
    Faults marked = faults;
    for (Fault& fault : marked) {
        if (fault.isSimulated) {
            fault.parameters = {};
            fault.ranges.clear();
        }
    }
    if (options.algorithm != reconstructionName)
        completeSwaps(marked, observed);
    const auto state = std::make_shared<RepairedRecording::State>(observed, marked, options, progress);
    for (const auto& [plan, fault] : std::views::zip(state->plans, faults)) {
        if (fault.isSimulated)
            plan.fault = fault;
    }
    return std::make_shared<RepairedRecording>(state, nullptr);
}

RepairedRecordingPtr reconstructRecording(const RecordingPtr& observed, Faults faults)
{
    for (Fault& fault : faults) {
        fault.algorithm.clear();
        fault.ranges.clear();
    }
    return repairRecording(observed, faults,
                           {.algorithm = reconstructionName, .validatesGivenAlgorithm = false});
}

} // namespace micmend
