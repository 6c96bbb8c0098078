#include "core/nn/FusedConv.h"

#include <algorithm>
#include <functional>
#include <map>
#include <mutex>
#include <optional>

namespace micmend {
namespace {

Eigen::Map<const Eigen::ArrayXf> mapArray(const std::vector<float>& values)
{
    return {values.data(), std::ssize(values)};
}

/// Threads that run the same model share its transformed weights, so the CPU cache holds a single copy.
std::shared_ptr<const WinogradWeights> getSharedWeights(const float* weights, WinogradTile tile,
                                                        const std::function<ConvWeights()>& makeWeights)
{
    static std::mutex mutex;
    static std::map<std::pair<const float*, int>, std::weak_ptr<const WinogradWeights>> cache;
    const std::scoped_lock lock(mutex);
    std::erase_if(cache, [](const auto& entry) { return entry.second.expired(); });
    auto& cached = cache[{weights, tile.getPointCount()}];
    auto transformed = cached.lock();
    if (!transformed)
        cached = transformed = std::make_shared<const WinogradWeights>(makeWeights(), tile);
    return transformed;
}

bool isLineAlignedConcat(const ShapedGraph& graph, NodeId id)
{
    return std::holds_alternative<layer::Concat>(graph.nodes[id].layer) &&
           std::ranges::all_of(graph.nodes[id].inputs, [&](NodeId inputId) {
               return graph.shapes[inputId].channelCount % CacheLine::floatCount == 0;
           });
}

bool fuseActivation(const ShapedGraph& graph, FusedConv& fused)
{
    const auto* activation = graph.findSoleConsumer<layer::Activation>(fused.lastNode);
    if (activation == nullptr || *activation == layer::Activation::Gelu)
        return false;
    fused.conv.activation = *activation;
    ++fused.lastNode;
    return true;
}

void fusePooling(const ShapedGraph& graph, const layer::Conv& conv, FusedConv& fused)
{
    const auto* pool = graph.findSoleConsumer<layer::MaxPool>(fused.lastNode);
    if (pool != nullptr && std::ranges::contains(WinogradConv::supportedPoolWidths, pool->size.frames) &&
        selectTile(conv, 1, pool->size.bands)) {
        fused.conv.pool = pool->size;
        ++fused.lastNode;
    }
}

void fuseUpsampledAddition(const ShapedGraph& graph, FusedConv& fused)
{
    const auto* upsample = graph.findSoleConsumer<layer::Upsample>(fused.lastNode);
    fused.addend = upsample != nullptr ? graph.findAddend(fused.lastNode + 1) : std::nullopt;
    if (fused.addend) {
        fused.conv.upsampling = upsample->factor;
        fused.lastNode += 2;
    }
}

} // namespace

ShapedGraph::ShapedGraph(const Graph& graph, const TensorMap& graphWeights, TensorShape input)
    : nodes(graph.getNodes()), weights(graphWeights), shapes(graph.inferShapes(input)),
      consumerCounts(nodes.size())
{
    for (const Node& node : nodes) {
        for (const NodeId id : node.inputs)
            ++consumerCounts[id];
    }
}

std::optional<NodeId> ShapedGraph::findAddend(NodeId id) const
{
    if (findSoleConsumer<layer::Add>(id) == nullptr)
        return std::nullopt;
    const NodeId other = nodes[id + 1].inputs.back();
    return other != id && shapes[other] == shapes[id] ? std::optional(other) : std::nullopt;
}

const std::vector<float>& ShapedGraph::getTensorValues(NodeId id, const char* suffix) const
{
    return weights.at(nodes[id].name + '.' + suffix).values;
}

ConvWeights ShapedGraph::getConvWeights(NodeId id, Size2d kernel) const
{
    const std::vector<float>& values = getTensorValues(id, "weight");
    const Index outputCount = nodes[id].channelCount;
    return {kernel,
            Eigen::Map<const FeatureMatrix>(values.data(), outputCount, std::ssize(values) / outputCount),
            mapArray(getTensorValues(id, "bias"))};
}

FoldedBatchNorm ShapedGraph::foldBatchNorm(NodeId norm) const
{
    const auto mapTensor = [&](const char* suffix) { return mapArray(getTensorValues(norm, suffix)); };
    const Eigen::ArrayXf gain =
        mapTensor("weight") /
        (mapTensor("running_var") + std::get<layer::BatchNorm>(nodes[norm].layer).epsilon).sqrt();
    return {gain, mapTensor("bias") - mapTensor("running_mean") * gain};
}

std::optional<FusedConv> findFusedConv(const ShapedGraph& graph, NodeId firstNode)
{
    const auto* upsample = std::get_if<layer::Upsample>(&graph.nodes[firstNode].layer);
    const bool isUpsampled = upsample != nullptr;
    const NodeId convNode = isUpsampled || isLineAlignedConcat(graph, firstNode) ? firstNode + 1 : firstNode;
    const auto* found = convNode > firstNode ? graph.findSoleConsumer<layer::Conv>(firstNode)
                                             : std::get_if<layer::Conv>(&graph.nodes[firstNode].layer);
    if (found == nullptr || (isUpsampled && !canFoldUpsampling(*upsample, *found)))
        return std::nullopt;

    layer::Conv conv = *found;
    TensorShape source = graph.getInputShape(isUpsampled ? firstNode : convNode);
    if (source.channelCount == 1 && conv.kernel.bands == source.bandCount && conv.padding.bands == 0) {
        source = {source.bandCount, 1,
                  source.frameCount}; // a full-height kernel treats the bands as input channels
        conv.kernel.bands = 1;
    }
    if (!selectTile(conv, source.bandCount))
        return std::nullopt;

    const bool hasNorm = graph.findSoleConsumer<layer::BatchNorm>(convNode) != nullptr;
    FusedConv fused{{.weights = nullptr, .padding = conv.padding, .sourceShape = source},
                    hasNorm ? convNode + 1 : convNode};
    const bool isActivated = fuseActivation(graph, fused);
    if (isUpsampled) {
        fused.conv.upsampling = upsample->factor;
    } else {
        fusePooling(graph, conv, fused);
        if (!isActivated)
            fuseActivation(graph, fused);
        fuseUpsampledAddition(graph, fused);
    }
    fused.conv.targetShape = graph.shapes[fused.lastNode];
    fused.conv.weights =
        getSharedWeights(graph.getTensorValues(convNode, "weight").data(),
                         *selectTile(conv, source.bandCount, fused.conv.pool.bands), [&] {
                             ConvWeights convWeights = graph.getConvWeights(convNode, conv.kernel);
                             if (hasNorm)
                                 convWeights = convWeights.foldBatchNorm(graph.foldBatchNorm(convNode + 1));
                             return isUpsampled ? convWeights.foldUpsampling() : convWeights;
                         });
    return fused;
}

} // namespace micmend
