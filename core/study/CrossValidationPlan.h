#pragma once

#include "core/dataset/Dataset.h"

#include <QSet>

namespace micmend {

/// Assigns every clip of a data set to one test fold: its published fold or test set if it has one, and
/// otherwise one of five folds that keep sessions whole and balance the classes.
struct CrossValidationPlan {
    std::vector<int> foldByClip; ///< 0-based, parallel to Dataset::clips

    /// The sessions with a test clip in each fold. That fold's model must be fitted on none of them.
    std::vector<QSet<QString>> testSessions;

    /// True if the published folds were replaced, since one of them shares all sessions with the others.
    bool replacesPublishedFolds = false;

    [[nodiscard]] int getFoldCount() const { return static_cast<int>(testSessions.size()); }
};

/// Returns an empty string if `dataset` can be cross-validated. Otherwise returns a message with the numbers
/// of classes and sessions that it has and needs.
QString checkCrossValidationRequirements(const Dataset& dataset);

/// Throws `Error` with the message of checkCrossValidationRequirements().
CrossValidationPlan planCrossValidation(const Dataset& dataset);

/// Returns the labeled clips of `dataset`, in their order. If there are more than `maxClipCount`, returns a
/// deterministic subsample that is balanced over the classes, and over the sessions of each class.
Dataset selectBalancedSample(const Dataset& dataset, Index maxClipCount);

} // namespace micmend
