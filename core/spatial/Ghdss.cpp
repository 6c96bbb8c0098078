// Each step is Newton's, μ = J / (2‖G‖²), which takes the linearised cost J to zero along its gradient G.

#include "core/spatial/Ghdss.h"

#include "core/base/IndexRange.h"

namespace micmend {
namespace {

Eigen::ArrayXcf computeRowDotProducts(const Eigen::ArrayXXcf& left, const Eigen::ArrayXXcf& right)
{
    Eigen::ArrayXcf sum = left.col(0) * right.col(0);
    for (Index column = 1; column < left.cols(); ++column)
        sum += left.col(column) * right.col(column);
    return sum;
}

Eigen::ArrayXf computeRowEnergies(const Eigen::ArrayXXcf& values)
{
    const Eigen::ArrayXXf squares = values.abs2();
    return squares.rowwise().sum();
}

} // namespace

Ghdss::Ghdss(PerSourceMatrices transfers, const SeparationSettings& settings)
    : m_transfers(std::move(transfers)), m_settings(settings)
{
    for (const Eigen::ArrayXXcf& transfer : m_transfers)
        m_weights.emplace_back(transfer.conjugate() / static_cast<float>(transfer.cols()));
}

Eigen::ArrayXXcf Ghdss::separateFrame(const Eigen::ArrayXXcf& frame) const
{
    Eigen::ArrayXXcf outputs(frame.rows(), std::ssize(m_weights));
    for (Index source = 0; source < outputs.cols(); ++source)
        outputs.col(source) = computeRowDotProducts(m_weights[source], frame);
    return outputs;
}

Eigen::ArrayXXcf Ghdss::separateFrameAndAdapt(const Eigen::ArrayXXcf& frame)
{
    Eigen::ArrayXXcf outputs = separateFrame(frame);
    if (m_settings.isAdaptive && outputs.cols() > 1) {
        applyDecorrelationStep(frame, outputs);
        applyConstraintStep();
    }
    return outputs;
}

/// Equation 6. With r = |y| and t = tanh(ηr), the cost is Σ t_i² r_j² over i ≠ j, and its gradient is g xᴴ.
void Ghdss::applyDecorrelationStep(const Eigen::ArrayXXcf& frame, const Eigen::ArrayXXcf& outputs)
{
    constexpr float epsilon = 1e-7F;
    const Eigen::ArrayXXf power = outputs.abs2();
    const Eigen::ArrayXXf r = power.sqrt() + epsilon;
    const Eigen::ArrayXXf t = (m_settings.eta * r).tanh();
    const Eigen::ArrayXXf slope = r * (t + m_settings.eta * r * (1 - t.square()));

    // Sum term by term: subtracting a loud source from the total would lose a quiet one to rounding.
    Eigen::ArrayXf cost = Eigen::ArrayXf::Zero(frame.rows());
    Eigen::ArrayXXf gradientMagnitude = Eigen::ArrayXXf::Zero(frame.rows(), outputs.cols()); // |g|
    for (Index sourceIndex = 0; sourceIndex < outputs.cols(); ++sourceIndex) {
        for (Index otherIndex = 0; otherIndex < outputs.cols(); ++otherIndex) {
            if (otherIndex != sourceIndex) {
                cost += t.col(sourceIndex).square() * power.col(otherIndex);
                gradientMagnitude.col(sourceIndex) += t.col(sourceIndex) * slope.col(otherIndex);
            }
        }
    }
    const Eigen::ArrayXf step =
        cost / (2 * (gradientMagnitude.square().rowwise().sum() * computeRowEnergies(frame)).max(epsilon));
    for (Index source = 0; source < outputs.cols(); ++source) {
        const Eigen::ArrayXcf change =
            outputs.col(source) * (step * gradientMagnitude.col(source) / r.col(source));
        for (Index microphone = 0; microphone < frame.cols(); ++microphone)
            m_weights[source].col(microphone) -= change * frame.col(microphone).conjugate();
    }
}

/// Equation 7, subtracted as in HARK: with the paper's plus sign the cost would grow.
void Ghdss::applyConstraintStep()
{
    const Index binCount = m_weights.front().rows();
    const Index microphoneCount = m_weights.front().cols();
    Eigen::ArrayXf cost = Eigen::ArrayXf::Zero(binCount);
    Eigen::ArrayXf energy = Eigen::ArrayXf::Constant(binCount, 1e-10F);
    PerSourceMatrices gradients(m_weights.size(), Eigen::ArrayXXcf::Zero(binCount, microphoneCount));
    for (std::size_t sourceIndex = 0; sourceIndex < m_weights.size(); ++sourceIndex) {
        for (std::size_t otherIndex = 0; otherIndex < m_weights.size(); ++otherIndex) {
            if (otherIndex != sourceIndex && m_settings.constraint == GeometricConstraint::Diagonal)
                continue;
            const Eigen::ArrayXcf error =
                computeRowDotProducts(m_weights[sourceIndex], m_transfers[otherIndex]) -
                std::complex(otherIndex == sourceIndex ? 1.0F : 0.0F);
            cost += error.abs2();
            for (Index microphone = 0; microphone < microphoneCount; ++microphone)
                gradients[sourceIndex].col(microphone) +=
                    error * m_transfers[otherIndex].col(microphone).conjugate();
        }
        energy += computeRowEnergies(gradients[sourceIndex]);
    }
    const Eigen::ArrayXcf step = (cost / (2 * energy)).cast<std::complex<float>>();
    for (std::size_t sourceIndex = 0; sourceIndex < m_weights.size(); ++sourceIndex)
        m_weights[sourceIndex] -= gradients[sourceIndex].colwise() * step;
}

} // namespace micmend
