#pragma once

#include "core/base/RandomGenerator.h"
#include "core/faults/FaultParameterInfo.h"

namespace micmend {

/// One simulated fault, scaled to the healthy signal at the start of its span. A faulty sample depends only
/// on its position and the seed, so blocks may be computed in any size and order.
class FaultModel {
public:
    /// `fault` must have a kind. A swap affects only `fault.channel`: its partner is a second fault.
    FaultModel(const Recording& healthy, const Fault& fault, RandomGenerator random);

    /// Returns the samples of the span that the fault changes, within `bounds`. For a clip, that is all.
    [[nodiscard]] std::vector<IndexRange> getAffectedRanges(IndexRange bounds) const;

    /// Returns the faulty channel's samples in `range`, which must lie within the span. `healthy` is the
    /// constructor's.
    [[nodiscard]] Signal computeFaultySamples(const Recording& healthy, IndexRange range) const;

    /// Injects the fault into `input`, the channel's samples in `range`, which may already have other faults.
    [[nodiscard]] Signal computeFaultySamples(const Recording& healthy, IndexRange range,
                                              const Signal& input) const;

    /// Returns true if the faulty samples are read from other positions or channels of the healthy audio, and
    /// not from `input`.
    [[nodiscard]] bool readsHealthyAudio() const;

    [[nodiscard]] int getChannel() const { return m_channel; }

private:
    [[nodiscard]] Index getPacketIndex(Index position) const;
    [[nodiscard]] Signal generateNoise(IndexRange range) const;
    [[nodiscard]] Signal generateHum(IndexRange range) const;
    [[nodiscard]] Signal generateRumble(IndexRange range) const;
    [[nodiscard]] Signal computeGains(IndexRange range) const;

    FaultKind m_kind;
    int m_channel;
    int m_sampleRate;
    IndexRange m_span;
    FaultParameters m_parameters;
    RandomGenerator m_random;
    Signal m_impulseResponse; ///< of the low-pass filter of `lowpass` and `rumble`
    float m_dcOffset = 0;
    float m_addedRms = 0;
    float m_firstSample = 0;
    float m_clipLevel = 0;
};

} // namespace micmend
