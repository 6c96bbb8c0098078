#pragma once

#include "core/training/TorchNetwork.h"
#include "core/training/TrainingExample.h"

#include <span>

namespace micmend {

/// The fields of several examples, stacked along a first axis. A field that they do not have is undefined.
struct TensorBatch {
    at::Tensor input;
    at::Tensor target;
    at::Tensor errorScale;
    at::Tensor clean;
    at::Tensor labels;
    at::Tensor pairGainDb;  ///< examples × 1 × 1 × 1
    Index labeledCount = 0; ///< of the whole batch, also in a part of it

    /// Stacks `examples` in host memory, pinned if the training device is a GPU. Safe on any thread.
    static TensorBatch stackExamples(std::span<const TrainingExample> examples);

    /// Returns the examples in `range` on the training device, without waiting for the copy.
    [[nodiscard]] TensorBatch copyToDevice(IndexRange range) const;

    [[nodiscard]] Index getSize() const { return input.size(0); }
};

} // namespace micmend
