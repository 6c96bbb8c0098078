#include "core/features/FeatureTensor.h"

#include "core/dsp/Quantile.h"

namespace micmend {

Eigen::ArrayXf computeBandQuantiles(const FeatureMatrix& values, double fraction)
{
    return Eigen::ArrayXf::NullaryExpr(
        values.rows(), [&](Index band) { return computeQuantile(values.row(band), fraction); });
}

} // namespace micmend
