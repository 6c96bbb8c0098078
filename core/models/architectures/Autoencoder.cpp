// Shiroma et al., Table II: 787,572 parameters for four channels.

#include "core/models/Architecture.h"

namespace micmend {
namespace {

Graph buildAutoencoder(Index channelCount, Index /*classes*/)
{
    Graph graph(channelCount);
    int convCount = 0;
    const auto addConvRelu = [&](Index outputCount) {
        graph.appendLayer(layer::Conv::makeSamePadded(outputCount, {3, 3}),
                          QString("conv%1").arg(++convCount));
        graph.appendLayer(layer::Activation::Relu);
    };

    addConvRelu(16);
    for (const Index outputCount : {16, 32, 64}) {
        addConvRelu(outputCount);
        graph.appendLayer(layer::MaxPool{{2, 2}});
    }
    for (const Index outputCount : {128, 256, 128, 64})
        addConvRelu(outputCount);
    for (const Index outputCount : {Index{32}, Index{16}, channelCount}) {
        graph.appendLayer(layer::Upsample{{2, 2}});
        addConvRelu(outputCount);
    }
    return graph;
}

} // namespace

Architecture makeAutoencoderArchitecture()
{
    return {.name = "autoencoder",
            .task = ModelTask::Reconstruction,
            .frameMultiple = 8,
            .buildGraph = buildAutoencoder};
}

} // namespace micmend
