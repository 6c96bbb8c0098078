#pragma once

#include "core/features/LogMelConfig.h"

#include <Eigen/Core>

#include <vector>

namespace micmend {

/// A triangular mel filter: its nonzero `weights`, starting at FFT bin `firstBin`.
struct MelFilter {
    Index firstBin = 0;
    Eigen::ArrayXf weights;
};

std::vector<MelFilter> createMelFilterbank(const LogMelConfig& config);

} // namespace micmend
