#pragma once

#include "core/nn/Graph.h"

namespace micmend {

/// Inference-time batch norm as a per-channel affine map: `gain * x + offset`.
struct FoldedBatchNorm {
    Eigen::ArrayXf gain;
    Eigen::ArrayXf offset;
};

/// The weights and bias of a convolution, with transforms that fold an adjacent layer into them.
struct ConvWeights {
    Size2d kernel;
    FeatureMatrix weights; ///< outputs × (inputs, bands, frames), as in PyTorch
    Eigen::ArrayXf bias;

    [[nodiscard]] Index getOutputCount() const { return weights.rows(); }
    [[nodiscard]] Index getInputCount() const { return weights.cols() / (kernel.bands * kernel.frames); }

    [[nodiscard]] ConvWeights foldBatchNorm(const FoldedBatchNorm& norm) const;

    /// Folds a preceding 2×2 nearest-neighbor upsampling into a 3×3 kernel. The result reads the tensor
    /// before upsampling and has four groups of output channels, one per sub-pixel phase, in row-major order.
    [[nodiscard]] ConvWeights foldUpsampling() const;
};

} // namespace micmend
