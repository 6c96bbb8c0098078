#pragma once

#include "core/models/ModelBackend.h"

#include <QElapsedTimer>
#include <QJsonObject>
#include <QProcess>

#include <atomic>

namespace micmend {

/// A Python process that runs a user's model file. resources/python/model_worker.py defines the protocol. All
/// calls block, must come from the constructing thread, and throw ModelError on failure.
class ModelProcess {
public:
    /// `timeoutSeconds` limits each call. It must outlive this object, and another thread may change it.
    ModelProcess(QString path, const std::atomic<double>& timeoutSeconds);
    ~ModelProcess();

    /// Starts `interpreter`, and returns the description of the model once it is loaded.
    QJsonObject loadModel(const QString& interpreter);

    std::vector<FeatureTensor> runBatch(std::span<const ModelInput* const> inputs);

    /// Returns false after a crash or a timeout. An exception in the model leaves the process running.
    [[nodiscard]] bool isRunning() const { return m_process.state() == QProcess::Running; }

private:
    QJsonObject readHeader();
    void waitForOutput();
    void forwardStandardError();

    QString m_path;
    const std::atomic<double>& m_timeoutSeconds;
    QProcess m_process;
    QElapsedTimer m_callTimer;
    QByteArray m_standardError; ///< the end of what the current call has printed
};

} // namespace micmend
