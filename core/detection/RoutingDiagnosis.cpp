// The faults that involve several channels.

#include "core/base/Tr.h"
#include "core/detection/LocalAudio.h"
#include "core/diagnosis/EstimatorSupport.h"

#include <map>

namespace micmend {
namespace {

constexpr float minDiscontinuity = 4;

Symptoms filterByType(const RecordingScan& scan, SymptomType type)
{
    return scan.symptoms | std::views::filter([&](const Symptom& symptom) { return symptom.type == type; }) |
           std::ranges::to<Symptoms>();
}

/// Returns which of two discontinuities is significant while the other is not: 0, 1 or none.
std::optional<int> selectDiscontinuous(float first, float second)
{
    if (std::max(first, second) < std::max(minDiscontinuity, 1.7F * std::min(first, second)))
        return std::nullopt;
    return first > second ? 0 : 1;
}

/// Returns which of the equal `channels` is the copy: the one whose prediction fits their signal worse.
std::optional<int> identifyCopy(const RecordingScan& scan, const Findings& findings,
                                std::array<Index, 2> channels, IndexRange range)
{
    constexpr float minErrorDifference = 0.02F; // nats per cell
    const LocalAudio local(scan, findings, range);
    std::vector<Index> references = scan.profile.getPeers(channels[0]);
    std::erase(references, channels[1]);
    references = local.filterHealthyChannels(references);
    if (!references.empty()) {
        const auto computeLogError = [&](Index channel) {
            const FaultSegment segment = local.createSegment(channel, references);
            const Prediction& prediction = segment.prediction;
            const IndexRange frames = selectFrames(prediction.grid, segment.span);
            const Eigen::ArrayXXf errors =
                (prediction.grid.computeSpectra(segment.observed) - prediction.spectra).abs2();
            // Above a quarter of the sample rate, or 4 kHz, there is seldom anything to predict.
            const Index binCount = std::min<Index>(errors.rows() / 2, 4000 * prediction.grid.windowLength /
                                                                          segment.getSampleRate());
            return (errors.block(1, frames.begin, binCount, frames.getLength()) + 1e-20F).log().mean();
        };
        if (const float difference = computeLogError(channels[0]) - computeLogError(channels[1]);
            std::abs(difference) > minErrorDifference)
            return difference > 0 ? 0 : 1;
    }
    return selectDiscontinuous(measureDiscontinuity(local.getAudio(), channels[0], local.getSpan(), 3),
                               measureDiscontinuity(local.getAudio(), channels[1], local.getSpan(), 3));
}

void diagnoseCopies(const RecordingScan& scan, Findings& findings)
{
    const Symptoms copies = filterByType(scan, SymptomType::Copy);
    std::map<std::array<Index, 2>, RangeList> rangesByPair;
    for (const Symptom& copy : copies)
        rangesByPair[{copy.channel, copy.otherChannel}].push_back(copy.range);
    for (const auto& [pair, ranges] : rangesByPair) {
        for (const IndexRange range : mergeRanges(ranges, scan.countSamples(0.3))) {
            const auto countOverlapping = [&](auto isRelated) {
                return std::ranges::count_if(copies, [&](const Symptom& copy) {
                    return isRelated(copy) && !copy.range.getIntersection(range).isEmpty();
                });
            };
            // Of three or more equal channels, each is reported once, against the first.
            if (countOverlapping([&](const Symptom& copy) { return copy.channel == pair[1]; }) > 0)
                continue;
            const bool isDistributed = countOverlapping([&](const Symptom& copy) {
                                           return copy.otherChannel == pair[1] && copy.channel != pair[0];
                                       }) > 0;
            const std::optional<int> copy = isDistributed || scan.isPersistent({range})
                                                ? std::nullopt
                                                : identifyCopy(scan, findings, pair, range);
            const Index source = pair.at(1 - copy.value_or(0));
            Finding& finding = findings.emplace_back(scan.createFinding(
                pair.at(copy.value_or(0)), FaultKind::Duplicate, range,
                Tr::tr("The samples equal those of channel %1.").arg(scan.getChannelNumber(source)),
                copy ? FindingStatus::Repairable : FindingStatus::Advisory));
            finding.parameters.sourceChannel = static_cast<int>(source);
            finding.ranges = {range};
        }
    }
}

void diagnoseSwaps(const RecordingScan& scan, Findings& findings)
{
    constexpr std::size_t maxChangeCount = 4; // more indicate a source that moves around a symmetric array
    std::map<Index, Symptoms> changesByIndex;
    for (const Symptom& symptom : filterByType(scan, SymptomType::Permutation))
        changesByIndex[symptom.range.begin].push_back(symptom);
    const auto isDoubtful = [](const Symptoms& changes) {
        return changes.front().otherChannel == changes.front().channel;
    };
    if (changesByIndex.size() > maxChangeCount ||
        std::ranges::any_of(changesByIndex | std::views::values, isDoubtful))
        return;
    auto sources =
        std::views::iota(Index{0}, Index{scan.recording.channels()}) | std::ranges::to<std::vector>();
    for (auto change = changesByIndex.begin(); change != changesByIndex.end(); ++change) {
        const std::vector<Index> previous = sources;
        for (const Symptom& symptom : change->second)
            sources[symptom.channel] = previous[symptom.otherChannel];
        const auto next = std::next(change);
        const IndexRange range{change->first,
                               next == changesByIndex.end() ? scan.recording.getLength() : next->first};
        for (Index channel = 0; channel < std::ssize(sources); ++channel) {
            if (sources[channel] == channel)
                continue;
            Finding& finding = findings.emplace_back(scan.createFinding(
                channel, FaultKind::Swap, range,
                Tr::tr("The channel carries the microphone that channel %1 had at the start.")
                    .arg(scan.getChannelNumber(sources[channel]))));
            finding.parameters.sourceChannel = static_cast<int>(sources[channel]);
            finding.ranges = {range};
        }
    }
}

/// Returns `first` and the adjacent channels in `direction` (±1) that are in phase with it.
std::vector<Index> collectBank(const RecordingScan& scan, Index first, Index direction)
{
    std::vector<Index> bank{first};
    for (Index next = first + direction; next >= 0 && next < scan.recording.channels() &&
                                         scan.profile.agreements(next, next - direction) > 0.2F;
         next += direction)
        bank.push_back(next);
    return bank;
}

/// Returns whether `bank` is silent from `-delay` samples before the end of `range`, as when frames were
/// dropped.
bool endsWithPadding(const RecordingScan& scan, const std::vector<Index>& bank, IndexRange range,
                     double delaySeconds)
{
    return std::ranges::any_of(
        filterSymptoms(scan.symptoms, bank.front(), {SymptomType::ConstantRun, SymptomType::QuietRun}),
        [&](const Symptom& run) {
            return run.range.end == range.end &&
                   std::abs(scan.convertToSeconds(run.range.getLength()) + delaySeconds) < 0.002;
        });
}

/// Diagnoses the banks of channels on each side of `channel` and the next, which are out of phase in `range`.
void diagnoseSlip(const RecordingScan& scan, Index channel, IndexRange range, Findings& findings)
{
    constexpr double minDelaySeconds = 0.001;
    const std::array banks{collectBank(scan, channel, -1), collectBank(scan, channel + 1, 1)};
    const LocalAudio local(scan, findings, range);
    std::array<FaultEstimate, 2> estimates;
    std::array<float, 2> discontinuities{};
    std::optional<int> blamed;
    for (const int side : {0, 1}) {
        const FaultSegment segment = local.createSegment(banks.at(side).front(), banks.at(1 - side));
        const OptionalEstimate estimate = estimateDelay(segment);
        if (!estimate || std::abs(*estimate->parameters.durationSeconds) < minDelaySeconds ||
            computeMisfit(segment, estimate->corrected) > computeMisfit(segment, segment.observed) / 2)
            return;
        estimates.at(side) = *estimate;
        discontinuities.at(side) =
            measureDiscontinuity(local.getAudio(), segment.channel, getBoundingRange(estimate->ranges), 8);
        if (endsWithPadding(scan, banks.at(side), range, *estimate->parameters.durationSeconds))
            blamed = side;
    }
    blamed = blamed.or_else([&] { return selectDiscontinuous(discontinuities[0], discontinuities[1]); });
    const int side = blamed.value_or(1);
    const double delay = *estimates.at(side).parameters.durationSeconds;
    IndexRange span = local.convertToRecordingRange(getBoundingRange(estimates.at(side).ranges));
    span.end = range.end == scan.recording.getLength() ? range.end : span.end;
    const QString reason = (delay < 0 ? Tr::tr("The channel is %1 ms ahead of channel %2.")
                                      : Tr::tr("The channel is %1 ms behind channel %2."))
                               .arg(1000 * std::abs(delay), 0, 'f', 1)
                               .arg(scan.getChannelNumber(banks.at(1 - side).front()));
    for (const Index member : banks.at(side)) {
        Finding finding = scan.createFinding(member, FaultKind::Delay, span, reason,
                                             blamed ? FindingStatus::Repairable : FindingStatus::Advisory);
        finding.parameters.durationSeconds = delay;
        addChange(std::move(finding), findings);
    }
}

} // namespace

void diagnoseRouting(const RecordingScan& scan, Findings& findings)
{
    diagnoseCopies(scan, findings);
    diagnoseSwaps(scan, findings);
    for (Index channel = 0; channel < scan.recording.channels(); ++channel) {
        // In a pause the channels are not in phase anyway, so the symptom can lapse for long.
        const Symptoms losses = filterSymptoms(scan.symptoms, channel, {SymptomType::PhaseLoss});
        for (IndexRange range : mergeRanges(getSymptomRanges(losses), scan.countSamples(10))) {
            range = range.getExpandedRange(scan.countSamples(0.4))
                        .getIntersection(scan.recording.getSampleRange());
            if (scan.recording.getLength() - range.end < scan.countSamples(1))
                range.end = scan.recording.getLength();
            if (!scan.isPersistent({range}))
                diagnoseSlip(scan, channel, range, findings);
        }
    }
}

} // namespace micmend
