#pragma once

#include "core/faults/Fault.h"

#include <QJsonArray>

namespace micmend {

enum class FindingStatus {
    Repairable,
    Unrepairable, ///< the signal is lost on every channel
    Advisory      ///< possibly intended, or on an ambiguous channel; never repaired by default
};

/// A detected fault, or an advisory. An advisory's `kind` is the fault that it would be if unintended.
struct Finding {
    int channel = 0;
    FaultKind kind = FaultKind::Dead;
    double start = 0; ///< seconds
    double end = 0;
    QString reason; ///< the measurements, as text
    FindingStatus status = FindingStatus::Repairable;
    FaultParameters parameters = {};
    std::vector<IndexRange> ranges = {}; ///< as in Fault

    /// Returns a marked fault with `reason` as its note.
    [[nodiscard]] Fault fault() const
    {
        return {.channel = channel,
                .start = start,
                .end = end,
                .kind = kind,
                .note = reason,
                .parameters = parameters,
                .ranges = ranges};
    }

    bool operator==(const Finding&) const = default;
};

using Findings = std::vector<Finding>;

QJsonArray toJson(const Findings& findings);
Findings readFindingsFromJson(const QJsonValue& json);

/// Returns the parts of `findings` that `knownFaults` do not cover.
Findings subtractKnownFaults(Findings findings, const Faults& knownFaults);

} // namespace micmend
