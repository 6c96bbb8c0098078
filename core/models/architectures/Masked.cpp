// Small networks that are trained with masked channels and correct the mean imputation in one forward pass.
// core/recovery/MaskedInput.h describes their inputs.

#include "core/models/Architecture.h"

#include <array>

namespace micmend {
namespace {

/// A U-Net whose bottleneck also receives a globally pooled context vector, because the relative channel
/// levels depend on the activity in the clip.
Graph buildUNet(Index inputCount, Index outputCount)
{
    constexpr std::array<Index, 3> widths{16, 32, 48};
    constexpr Index bottleneckWidth = 64;
    Graph graph(inputCount);
    const auto addLayerWithRelu = [&](const Layer& layer, const QString& name) {
        graph.appendLayer(layer, name);
        return graph.appendLayer(layer::Activation::Relu);
    };

    std::vector<NodeId> skipConnections;
    for (const Index width : widths) {
        skipConnections.push_back(addLayerWithRelu(layer::Conv::makeSamePadded(width, {3, 3}),
                                                   QString("down.%1").arg(skipConnections.size())));
        graph.appendLayer(layer::MaxPool{{2, 2}});
    }
    addLayerWithRelu(layer::Conv::makeSamePadded(bottleneckWidth, {3, 3}), "middle.0");
    const NodeId bottleneck = addLayerWithRelu(
        layer::Conv{.outputCount = bottleneckWidth, .kernel = {3, 3}, .padding = {1, 3}, .dilation = {1, 3}},
        "middle.1");

    graph.addNode(layer::Concat{}, {graph.addNode(layer::GlobalPool::Mean, {bottleneck}),
                                    graph.addNode(layer::GlobalPool::Max, {bottleneck})});
    addLayerWithRelu(layer::Linear{2 * bottleneckWidth, bottleneckWidth}, "context.0");
    graph.addNode(
        layer::Add{},
        {bottleneck, graph.appendLayer(layer::Linear{bottleneckWidth, bottleneckWidth}, "context.1")});

    for (std::size_t level = widths.size(); level-- > 0;) {
        addLayerWithRelu(layer::Conv::makeSamePadded(widths.at(level), {3, 3}), QString("up.%1").arg(level));
        graph.addNode(layer::Add{}, {graph.appendLayer(layer::Upsample{{2, 2}}), skipConnections[level]});
    }
    graph.appendLayer(layer::Conv::makeSamePadded(outputCount, {3, 3}), "head");
    return graph;
}

} // namespace

Architecture makeMaskedArchitecture()
{
    return {.name = "masked",
            .task = ModelTask::Imputation,
            .frameMultiple = 8,
            .buildGraph = [](Index channelCount, Index /*classes*/) {
                return buildUNet(2 * channelCount + 2, channelCount);
            }};
}

Architecture makeGeneralMaskedArchitecture()
{
    return {.name = "masked-general",
            .task = ModelTask::Imputation,
            .frameMultiple = 8,
            .acceptsAnyChannelCount = true,
            .buildGraph = [](Index /*channels*/, Index /*classes*/) { return buildUNet(8, 1); }};
}

} // namespace micmend
