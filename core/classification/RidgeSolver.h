#pragma once

#include "core/base/IndexRange.h"

#include <Eigen/Core>

namespace micmend {

using MatrixView = Eigen::Ref<const Eigen::MatrixXf>;

/// Returns `left`ᵀ × `right`, with the widest instructions of this processor.
Eigen::MatrixXf multiplyTransposed(const MatrixView& left, const MatrixView& right);

struct RidgeSolution {
    Eigen::MatrixXf coefficients; ///< samples × outputs

    /// Samples × outputs: each sample's prediction by a fit without the samples of its group.
    Eigen::MatrixXf heldOutPredictions;
};

/// Solves (`kernel` + `ridge` I) × coefficients = `targets`. Only the lower triangle of `kernel` is used, but
/// all of it must be finite. `groups` partitions the samples.
RidgeSolution solveRidge(Eigen::MatrixXf kernel, float ridge, const Eigen::MatrixXf& targets,
                         const std::vector<IndexRange>& groups);

} // namespace micmend
