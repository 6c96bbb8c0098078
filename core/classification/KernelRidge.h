#pragma once

// Kernel ridge regression from modulation statistics to one-hot classes. The kernel is the mean over the
// groups of statistics of a Gaussian kernel, so that one corrupted or missing group costs only its own term.

#include "core/models/Model.h"

namespace micmend {

struct TrainingSample {
    Eigen::ArrayXf statistics; ///< from computeModulationStatistics()
    Index classIndex = 0;
    QString session;
};

/// Sets the weights of `model`, whose `classes` and `channelCount` must be set. `samples` must not be empty.
/// The kernel width, the softmax temperature and the distribution threshold are selected on the samples'
/// leave-one-session-out predictions.
void fitKernelRidge(Model& model, std::vector<TrainingSample> samples);

struct KernelRidgeOutput {
    Eigen::ArrayXf logits; ///< one per class; their softmax is calibrated

    /// True if the most similar training clip is at least as similar as for 95% of the held-out clips.
    bool isInDistribution = true;
};

KernelRidgeOutput evaluateKernelRidge(const Model& model, const Eigen::ArrayXf& statistics);

/// Returns the softmax of each column of `logits`.
Eigen::ArrayXXf computeSoftmax(const Eigen::ArrayXXf& logits);

} // namespace micmend
