#pragma once

#include "core/base/ProgressCallback.h"
#include "core/dataset/Dataset.h"
#include "core/models/Model.h"

namespace micmend {

/// Evaluates `model` on `validation` with InferenceSession and stores the metrics in its card. For an
/// autoencoder, also selects the stopping rule that performs best with each of up to four channels simulated
/// as dead: by the macro F1 of `classifier`, or by true MSE if `classifier` is null.
void validateModel(Model& model, const Dataset& validation, const ModelPtr& classifier,
                   const ProgressCallback& progress);

} // namespace micmend
