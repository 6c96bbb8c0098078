#pragma once

#include "core/diagnosis/FaultSegment.h"

namespace micmend {

/// Returns one sentence with the measurements of `estimate`.
QString describeEstimate(const FaultSegment& segment, const FaultEstimate& estimate);

/// Returns the median gain that `estimate` inverts.
double measureGainDb(const FaultSegment& segment, const FaultEstimate& estimate);

/// Returns whether the fundamental of `estimate` is 50 or 60 Hz.
bool isMainsHum(const FaultEstimate& estimate);

} // namespace micmend
