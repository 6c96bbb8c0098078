#pragma once

#include "core/audio/AudioTypes.h"
#include "core/base/RandomGenerator.h"

namespace micmend {

/// Applies the model of a SINS microphone and ADC to `sound`: the noise floor measured on real clips (offset
/// by `floorDb`), a gain error, a DC offset and 12-bit quantization. `hardwareRandom` generates the gain and
/// offset, which are constant per session; `noiseRandom` generates the noise.
Signal simulateMicrophone(const Eigen::Ref<const Signal>& sound, double floorDb,
                          RandomGenerator hardwareRandom, RandomGenerator noiseRandom);

} // namespace micmend
