#pragma once

// Renders Figs. 5 to 9 and Table III of Shiroma et al. for a study of the user's data.

#include "app/gui/state/LoadedRecording.h"
#include "app/gui/state/StudyRunList.h"
#include "core/analysis/IterationHistory.h"
#include "widgets/PrintPreset.h"

#include <array>
#include <map>

namespace micmend {

/// The clip of Fig. 6 or 7, recovered again with the study's settings.
struct PaperClip {
    QString description; ///< names the clip, and says why it was selected
    LoadedRecordingPtr recording;
    IterationHistory history;
};

using PaperClips = std::array<PaperClip, 2>;

/// Throws `Error` unless `run` has labeled clips and an iterative method.
void requirePaperStudy(const StudyRun& run);

/// Selects and recovers the clips of Figs. 6 and 7. Reads the data set, so call it on a worker thread.
PaperClips tracePaperClips(const StudyRun& run, const ProgressCallback& progress);

/// Returns the contents of each file by its name. Without `preset`, Figs. 6 and 7 take two columns and the
/// others one. Call it on the GUI thread.
std::map<QString, QByteArray> renderPaperFiles(const StudyRunPtr& run, const PaperClips& clips,
                                               std::optional<PrintPreset> preset);

} // namespace micmend
