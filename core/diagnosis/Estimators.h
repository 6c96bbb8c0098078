#pragma once

// Each estimator fits one kind of fault to a segment's span, and returns nothing if it finds no trace of it.

#include "core/diagnosis/FaultSegment.h"

namespace micmend {

using OptionalEstimate = std::optional<FaultEstimate>;

/// Finds runs of one value: `dropout` if all are shorter than 0.25 s, and otherwise `dead` or `stuck`.
OptionalEstimate estimateConstantRuns(const FaultSegment& segment);
OptionalEstimate estimateClipping(const FaultSegment& segment);
OptionalEstimate estimateClicks(const FaultSegment& segment);
OptionalEstimate estimateDuplicate(const FaultSegment& segment);

/// Fits a steady gain, a fade that is linear in dB, or a free curve, whichever the data support.
OptionalEstimate estimateGain(const FaultSegment& segment);
OptionalEstimate estimatePolarity(const FaultSegment& segment);
OptionalEstimate estimateDcOffset(const FaultSegment& segment);
OptionalEstimate estimateDelay(const FaultSegment& segment);

/// Fits steady tones, with drift, that the other channels and the healthy context lack.
OptionalEstimate estimateHum(const FaultSegment& segment);

/// Fits a smooth frequency response, and reports it as `lowpass`.
OptionalEstimate estimateFilter(const FaultSegment& segment);

/// Treats whatever exceeds the prediction's expected error as `noise`, or `rumble` if it lies below 300 Hz.
/// `parameters.gainDb` is absent if the noise replaces the signal.
OptionalEstimate estimateNoise(const FaultSegment& segment);

/// Finds the channel that carries this microphone's signal, by comparing the span with the audio beside it.
OptionalEstimate estimateSwap(const FaultSegment& segment);

/// Returns, for each channel, the microphone whose signal it carries in `span`, by comparing the
/// cross-spectra on both sides of the span's start, or of its end. That is the identity unless another order
/// fits much better. With over 16 channels, only rotations and exchanges with `suspectChannel` are tried.
std::vector<Index> estimateChannelOrder(const MaskedAudio& audio, IndexRange span, Index suspectChannel);

/// Calls the estimator of `kind`.
OptionalEstimate estimateFault(FaultKind kind, const FaultSegment& segment);

/// Returns the simplest model that explains the span, or nothing if the span agrees with its prediction.
OptionalEstimate diagnoseFault(const FaultSegment& segment);

/// The computeMisfit() below which a span counts as healthy, unless a model explains the excess.
inline constexpr double maxHealthyMisfit = 0.4;

/// Returns how far `signal` is from the prediction over the span, in nats per cell. Healthy audio scores
/// about 0.
double computeMisfit(const FaultSegment& segment, const Signal& signal);

} // namespace micmend
