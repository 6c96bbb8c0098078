#pragma once

#include "core/base/ProgressCallback.h"
#include "core/models/Model.h"
#include "core/study/CrossValidationPlan.h"

namespace micmend {

/// Fits one kernel-ridge model per fold of `plan`, followed by one on all of `sample`, whose card has the
/// cross-validated scores. `plan` is that of `dataset`, and `sample` holds labeled clips of it. Unreadable
/// clips are skipped and listed in the card. Throws `Error` if a fold has no readable training clip.
std::vector<ModelPtr> fitKernelRidgeModels(const Dataset& dataset, const CrossValidationPlan& plan,
                                           const Dataset& sample, const ProgressCallback& progress);

/// Returns warnings about the clips and classes that the fit of `model`, the last of those models, lacked.
QStringList getFitWarnings(const Model& model);

} // namespace micmend
