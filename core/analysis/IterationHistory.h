#pragma once

#include "core/analysis/ClipAnalysis.h"

#include <map>
#include <memory>
#include <vector>

namespace micmend {

class SharedRepair;

/// A ClipAnalysis that also stores the estimate of every iteration and the settings that produced it.
struct IterationHistory : ClipAnalysis {
    AnnotatedRecording source;
    RecoverySettings settings;
    ModelPtr classifier;
    std::map<Index, std::vector<FeatureMatrix>> estimates; ///< by failed channel; one per iteration
    bool isOutOfDistribution =
        false; ///< the classifier has an input distribution, and it rejects the segment

    /// The repair of the whole recording, which the histories of its segments share.
    std::shared_ptr<SharedRepair> repair = nullptr;

    [[nodiscard]] int getLastIteration() const { return static_cast<int>(curves.residualMse.size()) - 1; }

    /// Returns the estimate of `channel` at `iteration`, or the observed features if the channel is healthy.
    [[nodiscard]] FeatureMatrix getChannelEstimate(Index channel, int iteration) const;

    /// Returns the features of all channels at `iteration`.
    [[nodiscard]] FeatureTensor getEstimate(int iteration) const;

    /// Returns a header row with units, then one row per iteration with its MSEs and predicted class.
    [[nodiscard]] std::vector<QStringList> getTableRows(bool showsGroundTruth = true) const;

    /// Returns one line per model: its name and training data.
    [[nodiscard]] QStringList getProvenance() const;
};

/// Returns the settings planned for the entire recording, or default settings if no fault overlaps `frames`.
/// An entry of `studyFits` replaces the fit of the requested method.
RecoverySettings resolveSegmentSettings(const RecoveryRequest& request, Layout layout,
                                        const AnnotatedRecording& source, IndexRange frames,
                                        const MethodFits& studyFits,
                                        const ProgressCallback& progress = ignoreProgress);

IterationHistory traceRecovery(const AnnotatedRecording& source, IndexRange frames,
                               const RecoverySettings& settings, const ModelPtr& classifier,
                               const ProgressCallback& progress = ignoreProgress);

/// Overload for a segment whose `observation` is already computed. If `repair` is not null, a classifier with
/// its own features reads that audio, as the player does.
IterationHistory traceRecovery(const AnnotatedRecording& source, const Observation& observation,
                               const RecoverySettings& settings, const ModelPtr& classifier,
                               const ProgressCallback& progress = ignoreProgress,
                               const std::shared_ptr<SharedRepair>& repair = nullptr);

} // namespace micmend
