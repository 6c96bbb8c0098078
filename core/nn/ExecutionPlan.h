#pragma once

#include "core/nn/ElementwiseOp.h"
#include "core/nn/winograd/WinogradConv.h"

#include <oneapi/dnnl/dnnl.hpp>

#include <functional>
#include <memory>
#include <unordered_map>

namespace micmend {

/// A sequence of oneDNN primitives and custom kernels, with packed weights, for one input shape. Intermediate
/// tensors are channels-last.
class ExecutionPlan {
public:
    /// The output of a step. Later steps may reuse `buffer` once all copies of the Value are destroyed.
    struct Value {
        dnnl::memory memory;
        std::shared_ptr<AlignedFloatBuffer> buffer;
    };

    ExecutionPlan();

    Value addInput(TensorShape shape);
    Value addConvolution(const Value& source, const layer::Conv& conv, const ConvWeights& convWeights,
                         TensorShape shape);
    Value addConvolution(std::vector<Value> sources, WinogradConv conv, const Value* addend);
    Value addElementwise(const Value& source, ElementwiseOp op, const Value* addend, TensorShape shape);
    Value addPooling(const Value& source, layer::GlobalPool kind, Size2d size, TensorShape shape);
    Value addUpsampling(const Value& source, TensorShape shape);
    Value addSum(const Value& first, const Value& second);
    Value addConcatenation(const std::vector<Value>& parts);
    void setOutput(const Value& source, TensorShape shape);

    const FeatureTensor& executeSteps(const std::function<void(FeatureTensor&)>& fillInput);

private:
    using Arguments = std::unordered_map<int, dnnl::memory>;

    Value allocateValue(const dnnl::memory::desc& layout);
    Value convertLayout(const Value& source, const dnnl::memory::desc& layout);
    dnnl::memory packWeights(const float* values, const dnnl::memory::desc& plainLayout,
                             const dnnl::memory::desc& layout);

    template <typename Primitive>
    Value appendPrimitive(const typename Primitive::primitive_desc& descriptor, Arguments arguments);

    void appendStep(dnnl::primitive primitive, Arguments arguments);

    dnnl::stream m_stream;
    std::vector<std::move_only_function<void() const>> m_steps;
    std::vector<std::shared_ptr<AlignedFloatBuffer>> m_buffers;
    FeatureTensor m_input;
    FeatureTensor m_output;
};

} // namespace micmend
