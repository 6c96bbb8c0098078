#pragma once

#include "core/training/TrainingExample.h"

namespace micmend {

/// Returns LibTorch's output for `input`: the reference against which InferenceSession is tested.
FeatureTensor computeReferenceOutput(const Graph& graph, const TensorMap& weights, const FeatureTensor& input,
                                     bool isTraining = false);

/// Returns the names of the tensors of `model` that get a nonzero gradient from the loss on `example`.
QStringList findTensorsWithGradient(const TrainingExample& example, const Model& model);

} // namespace micmend
