#pragma once

#include "core/simulation/Activities.h"
#include "core/simulation/SoundBank.h"

namespace micmend {

/// Returns `length` samples emitted by `source`, with an RMS of 1. Discrete events start after
/// `preRollLength` samples.
Signal generateSourceSignal(const SoundSource& source, Index preRollLength, Index length,
                            const SoundBank& sounds, RandomGenerator& random);

} // namespace micmend
