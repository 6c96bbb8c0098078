#pragma once

#include "core/classification/Classifier.h"
#include "core/dataset/DatasetSplit.h"
#include "core/faults/FaultInjector.h"
#include "core/recovery/ErrorMetrics.h"
#include "core/recovery/Recoverer.h"

#include <cstdint>
#include <functional>
#include <memory>
#include <vector>

namespace micmend {

/// The user-specified parameters of a study.
struct StudyRequest {
    DatasetRequest data; ///< an empty directory selects the built-in demo data set
    TestSplit split = TestSplit::None;
    Faults faults;
    std::uint64_t seed = defaultFaultSeed;
    RecoveryRequest recovery;
    QString classifier = defaultClassifier; ///< a name or a file path; empty for the data set's default

    /// Calls `transformPath` on every non-empty path.
    void transformPaths(const std::function<void(QString&)>& transformPath);

    bool operator==(const StudyRequest&) const = default;
};

/// Selects every `count`th clip, starting at the 1-based position `index`.
struct Shard {
    int index = 1;
    int count = 1;

    [[nodiscard]] bool containsClip(Index clipIndex) const { return clipIndex % count == index - 1; }
    bool operator==(const Shard&) const = default;
};

/// Parses `text` as `I/N`. Throws `Error` unless 1 ≤ I ≤ N.
Shard parseShard(const QString& text);

/// The metadata of a study, available before it runs.
struct StudyHeader {
    StudyRequest request;
    DatasetProvenance provenance;
    QStringList classes;          ///< the classifier's, then any others of the data set
    Index clipCount = 0;          ///< total over all shards
    Method method = Method::Mean; ///< as requested, or as selected by hold-out validation
    int iterationCount = 0;
    StoppingRule stoppingRule;
    QStringList models; ///< one line per model: name and training data
    QStringList warnings;
    QString digest; ///< SHA-1 of the audio, settings and weights; independent of file paths
    Shard shard;
    QStringList leakageWarnings = {}; ///< those of `warnings` that every export of a score must include

    /// Throws `Error` if the confusion matrices of all iterations would exceed 10⁹ cells. The same limit
    /// applies before a study runs and when it is opened.
    void checkClassCount() const;
};

/// The result for one clip. Labels and predictions are indices into StudyHeader::classes, or −1 if absent.
struct ClipResult {
    Index clipIndex = 0; ///< index into the study's clips
    QString name;
    QString session;
    int labelIndex = -1;
    int cleanPrediction = -1;
    int failedPrediction = -1;
    int skippedPrediction = -1;            ///< healthy channels only; requires a per-channel classifier
    std::vector<int> recoveredPredictions; ///< one per iteration
    MseCurves curves;
    double maxDelaySeconds = 0; ///< the largest delay removed by time alignment
    bool isMismatched = false;
    QStringList notices = {};      ///< warnings from reading the clip's files
    QString errorMessage;          ///< empty if the clip was scored
    int meanFillPrediction = -1;   ///< only where iteration 0 is not the mean fill
    bool hasDeadReference = false; ///< the channel with the simulated fault was dead; the true MSE is NaN
    std::uint64_t audioHash = 0;   ///< see computeAudioHash(); 0 for a clip without files

    /// The probability of the true class per iteration. Empty without a label, and in the studies of 0.1.0.
    std::vector<float> labelProbabilities = {};
};

using ClipResultPtr = std::shared_ptr<const ClipResult>;
using ClipResults = std::vector<ClipResultPtr>;

/// A complete or partial study. `clipResults` is sorted by clip index.
struct StudyResult {
    StudyHeader header;
    ClipResults clipResults;

    /// Returns the clip results whose `errorMessage` is empty.
    [[nodiscard]] ClipResults getScoredResults() const;
    [[nodiscard]] bool isComplete() const { return std::ssize(clipResults) == header.clipCount; }

    /// Returns messages about unreadable clips, irregular files, and time-aligned or mismatched nodes.
    [[nodiscard]] QStringList collectNotices() const;

    /// Throws `Error` with the first clip's `errorMessage` if no clip was scored.
    void requireScores() const;

    void sortClipResults();
};

} // namespace micmend
