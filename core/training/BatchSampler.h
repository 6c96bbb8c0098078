#pragma once

#include "core/training/FeatureCache.h"
#include "core/training/TrainingExample.h"

#include <map>

namespace micmend {

/// Samples batches of random crops, without replacement of clips within an epoch. A batch depends only on the
/// seed and `batchIndex`, so a resumed run gets the same batches as an uninterrupted one.
class BatchSampler {
public:
    BatchSampler(const Dataset& dataset, FeatureCache& features, const Model& model, TrainingConfig config);

    /// Thread-safe.
    std::vector<TrainingExample> sampleBatch(Index batchIndex);

private:
    std::vector<const Clip*> selectClips(Index batchIndex);
    const Clip& getClipAt(Index position);

    FeatureCache& m_features;
    const Model& m_model;
    TrainingConfig m_config;
    std::map<QString, std::vector<const Clip*>>
        m_groups; ///< one per class if classes are balanced, otherwise a single group
    Index m_epochSize = 0;
    std::map<QString, Index> m_sampleCounts; ///< clips per group and epoch
    std::mutex m_orderMutex;                 ///< guards m_epoch and m_order
    Index m_epoch = -1;
    std::vector<const Clip*> m_order;
};

} // namespace micmend
