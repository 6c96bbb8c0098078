#pragma once

#include "core/base/RangeList.h"
#include "core/dsp/Quantile.h"
#include "core/dsp/Signal.h"

#include <ranges>

namespace micmend {

enum class SymptomType {
    // Damage that is evident in the samples.
    NonFinite,
    ConstantRun, ///< `value`: the sample
    QuietRun,    ///< a constant run during which the other channels are quiet
    FadedRun,    ///< a constant run that the signal fades into
    Plateau,     ///< `value`: the clipping level
    Click,       ///< `value`: its level over the neighboring samples', dB
    Copy,        ///< equal to `otherChannel`
    Corruption,  ///< `value`: the level, dBFS
    Permutation, ///< from here on, the channel carries what `otherChannel` did before

    // Changes that have yet to be diagnosed.
    Offset,      ///< `value`: the change of the mean
    Tone,        ///< one that the other channels lack; `value`: Hz
    SharedTone,  ///< `value`: Hz
    Relation,    ///< `value`: the mean evidence, where 1 is the threshold
    LowLevel,    ///< `value`: the level below the other channels', dB
    SteadyNoise, ///< `value`: the RMS distance from the other channels' spectrum, dB
    PhaseLoss ///< this channel and the next are out of phase, though each is in phase with its other neighbor
};

/// What a detector observed in one channel.
struct Symptom {
    SymptomType type = SymptomType::Relation;
    Index channel = 0;
    IndexRange range; ///< samples
    float value = 0;
    Index otherChannel = -1;
};

using Symptoms = std::vector<Symptom>;

/// Returns the symptoms of `channel` that have one of `types`, sorted by start.
Symptoms filterSymptoms(const Symptoms& symptoms, Index channel, std::initializer_list<SymptomType> types);

/// Splits sorted `symptoms` wherever more than `maxGap` samples lie between them.
std::vector<Symptoms> groupSymptoms(const Symptoms& symptoms, Index maxGap);

RangeList getSymptomRanges(const Symptoms& symptoms);

/// Returns the median of `values` without the element at `channel`.
float computeMedianOfOthers(Signal values, Index channel);

/// Returns the range of `scores` with the largest sum, and that sum.
std::pair<IndexRange, float> findMaxSumRange(const Signal& scores);

inline Index convertToSamples(double seconds, int sampleRate)
{
    return std::max<Index>(1, std::llround(seconds * sampleRate));
}

} // namespace micmend
