#pragma once

#include "core/classification/ConfusionMatrix.h"
#include "core/study/DatasetClassifier.h"
#include "core/study/StudyResult.h"

#include <array>

namespace micmend {

struct ComparedClassifier {
    QString name;

    /// Clean, unrecovered, and recovered with the stopping rule. Indexed by ClassifierComparison::classes.
    std::array<ConfusionMatrix, 3> confusions;
};

struct ClassifierComparison {
    QStringList classes; ///< the data set's, then one for all others if a classifier has others
    std::vector<ComparedClassifier> classifiers;
    QStringList notes; ///< the clips, faults and method; then omitted classifiers and warnings
};

/// Runs the study `request` with each of the classifiers `selectors`, on a balanced sample of at most 500 of
/// its labeled test clips. Omits, with a note, a classifier that has none of the classes or cannot be run.
/// Calls `onResult` after each classifier.
void compareClassifiers(StudyRequest request, const Dataset& dataset, const QStringList& selectors,
                        const FitOptions& fitOptions,
                        const std::function<void(const ClassifierComparison&)>& onResult,
                        const ProgressCallback& progress = ignoreProgress);

} // namespace micmend
