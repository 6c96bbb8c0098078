#pragma once

#include "core/dsp/Signal.h"

namespace micmend {

/// Returns the mean of each element and its neighbors within the radii, over fewer at the borders.
Eigen::ArrayXXf smoothCells(const Eigen::ArrayXXf& cells, Index rowRadius, Index columnRadius);

} // namespace micmend
