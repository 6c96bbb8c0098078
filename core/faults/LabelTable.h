#pragma once

#include "core/faults/Fault.h"

namespace micmend {

/// Reads an Audacity label file, a Raven selection table, or any table with headings for the start and the
/// end. Throws `Error` with the line number for an invalid or ambiguous row. A file named like
/// `X.wav.labels.txt` lists faults that are already in that audio, so its simulated faults load as marked.
Faults loadFaultLabels(const QString& path);

} // namespace micmend
