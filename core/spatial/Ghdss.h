#pragma once

#include "core/base/EnumNames.h"

#include <Eigen/Core>

#include <vector>

namespace micmend {

/// Which terms of WD − I the geometric cost holds at zero.
enum class GeometricConstraint {
    Diagonal, ///< unit gain toward each output's direction: equation 9 of Nakadai and Onishi
    Full      ///< also zero gain toward the other directions: HARK's default
};

template <>
inline constexpr std::array enumNames<GeometricConstraint>{"diag", "full"};

/// The defaults are those of Nakadai and Onishi.
struct SeparationSettings {
    GeometricConstraint constraint = GeometricConstraint::Diagonal;
    float eta = 1;          ///< the scale inside tanh, for 16-bit sample values
    bool isAdaptive = true; ///< if false, W remains the initial delay-and-sum beamformer
};

/// Geometric high-order decorrelation-based source separation with adaptive steps. Every bin has its own
/// separation matrix W, so each array here has one row a bin.
class Ghdss {
public:
    using PerSourceMatrices = std::vector<Eigen::ArrayXXcf>; ///< each bins × microphones

    /// `transfers` are the columns of D.
    Ghdss(PerSourceMatrices transfers, const SeparationSettings& settings);

    /// y = Wx: bins × sources, from bins × microphones.
    [[nodiscard]] Eigen::ArrayXXcf separateFrame(const Eigen::ArrayXXcf& frame) const;

    /// Separates `frame`, then updates W by one gradient step on each cost.
    Eigen::ArrayXXcf separateFrameAndAdapt(const Eigen::ArrayXXcf& frame);

    /// The rows of W.
    [[nodiscard]] const PerSourceMatrices& getWeights() const { return m_weights; }

private:
    void applyDecorrelationStep(const Eigen::ArrayXXcf& frame, const Eigen::ArrayXXcf& outputs);
    void applyConstraintStep();

    PerSourceMatrices m_transfers;
    PerSourceMatrices m_weights;
    SeparationSettings m_settings;
};

} // namespace micmend
