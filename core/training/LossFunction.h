#pragma once

#include "core/training/TensorBatch.h"

#include <optional>

namespace micmend {

/// The training objective for each ModelTask.
class LossFunction {
public:
    /// `teacher` is an optional classifier for a masked network's distillation loss, which penalizes changes
    /// in its posteriors between clean and imputed features.
    LossFunction(TorchNetwork& network, const Model& model, const TrainingConfig& config = {},
                 const ModelPtr& teacher = nullptr);

    /// Returns the loss on `batch` as a scalar on the training device, so that the caller decides when to
    /// synchronize. If `isTraining`, also accumulates the gradients of the network's parameters.
    at::Tensor operator()(const TensorBatch& batch, bool isTraining);

private:
    at::Tensor computeRecoveryLoss(const TensorBatch& batch, bool isTraining);
    at::Tensor computeClassificationLoss(const TensorBatch& microBatch, Index batchSize, bool isTraining);
    at::Tensor computeTeacherLogProbabilities(const at::Tensor& levelsDb);

    TorchNetwork& m_network;
    ModelTask m_task;
    NodeId m_output; ///< output node excluding the regression branch
    double m_contrastWeight;
    double m_consistencyWeight;
    at::Tensor m_bandScaleDb;
    std::optional<TorchNetwork> m_teacher;
    at::Tensor m_teacherBandMeanDb;
    at::Tensor m_teacherBandScaleDb;
};

} // namespace micmend
