#pragma once

// Builds the data of the Study tab's plots, without any widget.

#include "app/gui/state/StudyRunList.h"
#include "widgets/PlotContent.h"

namespace micmend {

struct StudyPlotOptions {
    bool hidesGroundTruth = false; ///< omits the true MSE and the over-recovered range
    bool showsRules = false;       ///< adds a marker for each candidate stopping rule

    bool operator==(const StudyPlotOptions&) const = default;
};

/// Plots macro F1, true MSE and residual MSE per iteration, as Fig. 5 of Shiroma et al., with each optimum
/// marked and the over-recovered range shaded. `run` may be null. Adds the macro F1 of `pinnedRuns`.
PlotContent makeF1Plot(const StudyRunPtr& run, const std::vector<StudyRunPtr>& pinnedRuns,
                       StudyPlotOptions options);

/// Plots true and residual MSE in dB² per iteration, with the true MSE of the pinned `runs`.
PlotContent makeStudyMsePlot(const StudyRunList& runs, bool hidesGroundTruth);

// These plot one curve per class of the ground truth.
PlotContent makeClassF1Plot(const StudyRun& run);
PlotContent makeClassMsePlot(const StudyRun& run);

/// Maps each clip's true MSE above its best, in percent. The largest final error growth is at the top.
PlotContent makeClipHeatmap(const StudyRun& run);

} // namespace micmend
