#pragma once

// Translated labels and descriptions of core values. Files and command lines use the untranslated enum names.

#include "app/gui/state/LoadedRecording.h"
#include "app/gui/state/ViewState.h"
#include "core/analysis/ErrorCause.h"
#include "core/analysis/SignalVariants.h"
#include "core/detection/Finding.h"

namespace micmend {

QString getDisplayName(FaultKind kind);
QString getDisplayName(Layout layout);
QString getDisplayName(Method method);
QString getDisplayName(Initialization initialization);
QString getDisplayName(StoppingRule::Kind kind);
QString getDisplayName(TestSplit split);
QString getDisplayName(Tab tab);
QString getDisplayName(RepairSignal signal);
QString getDisplayName(LaneContent content);
QString getDisplayName(FrequencyScale scale);
QString getDisplayName(ComparisonMode mode);
QString getDisplayName(ConfusionNormalization normalization);
QString getDisplayName(SignalVariant variant);

QString getDescription(ComparisonMode mode);
QString getDescription(Method method);

/// Returns the simulation flag, class label, channel count, sample rate and duration as display strings.
QStringList formatRecordingProperties(const LoadedRecording& loadedRecording);

/// Returns "Node 4" or "Node 4, microphone 2" if the 0-based `channel` has a node, and otherwise "Channel 2".
QString getChannelName(const LoadedRecording& loadedRecording, Index channel);

/// Returns the name that the recorder or the data set gives the 0-based `channel`; it may be empty.
QString getTrackName(const LoadedRecording& loadedRecording, Index channel);

/// Returns `seconds` as M:SS or H:MM:SS, with `decimalCount` decimals.
QString formatElapsedTime(double seconds, int decimalCount);

/// Returns the timecode or wall-clock time at `seconds`, or an empty string if the recording has none.
QString formatTimecode(const LoadedRecording& loadedRecording, double seconds);

/// Returns the recording's true class, or an empty string while `view` hides the ground truth.
QString getVisibleLabel(const LoadedRecording& loadedRecording, const ViewState& view);

QString getDisplayName(ErrorComponent component);

/// Returns one sentence that names the dominant component of `cause`.
QString formatErrorCause(const ErrorCause& cause);

// These name the channel's node too if `nodes` has one.
QString formatLabel(const Fault& fault, const QList<int>& nodes = {});
QString formatLabel(const Finding& finding, const QList<int>& nodes = {});

QString formatLabel(const StoppingRule& rule);

} // namespace micmend
