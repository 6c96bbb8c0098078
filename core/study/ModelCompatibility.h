#pragma once

// Checks whether a model can be scored fairly on a data set.

#include "core/dataset/Dataset.h"
#include "core/models/Model.h"

namespace micmend {

/// Returns a warning if `model` was trained on sessions of `evaluatedSet`. Compares audio content where the
/// model stores fingerprints, so it reads audio.
QStringList getLeakageWarnings(const Model& model, const Dataset& evaluatedSet);

/// Returns warnings about another layout, other nodes, and classes that `model` lacks.
QStringList getMismatchWarnings(const Model& model, const Dataset& evaluatedSet);

/// Returns the leakage warnings, followed by the mismatch warnings.
QStringList getModelWarnings(const Model& model, const Dataset& evaluatedSet);

/// Throws `Error` if `model` was trained on the nodes of `dataset` in another order, or on other nodes of the
/// same data set.
void requireMatchingNodes(const Model& model, const Dataset& dataset);

} // namespace micmend
