#pragma once

#include "core/classification/Classifier.h"
#include "core/recovery/IterativeRecovery.h"

#include <memory>
#include <optional>
#include <vector>

namespace micmend {

class RepairedRecording;

/// The recovery curves of one segment, with the class probabilities at each iteration.
struct ClipAnalysis {
    Observation observation;
    std::optional<GroundTruth> groundTruth;
    MseCurves curves;
    int selectedIteration = 0; ///< selected by the stopping rule

    // All empty without a classifier.
    std::vector<Index> classifiedChannels;
    Probabilities cleanProbabilities; ///< also empty for a marked fault (no ground truth)
    Probabilities failedProbabilities;
    Probabilities skippedProbabilities;  ///< healthy channels only; requires a per-channel classifier
    Probabilities meanFillProbabilities; ///< only where iteration 0 is not the mean fill
    std::vector<Probabilities> recoveredProbabilities; ///< one per iteration

    /// Returns true if every failed cell has ground truth, i.e. none belongs to a marked fault.
    [[nodiscard]] bool hasFullGroundTruth() const
    {
        return groundTruth && (groundTruth->validMask == observation.failed).all();
    }
};

/// Runs recovery and classification for the GUI, studies and training validation. Not thread-safe: use one
/// instance per thread.
class ClipAnalyzer {
public:
    /// `classifier` may be null.
    ClipAnalyzer(RecoverySettings settings, const ModelPtr& classifier);

    /// `classifier` must not be null.
    void setClassifier(const ModelPtr& classifier) { m_classifier.emplace(classifier); }

    /// `observed` is the observation of the degraded audio of `source`. Calls `visitIteration` with each
    /// estimate. `getRepair` is as for ClassifierFeatureAdapter::setRepair().
    ClipAnalysis analyzeClip(const AnnotatedRecording& source, Observation observed,
                             const IterationVisitor& visitIteration = {},
                             const std::function<std::shared_ptr<const RepairedRecording>()>& getRepair = {});

private:
    RecoverySettings m_settings;
    std::unique_ptr<Recoverer> m_recoverer;
    std::optional<Classifier> m_classifier;
};

} // namespace micmend
