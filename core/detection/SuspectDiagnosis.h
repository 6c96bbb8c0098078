#pragma once

#include "core/detection/RecordingScan.h"

namespace micmend {

/// Overlapping symptoms of a change in one channel.
struct Suspect {
    Index channel = 0;
    IndexRange range;
    Symptoms symptoms;

    /// Returns the value of the longest symptom of `type`, or 0 if there is none.
    [[nodiscard]] float getValue(SymptomType type) const
    {
        const Symptoms matches = filterSymptoms(symptoms, channel, {type});
        const auto getLength = [](const Symptom& symptom) { return symptom.range.getLength(); };
        return matches.empty() ? 0 : std::ranges::max(matches, {}, getLength).value;
    }

    [[nodiscard]] bool hasSymptom(SymptomType type) const
    {
        return std::ranges::contains(symptoms, type, &Symptom::type);
    }
};

/// Confirms `suspect` on the audio around it, and names it. Returns one finding, or none if sound explains
/// it.
Findings diagnoseSuspect(const RecordingScan& scan, const Findings& knownFindings, const Suspect& suspect);

} // namespace micmend
