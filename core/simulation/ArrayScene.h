#pragma once

#include "core/simulation/SoundBank.h"

namespace micmend {

/// Simulates 5 s of 16-channel audio with a random room, array geometry, gains, noise and sources. These
/// scenes train masked-general, so that it is independent of the array geometry.
AudioBuffer simulateArrayScene(RandomGenerator random, const SoundBank& sounds);

} // namespace micmend
