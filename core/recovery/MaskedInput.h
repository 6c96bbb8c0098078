#pragma once

#include "core/models/Model.h"
#include "core/recovery/Observation.h"

namespace micmend {

/// A masked network outputs a correction to MaskedInput::base, in this unit.
inline constexpr float correctionUnitDb = 3;

/// The input of a masked network. It is independent of the values of the failed cells.
struct MaskedInput {
    FeatureMatrix base; ///< the mean of the healthy channels
    FeatureTensor planes;
};

/// For a model with a fixed channel count, the planes are the scaled mean, the band position, and each
/// channel's difference from the mean and its mask. Otherwise they are invariant to channel order and overall
/// level: the mean's temporal variation and spectrum, the deviation and extremes around it, and the
/// reciprocal of the healthy channel count.
MaskedInput createMaskedInput(const Model& model, const Observation& observation);

} // namespace micmend
