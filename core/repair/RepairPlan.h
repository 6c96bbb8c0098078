#pragma once

#include "core/faults/Fault.h"

namespace micmend {

/// One candidate's result in hold-out validation.
struct RepairCandidate {
    QString algorithm;    ///< empty for no repair
    double expectedSnrDb; ///< over the fault's span

    bool operator==(const RepairCandidate&) const = default;
};

/// How one fault is repaired, and why.
struct RepairPlan {
    /// As given, with the diagnosed kind and the estimated parameters where they were unknown.
    Fault fault;
    QString algorithm = {}; ///< the name of a RepairAlgorithm; empty if the fault is not repaired
    QString reason = {};    ///< translated: why it is not repaired, or only in part; otherwise empty

    /// The algorithm is reconstruction, and the other channels predict little of the waveform.
    bool needsLevelSource = false;

    /// No repair first. Empty if there is no healthy audio to validate on.
    std::vector<RepairCandidate> candidates = {};

    /// Return NaN without validation.
    [[nodiscard]] double getExpectedSnrBeforeDb() const { return getExpectedSnrDb({}); }
    [[nodiscard]] double getExpectedSnrAfterDb() const { return getExpectedSnrDb(algorithm); }
    [[nodiscard]] double getExpectedSnrDb(const QString& candidateName) const
    {
        const auto candidate = std::ranges::find(candidates, candidateName, &RepairCandidate::algorithm);
        return candidate == candidates.end() ? std::numeric_limits<double>::quiet_NaN()
                                             : candidate->expectedSnrDb;
    }
};

} // namespace micmend
