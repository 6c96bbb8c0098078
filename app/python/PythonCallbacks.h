#pragma once

// Lets the core, which runs without the GIL, call back into Python.

#include "app/python/Conversion.h"
#include "core/base/ProgressCallback.h"
#include "core/models/Model.h"

namespace micmend::python {

/// Returns a model that runs `definition`, a ModelDefinition, on the thread that calls it. Returns null for
/// None. Requires the GIL.
ModelPtr createFunctionModel(nb::handle definition);

/// Returns a callback that handles signals such as Ctrl+C, and calls `progress(step, fraction)` unless
/// `progress` is None. It does so only on the creating thread, at most 20 times a second. `progress` must
/// outlive it.
ProgressCallback createProgressCallback(nb::handle progress, const QString& step);

/// Returns the result of `function`, during which other Python threads can run.
template <typename Function>
auto callWithoutGil(Function function)
{
    const nb::gil_scoped_release release;
    return function();
}

} // namespace micmend::python
