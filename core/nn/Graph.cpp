#include "core/nn/Graph.h"

#include "core/base/Overloaded.h"

#include <algorithm>
#include <functional>

namespace micmend {
namespace {

Index computeConvOutputSize(Index size, Index kernel, Index padding, Index stride, Index dilation)
{
    return (size + 2 * padding - dilation * (kernel - 1) - 1) / stride + 1;
}

Size2d computeOutputSize(const Layer& layer, TensorShape inputShape)
{
    return std::visit(
        Overloaded{
            [&](const layer::Conv& conv) -> Size2d {
                return {computeConvOutputSize(inputShape.bandCount, conv.kernel.bands, conv.padding.bands,
                                              conv.stride.bands, conv.dilation.bands),
                        computeConvOutputSize(inputShape.frameCount, conv.kernel.frames, conv.padding.frames,
                                              conv.stride.frames, conv.dilation.frames)};
            },
            [&](const layer::MaxPool& pool) -> Size2d {
                const Size2d size = pool.resolveSize(inputShape.frameCount);
                return {inputShape.bandCount / size.bands, inputShape.frameCount / size.frames};
            },
            [&](const layer::Upsample& upsample) -> Size2d {
                return {inputShape.bandCount * upsample.factor.bands,
                        inputShape.frameCount * upsample.factor.frames};
            },
            [](const layer::Linear&) { return Size2d{}; }, [](const layer::GlobalPool&) { return Size2d{}; },
            [&](const auto&) { return Size2d{inputShape.bandCount, inputShape.frameCount}; }},
        layer);
}

} // namespace

Index TensorSpec::getElementCount() const
{
    return std::ranges::fold_left(shape, Index{1}, std::multiplies());
}

Graph::Graph(Index inputChannels) : m_nodes{{layer::Input{}, {}, {}, inputChannels}} {}

NodeId Graph::addNode(const Layer& layer, std::vector<NodeId> inputs, const QString& name)
{
    const Index channelCount =
        std::visit(Overloaded{[](const layer::Conv& conv) { return conv.outputCount; },
                              [](const layer::Linear& linear) { return linear.outputCount; },
                              [&](const layer::Concat&) {
                                  Index sum = 0;
                                  for (const NodeId id : inputs)
                                      sum += m_nodes.at(id).channelCount;
                                  return sum;
                              },
                              [&](const auto&) { return m_nodes.at(inputs.front()).channelCount; }},
                   layer);
    m_nodes.push_back({layer, std::move(inputs), name, channelCount});
    return getOutputId();
}

std::vector<TensorSpec> Graph::getTensorSpecs() const
{
    using Role = TensorSpec::Role;
    std::vector<TensorSpec> specs;
    for (const Node& node : m_nodes) {
        if (const auto* conv = std::get_if<layer::Conv>(&node.layer)) {
            const Index inputCount = m_nodes[node.inputs.front()].channelCount / conv->groupCount;
            specs.push_back({node.name + ".weight",
                             {conv->outputCount, inputCount, conv->kernel.bands, conv->kernel.frames}});
        } else if (const auto* linear = std::get_if<layer::Linear>(&node.layer)) {
            specs.push_back({node.name + ".weight", {linear->outputCount, linear->inputCount}});
        } else if (std::holds_alternative<layer::BatchNorm>(node.layer)) {
            specs.push_back({node.name + ".weight", {node.channelCount}, Role::Gain});
            specs.push_back({node.name + ".running_mean", {node.channelCount}, Role::RunningMean});
            specs.push_back({node.name + ".running_var", {node.channelCount}, Role::RunningVariance});
        } else {
            continue;
        }
        specs.push_back({node.name + ".bias", {node.channelCount}, Role::Bias});
    }
    return specs;
}

Index Graph::countParameters() const
{
    Index count = 0;
    for (const TensorSpec& spec : getTensorSpecs())
        count += spec.isTrainable() ? spec.getElementCount() : 0;
    return count;
}

bool Graph::hasBatchNorm() const
{
    return std::ranges::any_of(
        m_nodes, [](const Node& node) { return std::holds_alternative<layer::BatchNorm>(node.layer); });
}

std::vector<TensorShape> Graph::inferShapes(TensorShape inputShape) const
{
    std::vector<TensorShape> result;
    result.reserve(m_nodes.size());
    for (const Node& node : m_nodes) {
        const Size2d size =
            computeOutputSize(node.layer, node.inputs.empty() ? inputShape : result[node.inputs[0]]);
        result.push_back({node.channelCount, size.bands, size.frames});
    }
    return result;
}

} // namespace micmend
