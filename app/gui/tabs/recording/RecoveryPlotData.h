#pragma once

// Builds the data of the Recording tab's plots and tables, without any widget.

#include "app/gui/state/AnalysisController.h"
#include "core/analysis/Artifact.h"
#include "widgets/DataTable.h"
#include "widgets/LinePlot.h"

namespace micmend {

/// Plots true and residual MSE in dB² per iteration, with the MSE of the A/B reference and of `view.region`.
PlotContent makeMsePlot(AnalysisController& analysisController, const ViewState& view);

/// Plots up to four class probabilities per iteration, `trueClass` first, and marks each prediction change.
PlotContent makeProbabilityPlot(const IterationRef& iterationRef, const QString& trueClass);

/// Plots each band's RMS error in dB per iteration, relative to iteration 0.
PlotContent makeBandErrorPlot(AnalysisController& analysisController);

/// Plots the components of the true MSE and the drift from the ground truth, in dB² per iteration.
PlotContent makeCausePlot(const AsyncResult<ErrorCause>& cause);

PlotContent makeSpatialSpectrumPlot(const AsyncResult<std::vector<SeparationResult>>& separations,
                                    bool hidesGroundTruth);

TableContent makeArtifactTable(const std::vector<Artifact>& artifacts);

/// Returns the placeholder text for a view that requires ground truth; empty if ground truth is shown or no
/// result is computed yet.
QString getGroundTruthPlaceholder(const AnalysisController& analysisController);

} // namespace micmend
