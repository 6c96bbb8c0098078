#pragma once

#include "core/base/ProgressCallback.h"
#include "core/models/Model.h"
#include "core/models/ModelBackend.h"
#include "core/recovery/Observation.h"

namespace micmend {

inline constexpr auto defaultClassifier = "convmixer";

/// One probability per class, in the model's class order.
using Probabilities = Eigen::ArrayXf;

int getPredictedClass(const Probabilities& probabilities);

/// Returns the channels with no failed frame. If each has one, returns the least affected ones: those
/// within a tenth of the frames of the best.
std::vector<Index> getHealthyChannels(const Observation& observation);

/// Runs a classification model. Not thread-safe.
class Classifier {
public:
    explicit Classifier(ModelPtr model);

    [[nodiscard]] const Model& getModel() const { return *m_model; }

    /// Returns the channels to feed to the model. If the channel counts differ, they are selected by
    /// similarity to the first failed channel.
    [[nodiscard]] std::vector<Index> selectInputChannels(const Observation& observation) const;

    /// `features` must be as from computeFeatures(). Returns classes × 1, or classes × channels for a
    /// per-channel model.
    Eigen::ArrayXXf computeLogits(const FeatureTensor& features, const std::vector<Index>& channels);

    Probabilities predictProbabilities(const FeatureTensor& features, const std::vector<Index>& channels);

    /// Like predictProbabilities(), for each of `batch`, which all have one shape.
    std::vector<Probabilities> predictBatch(std::span<const FeatureTensor> batch,
                                            const std::vector<Index>& channels);

    /// Returns the batch size that is fastest for inputs of `shape`.
    [[nodiscard]] Index getBatchSize(TensorShape shape) const
    {
        return m_model->userModel ? getMaxBatchSize(shape) : 1;
    }

    /// Returns the mean over the 10 s clips of `recording`. A per-channel model skips a clip's failed
    /// channels.
    Probabilities predictProbabilities(const Recording& recording, const Faults& faults = {},
                                       const ProgressCallback& progress = ignoreProgress);

    /// Returns the model's input for `samples`: features with its LogMelConfig or, if it takes audio,
    /// channels × 1 × samples at its sample rate.
    [[nodiscard]] FeatureTensor computeFeatures(const AudioBuffer& samples, int sampleRate) const;

    /// Overload for the audio that the recovery `frames` cover.
    [[nodiscard]] FeatureTensor computeFeatures(const Recording& recording, IndexRange frames) const;

private:
    ModelPtr m_model;
    /// None for kernel ridge, and one per worker for a per-channel model.
    std::vector<std::shared_ptr<ModelBackend>> m_backends;
};

} // namespace micmend
