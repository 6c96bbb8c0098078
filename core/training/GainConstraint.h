#pragma once

#include "core/models/Model.h"
#include "core/training/TorchNetwork.h"

namespace micmend {

/// Makes a network exactly invariant to the gain of its input. A gain adds the same dB to every cell, so it
/// has no effect on kernels that are orthogonal to that offset.
class GainConstraint {
public:
    /// The first layer of `network` must be a convolution without padding, whose kernels span all bands.
    GainConstraint(const TorchNetwork& network, const FeatureNormalization& normalization);

    /// Removes the component along the offset from each kernel of the first layer.
    void projectWeights();

private:
    at::Tensor m_weights;   ///< outputs × 1 × bands × frames, shared with the network
    at::Tensor m_direction; ///< bands × frames, of unit norm: the offset in normalized units
};

} // namespace micmend
