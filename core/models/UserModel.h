#pragma once

// A user's own classifier or recovery method: a .py or .onnx file, or a function given to the Python package.

#include "core/models/Model.h"
#include "core/models/ModelBackend.h"

#include <functional>

namespace micmend {

inline constexpr auto defaultPythonInterpreter = "python3";
inline constexpr double defaultModelTimeoutSeconds = 60;

/// What a Model has in place of weights.
struct UserModel {
    std::shared_ptr<ModelBackend> backend; ///< thread-safe
    int audioSampleRate = 0;               ///< Hz; nonzero for a classifier that takes audio
    QStringList files;                     ///< the model file, then those beside it that loading it read
    QString digest;                        ///< identifies this version of the model

    [[nodiscard]] QString getVersion() const { return digest.left(7); }
};

/// Returns true if `path` has the suffix .py or .onnx.
bool isUserModelFile(const QString& path);

/// Returns the sample rate in Hz if `model` takes audio, and otherwise 0.
int getAudioSampleRate(const Model& model);

/// Returns true if the input of `model` is the log-mel features that recovery estimates.
bool takesRecoveryFeatures(const Model& model);

/// `description` is that of ModelDefinition.describe_model(), with `files` and `digest`. An iterative method
/// has the task Reconstruction, and a single-pass one Imputation.
ModelPtr createUserModel(const QString& name, const QJsonObject& description,
                         std::shared_ptr<ModelBackend> backend);

// The functions below are thread-safe. The settings are process-wide, and apply to models loaded afterwards.

/// `interpreter` is a path, or a name to search for in PATH.
void setPythonInterpreter(const QString& interpreter);
QString getPythonInterpreter();

/// Limits the time to load a model, and that of each batch.
void setModelTimeout(double seconds);

/// `guard` is called with the canonical path before a file is run, and may block or throw. It may be null.
void setUserModelGuard(std::function<void(const QString& path)> guard);

/// Runs the file at `path` in a child process, which later calls share. Throws Error if that fails, or if
/// only one of the model and `task` is a classification.
ModelPtr findUserModel(const QString& path, ModelTask task);

/// Makes findUserModel() run the file at the canonical `path` again, or every file if `path` is empty. An old
/// process ends with its last user, whose timeout is lowered to `timeoutSeconds`.
void unloadUserModels(const QString& path, double timeoutSeconds);

} // namespace micmend
