#pragma once

#include "core/faults/Fault.h"
#include "core/spatial/Layout.h"

namespace micmend {

/// Estimates the layout from the healthy channels in a loud 10 s segment. An array's channels are coherent,
/// and distributed channels have different spectra. Returns Layout::Array if neither holds, as in silence.
Layout estimateLayout(const Recording& recording, const Faults& faults = {});

} // namespace micmend
