#pragma once

// What the estimators of Estimators.h share.

#include "core/diagnosis/Estimators.h"
#include "core/dsp/Smoothing.h"

namespace micmend {

/// Returns a view of `range` of a one-dimensional array.
template <typename Array>
auto sliceRange(Array& array, IndexRange range)
{
    return array.segment(range.begin, range.getLength());
}

/// Returns `signal` with `ranges` taken from `replacement`, which is as long.
Signal replaceRanges(Signal signal, const Signal& replacement, const RangeList& ranges);

/// Returns the smallest positive difference between consecutive samples: the quantization step, or less.
float estimateQuantizationStep(const Eigen::Ref<const Signal>& signal);

/// Returns the frames within `range`, or those that overlap it if it is too short to hold one.
IndexRange selectFrames(const StftGrid& grid, IndexRange range);

/// Returns whether the other channels predict enough of the waveform, in some band, to compare the channel
/// with.
bool hasUsablePrediction(const FaultSegment& segment);

/// Returns computeMisfit() of each frame of `spectra`.
Signal computeFrameMisfits(const FaultSegment& segment, const Eigen::ArrayXXcf& spectra);

/// A fault model evaluated over the whole span, as if the fault filled it.
struct SpanModel {
    Signal residual;           ///< under the model; as long as the segment
    Signal gains = {};         ///< what the model divided the samples by, if anything
    bool changesLevel = false; ///< the fault scales or filters the channel, so the level shows its edges too
};

/// Returns the part of the span where `model` is more likely than no fault, to the sample. An edge of the
/// span moves only on significant evidence.
IndexRange findFaultEdges(const FaultSegment& segment, const SpanModel& model);

/// Alternates between `fitModel` on a range, starting with `range`, and findFaultEdges(). Returns the range
/// of the last fit, which is empty if `fitModel` or the search found nothing.
IndexRange fitModelAndEdges(const FaultSegment& segment, IndexRange range,
                            const std::function<std::optional<SpanModel>(IndexRange)>& fitModel);

/// Completes an estimate whose fault added `observed` − `corrected` to the signal: sets its level, and an
/// injector that adds the same samples at the same relative level.
FaultEstimate completeAdditiveEstimate(const FaultSegment& segment, FaultEstimate estimate);

/// Returns an estimate in which `ranges` are lost. Its injector copies the faulty samples.
FaultEstimate createLossEstimate(const FaultSegment& segment, FaultKind kind, RangeList ranges);

} // namespace micmend
