#pragma once

#include <nanobind/nanobind.h>

namespace micmend::python {

// micmend/_core.pyi declares what these add to `module`.
void bindRecordingFunctions(nanobind::module_& module);
void bindStudyFunctions(nanobind::module_& module);

} // namespace micmend::python
