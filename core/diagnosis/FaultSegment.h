#pragma once

#include "core/faults/Fault.h"
#include "core/spatial/CrossChannelPredictor.h"

#include <functional>

namespace micmend {

/// A few seconds of audio around a fault, with the prediction of its channel. All indices are rows of
/// `audio`.
struct FaultSegment {
    std::shared_ptr<const MaskedAudio> audio;
    std::shared_ptr<const CrossChannelPredictor> predictor;
    Index channel = 0;
    IndexRange span;    ///< contains the fault, and may contain healthy samples
    float dcOffset = 0; ///< of the channel when healthy
    Signal observed;    ///< the channel minus `dcOffset`
    Prediction prediction;
    Signal predicted; ///< `prediction.spectra` as samples

    RangeList knownRanges;               ///< the exact faulty samples, if known
    FaultParameters knownParameters;     ///< as marked; estimators use them where the audio cannot tell
    std::optional<Index> carrierChannel; ///< of a swap, if known: the channel that carries this one's signal

    FaultSegment(std::shared_ptr<const MaskedAudio> maskedAudio,
                 std::shared_ptr<const CrossChannelPredictor> channelPredictor, Index faultyChannel,
                 IndexRange faultSpan, float healthyDcOffset);

    [[nodiscard]] int getSampleRate() const { return audio->sampleRate; }
    [[nodiscard]] Index getLength() const { return observed.size(); }
    [[nodiscard]] IndexRange getSampleRange() const { return {0, getLength()}; }

    /// Returns the channel's samples that are outside the span and every other fault.
    [[nodiscard]] RangeList getHealthyRanges() const;

    /// Returns at least 1.
    [[nodiscard]] Index countSamples(double seconds) const
    {
        return std::max<Index>(1, std::llround(seconds * getSampleRate()));
    }
};

/// A model of one kind of fault, fitted to a FaultSegment.
struct FaultEstimate {
    FaultKind kind = FaultKind::Dead;
    FaultParameters parameters = {};
    RangeList ranges = {}; ///< the faulty samples, within the segment's span

    RangeList lostRanges = {}; ///< those of `ranges` that hold nothing of the signal

    /// `observed` with the model inverted, and with the prediction in `lostRanges`.
    Signal corrected = {};

    /// Returns `healthy.observed` with the same fault in `healthy.span`, for hold-out validation. That span
    /// is no longer than the fitted one.
    std::function<Signal(const FaultSegment& healthy)> injectFault = {};
};

} // namespace micmend
