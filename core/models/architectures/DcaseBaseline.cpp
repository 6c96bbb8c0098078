// The DCASE 2018 Task 5 baseline: 17,577 parameters. Its convolutions slide along the time axis only.

#include "core/models/Architecture.h"

namespace micmend {
namespace {

Graph buildDcaseBaseline(Index /*channels*/, Index classCount)
{
    constexpr layer::Dropout dropout{0.2};
    constexpr layer::BatchNorm kerasNorm{1e-3F};
    Graph graph(1);
    const auto addConvBlock = [&](const QString& suffix, const layer::Conv& conv, const Layer& pool) {
        graph.appendLayer(conv, "conv" + suffix);
        graph.appendLayer(kerasNorm, "norm" + suffix);
        graph.appendLayer(layer::Activation::Relu);
        graph.appendLayer(pool);
        graph.appendLayer(dropout);
    };
    addConvBlock("1", {.outputCount = 32, .kernel = {dcaseLogMelConfig.bandCount, 5}},
                 layer::MaxPool{{1, 5}});
    addConvBlock("2", {.outputCount = 64, .kernel = {1, 3}}, layer::GlobalPool::Max);
    graph.appendLayer(layer::Linear{64, 64}, "hidden");
    graph.appendLayer(layer::Activation::Relu);
    graph.appendLayer(dropout);
    graph.appendLayer(layer::Linear{64, classCount}, "head");
    return graph;
}

} // namespace

Architecture makeDcaseBaselineArchitecture()
{
    return {.name = "dcase-baseline",
            .minFrameCount = 19,
            .isPerChannel = true,
            .featureConfig = dcaseLogMelConfig,
            .buildGraph = buildDcaseBaseline};
}

} // namespace micmend
