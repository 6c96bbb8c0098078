// ConvMixer (Trockman and Kolter). Shiroma et al. give no dimensions; these are sized for two CPU cores:
// 33,289 parameters.

#include "core/models/Architecture.h"

namespace micmend {
namespace {

constexpr Size2d patchSize{4, 8};

Graph buildConvMixer(Index channelCount, Index classCount)
{
    constexpr Index width = 64;
    constexpr int depth = 4;

    Graph graph(channelCount);
    const auto addConvBlock = [&](const layer::Conv& conv, const QString& name) {
        graph.appendLayer(conv, name + ".conv");
        graph.appendLayer(layer::Activation::Gelu);
        return graph.appendLayer(layer::BatchNorm{}, name + ".norm");
    };

    NodeId features = addConvBlock({.outputCount = width, .kernel = patchSize, .stride = patchSize}, "stem");
    for (int block = 0; block < depth; ++block) {
        const QString name = QString("blocks.%1.").arg(block);
        graph.addNode(
            layer::Add{},
            {addConvBlock(layer::Conv::makeSamePadded(width, {5, 5}, width), name + "depthwise"), features});
        features = addConvBlock(layer::Conv::makeSamePadded(width, {1, 1}), name + "pointwise");
    }
    graph.appendLayer(layer::GlobalPool::Mean);
    graph.appendLayer(layer::Linear{width, classCount}, "head");
    return graph;
}

} // namespace

Architecture makeConvMixerArchitecture()
{
    return {.name = "convmixer",
            .task = ModelTask::Classification,
            .frameMultiple = patchSize.frames,
            .buildGraph = buildConvMixer};
}

} // namespace micmend
