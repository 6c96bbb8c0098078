#include "core/training/GainConstraint.h"

#include <ATen/TensorOperators.h>
#include <c10/core/GradMode.h>

namespace micmend {

GainConstraint::GainConstraint(const TorchNetwork& network, const FeatureNormalization& normalization)
    : m_weights(network.getParameters().at(network.getGraph().getTensorSpecs().front().name))
{
    const Eigen::ArrayXf offset = normalization.bandScaleDb.inverse();
    m_direction =
        toTorch({{offset.size(), 1}, {offset.begin(), offset.end()}}).repeat({1, m_weights.size(3)});
    m_direction /= m_direction.norm();
}

void GainConstraint::projectWeights()
{
    const c10::NoGradGuard noGradients;
    m_weights -= (m_weights * m_direction).sum({2, 3}, true) * m_direction;
}

} // namespace micmend
