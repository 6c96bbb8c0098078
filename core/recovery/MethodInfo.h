#pragma once

#include "core/recovery/Recoverer.h"

#include <span>

namespace micmend {

/// What a recovery method declares about itself. The command line, the method panel, hold-out validation and
/// studies are built from it. To add a method, write a file in methods/, and list it in Method and
/// MethodInfo.cpp.
struct MethodInfo {
    QString name;        ///< in files and on the command line
    QString displayName; ///< translated, as is `description`
    QString description;

    /// Accepts an initialization and a stopping rule, and runs one forward pass of its model per iteration.
    bool isIterative = false;

    /// The default iteration count. A method that is not iterative stops there.
    int iterationCount = 1;

    /// Present if the method accepts a model.
    std::optional<ModelTask> modelTask = std::nullopt;

    /// Returns the names of the bundled models that suit a recording, the default first. Required with
    /// `modelTask`, except for Method::User. Hold-out validation tries each.
    QStringList (*listBundledModels)(Layout layout, Index channelCount) = nullptr;

    /// Optional. Fits on the healthy frames of `segments`, which is not empty.
    MethodFitPtr (*fitMethod)(std::span<const Observation> segments) = nullptr;

    /// The fit carries over to other recordings by the same microphones, so a study fits on clean clips of
    /// other sessions.
    bool isFitTransferable = false;

    /// Reads the samples, and helps only where the channels are coherent: hold-out validation skips it for
    /// the distributed layout.
    bool requiresCoherence = false;

    /// Null only for Method::Auto.
    std::unique_ptr<Recoverer> (*createRecoverer)(const RecoverySettings& settings) = nullptr;
};

MethodInfo getMethodInfo(Method method);

/// Returns the methods that need no model from the user: all but Method::User.
std::vector<Method> getBuiltInMethods();

/// Returns MethodInfo::isIterative, unless the model is a user's single-pass one.
bool isIterative(const RecoverySettings& settings);

/// Returns the method that runs models of `task`. Throws `Error` if there is none.
Method findMethodForTask(ModelTask task);

/// Returns the method that produced the estimate at `iteration`: Method::Mean if that is still the initial
/// mean imputation, and otherwise that of `settings`.
Method getEffectiveMethod(const RecoverySettings& settings, int iteration);

/// Returns a translated sentence if getEffectiveMethod() differs from the method of `settings`; otherwise
/// empty.
QString formatEffectiveMethodNotice(const RecoverySettings& settings, int iteration);

// Each is defined in its file in methods/.
MethodInfo describeMeanMethod();
MethodInfo describeRidgeMethod();
MethodInfo describeAutoencoderMethod();
MethodInfo describeMaskedMethod();
MethodInfo describePredictionMethod();
MethodInfo describeUserMethod();

} // namespace micmend
