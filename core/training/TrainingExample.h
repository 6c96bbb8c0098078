#pragma once

#include "core/base/RandomGenerator.h"
#include "core/models/Model.h"
#include "core/training/TrainingConfig.h"

namespace micmend {

/// The network input for one crop, with its regression target or class label.
struct TrainingExample {
    FeatureTensor input;
    FeatureTensor target;     ///< normalized
    FeatureTensor errorScale; ///< converts each cell's error to dB; 0 for cells excluded from the loss
    FeatureTensor clean = {}; ///< the crop in dB, for a masked network's contrast loss
    Index label = -1;         ///< class index; −1 if the clip is unlabeled
    float pairGainDb = 0; ///< gain of the copy that the consistency loss compares with, relative to `input`
};

/// Creates the examples for `crop`, which is in dB and whose last channel is the separated source if `model`
/// has a regression branch. A per-channel classifier gets one example per channel.
std::vector<TrainingExample> createExamples(FeatureTensor crop, const QString& label, const Model& model,
                                            const TrainingConfig& config, RandomGenerator& random);

} // namespace micmend
