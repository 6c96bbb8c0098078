#include "core/training/TorchNetwork.h"

#include "core/training/TorchReference.h"

#include <ATen/Context.h>
#include <ATen/TensorOperators.h>
#include <ATen/ops/avg_pool2d.h>
#include <ATen/ops/batch_norm.h>
#include <ATen/ops/cat.h>
#include <ATen/ops/conv2d.h>
#include <ATen/ops/conv_transpose2d.h>
#include <ATen/ops/elu.h>
#include <ATen/ops/empty.h>
#include <ATen/ops/gelu.h>
#include <ATen/ops/linear.h>
#include <ATen/ops/max_pool2d.h>
#include <ATen/ops/upsample_nearest2d.h>
#include <c10/core/GradMode.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <span>

namespace micmend {
namespace {

std::array<std::int64_t, 2> toArray(Size2d size)
{
    return {size.bands, size.frames};
}

/// at::dropout generates one random number per element, which on the CPU is slower than the convolutions.
/// This generates one 64-bit number per eight elements.
at::Tensor generateDropoutMask(const at::Tensor& prototype, double probability)
{
    const std::int64_t threshold = std::llround(256 * probability);
    const at::Tensor bytes =
        at::empty({prototype.numel() / 8 + 1}, prototype.options().dtype(at::kLong))
            .random_(std::numeric_limits<std::int64_t>::min(), c10::optional<std::int64_t>())
            .view(at::kByte);
    return bytes.ge_(threshold)
        .to(at::kFloat)
        .mul_(256.0 / static_cast<double>(256 - threshold))
        .as_strided(prototype.sizes(), prototype.strides());
}

bool canFoldIntoConsumers(const Graph& graph, NodeId id)
{
    const auto* upsample = std::get_if<layer::Upsample>(&graph.getNodes()[id].layer);
    return upsample != nullptr && id != graph.getOutputId() &&
           std::ranges::all_of(graph.getNodes(), [&](const Node& node) {
               const auto* conv = std::get_if<layer::Conv>(&node.layer);
               return !std::ranges::contains(node.inputs, id) ||
                      (conv != nullptr && canFoldUpsampling(*upsample, *conv));
           });
}

/// Visitor that evaluates one node.
struct LayerEvaluator {
    const std::vector<at::Tensor>& inputs;
    const TorchTensorMap& tensors;
    const QString& name;
    bool isTraining;
    bool usesDropout;

    [[nodiscard]] const at::Tensor& getInput() const { return inputs.front(); }
    [[nodiscard]] const at::Tensor& getTensor(const char* suffix) const
    {
        return tensors.at(name + '.' + suffix);
    }

    at::Tensor operator()(const layer::Input& /*input*/) const { return getInput(); }
    at::Tensor operator()(const layer::Conv& conv) const
    {
        // LibTorch is much faster if a kernel that spans all bands gets them as input channels.
        const bool spansAllBands = isTraining && getInput().size(1) == 1 &&
                                   conv.kernel.bands == getInput().size(2) && conv.padding.bands == 0;
        const auto arrangeAxes = [&](const at::Tensor& tensor) {
            return spansAllBands ? tensor.transpose(1, 2).contiguous(at::MemoryFormat::ChannelsLast) : tensor;
        };
        return at::conv2d(arrangeAxes(getInput()), arrangeAxes(getTensor("weight")), getTensor("bias"),
                          toArray(conv.stride), toArray(conv.padding), toArray(conv.dilation),
                          conv.groupCount);
    }

    /// Computes a convolution and its preceding upsampling (see layer::canFoldUpsampling()) with 4/9 of the
    /// multiplications, as a transposed 4×4 convolution whose taps are sums of 2×2 taps.
    [[nodiscard]] at::Tensor convolveWithUpsampling() const
    {
        const at::Tensor sums = at::avg_pool2d(getTensor("weight"), 2, 1, 1, false, true, 1);
        return at::conv_transpose2d(
            getInput(), sums.flip({2, 3}).transpose(0, 1).contiguous(at::MemoryFormat::ChannelsLast),
            getTensor("bias"), 2, 1);
    }

