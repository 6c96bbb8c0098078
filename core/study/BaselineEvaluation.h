#pragma once

#include "core/base/ProgressCallback.h"
#include "core/classification/ConfusionMatrix.h"
#include "core/dataset/Dataset.h"
#include "core/models/Model.h"

namespace micmend {

/// Returns the confusion matrix of `classifier` on the unmodified clips of `dataset`, indexed by the
/// classifier's classes. Skips unreadable clips and clips of other classes.
ConfusionMatrix computeBaselineConfusion(const ModelPtr& classifier, const Dataset& dataset,
                                         const ProgressCallback& progress = ignoreProgress);

} // namespace micmend
