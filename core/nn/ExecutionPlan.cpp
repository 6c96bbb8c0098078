#include "core/nn/ExecutionPlan.h"

#include "core/base/Parallel.h"

#include <algorithm>
#include <numeric>

namespace micmend {
namespace {

using MemoryDescriptor = dnnl::memory::desc;
using Dims = dnnl::memory::dims;
using Tag = dnnl::memory::format_tag;
#if DNNL_VERSION_MAJOR >= 3
using Pooling = dnnl::pooling_forward;
#else
using Pooling = dnnl::pooling_v2_forward;
#endif
constexpr auto float32 = dnnl::memory::data_type::f32;
constexpr auto inference = dnnl::prop_kind::forward_inference;

const dnnl::engine& getEngine()
{
    static const dnnl::engine cpu(dnnl::engine::kind::cpu, 0);
    return cpu;
}

MemoryDescriptor makeLayout(TensorShape shape, Tag tag)
{
    return {{1, shape.channelCount, shape.bandCount, shape.frameCount}, float32, tag};
}

Dims getDims(Size2d size, Index offset = 0)
{
    return {size.bands + offset, size.frames + offset};
}

/// oneDNN's internal scratchpad is bound to the thread that created the primitive, so each step uses a
/// user-managed scratchpad.
dnnl::primitive_attr makeAttributes()
{
    dnnl::primitive_attr result;
    result.set_scratchpad_mode(dnnl::scratchpad_mode::user);
    return result;
}

/// oneDNN 2 requires a separate operation descriptor.
template <typename Primitive, typename... Parts>
typename Primitive::primitive_desc makePrimitiveDescriptor(const Parts&... parts)
{
#if DNNL_VERSION_MAJOR >= 3
    return {getEngine(), parts..., makeAttributes()};
#else
    return {typename Primitive::desc(parts...), makeAttributes(), getEngine()};
#endif
}

Dims getDims(const ExecutionPlan::Value& value)
{
#if DNNL_VERSION_MAJOR >= 3
    return value.memory.get_desc().get_dims();
#else
    return value.memory.get_desc().dims();
#endif
}

float* getData(const ExecutionPlan::Value& value)
{
    return static_cast<float*>(value.memory.get_data_handle());
}

} // namespace

ExecutionPlan::ExecutionPlan() : m_stream(getEngine()) {}

void ExecutionPlan::appendStep(dnnl::primitive primitive, Arguments arguments)
{
    m_steps.emplace_back([this, step = std::move(primitive), stepArguments = std::move(arguments)] {
        step.execute(m_stream, stepArguments);
        m_stream.wait();
    });
}

template <typename Primitive>
ExecutionPlan::Value ExecutionPlan::appendPrimitive(const typename Primitive::primitive_desc& descriptor,
                                                    Arguments arguments)
{
    Value result = allocateValue(descriptor.dst_desc());
    arguments[DNNL_ARG_DST] = result.memory;
    arguments[DNNL_ARG_SCRATCHPAD] = dnnl::memory(descriptor.scratchpad_desc(), getEngine());
    appendStep(Primitive(descriptor), std::move(arguments));
    return result;
}

ExecutionPlan::Value ExecutionPlan::addInput(TensorShape shape)
{
    m_input = FeatureTensor(shape);
    return {dnnl::memory(makeLayout(shape, Tag::nchw), getEngine(), m_input.getValues().data()), nullptr};
}

ExecutionPlan::Value ExecutionPlan::addConvolution(const Value& source, const layer::Conv& conv,
                                                   const ConvWeights& convWeights, TensorShape shape)
{
    const Dims sourceDims = getDims(source);
    Dims weightDims{conv.outputCount / conv.groupCount, convWeights.getInputCount(), conv.kernel.bands,
                    conv.kernel.frames};
    if (conv.groupCount > 1)
        weightDims.insert(weightDims.begin(), conv.groupCount);
    const MemoryDescriptor plainWeights(weightDims, float32, conv.groupCount > 1 ? Tag::goihw : Tag::oihw);
    const MemoryDescriptor biasLayout({conv.outputCount}, float32, Tag::x);

    const auto descriptor = makePrimitiveDescriptor<dnnl::convolution_forward>(
        inference, dnnl::algorithm::convolution_direct, MemoryDescriptor(sourceDims, float32, Tag::nhwc),
        MemoryDescriptor(weightDims, float32, Tag::any), biasLayout, makeLayout(shape, Tag::nhwc),
        getDims(conv.stride), getDims(conv.dilation, -1), getDims(conv.padding), getDims(conv.padding));
    const Value reordered = convertLayout(source, descriptor.src_desc());
    return appendPrimitive<dnnl::convolution_forward>(
        descriptor,
        {{DNNL_ARG_SRC, reordered.memory},
         {DNNL_ARG_WEIGHTS, packWeights(convWeights.weights.data(), plainWeights, descriptor.weights_desc())},
         {DNNL_ARG_BIAS, packWeights(convWeights.bias.data(), biasLayout, biasLayout)}});
}

ExecutionPlan::Value ExecutionPlan::addConvolution(std::vector<Value> sources, WinogradConv conv,
                                                   const Value* addend)
{
    for (Value& source : sources) {
        TensorShape shape = conv.sourceShape;
        if (shape.bandCount == getDims(source)[2])
            shape.channelCount = getDims(source)[1];
        else // the bands are reinterpreted as channels
            source.memory = dnnl::memory(makeLayout(shape, Tag::nchw), getEngine(), getData(source));
        source = convertLayout(source, makeLayout(shape, Tag::nhwc));
        conv.sources.push_back({getData(source), shape.channelCount});
    }
    const MemoryDescriptor layout = makeLayout(conv.targetShape, Tag::nhwc);
    const Value reorderedAddend = addend != nullptr ? convertLayout(*addend, layout) : Value{};
    const Value result = allocateValue(layout);
    conv.addend = addend != nullptr ? getData(reorderedAddend) : nullptr;
    conv.target = getData(result);
    m_steps.emplace_back([conv] { conv.runConvolution(); });
    return result;
}

ExecutionPlan::Value ExecutionPlan::addElementwise(const Value& source, ElementwiseOp op, const Value* addend,
                                                   TensorShape shape)
{
    const MemoryDescriptor layout = makeLayout(shape, Tag::nhwc);
    const Value reordered = convertLayout(source, layout);
    const Value reorderedAddend = addend != nullptr ? convertLayout(*addend, layout) : Value{};
    const Value result = allocateValue(layout);
    const Index repeatCount =
        CacheLine::floatCount / std::gcd<Index>(shape.channelCount, CacheLine::floatCount);
    op.norm = {op.norm.gain.replicate(repeatCount, 1), op.norm.offset.replicate(repeatCount, 1)};
    op.source = getData(reordered);
    op.addend = addend != nullptr ? getData(reorderedAddend) : nullptr;
    op.target = getData(result);
    m_steps.emplace_back([op, size = shape.getElementCount()] {
        constexpr Index chunkSize = 4096;
#pragma omp parallel for if (size > chunkSize)
        for (Index begin = 0; begin < size; begin += chunkSize)
            op.applyToRange({begin, std::min(size, begin + chunkSize)});
    });
    return result;
}

ExecutionPlan::Value ExecutionPlan::addPooling(const Value& source, layer::GlobalPool kind, Size2d size,
                                               TensorShape shape)
{
    const auto algorithm = kind == layer::GlobalPool::Max ? dnnl::algorithm::pooling_max
                                                          : dnnl::algorithm::pooling_avg_exclude_padding;
    const Dims zeroDims{0, 0}; // dilation and padding
    return appendPrimitive<Pooling>(
        makePrimitiveDescriptor<Pooling>(inference, algorithm, source.memory.get_desc(),
                                         makeLayout(shape, Tag::any), getDims(size), getDims(size), zeroDims,
                                         zeroDims, zeroDims),
        {{DNNL_ARG_SRC, source.memory}});
}

ExecutionPlan::Value ExecutionPlan::addUpsampling(const Value& source, TensorShape shape)
{
    return appendPrimitive<dnnl::resampling_forward>(
        makePrimitiveDescriptor<dnnl::resampling_forward>(inference, dnnl::algorithm::resampling_nearest,
                                                          source.memory.get_desc(),
                                                          makeLayout(shape, Tag::any)),
        {{DNNL_ARG_SRC, source.memory}});
}

ExecutionPlan::Value ExecutionPlan::addSum(const Value& first, const Value& second)
{
    const MemoryDescriptor layout = first.memory.get_desc();
    const Value other = convertLayout(second, getDims(second) == getDims(first)
                                                  ? layout
                                                  : MemoryDescriptor(getDims(second), float32, Tag::nchw));
    return appendPrimitive<dnnl::binary>(
        makePrimitiveDescriptor<dnnl::binary>(dnnl::algorithm::binary_add, layout, other.memory.get_desc(),
                                              layout),
        {{DNNL_ARG_SRC_0, first.memory}, {DNNL_ARG_SRC_1, other.memory}});
}

ExecutionPlan::Value ExecutionPlan::addConcatenation(const std::vector<Value>& parts)
{
    std::vector<MemoryDescriptor> layouts;
    Arguments arguments;
    for (const Value& part : parts) {
        arguments[DNNL_ARG_MULTIPLE_SRC + static_cast<int>(layouts.size())] = part.memory;
        layouts.push_back(part.memory.get_desc());
    }
#if DNNL_VERSION_MAJOR >= 3
    return appendPrimitive<dnnl::concat>({getEngine(), 1, layouts, makeAttributes()}, std::move(arguments));
#else
    return appendPrimitive<dnnl::concat>({1, layouts, getEngine(), makeAttributes()}, std::move(arguments));
#endif
}

void ExecutionPlan::setOutput(const Value& source, TensorShape shape)
{
    m_output = FeatureTensor(shape);
    const dnnl::memory output(makeLayout(shape, Tag::nchw), getEngine(), m_output.getValues().data());
    appendStep(dnnl::reorder(source.memory, output), {{DNNL_ARG_SRC, source.memory}, {DNNL_ARG_DST, output}});
}

const FeatureTensor& ExecutionPlan::executeSteps(const std::function<void(FeatureTensor&)>& fillInput)
{
    fillInput(m_input);
    for (const auto& step : m_steps)
        step();
    return m_output;
}

/// Buffers are reused only with a single thread, where that keeps a forward pass in cache. With several
/// threads, reuse would move cache lines between cores, because each layer is partitioned differently.
ExecutionPlan::Value ExecutionPlan::allocateValue(const MemoryDescriptor& layout)
{
    const std::size_t size = layout.get_size() / sizeof(float) + CacheLine::floatCount;
    const auto isFree = [&](const auto& candidate) {
        return candidate.use_count() == 1 && candidate->getSize() >= size;
    };
    auto buffer = getWorkerCount() == 1 ? std::ranges::find_if(m_buffers, isFree) : m_buffers.end();
    if (buffer == m_buffers.end())
        buffer = m_buffers.insert(buffer, std::make_shared<AlignedFloatBuffer>(size));
    return {dnnl::memory(layout, getEngine(), (*buffer)->getData()), *buffer};
}

ExecutionPlan::Value ExecutionPlan::convertLayout(const Value& source, const MemoryDescriptor& layout)
{
    if (source.memory.get_desc() == layout && source.buffer) // the input buffer has no trailing padding
        return source;
    return appendPrimitive<dnnl::reorder>(
        {getEngine(), source.memory.get_desc(), getEngine(), layout, makeAttributes()},
        {{DNNL_ARG_SRC, source.memory}});
}

dnnl::memory ExecutionPlan::packWeights(const float* values, const MemoryDescriptor& plainLayout,
                                        const MemoryDescriptor& layout)
{
    dnnl::memory source(plainLayout, getEngine(), const_cast<float*>(values)); // not modified
    dnnl::memory result(layout, getEngine());
    dnnl::reorder(source, result).execute(m_stream, source, result);
    m_stream.wait();
    return result;
}

} // namespace micmend
