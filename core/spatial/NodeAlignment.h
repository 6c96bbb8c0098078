#pragma once

#include "core/faults/Fault.h"
#include "core/spatial/Layout.h"

namespace micmend {

/// Time-aligns the channels of `recording` if they are offset, and its `layout`, which is estimated if
/// absent, is distributed. Then shifts the marked `faults` accordingly, and appends to `warnings`.
RecordingPtr alignNodes(RecordingPtr recording, std::optional<Layout> layout, Faults& faults,
                        QStringList& warnings);

} // namespace micmend
