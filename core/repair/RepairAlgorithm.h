#pragma once

#include "core/diagnosis/FaultSegment.h"
#include "core/repair/RepairOptions.h"

namespace micmend {

/// A numeric setting of an algorithm, from which the command line and the GUI build their controls.
struct AlgorithmOption {
    QString name;            ///< the command-line option, without dashes
    const char* displayName; ///< untranslated, as is `description`: pass it to Tr::tr()
    const char* description;
    double defaultValue = 0;
    ValueRange limits;

    [[nodiscard]] double getValue(const AlgorithmValues& values) const
    {
        const auto entry = values.find(name);
        return entry == values.end() ? defaultValue : entry->second;
    }
};

struct AlgorithmSettings {
    AlgorithmValues values;

    /// Optional. Returns a reconstruction of the whole segment with its level corrected.
    std::function<Signal(const Signal&)> adjustLevel = {};
};

struct SegmentRepair {
    Signal samples;   ///< FaultSegment::observed, repaired
    RangeList ranges; ///< the samples that were replaced
};

/// A way to restore one fault's samples. Each is defined by one file in algorithms/.
struct RepairAlgorithm {
    QString name;
    const char* displayName; ///< untranslated, as is `description`: pass it to Tr::tr()
    const char* description;

    /// The kinds for which it is a candidate. If it is forced on another kind, the first is assumed.
    std::vector<FaultKind> kinds;
    std::vector<AlgorithmOption> options = {};

    /// Whether its error is proportional to the predictor's, and not to the signal.
    bool isLimitedByPrediction = false;

    SegmentRepair (*repairSegment)(const FaultSegment& segment, const FaultEstimate& estimate,
                                   const AlgorithmSettings& settings) = nullptr;
};

/// Returns them in order of preference: an earlier one assumes more of the signal to be intact.
const std::vector<RepairAlgorithm>& getRepairAlgorithms();

/// Throws Error if `name` is unknown.
const RepairAlgorithm& getRepairAlgorithm(const QString& name);

/// Throws Error if an algorithm's name or an option's value is invalid.
void checkRepairOptions(const RepairOptions& options);

} // namespace micmend
