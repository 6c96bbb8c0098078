// Joins the symptoms of changes into suspects, and has each diagnosed.

#include "core/detection/SuspectDiagnosis.h"

namespace micmend {
namespace {

constexpr double maxSymptomGapSeconds = 0.5;
constexpr double minToneSeconds = 0.85; ///< a shorter one is more likely a note

/// Orders the suspects so that a fault precedes its side effects on other channels.
float getPriority(const Suspect& suspect)
{
    using enum SymptomType;
    return suspect.getValue(Relation) +
           (suspect.hasSymptom(Offset) || suspect.hasSymptom(SteadyNoise) ? 2.0F : 0) +
           (suspect.hasSymptom(Tone) ? 1.0F : 0);
}

/// Returns whether `suspect` is weak and another channel clips meanwhile, as when a source is very close.
bool isNearOverload(const RecordingScan& scan, const Suspect& suspect)
{
    const auto isWeakRelation = [](const Symptom& symptom) {
        return symptom.type == SymptomType::Relation && symptom.value < 2.5F;
    };
    return std::ranges::all_of(suspect.symptoms, isWeakRelation) &&
           std::ranges::any_of(scan.symptoms, [&](const Symptom& symptom) {
               return symptom.type == SymptomType::Plateau && symptom.channel != suspect.channel &&
                      suspect.range.containsIndex(symptom.range.begin);
           });
}

/// Adds `suspect` to `suspects`, joined with those that overlap it by half of the shorter range. Symptoms of
/// different types that merely follow each other have different causes, so one must not extend the other.
void addSuspect(Suspect suspect, std::vector<Suspect>& suspects)
{
    const auto isConcurrent = [&](const Suspect& other) {
        return other.channel == suspect.channel &&
               2 * other.range.getIntersection(suspect.range).getLength() >=
                   std::min(other.range.getLength(), suspect.range.getLength());
    };
    for (auto other = std::ranges::find_if(suspects, isConcurrent); other != suspects.end();
         other = std::ranges::find_if(suspects, isConcurrent)) {
        suspect.symptoms.append_range(other->symptoms);
        suspect.range = getBoundingRange(getSymptomRanges(suspect.symptoms));
        suspects.erase(other);
    }
    suspects.push_back(std::move(suspect));
}

std::vector<Suspect> collectSuspects(const RecordingScan& scan)
{
    using enum SymptomType;
    std::vector<Suspect> suspects;
    for (Index channel = 0; channel < scan.recording.channels(); ++channel) {
        for (const SymptomType type : {Offset, Tone, Relation, LowLevel, SteadyNoise}) {
            // What lasts throughout is no change.
            const Symptoms symptoms = filterSymptoms(scan.symptoms, channel, {type});
            if (scan.isPersistent(getSymptomRanges(symptoms)))
                continue;
            for (Symptoms& group : groupSymptoms(symptoms, scan.countSamples(maxSymptomGapSeconds)))
                addSuspect({channel, getBoundingRange(getSymptomRanges(group)), std::move(group)}, suspects);
        }
    }
    std::erase_if(suspects, [&](const Suspect& suspect) {
        const bool isNote =
            suspect.range.getLength() < scan.countSamples(minToneSeconds) &&
            std::ranges::all_of(
                suspect.symptoms, [](const Symptom& symptom) { return symptom.type == Tone; });
        return isNote || scan.isPersistent({suspect.range});
    });
    std::ranges::stable_sort(suspects, std::greater{}, getPriority);
    return suspects;
}

} // namespace

void addChange(Finding change, Findings& findings)
{
    // Switching leaves clicks and gaps at the edges, and a channel that is nearly silent repeats values.
    constexpr double toleranceSeconds = 0.3;
    const bool isAdditive = change.kind == FaultKind::Hum || change.kind == FaultKind::Rumble ||
                            change.kind == FaultKind::DcOffset;
    std::erase_if(findings, [&](const Finding& finding) {
        const bool isAtEdge =
            finding.end < change.start + toleranceSeconds || finding.start > change.end - toleranceSeconds;
        return change.status == FindingStatus::Repairable && finding.channel == change.channel &&
               (finding.kind == FaultKind::Click ||
                (finding.kind == FaultKind::Dropout && change.kind != FaultKind::Polarity)) &&
               finding.start > change.start - toleranceSeconds &&
               finding.end < change.end + toleranceSeconds && (isAtEdge || !isAdditive);
    });
    findings.push_back(std::move(change));
}

void diagnoseChanges(const RecordingScan& scan, Findings& findings, const ProgressCallback& progress)
{
    // Each suspect is judged with the earlier findings masked, so that it is not blamed for them.
    const std::vector<Suspect> suspects = collectSuspects(scan);
    for (std::size_t index = 0; index < suspects.size(); ++index) {
        if (isNearOverload(scan, suspects[index]))
            continue;
        for (Finding& finding : diagnoseSuspect(scan, findings, suspects[index]))
            addChange(std::move(finding), findings);
        progress(static_cast<double>(index + 1) / static_cast<double>(suspects.size()));
    }
}

} // namespace micmend
