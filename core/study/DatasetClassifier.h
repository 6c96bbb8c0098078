#pragma once

#include "core/base/ProgressCallback.h"
#include "core/models/Model.h"
#include "core/study/RecordingLocator.h"

#include <QHash>

#include <map>

namespace micmend {

/// The time and memory of a fit grow with the cube and the square of its clip count.
inline constexpr Index defaultMaxFitClipCount = 3000;

struct FitOptions {
    Index maxClipCount = defaultMaxFitClipCount; ///< a larger data set is subsampled
    QString cacheDirectory = {};                 ///< stores the most recent fits; empty for no cache
};

/// The classifier for the clips of one data set: a stored model, or one kernel-ridge model per fold.
struct DatasetClassifier {
    ModelPtr model; ///< if cross-validated, it is fitted on all folds and must score none of their clips
    QString selector = {};     ///< a classifier's name or a file path
    QStringList warnings = {}; ///< about the selection and the fit

    // Empty unless cross-validated.
    std::vector<ModelPtr> foldModels = {};
    QHash<QString, int> foldByClipName = {};
    std::map<QDateTime, int> foldByStartTime = {};
    QString digest = {}; ///< of the fit's inputs; independent of paths and of rounding

    [[nodiscard]] bool isCrossValidated() const { return !foldModels.empty(); }

    /// Returns a model that was not fitted on the session of the clip `clipName`.
    [[nodiscard]] const ModelPtr& getModelForClip(const QString& clipName) const;

    /// Like getModelForClip(). For a continuous segment, uses the clip nearest to the center of `frames`.
    [[nodiscard]] const ModelPtr& getModelForSegment(const RecordingLocator& locator,
                                                     IndexRange frames) const;

    /// Returns the model's name and training data, with the folds and any subsample.
    [[nodiscard]] QString formatProvenance() const;
};

/// Returns true if `dataset` has labels, and is not the simulated home with the bundled models' classes.
bool needsFittedClassifier(const Dataset& dataset);

/// Returns kernel-ridge if `dataset` needs a fitted classifier and can be cross-validated, else convmixer.
QString selectDefaultClassifier(const Dataset& dataset);

/// Loads the classifier `selector`, or fits it on `dataset` if it is kernel-ridge. An empty `selector` is the
/// default classifier. With a cache, waits for any other thread or process that fits the same clips.
DatasetClassifier loadDatasetClassifier(const QString& selector, const Dataset& dataset,
                                        const FitOptions& options = {},
                                        const ProgressCallback& progress = ignoreProgress);

} // namespace micmend
