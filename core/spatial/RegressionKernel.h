#pragma once

#include "core/base/IndexRange.h"

namespace micmend {

/// Complex least squares for a band of bins at once. A value is `valueSize` floats: the real parts of the
/// band's bins, then their imaginary parts. A row is `size` values: the regressors, then the target. A
/// covariance is the lower triangle of the sum of row · rowᴴ, stored row by row.
struct RegressionKernel {
    static constexpr Index bandSize = 16;
    static constexpr Index valueSize = 2 * bandSize;

    static constexpr Index countCovarianceFloats(Index size) { return size * (size + 1) / 2 * valueSize; }

    /// Adds `rowCount` rows to `covariance`.
    void (*accumulateCovariance)(const float* rows, Index rowCount, Index size, float* covariance);

    /// Writes size − 1 weights, for which the sum of weight · regressor predicts the target, and then the
    /// minimized cost as one more value. Each diagonal element is first multiplied by 1 + its `ridges`
    /// element. Overwrites `covariance`.
    void (*solveWeights)(float* covariance, Index size, const float* ridges, float* weights);

    /// Writes `bandSize` squared prediction errors for each row.
    void (*computeErrors)(const float* rows, Index rowCount, Index size, const float* weights, float* errors);
};

RegressionKernel selectRegressionKernel();

} // namespace micmend
