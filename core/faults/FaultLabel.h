#pragma once

// The text that describes a fault in a label file.

#include "core/faults/Fault.h"

#include <functional>

namespace micmend {

/// Returns the words of a label that follow its channel.
using FaultDescriber = std::function<QString(const Fault&)>;

/// Returns “failed”, “failed (KIND)” or “simulated KIND”, with any parameters after the kind.
QString describeFaultKind(const Fault& fault);

/// Describes a simulated fault that is already in the audio, so that parseFaultLabel() returns it as marked.
QString describeInjectedFault(const Fault& fault);

/// Returns "channel N", the result of `describeFault`, and a colon and the note if there is one.
QString formatFaultLabel(const Fault& fault, const FaultDescriber& describeFault);

/// Parses the result of formatFaultLabel(), or free text that names one channel, as in "channel 2", "ch2",
/// "mic 2" or a leading "2"; the remaining text becomes the note. `columnChannel` (from 0) is the value of a
/// table's channel column, if it has one. Throws `Error` unless the channel is unambiguous.
Fault parseFaultLabel(const QString& text, std::optional<int> columnChannel = std::nullopt);

} // namespace micmend
