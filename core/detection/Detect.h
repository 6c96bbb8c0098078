#pragma once

#include "core/base/ProgressCallback.h"
#include "core/detection/Finding.h"
#include "core/spatial/Layout.h"

namespace micmend {

struct DetectionOptions {
    /// If given, every channel is known to be a microphone, so one that is silent throughout is a fault.
    std::optional<Layout> layout = std::nullopt;

    /// The channels to check, from 0 and ascending; all if empty. The others are not even compared with.
    std::vector<int> channels = {};
};

struct DetectionReport {
    Findings faults; ///< sorted by start time; includes those that cannot be repaired
    Findings advisories;
    QStringList skippedChecks; ///< one sentence for each check that the recording does not allow
};

/// Checks `recording` block by block, so that its length costs little memory.
DetectionReport inspectRecording(const Recording& recording, const DetectionOptions& options = {},
                                 const ProgressCallback& progress = ignoreProgress);

/// Returns the faults of inspectRecording() that can be repaired.
Findings detectFaults(const Recording& recording, const ProgressCallback& progress = ignoreProgress);

/// Returns `faults`, followed by the parts of the repairable `findings` that they do not cover.
Faults addRepairableFindings(Faults faults, Findings findings);

} // namespace micmend
