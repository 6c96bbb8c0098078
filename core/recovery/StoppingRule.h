#pragma once

#include "core/base/EnumNames.h"

#include <span>

namespace micmend {

inline constexpr int defaultIterations = 30;
inline constexpr int maxIterations = 1000;

/// Selects an iteration from the residual MSE alone, without ground truth.
struct StoppingRule {
    enum class Kind {
        MinResidual, ///< the iteration with the lowest residual, as in Shiroma et al.
        Fixed,       ///< iteration `value`
        Threshold    ///< the first iteration whose residual is below `value` dB², or else the last
    };

    Kind kind = Kind::MinResidual;
    double value = 0;

    /// `residuals[k]` belongs to iteration k; iteration 0 has none, and its entry is not read.
    [[nodiscard]] int selectIteration(std::span<const float> residuals) const;

    /// Returns true if further iterations cannot change the selection.
    [[nodiscard]] bool hasStopped(std::span<const float> residuals) const;

    /// `min-residual`, `fixed:COUNT` or `threshold:MSE`.
    [[nodiscard]] QString toString() const;

    bool operator==(const StoppingRule&) const = default;
};

template <>
inline constexpr std::array enumNames<StoppingRule::Kind>{"min-residual", "fixed", "threshold"};

StoppingRule parseStoppingRule(const QString& text);

} // namespace micmend
