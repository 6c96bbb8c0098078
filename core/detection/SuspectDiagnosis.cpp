#include "core/detection/SuspectDiagnosis.h"

#include "core/base/Tr.h"
#include "core/detection/ChangeDescription.h"
#include "core/detection/LevelComparison.h"
#include "core/diagnosis/EstimatorSupport.h"
#include "core/diagnosis/ToneFit.h"
#include "core/dsp/Quantile.h"

namespace micmend {
namespace {

constexpr double marginSeconds = 0.25;
constexpr double edgeToleranceSeconds = 0.02;

/// Returns whether `estimate` is of a kind that no sound resembles.
bool isElectrical(const FaultEstimate& estimate)
{
    return estimate.kind == FaultKind::DcOffset || (estimate.kind == FaultKind::Hum && isMainsHum(estimate));
}

class SuspectDiagnosis {
public:
    SuspectDiagnosis(const RecordingScan& scan, const Findings& knownFindings, const Suspect& suspect)
        : m_scan(scan), m_suspect(suspect), m_channel(suspect.channel),
          m_local(scan, knownFindings, computeSearchRange(scan, suspect)),
          m_references(m_local.filterHealthyChannels(scan.profile.getPeers(m_channel)))
    {
    }

    Findings diagnoseChange()
    {
        if (m_local.filterHealthyChannels({m_channel}).empty() && !m_suspect.hasSymptom(SymptomType::Tone))
            return {};
        if (!m_scan.profile.isInCompactArray(m_channel) || m_references.empty())
            return diagnoseDistantChannel();
        return m_references.size() == 1 ? diagnosePair() : diagnoseArrayChannel();
    }

private:
    static IndexRange computeSearchRange(const RecordingScan& scan, const Suspect& suspect)
    {
        // The ranges of tones and offsets are generous or exact already.
        const bool isLocated =
            suspect.hasSymptom(SymptomType::Tone) || suspect.hasSymptom(SymptomType::Offset);
        return suspect.range.getExpandedRange(scan.countSamples(isLocated ? 0.1 : marginSeconds));
    }

    [[nodiscard]] Findings createFindings(const FaultSegment& segment, const FaultEstimate& estimate,
                                          FindingStatus status = FindingStatus::Repairable) const
    {
        IndexRange range = m_local.convertToRecordingRange(getBoundingRange(estimate.ranges));
        // A fade began where its line meets 0 dB, long before it was evident.
        if (const std::optional<double> endGain = estimate.parameters.endGainDb;
            endGain && *estimate.parameters.gainDb / *endGain > 0) {
            const double fraction = *estimate.parameters.gainDb / (*endGain - *estimate.parameters.gainDb);
            if (fraction > 0 && getBoundingRange(estimate.ranges).begin == segment.span.begin)
                range.begin -=
                    std::llround(std::min(fraction, 0.5) * static_cast<double>(sumLengths(estimate.ranges)));
        }
        // The margin lets repair find the edges again with a better predictor.
        Finding finding = m_scan.createFinding(
            segment.channel, estimate.kind, range.getExpandedRange(m_scan.countSamples(edgeToleranceSeconds)),
            describeEstimate(segment, estimate), status);
        finding.parameters = estimate.parameters;
        return {finding};
    }

    /// Returns the misfit of the best reference, as the remaining ones predict it.
    [[nodiscard]] double computeControlMisfit() const
    {
        const FaultSegment control =
            m_local.createSegment(m_references.front(), {m_references.begin() + 1, m_references.end()});
        return computeMisfit(control, control.observed);
    }

    [[nodiscard]] Findings diagnoseArrayChannel() const
    {
        const FaultSegment segment = m_local.createSegment(m_channel, m_references);
        const OptionalEstimate estimate = estimateSuspect(segment);
        if (!estimate || !isSubstantial(segment, *estimate))
            return {};
        if (estimate->kind == FaultKind::DcOffset || estimate->kind == FaultKind::Hum)
            return createFindings(segment, *estimate);

        // Where the other channels no longer predict each other either, the sound field has changed. Noise
        // explains anything, so it needs more evidence than a specific model.
        const bool isNoise = estimate->kind == FaultKind::Noise || estimate->kind == FaultKind::Rumble;
        const bool isEvident = m_suspect.getValue(SymptomType::Relation) > 1.8F ||
                               m_suspect.hasSymptom(SymptomType::SteadyNoise) ||
                               m_suspect.hasSymptom(SymptomType::LowLevel);
        const double maxNoiseRatio = isEvident ? 0.35 : 0.08;
        if (computeControlMisfit() >
            (isNoise ? maxNoiseRatio : 0.5) * computeMisfit(segment, segment.observed))
            return {};
        // The relation of a channel that differs from the rest anyway, as a lavalier does, depends on the
        // talker.
        const float floorDifference =
            subtractOtherChannels(LevelComparison(m_local, 0).outsideFloors, m_channel).mean();
        return createFindings(segment, *estimate,
                              std::abs(floorDifference) > 9 ? FindingStatus::Advisory
                                                            : FindingStatus::Repairable);
    }

