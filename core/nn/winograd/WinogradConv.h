#pragma once

#include "core/nn/winograd/WinogradWeights.h"

#include <array>
#include <memory>
#include <optional>

namespace micmend {

/// A tiled Winograd convolution. The fused layers that follow it are applied while each tile is in cache.
struct WinogradConv {
    /// Pooling widths, in frames, for which a tile batch can cover a whole number of windows.
    static constexpr std::array supportedPoolWidths{1, 2, 4, 5};

    std::shared_ptr<const WinogradWeights> weights;
    Size2d padding{0, 0};
    std::optional<layer::Activation> activation =
        std::nullopt; ///< never GELU, which does not commute with max pooling
    Size2d pool = {};

    /// Upsampling factor of the output. If `weights` has more outputs than the target has channels, each
    /// sub-pixel takes one group of outputs; otherwise values are replicated.
    Size2d upsampling = {};

    /// A channels-last input tensor, which must be readable for one CacheLine past its end.
    struct Source {
        const float* values = nullptr;
        Index channelCount = 0;
    };

    TensorShape sourceShape = {};
    std::vector<Source> sources = {}; ///< concatenated; if several, each must fill whole cache lines
    TensorShape targetShape = {};
    float* target = nullptr;       ///< channels-last
    const float* addend = nullptr; ///< same layout as `target`, or null

    void runConvolution() const;
};

/// A unit of work: adjacent tiles in the same bands, and a range of weight panels.
struct TileBatch {
    static constexpr int maxTileCount = 20;

    Index firstBand = 0; ///< output index before pooling
    Index firstFrame = 0;
    Index tileCount = 0;
    IndexRange panels;
};

/// Thread-local scratch memory, shared by all layers so that it stays in cache.
struct TileScratch {
    float* values;
    const float* zeros;
};

TileScratch getTileScratch(std::size_t valueCount, std::size_t zeroCount);

void convolveTiles(const WinogradConv& conv, const TileBatch& batch);

} // namespace micmend
