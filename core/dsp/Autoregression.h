#pragma once

#include "core/base/RangeList.h"
#include "core/dsp/Signal.h"

namespace micmend {

/// Returns the prediction-error filter of `signal`, from its Hann-windowed autocorrelation: `order` + 1
/// coefficients, of which the first is 1.
Eigen::ArrayXd fitAutoregression(const Eigen::Ref<const Signal>& signal, Index order);

/// Returns `signal` convolved with the causal `filter`, at the same length.
Signal applyFirFilter(const Eigen::ArrayXd& filter, const Eigen::Ref<const Signal>& signal);

struct InterpolationOptions {
    Index order = 0;
    Index contextLength = 0; ///< samples on each side that the model is fitted on
    int iterationCount = 3;

    /// Empty, or one per sample: +1 where the true value is at least the given one, −1 where it is at most.
    Signal boundDirections = {};
};

/// Replaces the `lost` samples with their most likely values under a local autoregressive model (Janssen).
Signal interpolateSamples(const Signal& signal, const RangeList& lost, const InterpolationOptions& options);

} // namespace micmend
