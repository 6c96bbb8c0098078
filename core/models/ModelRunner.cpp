#include "core/models/ModelRunner.h"

#include <ranges>

namespace micmend {

ModelRunner::ModelRunner(ModelPtr model)
    : m_model(std::move(model)), m_session(m_model->buildGraph(), m_model->weights)
{
}

template <typename BandGetter>
const FeatureTensor& ModelRunner::runWithPadding(TensorShape shape, BandGetter getBand)
{
    const TensorShape paddedShape{
        shape.channelCount, shape.bandCount,
        roundUpToMultiple(std::max(shape.frameCount, m_model->architecture.minFrameCount),
                          m_model->architecture.frameMultiple)};
    return m_session.runInference(paddedShape, [&](FeatureTensor& input) {
        for (Index inputChannel = 0; inputChannel < shape.channelCount; ++inputChannel) {
            for (Index band = 0; band < shape.bandCount; ++band) {
                auto row = input[inputChannel].row(band);
                row.head(shape.frameCount) = getBand(inputChannel, band);
                row.tail(paddedShape.frameCount - shape.frameCount) = row[shape.frameCount - 1];
            }
        }
    });
}

const FeatureTensor& ModelRunner::runModel(const FeatureTensor& features, const std::vector<Index>& channels,
                                           float gainDb, std::optional<IndexRange> frames)
{
    const IndexRange frameRange = frames.value_or(IndexRange{0, features.getFrameCount()});
    return runWithPadding(
        {std::ssize(channels), features.getBandCount(), frameRange.getLength()},
        [&](Index inputChannel, Index band) {
            return m_model->normalization.normalizeInput(
                features[channels[inputChannel]].row(band).segment(frameRange.begin, frameRange.getLength()) +
                    gainDb,
                band);
        });
}

const FeatureTensor& ModelRunner::runModel(const FeatureTensor& normalizedInput)
{
    return runWithPadding(normalizedInput.getShape(), [&](Index inputChannel, Index band) {
        return normalizedInput[inputChannel].row(band);
    });
}

std::vector<FeatureTensor> ModelRunner::runBatch(std::span<const ModelInput> inputs)
{
    std::vector<FeatureTensor> outputs;
    for (const ModelInput& input : inputs) {
        const auto channels = std::views::iota(Index{0}, input.values.getChannelCount());
        outputs.push_back(runModel(input.values, channels | std::ranges::to<std::vector>()));
    }
    return outputs;
}

} // namespace micmend
