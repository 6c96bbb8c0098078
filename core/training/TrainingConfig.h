#pragma once

#include "core/dataset/Dataset.h"
#include "core/models/Architecture.h"
#include "core/models/TrainingOptions.h"

#include <QJsonObject>

namespace micmend {

/// Training hyperparameters.
struct TrainingConfig {
    Index stepCount = 0;
    Index batchSize = 0;          ///< clips per step
    Index cropFrameCount = 0;     ///< length of the random crop from each clip
    double shortCropFraction = 0; ///< initial fraction of the steps that uses quarter-length crops
    double peakLearningRate = 0;  ///< Adam's learning rate
    bool usesOneCycle = false;    ///< linear warm-up and decay; otherwise constant, keeping the best weights
    double weightDecay = 0;       ///< decoupled, as in AdamW
    double l2Weight = 0;          ///< the weight of Σw² in the loss
    bool usesDropout = true;
    bool usesMuon = false;        ///< Muon instead of Adam for weight matrices
    bool balancesClasses = false; ///< undersamples every class to the smallest class in each epoch
    double maxGainDb = 0;         ///< each crop gets a random gain within ± this value
    double maxResponseDb = 0;     ///< range of the random microphone response, see varyMicrophoneResponse()
    double noiseFloorRangeDb = 0; ///< range of the noise added to half of the crops, see raiseNoiseFloor()
    double consistencyWeight = 0; ///< weight of the MSE between a classifier's logits at two random gains
    bool cancelsGain = false;     ///< see GainConstraint
    double jitterDb = 0;          ///< amplitude of the smooth noise on one input channel of an autoencoder
    double contrastWeight = 0;    ///< weight of a masked network's contrast loss
    std::vector<Augmentation> augmentations = {};
    std::uint64_t seed = 1;

    [[nodiscard]] double getLearningRate(Index step) const;
    [[nodiscard]] Index getCropFrameCount(Index step) const;

    /// Returns a configuration with the same crop length, no augmentation and a batch size of at most 32.
    [[nodiscard]] TrainingConfig toValidationConfig() const;

    [[nodiscard]] QJsonObject toJson() const;
};

TrainingConfig createPresetConfig(TrainingPreset preset, const Architecture& architecture,
                                  const Dataset& training);

/// Returns the fraction of each class's sessions that is used for validation.
double getValidationFraction(TrainingPreset preset, const Architecture& architecture);

} // namespace micmend
