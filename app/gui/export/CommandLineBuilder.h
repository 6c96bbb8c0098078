#pragma once

// Builds the POSIX shell commands that reproduce the results shown in the GUI.

#include "app/gui/state/Workspace.h"

namespace micmend {

/// Returns the command that recovers `frames` of `source`.
QString buildTraceCommand(const RecordingLocator& source, const RecordingSettings& settings,
                          IndexRange frames);

QString buildStudyCommand(const StudyRequest& request);

/// Returns the command that repeats the study with each channel dead in turn.
QString buildSweepCommand(StudyRequest request);

} // namespace micmend
