#include "core/training/BatchSampler.h"

#include "core/training/RecordingConditions.h"

#include <ranges>

namespace micmend {

BatchSampler::BatchSampler(const Dataset& dataset, FeatureCache& features, const Model& model,
                           TrainingConfig config)
    : m_features(features), m_model(model), m_config(std::move(config))
{
    for (const Clip& clip : dataset.clips)
        m_groups[m_config.balancesClasses ? clip.label : QString()].push_back(&clip);
    Index minClassSize = std::ssize(dataset.clips);
    for (const auto& [label, clips] : m_groups)
        minClassSize = label.isEmpty() ? minClassSize : std::min(minClassSize, std::ssize(clips));
    // Unlabeled clips do not count as a class, and are limited to half of an epoch.
    const Index maxUnlabeledCount = minClassSize * std::max<Index>(1, std::ssize(m_groups) - 1);
    for (const auto& [label, clips] : m_groups)
        m_epochSize += m_sampleCounts[label] =
            label.isEmpty() ? std::min(maxUnlabeledCount, std::ssize(clips)) : minClassSize;
}

std::vector<TrainingExample> BatchSampler::sampleBatch(Index batchIndex)
{
    RandomGenerator random = RandomGenerator(m_config.seed).forkStream(batchIndex);
    const Architecture& architecture = m_model.architecture;
    const Index frameCount =
        roundUpToMultiple(std::max(m_config.getCropFrameCount(batchIndex), architecture.minFrameCount),
                          architecture.frameMultiple);
    std::vector<TrainingExample> batch;
    for (const Clip* clip : selectClips(batchIndex)) {
        const Index firstFrame =
            random.drawIndex(std::max<Index>(0, m_features.getFrameCount(*clip) - frameCount) + 1);
        FeatureTensor crop = m_features.readCrop(*clip, firstFrame, frameCount);
        if (m_config.noiseFloorRangeDb > 0 && random.drawBernoulli(0.5))
            raiseNoiseFloor(crop, m_config.noiseFloorRangeDb, random);
        if (m_config.maxResponseDb > 0)
            varyMicrophoneResponse(crop, m_config.maxResponseDb, random);
        const double gainDb = random.drawUniformAround(0, m_config.maxGainDb);
        crop.getValues() += static_cast<float>(gainDb);
        for (TrainingExample& example :
             createExamples(std::move(crop), clip->label, m_model, m_config, random)) {
            if (m_config.consistencyWeight > 0)
                example.pairGainDb =
                    static_cast<float>(random.drawUniformAround(0, m_config.maxGainDb) - gainDb);
            batch.push_back(std::move(example));
        }
    }
    return batch;
}

std::vector<const Clip*> BatchSampler::selectClips(Index batchIndex)
{
    const std::scoped_lock lock(m_orderMutex);
    std::vector<const Clip*> clips(m_config.batchSize);
    for (Index index = 0; index < m_config.batchSize; ++index)
        clips[index] = &getClipAt(batchIndex * m_config.batchSize + index);
    return clips;
}

const Clip& BatchSampler::getClipAt(Index position)
{
    if (position / m_epochSize != m_epoch) {
        m_epoch = position / m_epochSize;
        RandomGenerator random = RandomGenerator(~m_config.seed).forkStream(m_epoch);
        m_order.clear();
        for (const auto& group : m_groups) {
            std::vector<const Clip*> clips = group.second;
            random.shuffleList(clips);
            m_order.append_range(clips | std::views::take(m_sampleCounts[group.first]));
        }
        random.shuffleList(m_order);
    }
    return *m_order[position % m_epochSize];
}

} // namespace micmend
