#pragma once

// Writes faults as an Audacity label file: tab-separated start, end and text. loadFaultLabels() reads it.

#include "core/faults/FaultLabel.h"

namespace micmend {

/// Each text is that of formatFaultLabel(). End times are clamped to `durationSeconds`.
QByteArray formatAudacityLabels(Faults faults, double durationSeconds,
                                const FaultDescriber& describeFault = describeFaultKind);

void saveAudacityLabels(const Faults& faults, double durationSeconds, const QString& path);

} // namespace micmend
