#pragma once

#include "core/models/InputDistribution.h"

#include <optional>
#include <vector>

namespace micmend {

struct DescribedClip {
    ClipDescriptor descriptor;
    QString label;
    QString session;
};

/// Fits one mean per label and a shared covariance. The thresholds are quantiles of the distances in a
/// five-fold cross-validation that keeps sessions whole. Returns nullopt for fewer than 20 clips or 2
/// sessions, from which no threshold can be estimated.
std::optional<InputDistribution> fitInputDistribution(const std::vector<DescribedClip>& clips);

} // namespace micmend
