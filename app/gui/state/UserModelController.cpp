#include "app/gui/state/UserModelController.h"

#include "core/models/UserModel.h"

#include <QFileInfo>

#include <condition_variable>
#include <mutex>

namespace micmend {

struct UserModelController::Permissions {
    std::mutex mutex;
    std::condition_variable changed;
    UserModelController* controller = nullptr;        ///< null once it is destroyed
    std::map<QString, std::optional<bool>> isAllowed; ///< by canonical path; absent while the user is asked

    /// Runs in a job. Waits for the user's answer, and throws unless it is yes.
    void requirePermission(const QString& path)
    {
        std::unique_lock lock(mutex);
        if (controller != nullptr && isAllowed.try_emplace(path).second) {
            QMetaObject::invokeMethod(
                controller, [sender = controller, path] { emit sender->permissionRequested(path); },
                Qt::QueuedConnection);
        }
        changed.wait(lock, [&] { return controller == nullptr || isAllowed[path].has_value(); });
        if (controller == nullptr)
            throw OperationCanceled();
        if (isAllowed[path] != true)
            throw Error(Tr::tr("The model %1 has not been run. To run it, select it with “From a file…”, "
                               "--model or --classifier.")
                            .arg(path));
    }
};

UserModelController::UserModelController(RecoveryController& recoveryController)
    : m_recoveryController(recoveryController), m_permissions(std::make_shared<Permissions>())
{
    m_permissions->controller = this;
    setUserModelGuard(std::bind_front(&Permissions::requirePermission, m_permissions));
    m_pollTimer.setInterval(400);
    connect(&m_pollTimer, &QTimer::timeout, this, &UserModelController::reloadChangedModels);
    connect(&recoveryController, &RecoveryController::resultChanged, this,
            &UserModelController::watchFilesInUse);
}

UserModelController::~UserModelController()
{
    const std::scoped_lock lock(m_permissions->mutex);
    m_permissions->controller = nullptr;
    m_permissions->changed.notify_all();
    unloadUserModels({}, 0);
}

void UserModelController::setPermission(const QString& path, bool isAllowed)
{
    const QString canonicalPath = QFileInfo(path).canonicalFilePath();
    const QString key = canonicalPath.isEmpty() ? path : canonicalPath;
    std::unique_lock lock(m_permissions->mutex);
    const bool wasDenied = std::exchange(m_permissions->isAllowed[key], isAllowed) == false;
    lock.unlock();
    m_permissions->changed.notify_all();
    if (isAllowed && isUserModelFile(path))
        watchFile(key, key);
    if (isAllowed && wasDenied)
        reloadModel(key);
}

void UserModelController::setInterpreter(const QString& interpreter)
{
    setPythonInterpreter(interpreter);
    for (const auto& [path, files] : m_modificationTimes)
        reloadModel(path);
}

void UserModelController::watchFile(const QString& modelPath, const QString& path)
{
    m_modificationTimes[modelPath].try_emplace(path, QFileInfo(path).lastModified());
    if (!m_pollTimer.isActive())
        m_pollTimer.start();
}

void UserModelController::watchFilesInUse()
{
    const IterationHistoryPtr& history = m_recoveryController.getHistory();
    if (!history)
        return;
    for (const ModelPtr& model : {history->settings.model, history->classifier}) {
        for (const QString& path : model && model->userModel ? model->userModel->files : QStringList())
            watchFile(model->userModel->files.first(), path);
    }
}

void UserModelController::reloadChangedModels()
{
    for (auto& [modelPath, files] : m_modificationTimes) {
        bool hasChanged = false;
        for (auto& [path, storedTime] : files) {
            const QDateTime time = QFileInfo(path).lastModified();
            hasChanged |= std::exchange(storedTime, time) != time;
        }
        if (hasChanged)
            reloadModel(modelPath);
    }
}

void UserModelController::reloadModel(const QString& path)
{
    // A running study finishes with the old version, but one that hangs must not delay the new one for long.
    constexpr double outdatedTimeoutSeconds = 5;
    unloadUserModels(path, outdatedTimeoutSeconds);
    m_recoveryController.restartRecovery();
    emit modelReloaded(path);
}

} // namespace micmend
