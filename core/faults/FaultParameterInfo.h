#pragma once

// The names, limits and defaults of fault parameters, from which the text form and the GUI's controls are
// built.

#include "core/faults/Fault.h"

#include <functional>

namespace micmend {

/// One field of FaultParameters. Values are as users write them: a channel counts from 1.
struct FaultParameterInfo {
    QString name;      ///< in the text form
    QString label;     ///< translated
    QString unit;      ///< may be empty
    ValueRange limits; ///< inclusive
    int decimalCount;  ///< the precision to display; 0 for an integer
    std::function<std::optional<double>(const FaultParameters&)> getValue;
    std::function<void(FaultParameters&, std::optional<double>)> setValue;
};

/// Returns the parameters that a simulation of `kind` reads, with their limits for audio of `format`.
std::vector<FaultParameterInfo> getFaultParameterInfos(FaultKind kind, const AudioFormat& format);

/// Returns the fault's parameters with the simulation defaults of its kind in place of absent values. The
/// default `sourceChannel` is the previous channel, or the next one for channel 0.
FaultParameters resolveParameters(const Fault& fault);

/// Returns the weakest severity of `kind` that the detectors are required to find.
FaultParameters getMildParameters(FaultKind kind);

/// Returns the channel whose signal a duplicate or swap carries; for a marked fault, only if it is given.
std::optional<int> getSourceChannel(const Fault& fault);

/// Parses zero or more `,NAME=VALUE`. Throws `Error` for an unknown name or a value that is not a number.
FaultParameters parseFaultParameters(const QString& text);

/// The inverse of parseFaultParameters().
QString formatFaultParameters(const FaultParameters& parameters);

/// Throws `Error` if a parameter of a simulated `fault` does not apply to its kind or exceeds its limits.
/// Those of a marked fault are measurements, so only the source channel is checked.
void checkFaultParameters(const Fault& fault, const AudioFormat& format);

} // namespace micmend
