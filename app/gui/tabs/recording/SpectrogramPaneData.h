#pragma once

// Builds the data of the Recording tab's spectrogram panes, without any widget.

#include "app/gui/state/AnalysisController.h"
#include "widgets/SpectrogramView.h"

namespace micmend {

/// Returns the automatic scale, which applyLevelSettings() adjusts.
ColorScale makeLevelScale(const LoadedRecording& source);
void applyLevelSettings(std::vector<SpectrogramPane>& panes, const LevelSettings& levels,
                        const LoadedRecording& source);

/// Adds the box of `region`, if it is set, to each pane that has values.
void addRegionBox(std::vector<SpectrogramPane>& panes, const std::optional<TimeFrequencyRegion>& region);

/// Returns the ground truth of `channel` if `isGroundTruthVisible`, and otherwise its observed features.
SpectrogramPane makeReferencePane(const IterationHistory& history, Index channel, bool isGroundTruthVisible,
                                  const LoadedRecording& source);

/// Returns the time ranges, in seconds, of the failed frames of `channel`.
std::vector<ValueRange> getFailedTimeRanges(const Observation& observation, Index channel);

/// Returns three panes for `channel`. By `mode`, the last is the signed error, the change since the previous
/// iteration, or each cell's best iteration. If `isGroundTruthVisible` is false, the error mode gives the
/// observed features, the initial fill and the estimate. Starts no job.
std::vector<SpectrogramPane> makeErrorPanes(const IterationRef& iterationRef, Index channel,
                                            ComparisonMode mode, bool isGroundTruthVisible,
                                            const LoadedRecording& source);

/// Returns the three panes of the comparison mode in `view`, with the region boxes. May start analysis jobs.
std::vector<SpectrogramPane> makeComparisonPanes(AnalysisController& analysisController,
                                                 const ViewState& view, const LoadedRecording& source);

WallClock getWallClock(const LoadedRecording& loadedRecording);

/// Returns the method and iteration of `iterationRef`, such as “Autoencoder, iteration 7”.
QString formatIterationLabel(const IterationRef& iterationRef);

} // namespace micmend
