#pragma once

#include "core/study/StudyResult.h"

#include <array>
#include <memory>

namespace micmend {

/// The recovery settings of a study. A method whose fit is transferable is fitted on the data set's clean
/// clips, so the sessions are split into two folds, and each fold is recovered with the fit on the other.
struct StudyPlan {
    std::array<RecoverySettings, 2> foldSettings;
    RecoveryRequest request = {}; ///< with Method::Auto replaced by the selected method

    [[nodiscard]] const RecoverySettings& getSettings() const { return foldSettings[0]; }
    static int getFoldIndex(const Clip& clip);
};

/// Resolves Method::Auto once, by hold-out validation on up to 8 clips with the faults injected.
StudyPlan planStudy(const StudyRequest& request, const Dataset& dataset);

/// Returns, for `fold` (0 or 1), the fit of each method with a transferable fit on the other fold. Returns
/// none if that fold has no readable clips.
MethodFits computeFoldFits(const Dataset& dataset, int fold);

/// Returns the most frequent channel count among about 16 clips of `dataset`. Throws `Error` if none is
/// readable.
int estimateChannelCount(const Dataset& dataset);

} // namespace micmend
