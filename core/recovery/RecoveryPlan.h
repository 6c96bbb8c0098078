#pragma once

#include "core/recovery/MethodValidation.h"

namespace micmend {

/// The resolved settings and, for Method::Auto, the hold-out validation that selected them.
struct RecoveryPlan {
    RecoverySettings settings;
    std::optional<MethodValidation> validation;
};

/// Returns up to six segments of about 10 s to fit on, preferring those with few failed frames and near a
/// fault. Digital silence is marked as failed in them.
std::vector<Observation> selectFittingSegments(const Recording& observed, const Faults& faults);

/// Resolves `request`. `getSegments` is called only for Method::Auto and for methods that fit.
RecoveryPlan planRecovery(const RecoveryRequest& request, Layout layout, Index channelCount,
                          const Faults& faults, const std::function<std::vector<Observation>()>& getSegments,
                          const ProgressCallback& progress = ignoreProgress);

RecoveryPlan planRecovery(const RecoveryRequest& request, Layout layout, const Recording& observed,
                          const Faults& faults, const ProgressCallback& progress = ignoreProgress);

} // namespace micmend
