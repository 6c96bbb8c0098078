#pragma once

#include "core/base/RandomGenerator.h"
#include "core/features/FeatureTensor.h"

namespace micmend {

/// Returns a random frequency response in dB, one value per band: a sum of three half-cosines that has zero
/// mean and stays within ±`rangeDb`.
Eigen::ArrayXf drawFrequencyResponse(Index bandCount, double rangeDb, RandomGenerator& random);

/// Applies one random frequency response within ±`rangeDb` to all channels of `features` (dB), as another
/// type of microphone would, and a smaller one to each channel for the tolerance between microphones.
void varyMicrophoneResponse(FeatureTensor& features, double rangeDb, RandomGenerator& random);

/// Adds the power of stationary noise to `features` (dB). The noise has a random spectrum, and a level from
/// `rangeDb` below to `rangeDb` above the quietest frame of each band.
void raiseNoiseFloor(FeatureTensor& features, double rangeDb, RandomGenerator& random);

} // namespace micmend
