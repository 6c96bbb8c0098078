#include "core/repair/FaultRepairer.h"

#include "core/diagnosis/EstimatorSupport.h"
#include "core/repair/ChannelReconstruction.h"

#include <ranges>

namespace micmend {
namespace {

constexpr Index maxChunkSeconds = 10;
constexpr Index maxChunkLength = Index{1} << 19;
constexpr Index maxChunkSampleCount = Index{1} << 23; ///< of all channels
constexpr Index chunksPerModel = 6;
constexpr double crossfadeSeconds = 0.02;

/// Returns whether `kind` affects only a few samples at a time, so that a predictor can be fitted on audio
/// with this fault. One that is fitted on hum would predict it from the traces of it in the other channels.
bool isBriefLoss(std::optional<FaultKind> kind)
{
    return kind == FaultKind::Clip || kind == FaultKind::Click || kind == FaultKind::Dropout;
}

} // namespace

FaultRepairer::FaultRepairer(const RepairContext& context, Fault fault,
                             std::vector<const FaultRepairer*> predecessors,
                             std::optional<Index> carrierChannel)
    : m_context(context), m_observed(context.observedByChannel.at(fault.channel)), m_fault(std::move(fault)),
      m_predecessors(std::move(predecessors)), m_carrierChannel(carrierChannel), m_kind(m_fault.kind)
{
    const AudioFormat& format = context.recording->getFormat();
    m_faultyRanges = m_fault.getFaultyRanges(format.sampleRate, format.length);
    m_span = getBoundingRange(m_faultyRanges);
    const Index maxLength = std::min(
        {maxChunkSeconds * format.sampleRate, maxChunkLength, maxChunkSampleCount / format.channelCount});
    m_chunkCount = (m_span.getLength() + maxLength - 1) / maxLength;
}

IndexRange FaultRepairer::getChunkRange(Index chunk) const
{
    const Index length = (m_span.getLength() + m_chunkCount - 1) / m_chunkCount;
    const auto crossfadeLength = static_cast<Index>(crossfadeSeconds * m_observed.recording->getSampleRate());
    return IndexRange{0, length + crossfadeLength}
        .getShiftedRange(m_span.begin + chunk * length)
        .getIntersection(m_span);
}

/// Returns the chunk's faulty samples with one second of context on each side.
IndexRange FaultRepairer::getSegmentRange(Index chunk) const
{
    const Recording& recording = *m_observed.recording;
    return getBoundingRange(intersectRanges(m_faultyRanges, getChunkRange(chunk)))
        .getExpandedRange(recording.getSampleRate())
        .getIntersection(recording.getSampleRange());
}

IndexRange FaultRepairer::findChunks(IndexRange range) const
{
    if (m_algorithm == nullptr || !hasOverlap(m_faultyRanges, range))
        return {};
    range = range.getIntersection(m_span);
    const Index length = (m_span.getLength() + m_chunkCount - 1) / m_chunkCount;
    const Index first = (range.begin - m_span.begin) / length;
    return {first > 0 && getChunkRange(first - 1).end > range.begin ? first - 1 : first,
            (range.end - 1 - m_span.begin) / length + 1};
}

std::vector<Index> FaultRepairer::listFaultyChunks() const
{
    return std::views::iota(Index{0}, m_chunkCount) |
           std::views::filter([&](Index chunk) { return hasOverlap(m_faultyRanges, getChunkRange(chunk)); }) |
           std::ranges::to<std::vector>();
}

TrainingPlan FaultRepairer::planChunkTraining(Index chunk) const
{
    const Index first = chunk / chunksPerModel * chunksPerModel;
    const IndexRange group{getChunkRange(first).begin,
                           getChunkRange(std::min(first + chunksPerModel, m_chunkCount) - 1).end};
    const bool isBrief = !m_isTotalLoss && isBriefLoss(m_kind);
    const auto createPlan = [&](bool canFitOnFault) {
        return planTraining(m_observed, m_context.options.healthyAudio.get(), m_fault.channel,
                            intersectRanges(m_faultyRanges, group), canFitOnFault, isBrief);
    };
    // A diagnosis needs healthy audio however far away it is, and makes do with the fault's own otherwise.
    const TrainingPlan plan = createPlan(isBrief);
    return plan.source == TrainingPlan::Source::None && !m_isTotalLoss && !m_kind ? createPlan(true) : plan;
}

TrainingAudio FaultRepairer::readTrainingAudio(const TrainingPlan& plan) const
{
    if (plan.source == TrainingPlan::Source::HealthyAudio)
        return {MaskedRecording(m_context.options.healthyAudio, {}), plan};
    return {m_observed, plan};
}

FaultSegment FaultRepairer::loadSegment(Index chunk) const
{
    const IndexRange range = getSegmentRange(chunk);
    auto audio = std::make_shared<MaskedAudio>(m_observed.readAudio(range));
    for (const FaultRepairer* predecessor : m_predecessors) {
        predecessor->applyRepair(range, nullptr, [&](IndexRange part, const Signal& samples) {
            audio->samples.col(m_fault.channel).segment(part.begin - range.begin, part.getLength()) = samples;
        });
    }
    const TrainingPlan plan = planChunkTraining(chunk);
    const auto model =
        m_context.models.getValue(plan, [&] { return ChannelModel(readTrainingAudio(plan), plan); });
    // Without healthy audio, the DC offset is taken to be 0 only where the fault may have caused it.
    const bool keepsOwnOffset =
        plan.source == TrainingPlan::Source::None && !m_isTotalLoss && m_kind &&
        std::ranges::contains(std::array{FaultKind::Gain, FaultKind::Delay, FaultKind::Rumble}, *m_kind);
    FaultSegment segment(audio, model->predictor, m_fault.channel,
                         m_span.getIntersection(range).getShiftedRange(-range.begin),
                         keepsOwnOffset ? audio->computeDcOffset(m_fault.channel) : model->dcOffset);
    segment.knownRanges = shiftRanges(intersectRanges(m_fault.ranges, range), -range.begin);
    if (segment.knownRanges.empty() &&
        (!m_fault.kind || m_fault.kind == FaultKind::Dropout || m_fault.kind == FaultKind::Click))
        segment.knownRanges = intersectRanges(audio->nonFiniteRanges[m_fault.channel], segment.span);
    segment.knownParameters =
        m_plannedChunk < 0 || chunk == m_plannedChunk ? m_fault.parameters : m_plannedParameters;
    segment.carrierChannel = m_carrierChannel;
    return segment;
}

std::optional<FaultEstimate> FaultRepairer::estimateChunk(const FaultSegment& segment) const
{
    if (!m_isTotalLoss)
        return estimateFault(*m_kind, segment);
    return createLossEstimate(segment, FaultKind::Dead,
                              m_fault.ranges.empty() ? RangeList{segment.span} : segment.knownRanges);
}

RepairPatch FaultRepairer::createPatch(Index chunk, const FaultSegment& segment,
                                       const std::optional<FaultEstimate>& estimate,
                                       const LevelSource* levelSource) const
{
    RepairPatch patch{getChunkRange(chunk), {}, {}};
    if (estimate) {
        const Index offset = getSegmentRange(chunk).begin;
        AlgorithmSettings settings{m_context.options.values};
        if (levelSource != nullptr &&
            (levelSource->isAlwaysApplied || needsLevelSource(*segment.predictor, segment.getSampleRate())))
            settings.adjustLevel = [&](const Signal& carrier) {
                const Signal adjusted = applyLevelSource(*levelSource, carrier, *m_observed.recording,
                                                         m_fault.channel, getSegmentRange(chunk));
                return levelSource->isAlwaysApplied ? adjusted : attenuateDominantCells(segment, adjusted);
            };
        const SegmentRepair repair = m_algorithm->repairSegment(segment, *estimate, settings);
        if (repair.samples.allFinite())
            patch.modifiedRanges = intersectRanges(shiftRanges(repair.ranges, offset), patch.range);
        patch.range = getBoundingRange(patch.modifiedRanges);
        if (!patch.range.isEmpty())
            patch.samples =
                sliceRange(repair.samples, patch.range.getShiftedRange(-offset)) + segment.dcOffset;
    }
    const std::scoped_lock lock(m_mutex);
    m_modifiedRangesByChunk[chunk] = patch.modifiedRanges;
    return patch;
}

std::shared_ptr<const RepairPatch> FaultRepairer::getPatch(Index chunk, LevelSourcePtr levelSource) const
{
    // A patch that does not depend on the level source is shared between all of them.
    if (levelSource &&
        (m_algorithm->name != reconstructionName || !(m_needsLevelSource || levelSource->isAlwaysApplied)))
        levelSource.reset();
    return m_context.patches.getValue({this, chunk, levelSource}, [&] {
        if (!hasOverlap(m_faultyRanges, getChunkRange(chunk)))
            return RepairPatch{};
        const FaultSegment segment = loadSegment(chunk);
        return createPatch(chunk, segment, estimateChunk(segment), levelSource.get());
    });
}

RangeList FaultRepairer::findModifiedRanges() const
{
    RangeList ranges;
    for (const Index chunk : m_algorithm == nullptr ? std::vector<Index>{} : listFaultyChunks()) {
        std::unique_lock lock(m_mutex);
        if (const auto known = m_modifiedRangesByChunk.find(chunk); known != m_modifiedRangesByChunk.end()) {
            ranges.append_range(known->second);
            continue;
        }
        lock.unlock();
        ranges.append_range(getPatch(chunk, nullptr)->modifiedRanges);
    }
    return mergeRanges(std::move(ranges));
}

void FaultRepairer::applyRepair(IndexRange range, const LevelSourcePtr& levelSource,
                                const std::function<void(IndexRange, const Signal&)>& writeSamples) const
{
    const IndexRange chunks = findChunks(range);
    std::shared_ptr<const RepairPatch> previous;
    for (Index chunk = chunks.begin; chunk < chunks.end; ++chunk) {
        const std::shared_ptr<const RepairPatch> patch = getPatch(chunk, levelSource);
        const IndexRange crossfade{getChunkRange(chunk).begin, previous ? getChunkRange(chunk - 1).end : 0};
        for (const IndexRange part : intersectRanges(patch->modifiedRanges, range)) {
            Signal samples = sliceRange(patch->samples, part.getShiftedRange(-patch->range.begin));
            for (const IndexRange shared :
                 previous ? intersectRanges(previous->modifiedRanges, part) : RangeList{}) {
                for (Index index = shared.begin; index < shared.end; ++index)
                    samples[index - part.begin] = std::lerp(previous->samples[index - previous->range.begin],
                                                            samples[index - part.begin],
                                                            static_cast<float>(index - crossfade.begin) /
                                                                static_cast<float>(crossfade.getLength()));
            }
            writeSamples(part, samples);
        }
        previous = patch;
    }
}

} // namespace micmend
