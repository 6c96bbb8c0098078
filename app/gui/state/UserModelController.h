#pragma once

#include "app/gui/state/RecoveryController.h"

#include <QDateTime>
#include <QTimer>

#include <map>

namespace micmend {

/// Lets a .py or .onnx model run only with the user's permission, and reloads it when its files change. The
/// check is made where such a file is loaded, so it covers workspaces, studies and lessons alike.
class UserModelController : public QObject {
    Q_OBJECT

public:
    explicit UserModelController(RecoveryController& recoveryController);
    ~UserModelController() override;

    /// Allows or denies running the file at `path`, until the program exits.
    void setPermission(const QString& path, bool isAllowed);

    /// Restarts every model with `interpreter`.
    void setInterpreter(const QString& interpreter);

signals:
    /// A job is blocked until setPermission() is called for `path`.
    void permissionRequested(const QString& path);
    void modelReloaded(const QString& path);

private:
    struct Permissions;

    void watchFile(const QString& modelPath, const QString& path);
    void watchFilesInUse();
    void reloadChangedModels();
    void reloadModel(const QString& path);

    RecoveryController& m_recoveryController;
    std::shared_ptr<Permissions> m_permissions; ///< shared with the jobs, which may outlive this object
    std::map<QString, std::map<QString, QDateTime>> m_modificationTimes; ///< by model, then by file
    QTimer m_pollTimer; ///< polling also sees a file that is replaced, or is on a network drive
};

} // namespace micmend
