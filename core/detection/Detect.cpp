#include "core/detection/Detect.h"

#include "core/base/Tr.h"
#include "core/detection/RecordingScan.h"

namespace micmend {
namespace {

constexpr double scanProgressFraction = 0.9;
constexpr double minComparedSeconds = 1.5;

/// A view of some channels of a recording, which must outlive it.
class ChannelView final : public Recording {
public:
    ChannelView(const Recording& source, const std::vector<int>& selectedChannels)
        : Recording(
              {static_cast<int>(selectedChannels.size()), source.getSampleRate(), source.getLength(), {}}),
          m_source(source), m_channels(selectedChannels)
    {
    }

    [[nodiscard]] AudioBuffer readSamples(IndexRange range) const override
    {
        if (channels() == m_source.channels())
            return m_source.readSamples(range);
        return m_source.readSamples(range)(Eigen::all, m_channels);
    }

private:
    const Recording& m_source;
    const std::vector<int>& m_channels;
};

QStringList describeSkippedChecks(const RecordingScan& scan)
{
    if (scan.recording.channels() == 1)
        return {Tr::tr(
            "With one channel, only gaps, clicks, clipping, DC offsets and corrupt samples were checked.")};
    if (scan.recording.getDurationSeconds() < minComparedSeconds)
        return {Tr::tr("The recording is shorter than %1 s, so its channels were not compared.")
                    .arg(minComparedSeconds)};
    QStringList distantChannels;
    QStringList pairedChannels;
    for (Index channel = 0; channel < scan.recording.channels(); ++channel) {
        const QString number = QString::number(scan.getChannelNumber(channel));
        if (std::isnan(scan.profile.levels[channel]))
            continue;
        if (!scan.profile.isInCompactArray(channel))
            distantChannels.append(number);
        else if (scan.profile.getPeers(channel).size() == 1)
            pairedChannels.append(number);
    }
    QStringList sentences;
    if (!distantChannels.isEmpty())
        sentences += Tr::tr("No other channel predicts the waveform of these channels, so polarity, delay, "
                            "swaps and added noise were not checked: %1.")
                         .arg(distantChannels.join(", "));
    if (!pairedChannels.isEmpty())
        sentences += Tr::tr("Only one other channel predicts each of these channels, so a change between the "
                            "two may be ambiguous: %1.")
                         .arg(pairedChannels.join(", "));
    return sentences;
}

bool isRepairable(const Finding& finding)
{
    return finding.status == FindingStatus::Repairable;
}

} // namespace

DetectionReport inspectRecording(const Recording& recording, const DetectionOptions& options,
                                 const ProgressCallback& progress)
{
    if (recording.getLength() == 0)
        return {};
    const std::vector<int> channels =
        options.channels.empty() ? std::views::iota(0, recording.channels()) | std::ranges::to<std::vector>()
                                 : options.channels;
    const ChannelView view(recording, channels);
    RecordingScan scan = scanRecording(view, options.layout,
                                       [&](double fraction) { progress(scanProgressFraction * fraction); });
    scan.originalChannels = channels;
    Findings findings = classifyDamage(scan);
    diagnoseRouting(scan, findings);
    diagnoseChanges(scan, findings,
                    [&](double fraction) { progress(std::lerp(scanProgressFraction, 1, fraction)); });
    findPersistentDifferences(scan, findings);
    progress(1);

    std::ranges::stable_sort(
        findings, {}, [](const Finding& finding) { return std::pair(finding.start, finding.channel); });
    DetectionReport report{.faults = {}, .advisories = {}, .skippedChecks = describeSkippedChecks(scan)};
    for (Finding& finding : findings) {
        finding.channel = channels[finding.channel];
        if (std::optional<int>& source = finding.parameters.sourceChannel)
            source = channels[*source];
        (finding.status == FindingStatus::Advisory ? report.advisories : report.faults)
            .push_back(std::move(finding));
    }
    return report;
}

Findings detectFaults(const Recording& recording, const ProgressCallback& progress)
{
    Findings faults = inspectRecording(recording, {}, progress).faults;
    std::erase_if(faults, std::not_fn(isRepairable));
    return faults;
}

Faults addRepairableFindings(Faults faults, Findings findings)
{
    std::erase_if(findings, std::not_fn(isRepairable));
    for (const Finding& finding : subtractKnownFaults(std::move(findings), faults))
        faults.push_back(finding.fault());
    return faults;
}

} // namespace micmend
