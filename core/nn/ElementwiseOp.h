#pragma once

#include "core/nn/ConvWeights.h"

#include <optional>

namespace micmend {

/// Computes `target = norm(activation(source)) + addend` in one pass over a channels-last tensor. Each of the
/// three operations is optional. Buffers are read and written up to one CacheLine past their end.
struct ElementwiseOp {
    std::optional<layer::Activation> activation = std::nullopt;
    FoldedBatchNorm norm = {}; ///< empty, or replicated to a multiple of CacheLine::floatCount values
    const float* source = nullptr;
    const float* addend = nullptr;
    float* target = nullptr;

    /// Processes the elements in `range`, whose start must be a multiple of CacheLine::floatCount.
    void applyToRange(IndexRange range) const;
};

} // namespace micmend
