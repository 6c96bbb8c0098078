#pragma once

#include "core/models/UserModel.h"
#include "core/recovery/MethodInfo.h"

#include <optional>

namespace micmend {

/// Returns `request` with its method set to `method` if given, else to the method that the other options
/// imply, else to `defaultMethod`. Throws `Error` if an option is incompatible with the method.
inline RecoveryRequest resolveRecoveryOptions(RecoveryRequest request, std::optional<Method> method,
                                              Method defaultMethod)
{
    const bool hasIterationOptions = request.stoppingRule || request.initialization != Initialization::Mean;
    request.method = method.value_or(hasIterationOptions ? Method::Autoencoder : defaultMethod);
    if (const QString& path = request.modelPath; !method && (request.model || isUserModelFile(path))) {
        request.method = Method::User;
    } else if (!method && !path.isEmpty()) {
        const Architecture architecture =
            isModelFile(path) ? loadModel(path)->architecture
                              : findArchitecture(path == paperAutoencoderName ? "autoencoder" : path);
        request.method = findMethodForTask(architecture.task);
    }
    const MethodInfo info = getMethodInfo(request.method);
    if (hasIterationOptions && !info.isIterative)
        throw Error(Tr::tr("The method is %1; --start and --stop require the autoencoder.").arg(info.name));
    if (!request.modelPath.isEmpty() && !info.modelTask)
        throw Error(
            Tr::tr("The method %1 takes no model; --model requires autoencoder or masked.").arg(info.name));
    return request;
}

} // namespace micmend
