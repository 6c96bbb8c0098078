#pragma once

// Diagnostics that rerun the models of an IterationHistory. They are slow: call them from a worker thread.

#include "core/analysis/IterationHistory.h"
#include "core/spatial/ArrayGeometry.h"

namespace micmend {

/// Returns the decrease in the predicted class's log-odds when each patch of `channel` is replaced by its
/// bands' background level, on the bands and frames of `history`. Positive cells support the prediction.
FeatureMatrix computeOcclusionMap(const IterationHistory& history, Index channel, int iteration,
                                  const ProgressCallback& progress = ignoreProgress);

/// Returns the iterative model's raw output for all its input channels in the step that produces `iteration`
/// (≥ 1), including the healthy cells that recovery discards.
FeatureTensor computeAutoencoderOutput(const IterationHistory& history, int iteration);

/// PS-CNN's regression task on the recovered audio, in HARK's dB scale, resampled to the recovery grid.
struct RegressionOutput {
    FeatureMatrix target; ///< the strongest source, separated by GHDSS-AS
    FeatureMatrix output;
};

/// Throws `Error` if `history.classifier` has no regression branch.
RegressionOutput computeRegressionOutput(const IterationHistory& history, int iteration,
                                         const ArrayGeometry& geometry);

} // namespace micmend
