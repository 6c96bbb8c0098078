// Turns the symptoms that are evident in the samples into findings.

#include "core/base/Tr.h"
#include "core/detection/RecordingScan.h"

namespace micmend {
namespace {

constexpr double maxGroupGapSeconds = 2;
constexpr double minLongRunSeconds = 0.03;
constexpr double minDeadSeconds = 0.25;
constexpr double minLeadingFaultSeconds = 1;
constexpr double maxInterpolatedSeconds = 0.02; ///< of a gap in every channel
constexpr double maxSharedGapSeconds = 10;      ///< a longer one is a pause between recordings

/// Returns the runs of one value in `channel`. Parts from adjacent blocks are joined under the first's type.
Symptoms collectRuns(const RecordingScan& scan, Index channel)
{
    Symptoms runs;
    for (const Symptoms& parts :
         groupSymptoms(filterSymptoms(scan.symptoms, channel,
                                      {SymptomType::NonFinite, SymptomType::ConstantRun,
                                       SymptomType::QuietRun, SymptomType::FadedRun}),
                       0))
        runs.emplace_back(parts.front()).range = getBoundingRange(getSymptomRanges(parts));
    return runs;
}

Index sumRunLengths(const Symptoms& runs)
{
    return sumLengths(getSymptomRanges(runs));
}

/// Moves the runs for which `predicate` holds out of `runs`.
Symptoms extractRuns(Symptoms& runs, const std::function<bool(const Symptom&)>& predicate)
{
    Symptoms extracted = runs | std::views::filter(predicate) | std::ranges::to<Symptoms>();
    std::erase_if(runs, predicate);
    return extracted;
}

/// Classifies the runs of one channel. Each step removes the runs that it explains.
class RunClassifier {
public:
    RunClassifier(const RecordingScan& scan, Index channel, Symptoms runs, Findings& findings)
        : m_scan(scan), m_channel(channel), m_runs(std::move(runs)), m_findings(findings)
    {
    }

    /// `sharedRanges` are those in which every channel is constant.
    void classifyRuns(const RangeList& sharedRanges)
    {
        if (classifySilentChannel(m_scan.isPersistent(sharedRanges)))
            return;
        classifySharedRuns(sharedRanges);
        classifyIdleSource();
        classifyNoiseGate();
        for (Symptoms group : groupSymptoms(m_runs, m_scan.countSamples(maxGroupGapSeconds))) {
            // Among many gaps, a somewhat longer one is a gap too.
            const double minSeconds = group.size() > 5 ? 4 * minDeadSeconds : minDeadSeconds;
            for (const Symptom& run :
                 extractRuns(group, [&](const Symptom& item) { return isLonger(item, minSeconds); }))
                addRuns(
                    {run}, getKind(run),
                    run.type == SymptomType::NonFinite
                        ? Tr::tr("No sample is a number for %1 s.").arg(getSeconds(run), 0, 'f', 2)
                        : Tr::tr("Every sample is %1, while other channels vary.").arg(run.value, 0, 'g', 3));
            addGaps(group);
        }
    }

private:
    [[nodiscard]] double getSeconds(const Symptom& run) const
    {
        return m_scan.convertToSeconds(run.range.getLength());
    }
    [[nodiscard]] bool isLonger(const Symptom& run, double seconds) const
    {
        return getSeconds(run) >= seconds;
    }
    [[nodiscard]] static bool isLeading(const Symptom& run)
    {
        return run.range.begin == 0 && run.type != SymptomType::NonFinite;
    }
    [[nodiscard]] bool isTrailing(const Symptom& run) const
    {
        return run.range.end == m_scan.recording.getLength() && run.type != SymptomType::NonFinite;
    }
    [[nodiscard]] static FaultKind getKind(const Symptom& run)
    {
        return run.value == 0 ? FaultKind::Dead : FaultKind::Stuck;
    }
    [[nodiscard]] int computePercentage(const Symptoms& runs) const
    {
        return qRound(100 * m_scan.convertToSeconds(sumRunLengths(runs)) /
                      m_scan.recording.getDurationSeconds());
    }

    void addRuns(const Symptoms& runs, FaultKind kind, const QString& reason,
                 FindingStatus status = FindingStatus::Repairable)
    {
        if (runs.empty())
            return;
        const RangeList ranges = getSymptomRanges(runs);
        m_findings.push_back(m_scan.createFinding(m_channel, kind, getBoundingRange(ranges), reason, status));
        m_findings.back().ranges = ranges;
    }

