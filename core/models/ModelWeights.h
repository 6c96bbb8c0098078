#pragma once

#include "core/models/Model.h"

namespace micmend {

/// Removes what PyTorch adds to a state_dict: the name components of DataParallel (`module.`) and
/// torch.compile (`_orig_mod.`), and the `num_batches_tracked` tensors. Throws `Error` if two names coincide.
TensorMap normalizeTensorNames(TensorMap tensors);

/// Throws `Error` unless `model` has exactly the tensors of its architecture, with their shapes and finite
/// values. It may also have `expected_logits`, an exporter's reference output, which no layer reads.
void checkWeights(const Model& model);

} // namespace micmend