    /// Between two channels, only a change of the noise floor or a symptom of its own identifies the faulty
    /// one.
    [[nodiscard]] Findings diagnosePair() const
    {
        const Index other = m_references.front();
        const LevelComparison levels(m_local, m_scan.countSamples(2 * marginSeconds));
        const Signal weights =
            (levels.computeFloorChange(m_channel) - levels.computeFloorChange(other)).square();
        const auto computeChange = [&](Index channel) {
            return std::sqrt((levels.computeFloorChange(channel).square() * weights).sum() /
                             (weights.sum() + 1e-9F));
        };
        const auto isBlamed = [&](Index channel, Index partner) {
            return computeChange(channel) > std::max(4.0F, 2 * computeChange(partner));
        };
        const bool hasOwnSymptom = m_suspect.hasSymptom(SymptomType::Offset) ||
                                   m_suspect.hasSymptom(SymptomType::Tone) ||
                                   m_suspect.hasSymptom(SymptomType::SteadyNoise);
        const bool isOtherBlamed = !hasOwnSymptom && isBlamed(other, m_channel);
        const FaultSegment segment = isOtherBlamed ? m_local.createSegment(other, {m_channel})
                                                   : m_local.createSegment(m_channel, {other});
        const OptionalEstimate estimate = estimateSuspect(segment);
        if (!estimate || !isSubstantial(segment, *estimate))
            return {};
        // Two microphones of one kind, side by side, have similar spectra.
        const bool isMatched =
            computeRms(levels.outsideFloors.col(m_channel) - levels.outsideFloors.col(other)) < 4.5F;
        const bool isSound =
            estimate->kind == FaultKind::Noise && !m_suspect.hasSymptom(SymptomType::SteadyNoise);
        if (isElectrical(*estimate) ||
            (isMatched && !isSound && (hasOwnSymptom || isOtherBlamed || isBlamed(m_channel, other))))
            return createFindings(segment, *estimate);
        // A short delay or an unexplained difference is what a source that moves causes.
        if (estimate->kind == FaultKind::Noise ||
            (estimate->kind == FaultKind::Delay && std::abs(*estimate->parameters.durationSeconds) < 0.002))
            return {};
        Findings findings = createFindings(segment, *estimate, FindingStatus::Advisory);
        findings.front().reason += ' ' + Tr::tr("Either this channel or channel %1 may have changed.")
                                             .arg(m_scan.getChannelNumber(isOtherBlamed ? m_channel : other));
        return findings;
    }

    /// Between distant microphones, a source near one of them explains any louder sound.
    [[nodiscard]] Findings diagnoseDistantChannel() const
    {
        if (m_suspect.hasSymptom(SymptomType::Offset) || m_suspect.hasSymptom(SymptomType::Tone)) {
            const FaultSegment segment = m_local.createSegment(m_channel, m_references);
            const OptionalEstimate estimate =
                m_suspect.hasSymptom(SymptomType::Offset) ? estimateDcOffset(segment) : estimateHum(segment);
            if (estimate && isSubstantial(segment, *estimate) &&
                (estimate->kind != FaultKind::Hum || !m_references.empty() || isMainsHum(*estimate)))
                return createFindings(segment, *estimate);
        }
        if (!m_suspect.hasSymptom(SymptomType::LowLevel) && !m_suspect.hasSymptom(SymptomType::SteadyNoise) &&
            !m_suspect.hasSymptom(SymptomType::Relation))
            return {};
        const LevelComparison levels(m_local, m_scan.countSamples(2 * marginSeconds));
        const Signal floorDifferences = subtractOtherChannels(levels.outsideFloors, m_channel);
        const Signal changes = subtractOtherChannels(levels.insideFloors - levels.outsideFloors, m_channel);
        const bool isMicrophone = m_scan.layout || computeRms(floorDifferences) < 3 ||
                                  !m_references.empty() ||
                                  m_scan.profile.correlations.col(m_channel).maxCoeff() > 0.6F;
        if (!isMicrophone)
            return {};
        const auto createFinding = [&](FaultKind kind, const QString& reason) -> Findings {
            return {m_scan.createFinding(m_channel, kind,
                                         m_suspect.range.getExpandedRange(m_scan.countSamples(0.1)), reason)};
        };
        if (m_suspect.hasSymptom(SymptomType::SteadyNoise))
            return createFinding(FaultKind::Noise,
                                 Tr::tr("Steady noise, with a spectrum %1 dB RMS from the other channels’.")
                                     .arg(m_suspect.getValue(SymptomType::SteadyNoise), 0, 'f', 1));
        if (m_suspect.hasSymptom(SymptomType::LowLevel) && changes.mean() < -5) {
            const bool isUnresponsive = levels.fluctuations[m_channel] < 0.5F &&
                                        computeMedianOfOthers(levels.fluctuations, m_channel) > 2 &&
                                        changes.mean() < -20;
            const bool isMuffled = changes.head(3).mean() > -4 && changes.tail(3).mean() < -10;
            const FaultKind lossKind = isMuffled ? FaultKind::Lowpass : FaultKind::Gain;
            return createFinding(isUnresponsive ? FaultKind::Dead : lossKind,
                                 Tr::tr("The level is %1 dB below the other channels’, in quiet moments too.")
                                     .arg(m_suspect.getValue(SymptomType::LowLevel), 0, 'f', 1));
        }
        return diagnoseSpacedChannel();
    }

