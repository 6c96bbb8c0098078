#include "app/python/Bindings.h"
#include "app/python/Conversion.h"
#include "core/base/Files.h"
#include "core/models/UserModel.h"

#include <omp.h>

NB_MODULE(_core, module)
{
    using namespace micmend;
    const nb::exception<Error> errorType(module, "Error", PyExc_RuntimeError);
    module.attr("__version__") = MICMEND_VERSION;
    module.def("initialize_core", [](const char* packageDirectory, const char* interpreter) {
        setInstallPrefix(packageDirectory);
        setPythonInterpreter(interpreter);
    });
    module.def("set_model_timeout", setModelTimeout);
    module.def(
        "unload_user_models", [] { unloadUserModels({}, qInf()); }, nb::call_guard<nb::gil_scoped_release>());
    module.def("stop_worker_threads", [] { omp_pause_resource_all(omp_pause_soft); });
    python::bindRecordingFunctions(module);
    python::bindStudyFunctions(module);
}
