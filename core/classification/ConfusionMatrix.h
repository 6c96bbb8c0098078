#pragma once

#include "core/base/IndexRange.h"
#include "core/base/Json.h"

#include <Eigen/Core>

namespace micmend {

/// Clip counts: rows are true classes and columns are predicted classes. Metrics are in percent, and 0 where
/// the denominator is 0.
struct ConfusionMatrix {
    Eigen::ArrayXXd counts;

    static ConfusionMatrix createZeroMatrix(Index classCount);

    /// `json` is an array of rows. Missing counts are 0.
    static ConfusionMatrix fromJson(const QJsonValue& json, Index classCount);
    [[nodiscard]] QJsonArray toJson() const;

    [[nodiscard]] Eigen::ArrayXd getSupport() const;
    [[nodiscard]] Eigen::ArrayXd getPredictionCounts() const;

    /// Returns each cell as a percentage of its row; the diagonal is the recall.
    [[nodiscard]] Eigen::ArrayXXd computeRowPercentages() const;

    /// Returns each cell as a percentage of its column; the diagonal is the precision.
    [[nodiscard]] Eigen::ArrayXXd computeColumnPercentages() const;

    [[nodiscard]] Eigen::ArrayXd computeF1() const;

    /// Returns the unweighted mean F1 of the classes of the ground truth. The divisor is thus independent of
    /// the predictions, and equal in all conditions.
    [[nodiscard]] double computeMacroF1() const;
};

} // namespace micmend
