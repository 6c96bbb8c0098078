#pragma once

#include "core/audio/Recording.h"

namespace micmend {

/// Returns `repaired` minus `original`, which have the same format: what a repair added. Non-finite samples
/// count as 0.
RecordingPtr createRepairDifference(RecordingPtr original, RecordingPtr repaired);

} // namespace micmend
