#pragma once

#include "core/models/Model.h"
#include "core/training/FeatureCache.h"

namespace micmend {

/// Returns He-initialized weights, with zero biases and the last layer scaled by 0.1.
TensorMap initializeWeights(const Graph& graph, std::uint64_t seed);

/// Adds randomly initialized regression weights if the architecture has that branch and `model` lacks them.
void addRegressionBranch(Model& model, std::uint64_t seed);

/// Sets the classes of `model` and reinitializes its last layer, for fine-tuning.
void replaceClasses(Model& model, const QStringList& classes, std::uint64_t seed);

/// Returns an untrained model whose normalization is estimated from the clips of `training`.
Model createModel(const Architecture& architecture, const Dataset& training, FeatureCache& features,
                  std::uint64_t seed);

} // namespace micmend