    void addGaps(const Symptoms& runs)
    {
        const bool isNonFinite =
            std::ranges::all_of(runs, [](const Symptom& run) { return run.type == SymptomType::NonFinite; });
        addRuns(runs, FaultKind::Dropout,
                isNonFinite ? Tr::tr("Samples that are not numbers: %1.").arg(sumRunLengths(runs))
                            : Tr::tr("Gaps of one repeated value: %1, with %2 ms in all.")
                                  .arg(runs.size())
                                  .arg(1000 * m_scan.convertToSeconds(sumRunLengths(runs)), 0, 'f', 1));
    }

    bool classifySilentChannel(bool isEveryChannelSilent)
    {
        const Index activeLength = m_scan.recording.getLength() - sumRunLengths(m_runs);
        if (!m_scan.isPersistent(getSymptomRanges(m_runs)) ||
            activeLength > m_scan.countSamples(minLeadingFaultSeconds))
            return false;
        Symptom run =
            std::ranges::max(m_runs, {}, [](const Symptom& item) { return item.range.getLength(); });
        run.range = m_scan.recording.getSampleRange();
        if (m_scan.layout && !isEveryChannelSilent)
            addRuns({run}, getKind(run),
                    Tr::tr("The microphone never carries a signal: its samples are %1.")
                        .arg(run.value, 0, 'g', 3));
        else
            addRuns(
                {run}, getKind(run),
                Tr::tr("The channel never carries a signal: its samples are %1. It may be an unused input.")
                    .arg(run.value, 0, 'g', 3),
                FindingStatus::Advisory);
        return true;
    }

    void classifySharedRuns(const RangeList& sharedRanges)
    {
        Symptoms runs = extractRuns(m_runs, [&](const Symptom& run) {
            return 10 * sumLengths(intersectRanges(sharedRanges, run.range)) >= 9 * run.range.getLength();
        });
        Symptoms pauses = extractRuns(runs, [&](const Symptom& run) {
            return isLeading(run) || isTrailing(run) || run.type == SymptomType::FadedRun ||
                   isLonger(run, maxSharedGapSeconds);
        });
        std::erase_if(pauses, [&](const Symptom& run) { return !isLonger(run, minDeadSeconds); });
        addRuns(pauses, FaultKind::Dead,
                Tr::tr("Every channel is silent for %1% of the recording.").arg(computePercentage(pauses)),
                FindingStatus::Advisory);
        for (const Symptom& run :
             extractRuns(runs, [&](const Symptom& item) { return isLonger(item, maxInterpolatedSeconds); }))
            addRuns({run}, FaultKind::Dropout,
                    Tr::tr("Every channel is lost for %1 ms, which is too long to interpolate.")
                        .arg(qRound(1000 * getSeconds(run))),
                    FindingStatus::Unrepairable);
        for (const Symptoms& group : groupSymptoms(runs, m_scan.countSamples(maxGroupGapSeconds)))
            addGaps(group);
    }

    /// Explains the silence before a device starts, and that of a source that plays only at times.
    void classifyIdleSource()
    {
        if (m_runs.empty())
            return;
        const bool isCompact = m_scan.profile.isInCompactArray(m_channel);
        const bool startsSilent = isLeading(m_runs.front()) && isLonger(m_runs.front(), minDeadSeconds);
        const bool endsSilent = isTrailing(m_runs.back()) && isLonger(m_runs.back(), minDeadSeconds);
        const bool isMostlySilent = m_runs.size() > 1 && computePercentage(m_runs) > 70;
        if (!m_scan.layout && (isCompact ? startsSilent && endsSilent
                                         : (startsSilent && m_runs.size() > 1) || isMostlySilent)) {
            const Symptoms runs =
                extractRuns(m_runs, [&](const Symptom& run) { return isLonger(run, minLongRunSeconds); });
            addRuns(
                runs, FaultKind::Dead,
                Tr::tr(
                    "The channel is silent for %1% of the recording, as a loopback or a playback track is.")
                    .arg(computePercentage(runs)),
                FindingStatus::Advisory);
        }
        const bool isMicrophone = m_scan.layout || isCompact;
        for (const Symptom& run : extractRuns(m_runs, [&](const Symptom& item) {
                 return isLeading(item) && !(isMicrophone && isLonger(item, minLeadingFaultSeconds));
             })) {
            if (isLonger(run, minLongRunSeconds))
                addRuns(
                    {run}, FaultKind::Dead,
                    Tr::tr("The channel starts %1 s after the recording.").arg(getSeconds(run), 0, 'f', 2),
                    FindingStatus::Advisory);
        }
    }

