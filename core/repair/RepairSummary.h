#pragma once

#include "core/detection/Finding.h"
#include "core/repair/RepairedRecording.h"

namespace micmend {

/// What is reported about one fault.
struct RepairSummary {
    RepairPlan plan;
    double end = 0; ///< seconds, within the recording
    double modifiedSeconds = 0;
};

/// Returns one summary per plan. This repairs what has not yet been read.
std::vector<RepairSummary> summarizeRepairs(const RepairedRecording& repaired);

/// Returns a summary without an algorithm for each of `findings` that cannot be repaired.
std::vector<RepairSummary> summarizeUnrepairableFaults(const Findings& findings);

/// Returns the `faults` of `recover --json`.
QJsonArray serializeRepairs(const std::vector<RepairSummary>& summaries);

} // namespace micmend
