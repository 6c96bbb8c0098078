#pragma once

#include "core/features/FeatureTensor.h"

#include <QString>

#include <variant>
#include <vector>

namespace micmend {

/// A size along the band and frame axes of a feature tensor.
struct Size2d {
    Index bands = 1;
    Index frames = 1;

    bool operator==(const Size2d&) const = default;
};

namespace layer {

struct Input {};

/// 2-D convolution with bias and zero padding.
struct Conv {
    Index outputCount = 0;
    Size2d kernel;
    Size2d padding{0, 0};
    Size2d stride{1, 1};
    Size2d dilation{1, 1};
    Index groupCount = 1;

    /// Returns a convolution whose output size equals its input size. Both `kernel` dimensions must be odd.
    static Conv makeSamePadded(Index outputCount, Size2d kernel, Index groupCount = 1)
    {
        return {outputCount, kernel, {kernel.bands / 2, kernel.frames / 2}, {1, 1}, {1, 1}, groupCount};
    }

    bool operator==(const Conv&) const = default;
};

/// Fully connected layer. Flattens its input of `inputCount` values in row-major order.
struct Linear {
    Index inputCount = 0;
    Index outputCount = 0;
};

struct BatchNorm {
    float epsilon = 1e-5F;
};

enum class Activation { Relu, Elu, Gelu };

struct Dropout {
    double probability = 0;
};

/// The stride equals `size`; incomplete windows are dropped.
struct MaxPool {
    static constexpr Index allFrames = 0;

    Size2d size;

    [[nodiscard]] Size2d resolveSize(Index frameCount) const
    {
        return {size.bands, size.frames == allFrames ? frameCount : size.frames};
    }
};

enum class GlobalPool { Mean, Max };

/// Nearest-neighbor upsampling.
struct Upsample {
    Size2d factor;
};

/// Concatenation along the channel axis.
struct Concat {};

/// The second input is broadcast to the shape of the first.
struct Add {};

/// Returns true if `upsample` followed by `next` equals one cheaper convolution of the tensor before
/// upsampling.
inline bool canFoldUpsampling(const Upsample& upsample, const Conv& next)
{
    return upsample.factor == Size2d{2, 2} && next == Conv::makeSamePadded(next.outputCount, {3, 3});
}

} // namespace layer

using Layer = std::variant<layer::Input, layer::Conv, layer::Linear, layer::BatchNorm, layer::Activation,
                           layer::Dropout, layer::MaxPool, layer::GlobalPool, layer::Upsample, layer::Concat,
                           layer::Add>;

using NodeId = std::size_t;

struct Node {
    Layer layer;
    std::vector<NodeId> inputs;
    QString name;           ///< prefix of the node's tensor names; empty if it has no tensors
    Index channelCount = 0; ///< output channels
};

/// Name and shape of a parameter or buffer tensor, in PyTorch's conventions.
struct TensorSpec {
    enum class Role { Weight, Bias, Gain, RunningMean, RunningVariance };

    QString name;
    std::vector<Index> shape;
    Role role = Role::Weight;

    [[nodiscard]] Index getElementCount() const;
    [[nodiscard]] bool isTrainable() const
    {
        return role != Role::RunningMean && role != Role::RunningVariance;
    }
};

/// A network description shared by InferenceSession and TorchNetwork. Nodes are in execution order, and the
/// last node is the output.
class Graph {
public:
    static constexpr NodeId inputId = 0;

    explicit Graph(Index inputChannels);

    NodeId addNode(const Layer& layer, std::vector<NodeId> inputs, const QString& name = {});

    /// Adds a node whose input is the most recently added node.
    NodeId appendLayer(const Layer& layer, const QString& name = {})
    {
        return addNode(layer, {getOutputId()}, name);
    }

    [[nodiscard]] const std::vector<Node>& getNodes() const { return m_nodes; }
    [[nodiscard]] NodeId getOutputId() const { return m_nodes.size() - 1; }

    [[nodiscard]] std::vector<TensorSpec> getTensorSpecs() const;
    [[nodiscard]] Index countParameters() const;
    [[nodiscard]] bool hasBatchNorm() const;

    /// Returns the output shape of every node for `inputShape`, indexed by NodeId.
    [[nodiscard]] std::vector<TensorShape> inferShapes(TensorShape inputShape) const;

private:
    std::vector<Node> m_nodes;
};

} // namespace micmend
