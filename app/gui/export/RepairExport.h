#pragma once

#include "app/gui/state/DocumentRepair.h"
#include "core/export/RepairedAudio.h"

namespace micmend {

/// Saves the audio of `repair`, or the recovered features if `path` ends in .npy, and returns a summary. With
/// a `shownIteration`, every reconstruction has that iteration's features, as in playback. Otherwise the
/// stopping rule selects the iteration, which only supplies the level that the cross-channel prediction
/// lacks.
QString saveRepairExport(const DocumentState& state, SharedRepair& repair, std::optional<int> shownIteration,
                         const RepairOutput& output, const ProgressCallback& progress);

} // namespace micmend