    /// Explains gaps that fade, or that fall only in quiet passages.
    void classifyNoiseGate()
    {
        const auto isLongRun = [&](const Symptom& run) {
            return isLonger(run, minLongRunSeconds) && run.type != SymptomType::NonFinite;
        };
        const Symptoms longRuns = m_runs | std::views::filter(isLongRun) | std::ranges::to<Symptoms>();
        const auto computeFraction = [&](std::initializer_list<SymptomType> types) {
            return static_cast<double>(sumRunLengths(filterSymptoms(longRuns, m_channel, types))) /
                   static_cast<double>(std::max<Index>(1, sumRunLengths(longRuns)));
        };
        // A track that ends early may end in a quiet passage.
        if (longRuns.size() == 1 && isTrailing(longRuns.front()) &&
            isLonger(longRuns.front(), minDeadSeconds))
            return;
        const bool isGated =
            computeFraction({SymptomType::FadedRun}) > 0.5 ||
            (longRuns.size() >= 3 && computeFraction({SymptomType::FadedRun, SymptomType::QuietRun}) > 0.9);
        const Symptoms gaps = extractRuns(m_runs, [&](const Symptom& run) {
            return run.type == SymptomType::FadedRun || (isGated && run.type != SymptomType::NonFinite);
        });
        if (isGated)
            addRuns(gaps, FaultKind::Dropout,
                    Tr::tr("Gaps that fade or fall in quiet passages, as from a noise gate, fill %1% of the "
                           "recording.")
                        .arg(computePercentage(gaps)),
                    FindingStatus::Advisory);
    }

    const RecordingScan& m_scan;
    Index m_channel;
    Symptoms m_runs;
    Findings& m_findings;
};

void classifyClipping(const RecordingScan& scan, Index channel, Findings& findings)
{
    for (const Symptoms& group : groupSymptoms(filterSymptoms(scan.symptoms, channel, {SymptomType::Plateau}),
                                               scan.countSamples(maxGroupGapSeconds))) {
        const RangeList ranges = getSymptomRanges(group);
        const IndexRange bounds = getBoundingRange(ranges);
        const double fraction =
            static_cast<double>(sumLengths(ranges)) / static_cast<double>(bounds.getLength());
        Finding& finding =
            findings.emplace_back(scan.createFinding(channel, FaultKind::Clip, bounds,
                                                     Tr::tr("%1% of the samples sit at a limit of %2.")
                                                         .arg(100 * fraction, 0, 'f', 1)
                                                         .arg(group.front().value, 0, 'g', 3)));
        finding.parameters.lostFraction = fraction;
        finding.ranges = ranges;
    }
}

void classifyCorruption(const RecordingScan& scan, Index channel, Findings& findings)
{
    for (const Symptoms& group :
         groupSymptoms(filterSymptoms(scan.symptoms, channel, {SymptomType::Corruption}), 0)) {
        const RangeList ranges = getSymptomRanges(group);
        findings.push_back(scan.createFinding(
            channel, FaultKind::Noise, getBoundingRange(ranges),
            Tr::tr("Every channel holds white noise at %1 dBFS, as from misaligned bytes.")
                .arg(qRound(group.front().value)),
            scan.isPersistent(ranges) ? FindingStatus::Advisory : FindingStatus::Unrepairable));
    }
}

} // namespace

Findings classifyDamage(const RecordingScan& scan)
{
    const IndexRange everything = scan.recording.getSampleRange();
    std::vector<Symptoms> runsByChannel;
    RangeList activeRanges;
    for (Index channel = 0; channel < scan.recording.channels(); ++channel)
        activeRanges.append_range(complementRanges(
            getSymptomRanges(runsByChannel.emplace_back(collectRuns(scan, channel))), everything));
    const RangeList sharedRanges = complementRanges(mergeRanges(std::move(activeRanges)), everything);

    Findings findings;
    for (Index channel = 0; channel < scan.recording.channels(); ++channel) {
        RunClassifier(scan, channel, std::move(runsByChannel[channel]), findings).classifyRuns(sharedRanges);
        classifyClipping(scan, channel, findings);
        classifyClicks(scan, channel, findings);
        classifyCorruption(scan, channel, findings);
    }
    return findings;
}

} // namespace micmend
