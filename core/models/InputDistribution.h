#pragma once

#include "core/features/ClipDescriptor.h"

#include <QJsonObject>

namespace micmend {

/// The vectors within a Mahalanobis distance of any of several means that share one covariance.
struct GaussianRegion {
    Eigen::MatrixXf whitening; ///< size × size; maps the covariance to the identity
    Eigen::MatrixXf means;     ///< size × group count, whitened
    float threshold = 1;       ///< the largest accepted squared distance

    /// Returns the squared distance to the nearest mean, divided by `threshold`. Returns 0 if `vector` is
    /// empty.
    [[nodiscard]] float computeRelativeDistance(const Eigen::VectorXf& vector) const;
};

/// The distribution of a classifier's training clips, for the out-of-distribution test.
struct InputDistribution {
    GaussianRegion spectral;
    GaussianRegion spatial; ///< of size 0 if the clips have one channel

    /// Returns the larger relative distance of the two regions: above 1, the clip is out of distribution.
    [[nodiscard]] float computeRelativeDistance(const ClipDescriptor& descriptor) const;

    [[nodiscard]] QJsonObject toJson() const;

    /// Throws Error unless `json` has the sizes of a descriptor of `channelCount` channels, and finite
    /// values.
    static InputDistribution fromJson(const QJsonValue& json, Index channelCount);
};

} // namespace micmend
