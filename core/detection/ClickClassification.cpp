#include "core/base/Tr.h"
#include "core/detection/RecordingScan.h"
#include "core/dsp/Quantile.h"

namespace micmend {
namespace {

constexpr double maxGapSeconds = 2;
constexpr double minSplitGapSeconds = 0.5;
constexpr double maxGapRatio = 12; ///< over the median gap; random clicks exceed it once in 4,000 gaps

/// Splits `clicks` into bursts. A transient well apart from a dense burst is no part of it, and may be sound.
std::vector<Symptoms> groupClicks(const RecordingScan& scan, const Symptoms& clicks)
{
    std::vector<Symptoms> bursts;
    for (const Symptoms& group : groupSymptoms(clicks, scan.countSamples(maxGapSeconds))) {
        std::vector<double> gaps;
        for (const auto& [first, second] : group | std::views::pairwise)
            gaps.push_back(scan.convertToSeconds(second.range.begin - first.range.begin));
        const double splitGapSeconds =
            gaps.empty() ? maxGapSeconds
                         : std::max(minSplitGapSeconds, maxGapRatio * computeQuantile(gaps, 0.5));
        bursts.append_range(groupSymptoms(group, scan.countSamples(splitGapSeconds)));
    }
    return bursts;
}

} // namespace

void classifyClicks(const RecordingScan& scan, Index channel, Findings& findings)
{
    // Without a microphone close by, a sharp sound near this one resembles a weak click.
    const float minLevelDb = scan.profile.isInCompactArray(channel) ? 18 : 24;
    for (const Symptoms& group :
         groupClicks(scan, filterSymptoms(scan.symptoms, channel, {SymptomType::Click}))) {
        const RangeList ranges = getSymptomRanges(group);
        const float levelDb = std::ranges::max(group, {}, &Symptom::value).value;
        // Weaker clicks may lie just beside these. Repair finds them with the help of its prediction.
        const IndexRange bounds = getBoundingRange(ranges);
        const Index margin = std::clamp(bounds.getLength() / std::ssize(ranges), scan.countSamples(0.003),
                                        scan.countSamples(0.2));
        if (levelDb + 2 * std::log2(static_cast<float>(ranges.size())) >= minLevelDb)
            findings.push_back(
                scan.createFinding(channel, FaultKind::Click, bounds.getExpandedRange(margin),
                                   Tr::tr("Clicks: %1, up to %2 dB above the samples beside them.")
                                       .arg(ranges.size())
                                       .arg(qRound(levelDb))));
    }
}

} // namespace micmend
