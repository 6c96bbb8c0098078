#include "core/base/Tr.h"
#include "core/detection/ChangeDescription.h"
#include "core/detection/LevelComparison.h"
#include "core/diagnosis/Estimators.h"
#include "core/dsp/Quantile.h"

namespace micmend {
namespace {

constexpr float minLevelDifferenceDb = 9;
constexpr float minUnusedDifferenceDb = 35;
constexpr float minEnvelopeCorrelation = 0.5F;
constexpr double minHumLevelDb = -20;

class ChannelComparison {
public:
    ChannelComparison(const RecordingScan& scan, Index channel)
        : m_scan(scan), m_profile(scan.profile), m_channel(channel)
    {
    }

    /// Returns mains hum that the other channels lack, or an advisory on another tone.
    [[nodiscard]] std::optional<Finding> findTone(const Findings& findings) const
    {
        if (m_scan.isPersistent(
                getSymptomRanges(filterSymptoms(m_scan.symptoms, m_channel, {SymptomType::Tone})))) {
            const LocalAudio local(m_scan, findings, m_scan.recording.getSampleRange());
            const FaultSegment segment = local.createSegment(m_channel, {});
            if (const OptionalEstimate hum = estimateHum(segment);
                hum && hum->parameters.levelDb > minHumLevelDb) {
                Finding finding = createAdvisory(FaultKind::Hum, describeEstimate(segment, *hum));
                finding.parameters = hum->parameters;
                if (isMainsHum(*hum) && (m_scan.layout || isRelated() || hasSimilarSpectrum()))
                    finding.status = FindingStatus::Repairable;
                return finding;
            }
        }
        // A sung note is no reason for an advisory.
        const Symptoms tones = filterSymptoms(m_scan.symptoms, m_channel, {SymptomType::SharedTone});
        if (tones.empty() || std::isnan(m_profile.levels[m_channel]))
            return std::nullopt;
        const Symptom longest =
            std::ranges::max(tones, {}, [](const Symptom& tone) { return tone.range.getLength(); });
        if (longest.range.getLength() <
            std::min(m_scan.countSamples(10), m_scan.recording.getLength() * 3 / 4))
            return std::nullopt;
        return m_scan.createFinding(
            m_channel, FaultKind::Hum, getBoundingRange(getSymptomRanges(tones)),
            Tr::tr("A steady tone near %1 Hz is not confined to this channel, so it may be sound.")
                .arg(qRound(longest.value)),
            FindingStatus::Advisory);
    }

    [[nodiscard]] std::optional<Finding> findLevelDifference() const
    {
        const Signal differences = subtractOtherChannels(m_profile.spectra, m_channel);
        const float difference = differences.mean();
        if (std::isnan(difference))
            return std::nullopt;
        if (difference < -minUnusedDifferenceDb && !isRelated()) {
            Finding finding = createAdvisory(
                FaultKind::Dead, Tr::tr("The level is %1 dB below the other channels’ throughout, and does "
                                        "not follow them. It may be an unused input.")
                                     .arg(qRound(-difference)));
            finding.status = m_scan.layout ? FindingStatus::Repairable : FindingStatus::Advisory;
            return finding;
        }
        const Symptoms noise = filterSymptoms(m_scan.symptoms, m_channel, {SymptomType::SteadyNoise});
        if (m_scan.isPersistent(getSymptomRanges(noise)))
            return createAdvisory(FaultKind::Noise,
                                  Tr::tr("Steady noise, with a spectrum %1 dB RMS from the other channels’.")
                                      .arg(noise.front().value, 0, 'f', 1));
        const bool isUniform = computeRms(differences - difference) < 3;
        const bool isAttenuated = isUniform && difference < -minLevelDifferenceDb;
        if (!isRelated() && !hasSimilarSpectrum() && !isAttenuated)
            return createAdvisory(FaultKind::Noise,
                                  Tr::tr("The channel is unrelated to the others, as timecode or a separate "
                                         "source is: its envelope’s correlation with theirs is at most %1.")
                                      .arg(m_profile.correlations.col(m_channel).maxCoeff(), 0, 'f', 2));
        if (const float tilt = differences.tail(3).mean() - differences.head(3).mean();
            differences.size() > 6 && tilt < -15 && difference < -3)
            return createAdvisory(
                FaultKind::Lowpass,
                Tr::tr("High frequencies are %1 dB weaker than in the other channels throughout.")
                    .arg(qRound(-tilt)));
        // A fault of another channel can move its median level, but hardly its noise floor.
        const Signal floors = m_profile.noiseFloors.colwise().mean();
        if (std::min(std::abs(difference),
                     2 * std::abs(floors[m_channel] - computeMedianOfOthers(floors, m_channel))) >
            minLevelDifferenceDb)
            return createAdvisory(FaultKind::Gain,
                                  Tr::tr("The level differs by %1 dB from the other channels’ throughout, as "
                                         "that of a safety track or a lavalier does.")
                                      .arg(qRound(difference)));
        return std::nullopt;
    }

