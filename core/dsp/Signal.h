#pragma once

#include "core/base/IndexRange.h"

#include <Eigen/Core>

#include <algorithm>
#include <cmath>

namespace micmend {

/// One channel's samples; full scale is ±1.
using Signal = Eigen::ArrayXf;

/// Samples × channels, so that each channel is contiguous.
using AudioBuffer = Eigen::ArrayXXf;

inline float convertDbToAmplitude(double decibels)
{
    return static_cast<float>(std::pow(10.0, decibels / 20));
}

/// Returns 0 for an empty `signal`.
inline float computeRms(const Eigen::Ref<const Signal>& signal)
{
    return signal.size() == 0 ? 0.0F : std::sqrt(signal.square().mean());
}

/// Scales `signal` to an RMS of 1, unless it is silent.
inline Signal normalizeRms(const Signal& signal)
{
    return signal / std::max(computeRms(signal), 1e-12F);
}

} // namespace micmend
