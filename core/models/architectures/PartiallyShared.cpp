// Nakadai and Onishi, Table 1. A layer has up to three groups of feature maps (equation 3). The
// classification and regression groups each read their own and the shared group; the shared group reads only
// itself.

#include "core/models/Architecture.h"

#include <optional>

namespace micmend {
namespace {

enum class Branches { Classification, WithShared, WithRegression };

constexpr Size2d firstPool{1, 5};

template <Branches branches>
Graph buildPartiallyShared(Index channelCount, Index classCount)
{
    constexpr bool hasShared = branches != Branches::Classification;
    constexpr layer::Dropout dropout{0.2};
    const Index bandCount = harkLogMelConfig.bandCount;
    const layer::Conv firstConv = layer::Conv::makeSamePadded(32, {5, 5});
    const layer::Conv temporalConv = layer::Conv::makeSamePadded(64, {1, 3});

    Graph graph(channelCount);
    // ELU is monotonic, so pooling before it gives the same result with fewer operations.
    const auto addLayerWithElu = [&](const Layer& layer, const std::vector<NodeId>& inputs, const char* name,
                                     std::optional<Size2d> pool = {}) {
        graph.addNode(layer, {inputs.size() > 1 ? graph.addNode(layer::Concat{}, inputs) : inputs.front()},
                      name);
        if (pool)
            graph.appendLayer(layer::MaxPool{*pool});
        return graph.appendLayer(layer::Activation::Elu);
    };
    const auto addDropout = [&](NodeId node) { return graph.addNode(dropout, {node}); };
    const auto selectInputs = [&](NodeId branch, NodeId shared) {
        return hasShared ? std::vector{branch, shared} : std::vector{branch};
    };

    const NodeId s1 =
        hasShared ? addLayerWithElu(firstConv, {Graph::inputId}, "s1", firstPool) : Graph::inputId;
    const NodeId s2 = hasShared ? addLayerWithElu(temporalConv, {s1}, "s2") : Graph::inputId;
    const NodeId c1 = addDropout(addLayerWithElu(firstConv, {Graph::inputId}, "c1", firstPool));
    const NodeId c2 = addDropout(addLayerWithElu(temporalConv, selectInputs(c1, s1), "c2"));
    const NodeId c3 = addDropout(
        addLayerWithElu(temporalConv, selectInputs(c2, s2), "c3", Size2d{2, layer::MaxPool::allFrames}));
    const NodeId c4 = addDropout(addLayerWithElu(layer::Conv::makeSamePadded(64, {1, 1}), {c3}, "c4"));
    addDropout(addLayerWithElu(layer::Linear{64 * bandCount / 2, 64}, {c4}, "c_hidden"));
    graph.appendLayer(layer::Linear{64, classCount}, "c_out");

    if (branches == Branches::WithRegression) {
        const NodeId r1 = addLayerWithElu(firstConv, {Graph::inputId}, "r1", firstPool);
        const NodeId r2 = addLayerWithElu(temporalConv, {s1, r1}, "r2");
        const NodeId r3 = addLayerWithElu(temporalConv, {s2, r2}, "r3");
        const NodeId r4 = addLayerWithElu(layer::Conv::makeSamePadded(1, {1, 1}), {r3}, "r4");
        addLayerWithElu(layer::Linear{bandCount * (regressionFrameCount / firstPool.frames), 64}, {r4},
                        "r_hidden");
        graph.appendLayer(layer::Linear{64, bandCount * regressionFrameCount}, "r_out");
    }
    return graph;
}

Architecture makeNakadaiArchitecture(const QString& name, Graph (*buildGraph)(Index, Index))
{
    return {.name = name,
            .minFrameCount = firstPool.frames,
            .featureConfig = harkLogMelConfig,
            .buildGraph = buildGraph};
}

} // namespace

Architecture makeCnnArchitecture()
{
    return makeNakadaiArchitecture("cnn", buildPartiallyShared<Branches::Classification>);
}

Architecture makeSharedCnnArchitecture()
{
    return makeNakadaiArchitecture("cnn-shared", buildPartiallyShared<Branches::WithShared>);
}

Architecture makePsCnnArchitecture()
{
    Architecture architecture = makeNakadaiArchitecture("ps-cnn", buildPartiallyShared<Branches::WithShared>);
    architecture.buildGraphWithRegression = buildPartiallyShared<Branches::WithRegression>;
    return architecture;
}

} // namespace micmend