    /// Returns an advisory if the level is far below the others' at times, though no fault explains that.
    [[nodiscard]] std::optional<Finding> findVaryingLevel(const Findings& findings) const
    {
        const Symptoms symptoms = filterSymptoms(m_scan.symptoms, m_channel, {SymptomType::LowLevel});
        const RangeList ranges = getSymptomRanges(symptoms);
        if (4 * sumLengths(ranges) < m_scan.recording.getLength() ||
            std::ranges::contains(findings, m_channel, &Finding::channel))
            return std::nullopt;
        return m_scan.createFinding(
            m_channel, FaultKind::Gain, getBoundingRange(ranges),
            Tr::tr("The level is at times %1 dB below the other channels’, as that of a lavalier is.")
                .arg(qRound(std::ranges::max(symptoms, {}, &Symptom::value).value)),
            FindingStatus::Advisory);
    }

    [[nodiscard]] std::optional<Finding> findInversion() const
    {
        // Of two channels, the second is reported.
        const std::vector<Index> peers = m_profile.getPeers(m_channel);
        const auto getAgreement = [&](Index peer) { return m_profile.agreements(m_channel, peer); };
        const auto countOpposed = [&](float sign) {
            return std::ranges::count_if(peers,
                                         [&](Index peer) { return sign * getAgreement(peer) < -0.25F; });
        };
        const Index margin = countOpposed(1) - countOpposed(-1);
        if (margin < 1 || (margin == 1 && getAgreement(std::ranges::min(peers)) > 0) ||
            (margin == 1 && m_channel < std::ranges::min(peers)))
            return std::nullopt;
        return createAdvisory(
            FaultKind::Polarity,
            Tr::tr(
                "Low frequencies are in antiphase with the other channels throughout: the correlation is %1.")
                .arg(getAgreement(std::ranges::min(peers, {}, getAgreement)), 0, 'f', 2));
    }

private:
    [[nodiscard]] Finding createAdvisory(FaultKind kind, const QString& reason) const
    {
        return m_scan.createFinding(m_channel, kind, m_scan.recording.getSampleRange(), reason,
                                    FindingStatus::Advisory);
    }

    [[nodiscard]] bool isRelated() const
    {
        return !m_profile.getPeers(m_channel).empty() ||
               m_profile.correlations.col(m_channel).maxCoeff() > minEnvelopeCorrelation;
    }

    /// In an empty room, microphones have only their noise floor in common.
    [[nodiscard]] bool hasSimilarSpectrum() const
    {
        return computeQuantile(subtractOtherChannels(m_profile.spectra, m_channel).abs().eval(), 0.5) < 1.5F;
    }

    const RecordingScan& m_scan;
    const ArrayProfile& m_profile;
    Index m_channel;
};

} // namespace

void findPersistentDifferences(const RecordingScan& scan, Findings& findings)
{
    for (Index channel = 0; channel < scan.recording.channels(); ++channel) {
        const bool isExplained = std::ranges::any_of(findings, [&](const Finding& finding) {
            return finding.channel == channel &&
                   4 * sumLengths(scan.getFaultyRanges(finding)) > scan.recording.getLength();
        });
        if (isExplained)
            continue;
        const ChannelComparison comparison(scan, channel);
        const std::optional<Finding> tone = comparison.findTone(findings);
        const bool isHum = tone && tone->status == FindingStatus::Repairable;
        for (const std::optional<Finding>& finding :
             {tone, comparison.findInversion(),
              isHum ? std::nullopt : comparison.findLevelDifference().or_else([&] {
                  return comparison.findVaryingLevel(findings);
              })}) {
            if (finding)
                findings.push_back(*finding);
        }
    }
}

} // namespace micmend
