#pragma once

#include "app/cli/Commands.h"

namespace micmend::cli {

/// In the distributed layout, removes the lags between the channels of `recording`, as a study does, and
/// shifts the marked `faults` with their channels. Otherwise returns `recording`.
RecordingPtr alignInput(const Options& options, RecordingPtr recording, Faults& faults);

} // namespace micmend::cli
