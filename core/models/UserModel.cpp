#include "core/models/UserModel.h"

#include "core/base/Files.h"
#include "core/base/Json.h"
#include "core/models/ChildProcessBackend.h"

#include <QFileInfo>

#include <map>
#include <mutex>

namespace micmend {
namespace {

struct UserModelState {
    std::mutex mutex; ///< guards the other members
    QString interpreter = defaultPythonInterpreter;
    double timeoutSeconds = defaultModelTimeoutSeconds;
    std::function<void(const QString&)> guard;
    std::map<QString, std::shared_ptr<ChildProcessBackend>> backends; ///< by canonical path
};

UserModelState& getUserModelState()
{
    static UserModelState state;
    return state;
}

ModelPtr loadUserModel(const QString& path)
{
    requireFile(path);
    const QString canonicalPath = QFileInfo(path).canonicalFilePath();
    UserModelState& state = getUserModelState();
    std::unique_lock lock(state.mutex);
    if (const auto guard = state.guard) {
        lock.unlock();
        guard(canonicalPath);
        lock.lock();
    }
    std::shared_ptr<ChildProcessBackend>& entry = state.backends[canonicalPath];
    if (!entry || entry->hasStopped())
        entry = std::make_shared<ChildProcessBackend>(canonicalPath, state.interpreter, state.timeoutSeconds);
    const std::shared_ptr<ChildProcessBackend> backend = entry;
    lock.unlock();
    return createUserModel(QFileInfo(path).fileName(), backend->waitForDescription(), backend);
}

} // namespace

bool isUserModelFile(const QString& path)
{
    return path.endsWith(".py", Qt::CaseInsensitive) || path.endsWith(".onnx", Qt::CaseInsensitive);
}

int getAudioSampleRate(const Model& model)
{
    return model.userModel ? model.userModel->audioSampleRate : 0;
}

bool takesRecoveryFeatures(const Model& model)
{
    return model.featureConfig == recoveryLogMelConfig && getAudioSampleRate(model) == 0;
}

ModelPtr createUserModel(const QString& name, const QJsonObject& description,
                         std::shared_ptr<ModelBackend> backend)
{
    auto model = std::make_shared<Model>();
    model->name = name;
    model->layout = Layout::Array; // so that no order of nodes is required
    model->classes = readJsonStringList(description["classes"]);
    model->stoppingRule = description["stopping_rule"].toString();
    const ModelTask recoveryTask =
        description["is_iterative"].toBool() ? ModelTask::Reconstruction : ModelTask::Imputation;
    model->architecture = {.name = "user",
                           .task = model->classes.isEmpty() ? recoveryTask : ModelTask::Classification,
                           .acceptsAnyChannelCount = true};
    model->userModel = std::make_shared<UserModel>(std::move(backend), description["sample_rate"].toInt(),
                                                   readJsonStringList(description["files"]),
                                                   description["digest"].toString());
    return model;
}

void setPythonInterpreter(const QString& interpreter)
{
    const std::scoped_lock lock(getUserModelState().mutex);
    // Not canonical, because the interpreter of a virtual environment is a symbolic link.
    getUserModelState().interpreter =
        interpreter.contains('/') ? QFileInfo(interpreter).absoluteFilePath() : interpreter;
}

QString getPythonInterpreter()
{
    const std::scoped_lock lock(getUserModelState().mutex);
    return getUserModelState().interpreter;
}

void setModelTimeout(double seconds)
{
    const std::scoped_lock lock(getUserModelState().mutex);
    getUserModelState().timeoutSeconds = seconds;
}

void setUserModelGuard(std::function<void(const QString&)> guard)
{
    const std::scoped_lock lock(getUserModelState().mutex);
    getUserModelState().guard = std::move(guard);
}

ModelPtr findUserModel(const QString& path, ModelTask task)
{
    if (path.endsWith(functionNameSuffix)) {
        throw Error(
            Tr::tr("The model %1 is a function of the Python program that ran this study. Save it in a "
                   ".py file, and select that file.")
                .arg(path));
    }
    if (!isUserModelFile(path))
        throw Error(Tr::tr("The model is “%1”; the method user requires a .py or .onnx file.").arg(path));
    ModelPtr model = loadUserModel(path);
    if (task == ModelTask::Classification && model->classes.isEmpty())
        throw Error(Tr::tr("%1 is a recovery method; expected a classifier.").arg(path));
    if (task != ModelTask::Classification && !model->classes.isEmpty())
        throw Error(Tr::tr("%1 is a classifier; expected a recovery method.").arg(path));
    return model;
}

void unloadUserModels(const QString& path, double timeoutSeconds)
{
    const std::scoped_lock lock(getUserModelState().mutex);
    std::erase_if(getUserModelState().backends, [&](const auto& entry) {
        const bool isSelected = path.isEmpty() || entry.first == path;
        if (isSelected)
            entry.second->limitTimeout(timeoutSeconds);
        return isSelected;
    });
}

} // namespace micmend
