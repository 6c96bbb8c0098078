#pragma once

#include "core/nn/Safetensors.h"
#include "core/nn/winograd/WinogradConv.h"

#include <algorithm>
#include <optional>

namespace micmend {

/// A graph with its weights and the node shapes inferred for one input shape.
struct ShapedGraph {
    ShapedGraph(const Graph& graph, const TensorMap& graphWeights, TensorShape input);

    /// Returns the layer of node `id + 1` if it has type LayerType and is the only consumer of node `id`;
    /// otherwise null.
    template <typename LayerType>
    [[nodiscard]] const LayerType* findSoleConsumer(NodeId id) const
    {
        const bool isSole = consumerCounts[id] == 1 && std::ranges::count(nodes[id + 1].inputs, id) == 1;
        return isSole ? std::get_if<LayerType>(&nodes[id + 1].layer) : nullptr;
    }

    /// Returns the other operand if the sole consumer of node `id` is an addition without broadcasting.
    [[nodiscard]] std::optional<NodeId> findAddend(NodeId id) const;

    [[nodiscard]] TensorShape getInputShape(NodeId id) const { return shapes[nodes[id].inputs.front()]; }
    [[nodiscard]] const std::vector<float>& getTensorValues(NodeId id, const char* suffix) const;
    [[nodiscard]] ConvWeights getConvWeights(NodeId id, Size2d kernel) const;
    [[nodiscard]] FoldedBatchNorm foldBatchNorm(NodeId norm) const;

    const std::vector<Node>& nodes;
    const TensorMap& weights;
    std::vector<TensorShape> shapes;
    std::vector<int> consumerCounts;
};

/// Consecutive nodes that one Winograd convolution computes.
struct FusedConv {
    WinogradConv conv; ///< buffer pointers are not yet assigned
    NodeId lastNode = 0;
    std::optional<NodeId> addend = std::nullopt;
};

/// Returns the longest fusable node sequence that starts at `firstNode`, if any. In order: upsampling or
/// concatenation; convolution; batch norm; activation and max pooling in either order; upsampling with
/// addition. Only the convolution is required.
std::optional<FusedConv> findFusedConv(const ShapedGraph& graph, NodeId firstNode);

} // namespace micmend
