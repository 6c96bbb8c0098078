#pragma once

#include "core/base/Simd.h"
#include "core/nn/ConvWeights.h"
#include "core/nn/winograd/WinogradTransform.h"

#include <optional>

namespace micmend {

/// Returns the supported tile with the fewest multiplications for `conv` over `bandCount` bands, if any. The
/// tile height must be a multiple of `poolHeight`, because a pooling window cannot span tile rows.
std::optional<WinogradTile> selectTile(const layer::Conv& conv, Index bandCount, Index poolHeight = 1);

/// Convolution weights in the Winograd domain. Outputs are padded to panels of CacheLine::floatCount
/// channels.
struct WinogradWeights {
    WinogradWeights(const ConvWeights& convWeights, WinogradTile targetTile);

    [[nodiscard]] Index getPanelCount() const
    {
        return roundUpToMultiple(outputCount, CacheLine::floatCount) / CacheLine::floatCount;
    }

    WinogradTile tile;
    Index inputCount;
    Index outputCount;
    AlignedFloatBuffer weights; ///< panels × points × inputs × CacheLine::floatCount
    AlignedFloatBuffer bias;

    /// Points × panels: `inputCount`, or 0 where all weights are zero. Weights with a folded upsampling have
    /// a zero tap at one end of each axis, so the corresponding point is zero.
    Eigen::ArrayXX<Index> depths;
};

} // namespace micmend
