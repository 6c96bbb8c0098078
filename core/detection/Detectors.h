#pragma once

// Each detector analyzes one block, skips its faulty ranges, and returns ranges relative to its start.

#include "core/detection/Symptom.h"
#include "core/spatial/ArraySpectra.h"

namespace micmend {

struct BandLevels;

/// Detects runs of one value that the neighboring samples make improbable.
Symptoms detectConstantRuns(const MaskedAudio& audio);

/// Detects an excess of samples at a channel's local minimum or maximum.
Symptoms detectClipping(const MaskedAudio& audio);

/// Detects impulses that neither reverberate nor reach the other channels as sound would.
Symptoms detectClicks(const MaskedAudio& audio);

/// Detects pairs of channels that differ only by a constant.
Symptoms detectCopies(const MaskedAudio& audio);

/// Detects white noise at full scale on every channel, as from misaligned bytes.
Symptoms detectCorruption(const MaskedAudio& audio);

/// Returns each channel's usual mean.
Signal estimateUsualOffsets(const MaskedAudio& audio);

/// Detects a mean that stays away from `usualOffsets`.
Symptoms detectOffsets(const MaskedAudio& audio, const Signal& usualOffsets);

/// Detects steady tones. `channelLevels` are the channels' usual levels in dB.
Symptoms detectTones(const MaskedAudio& audio, const Signal& channelLevels);

// The next two compare envelopes, so they need no coherence. `noiseFloors` is bands × channels, in dB.

/// Detects stationary noise that matches neither the other channels' signal nor their noise floor.
Symptoms detectSteadyNoise(const BandLevels& levels, const Eigen::ArrayXXf& noiseFloors);

/// Detects a level far below the other channels', including the noise floor, which distance does not lower.
Symptoms detectLowLevels(const BandLevels& levels);

/// Detects two groups of adjacent channels that are in phase within each group but not with each other.
Symptoms detectPhaseLoss(const ArraySpectra& spectra, const BandLevels& levels);

/// Detects the times at which the channels change their order.
Symptoms detectPermutations(const MaskedAudio& audio, const ArraySpectra& spectra, const BandLevels& levels);

} // namespace micmend
