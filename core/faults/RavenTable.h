#pragma once

// Writes faults as a Raven selection table. loadFaultLabels() reads it.

#include "core/faults/FaultLabel.h"

namespace micmend {

/// Returns one selection per fault, from 0 Hz to the Nyquist frequency of `format`, and clamped to its
/// length. Each annotation is that of formatFaultLabel().
QByteArray formatRavenTable(Faults faults, const AudioFormat& format,
                            const FaultDescriber& describeFault = describeFaultKind);

void saveRavenTable(const Faults& faults, const AudioFormat& format, const QString& path);

} // namespace micmend
