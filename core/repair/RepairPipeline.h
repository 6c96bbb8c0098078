#pragma once

#include "core/detection/Detect.h"
#include "core/faults/FaultInjector.h"
#include "core/recovery/ErrorMetrics.h"
#include "core/recovery/RecoveryPlan.h"
#include "core/repair/RepairSummary.h"

namespace micmend {

/// When log-mel recovery runs, besides where a reconstruction needs its level or a fault is simulated.
enum class FeatureRecoveryUse {
    WhereNeeded,
    ForReport, ///< also for each reconstruction and each fault of unknown kind, to report its MSE
    Always     ///< a fault that it cannot recover is an error
};

struct RepairRequest {
    Faults faults = {};         ///< marked and simulated
    bool detectsFaults = false; ///< also repairs what inspectRecording() finds

    /// The layout, which is estimated if absent, and the channels to process. The others pass through.
    DetectionOptions selection = {};
    RepairOptions options = {};
    RecoveryRequest recovery = {.method = Method::Auto};
    FeatureRecoveryUse featureRecoveryUse = FeatureRecoveryUse::WhereNeeded;
    std::uint64_t seed = defaultFaultSeed;
};

struct RepairResult {
    AnnotatedRecording source; ///< its faults include the detected ones
    DetectionReport detection;
    Layout layout = Layout::Array;
    RepairedRecordingPtr repaired;

    /// Log-mel recovery. `curves` is empty if it did not run.
    RecoveryPlan plan;
    MseCurves curves;
    int selectedIteration = 0;

    QStringList warnings; ///< translated, as are `notes`
    QStringList notes;

    /// Returns all faults, with those that cannot be repaired. It is cheapest after `repaired` was read.
    [[nodiscard]] std::vector<RepairSummary> summarizeFaults() const;
};

/// Returns the callback for one step, given its translated name.
using ProgressFactory = std::function<ProgressCallback(const QString& step)>;

/// Injects, detects and plans as `request` says: all that `recover` does before it saves.
RepairResult runRepair(
    const RecordingPtr& recording, const RepairRequest& request,
    const ProgressFactory& createProgress = [](const QString&) { return ProgressCallback(ignoreProgress); });

} // namespace micmend