    at::Tensor operator()(const layer::Linear& linear) const
    {
        return at::linear(getInput().flatten(1), getTensor("weight"), getTensor("bias"))
            .view({-1, linear.outputCount, 1, 1});
    }
    at::Tensor operator()(const layer::BatchNorm& norm) const
    {
        constexpr double momentum = 0.1;
        return at::batch_norm(getInput(), getTensor("weight"), getTensor("bias"), getTensor("running_mean"),
                              getTensor("running_var"), isTraining, momentum, norm.epsilon, true);
    }
    at::Tensor operator()(layer::Activation activation) const
    {
        if (activation == layer::Activation::Relu)
            return getInput().relu();
        return activation == layer::Activation::Elu ? at::elu(getInput()) : at::gelu(getInput());
    }
    at::Tensor operator()(const layer::Dropout& dropout) const
    {
        return isTraining && usesDropout ? getInput() * generateDropoutMask(getInput(), dropout.probability)
                                         : getInput();
    }
    at::Tensor operator()(const layer::MaxPool& pool) const
    {
        return at::max_pool2d(getInput(), toArray(pool.resolveSize(getInput().size(3))));
    }
    at::Tensor operator()(layer::GlobalPool pool) const
    {
        const std::array<std::int64_t, 2> axes{2, 3};
        return pool == layer::GlobalPool::Mean ? getInput().mean(axes, true) : getInput().amax(axes, true);
    }
    at::Tensor operator()(const layer::Upsample& upsample) const
    {
        return at::upsample_nearest2d(
            getInput(), at::IntArrayRef(toArray({getInput().size(2) * upsample.factor.bands,
                                                 getInput().size(3) * upsample.factor.frames})));
    }
    at::Tensor operator()(const layer::Concat& /*concat*/) const { return at::cat(inputs, 1); }
    at::Tensor operator()(const layer::Add& /*add*/) const { return inputs[0] + inputs[1]; }
};

} // namespace

at::Device getTrainingDevice()
{
    static const at::Device device = at::hasCUDA() ? at::kCUDA : at::kCPU;
    return device;
}

at::Tensor toTorch(const Tensor& tensor)
{
    at::Tensor result = at::empty(tensor.shape);
    std::ranges::copy(tensor.values, result.data_ptr<float>());
    return result.to(getTrainingDevice());
}

Tensor fromTorch(const at::Tensor& tensor)
{
    const at::Tensor dense = tensor.detach().cpu().contiguous();
    return {dense.sizes().vec(), {dense.data_ptr<float>(), dense.data_ptr<float>() + dense.numel()}};
}

TorchNetwork::TorchNetwork(Graph graph, const TensorMap& weights, bool usesDropout)
    : m_graph(std::move(graph)), m_usesDropout(usesDropout)
{
    for (const TensorSpec& spec : m_graph.getTensorSpecs()) {
        const auto format =
            spec.shape.size() == 4 ? at::MemoryFormat::ChannelsLast : at::MemoryFormat::Contiguous;
        m_tensors[spec.name] =
            toTorch(weights.at(spec.name)).contiguous(format).requires_grad_(spec.isTrainable());
    }
}

std::vector<at::Tensor> TorchNetwork::runForwardPass(const at::Tensor& batch, NodeId lastNode,
                                                     bool isTraining)
{
    // In evaluation mode this is the reference for the tests, so no layers are folded.
    const auto isFoldedIntoConsumers = [&](NodeId id) {
        return isTraining && canFoldIntoConsumers(m_graph, id);
    };
    std::vector<at::Tensor> outputs;
    for (const Node& node : std::span(m_graph.getNodes()).first(lastNode + 1)) {
        std::vector<at::Tensor> inputs(std::max<std::size_t>(1, node.inputs.size()), batch);
        std::ranges::transform(node.inputs, inputs.begin(), [&](NodeId id) { return outputs[id]; });
        const LayerEvaluator evaluator{inputs, m_tensors, node.name, isTraining, m_usesDropout};
        if (isFoldedIntoConsumers(outputs.size()))
            outputs.push_back(inputs.front());
        else if (std::ranges::any_of(node.inputs, isFoldedIntoConsumers))
            outputs.push_back(evaluator.convolveWithUpsampling());
        else
            outputs.push_back(std::visit(evaluator, node.layer));
    }
    return outputs;
}

TorchTensorMap TorchNetwork::getParameters() const
{
    TorchTensorMap trainable = m_tensors;
    std::erase_if(trainable, [](const auto& entry) { return !entry.second.requires_grad(); });
    return trainable;
}

TensorMap TorchNetwork::getWeights() const
{
    TensorMap result;
    for (const auto& [name, tensor] : m_tensors)
        result[name] = fromTorch(tensor);
    return result;
}

FeatureTensor computeReferenceOutput(const Graph& graph, const TensorMap& weights, const FeatureTensor& input,
                                     bool isTraining)
{
    const c10::AutoGradMode gradients(false);
    const at::Tensor batch =
        toTorch({{1, input.getChannelCount(), input.getBandCount(), input.getFrameCount()},
                 {input.getValues().begin(), input.getValues().end()}})
            .contiguous(at::MemoryFormat::ChannelsLast);
    const Tensor output =
        fromTorch(TorchNetwork(graph, weights).runForwardPass(batch, graph.getOutputId(), isTraining).back());
    FeatureTensor features({output.shape[1], output.shape[2], output.shape[3]});
    std::ranges::copy(output.values, features.getValues().data());
    return features;
}

} // namespace micmend
