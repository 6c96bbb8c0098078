#pragma once

#include "core/analysis/IterationHistory.h"
#include "core/study/DatasetClassifier.h"
#include "core/study/ModelCompatibility.h"
#include "core/study/StudyPlan.h"

#include <functional>
#include <vector>

namespace micmend {

/// Opens the directory of `request`, or returns the demo data set if that path is empty.
Dataset loadDatasetOrDemo(const DatasetRequest& request);

/// Returns the index of `label` in `classes`, or −1. Falls back to a case-insensitive match.
int findClassIndex(const QStringList& classes, const QString& label);

/// Returns one fault list per channel of `dataset`, in which that channel is dead for the entire clip.
std::vector<Faults> makeDeadChannelSweep(const Dataset& dataset);

/// Evaluates a recovery method, simulated faults and a classifier over a data set.
class Study {
public:
    /// Evaluates the clips of `dataset` that `request.split` holds out.
    Study(const StudyRequest& request, const Dataset& dataset, Shard shard = {});

    /// Takes the result of loadDatasetClassifier() instead of `request.classifier`, so that studies can share
    /// one fit.
    Study(const StudyRequest& request, const Dataset& dataset, DatasetClassifier classifier,
          Shard shard = {});

    /// Takes in-memory models instead of loading those of `request`. `classifier` may be null.
    Study(const StudyRequest& request, const Dataset& dataset, const RecoverySettings& recovery,
          ModelPtr classifier);

    [[nodiscard]] const StudyHeader& getHeader() const { return m_header; }

    /// Receives each new result and the completed fraction (0 to 1). Calls are serialized. May throw to
    /// cancel.
    using ResultCallback = std::function<void(const ClipResultPtr&, double fraction)>;

    /// Evaluates the shard's clips that are not in `completedResults`, in parallel. The order is shuffled, so
    /// that a partial result is an unbiased sample. An unreadable clip yields a result with `errorMessage`
    /// set.
    [[nodiscard]] StudyResult evaluateClips(ClipResults completedResults = {},
                                            const ResultCallback& onResult = {}) const;

    /// Returns every estimate of the clip `clipName`. Throws `Error` if it is not among the study's clips.
    [[nodiscard]] IterationHistory traceClip(const QString& clipName,
                                             const ProgressCallback& progress = ignoreProgress) const;

    /// Returns those of `clipResults` whose audio is unchanged since they were computed. Reads that audio.
    [[nodiscard]] ClipResults filterCurrentResults(ClipResults clipResults) const;

private:
    void initializeHeader(const StudyRequest& request, Shard shard);
    void addModelToHeader(const Model& model);
    [[nodiscard]] ClipResult evaluateClip(Index clipIndex, ClipAnalyzer& analyzer) const;
    [[nodiscard]] QString computeDigest() const;

    Dataset m_dataset;
    StudyPlan m_plan;
    DatasetClassifier m_classifier;
    StudyHeader m_header;
};

} // namespace micmend
