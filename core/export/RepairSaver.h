#pragma once

#include "core/audio/AudioFileReader.h"
#include "core/export/RepairedAudio.h"

namespace micmend {

/// Saves `channels` of `repaired` and their labels, in the closest format to that of `source`. That is their
/// file, or null if they are not one whole file.
SavedAudio saveRepairedChannels(const RepairedRecording& repaired, IndexRange channels,
                                const AudioFileReader* source, const RepairOutput& output,
                                const ProgressCallback& progress);

} // namespace micmend