    /// Between spaced microphones that are still coherent, a specific model or very strong evidence is
    /// required.
    [[nodiscard]] Findings diagnoseSpacedChannel() const
    {
        if (m_references.size() < 2 || !m_suspect.hasSymptom(SymptomType::Relation))
            return {};
        const FaultSegment segment = m_local.createSegment(m_channel, m_references);
        const OptionalEstimate estimate = diagnoseFault(segment);
        const bool isEvident = estimate && (estimate->kind == FaultKind::Polarity ||
                                            m_suspect.getValue(SymptomType::Relation) > 1.7F);
        return isEvident && isSubstantial(segment, *estimate) ? createFindings(segment, *estimate)
                                                              : Findings();
    }

    [[nodiscard]] OptionalEstimate estimateSuspect(const FaultSegment& segment) const
    {
        if (m_suspect.hasSymptom(SymptomType::Offset))
            return estimateDcOffset(segment);
        // A tone changes few bins, so the general diagnosis may find the span healthy.
        const bool isOnlyTonal = !m_suspect.hasSymptom(SymptomType::Relation) &&
                                 !m_suspect.hasSymptom(SymptomType::LowLevel) &&
                                 !m_suspect.hasSymptom(SymptomType::SteadyNoise);
        OptionalEstimate estimate = isOnlyTonal ? std::nullopt : diagnoseFault(segment);
        // A few lost samples may be only a side effect of a distortion.
        if (estimate && (estimate->kind == FaultKind::Dropout || estimate->kind == FaultKind::Clip) &&
            computeMisfit(segment, estimate->corrected) > 0.8 * computeMisfit(segment, segment.observed))
            estimate = estimateNoise(segment);
        if (!m_suspect.hasSymptom(SymptomType::Tone) || (estimate && estimate->kind != FaultKind::Noise))
            return estimate;
        const OptionalEstimate hum = estimateHum(segment);
        const bool isHum =
            hum && (!estimate || m_suspect.getValue(SymptomType::Relation) < 2.5F ||
                    hum->parameters.levelDb > estimate->parameters.levelDb.value_or(INFINITY) - 3);
        return isHum ? hum : estimate;
    }

    /// Returns whether `estimate` exceeds what a sound field does to a healthy microphone.
    [[nodiscard]] bool isSubstantial(const FaultSegment& segment, const FaultEstimate& estimate) const
    {
        const FaultParameters& parameters = estimate.parameters;
        if (estimate.kind == FaultKind::Gain)
            return std::abs(measureGainDb(segment, estimate)) > 3;
        if (estimate.kind == FaultKind::Hum) {
            // A node of a standing wave can spare the other microphones one tone, but hardly many harmonics.
            const int indicationCount =
                (isMainsHum(estimate) ? 1 : 0) + (parameters.harmonicCount > 2 ? 1 : 0);
            return parameters.levelDb > -20 &&
                   measureToneExclusiveness(estimate) > std::array{10, 4, 0}.at(indicationCount);
        }
        if (estimate.kind == FaultKind::Noise || estimate.kind == FaultKind::Rumble)
            return parameters.levelDb.value_or(0) > -20;
        return true;
    }

    /// Returns the tone's amplitude over the highest in any other channel.
    [[nodiscard]] double measureToneExclusiveness(const FaultEstimate& estimate) const
    {
        const MaskedAudio& audio = m_local.getAudio();
        const IndexRange range = getBoundingRange(estimate.ranges);
        const Index blockCount = std::max<Index>(1, range.getLength() / m_scan.countSamples(0.5));
        Eigen::ArrayXd amplitudes = Eigen::ArrayXd::NullaryExpr(audio.samples.cols(), [&](Index channel) {
            const Signal centered = audio.samples.col(channel) - audio.samples.col(channel).mean();
            return computeQuantile(demodulateSignal(centered, range,
                                                    *estimate.parameters.frequencyHz / audio.sampleRate,
                                                    blockCount)
                                       .abs()
                                       .eval(),
                                   0.5);
        });
        const double own = std::exchange(amplitudes[m_channel], 0);
        return own / (amplitudes.maxCoeff() + 1e-12);
    }

    const RecordingScan& m_scan;
    const Suspect& m_suspect;
    Index m_channel;
    LocalAudio m_local;
    std::vector<Index> m_references;
};

} // namespace

Findings diagnoseSuspect(const RecordingScan& scan, const Findings& knownFindings, const Suspect& suspect)
{
    return SuspectDiagnosis(scan, knownFindings, suspect).diagnoseChange();
}

} // namespace micmend
