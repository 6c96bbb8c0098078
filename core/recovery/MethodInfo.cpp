#include "core/recovery/MethodInfo.h"

#include <ranges>

namespace micmend {
namespace {

MethodInfo describeAutoMethod()
{
    return {.name = "auto",
            .displayName = Tr::tr("Automatic"),
            .description = Tr::tr("Selects the best method by hold-out validation on healthy audio.")};
}

/// Holds functions, so that texts are translated when they are read.
const std::map<Method, MethodInfo (*)()>& getMethodRegistry()
{
    static const std::map<Method, MethodInfo (*)()> registry{{Method::Mean, describeMeanMethod},
                                                             {Method::Ridge, describeRidgeMethod},
                                                             {Method::Autoencoder, describeAutoencoderMethod},
                                                             {Method::Masked, describeMaskedMethod},
                                                             {Method::Prediction, describePredictionMethod},
                                                             {Method::Auto, describeAutoMethod},
                                                             {Method::User, describeUserMethod}};
    return registry;
}

} // namespace

template <>
QString getEnumName(Method value)
{
    return getMethodInfo(value).name;
}

template <>
std::vector<Method> getEnumValues<Method>()
{
    return getMethodRegistry() | std::views::keys | std::ranges::to<std::vector>();
}

MethodInfo getMethodInfo(Method method)
{
    return getMethodRegistry().at(method)();
}

std::vector<Method> getBuiltInMethods()
{
    std::vector<Method> methods = getEnumValues<Method>();
    std::erase(methods, Method::User);
    return methods;
}

bool isIterative(const RecoverySettings& settings)
{
    return settings.method == Method::User ? settings.model->architecture.task == ModelTask::Reconstruction
                                           : getMethodInfo(settings.method).isIterative;
}

Method findMethodForTask(ModelTask task)
{
    for (const Method method : getEnumValues<Method>()) {
        if (getMethodInfo(method).modelTask == task)
            return method;
    }
    throw Error(Tr::tr("The model is a classifier; expected a recovery model."));
}

Method getEffectiveMethod(const RecoverySettings& settings, int iteration)
{
    return iteration == 0 && settings.initialization == Initialization::Mean ? Method::Mean : settings.method;
}

QString formatEffectiveMethodNotice(const RecoverySettings& settings, int iteration)
{
    if (getEffectiveMethod(settings, iteration) == settings.method)
        return {};
    return Tr::tr("The result is the mean of the other channels: %1 stops at iteration 0, before it changes "
                  "anything.")
        .arg(getEnumName(settings.method));
}

} // namespace micmend
