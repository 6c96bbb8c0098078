#include "core/training/TensorBatch.h"

#include <ATen/ops/empty.h>

namespace micmend {
namespace {

at::Tensor allocateHostTensor(at::IntArrayRef shape, at::ScalarType type = at::kFloat)
{
    return at::empty(shape, at::TensorOptions(type).pinned_memory(getTrainingDevice().is_cuda()));
}

at::Tensor stackField(std::span<const TrainingExample> examples, FeatureTensor TrainingExample::* field)
{
    const TensorShape shape = (examples.front().*field).getShape();
    if (shape.getElementCount() == 0)
        return {};
    at::Tensor stack =
        allocateHostTensor({std::ssize(examples), shape.channelCount, shape.bandCount, shape.frameCount});
    for (float* destination = stack.data_ptr<float>(); const TrainingExample& example : examples)
        destination = std::copy_n((example.*field).getValues().data(), shape.getElementCount(), destination);
    return stack;
}

} // namespace

TensorBatch TensorBatch::stackExamples(std::span<const TrainingExample> examples)
{
    const Index size = std::ssize(examples);
    TensorBatch batch{.input = stackField(examples, &TrainingExample::input),
                      .target = stackField(examples, &TrainingExample::target),
                      .errorScale = stackField(examples, &TrainingExample::errorScale),
                      .clean = stackField(examples, &TrainingExample::clean),
                      .labels = allocateHostTensor({size}, at::kLong),
                      .pairGainDb = allocateHostTensor({size, 1, 1, 1}),
                      .labeledCount = std::ranges::count_if(
                          examples, [](const TrainingExample& item) { return item.label >= 0; })};
    std::ranges::transform(examples, batch.labels.data_ptr<std::int64_t>(), &TrainingExample::label);
    std::ranges::transform(examples, batch.pairGainDb.data_ptr<float>(), &TrainingExample::pairGainDb);
    return batch;
}

TensorBatch TensorBatch::copyToDevice(IndexRange range) const
{
    TensorBatch part = *this;
    for (at::Tensor* field :
         {&part.input, &part.target, &part.errorScale, &part.clean, &part.labels, &part.pairGainDb}) {
        if (!field->defined())
            continue;
        *field = field->slice(0, range.begin, range.end).to(getTrainingDevice(), field->scalar_type(), true);
        if (field->dim() == 4)
            *field = field->contiguous(at::MemoryFormat::ChannelsLast);
    }
    return part;
}

} // namespace micmend
