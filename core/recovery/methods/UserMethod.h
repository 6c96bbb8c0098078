#pragma once

#include "core/recovery/Recoverer.h"

namespace micmend {

/// Returns the output of the user's recovery `model` for `estimate`, including the healthy cells that
/// recovery discards.
FeatureTensor runUserMethod(const Model& model, const FeatureTensor& estimate, const FrameMask& failed);

} // namespace micmend
