#pragma once

#include "core/models/ModelBackend.h"

#include <QJsonObject>

#include <atomic>
#include <condition_variable>
#include <deque>
#include <future>
#include <mutex>
#include <thread>

namespace micmend {

/// Runs a user's model file in one Python process. Thread-safe: inputs of equal shape that several threads
/// submit while the process is busy are combined into one batch.
class ChildProcessBackend final : public ModelBackend {
public:
    /// Returns at once, while the process loads `path`.
    ChildProcessBackend(const QString& path, const QString& interpreter, double timeoutSeconds);

    /// Waits until the model is loaded. Throws ModelError if that fails.
    [[nodiscard]] QJsonObject waitForDescription() const { return std::shared_future(m_description).get(); }

    /// Throws ModelError if the model fails. After a crash or a timeout, so does every later call.
    std::vector<FeatureTensor> runBatch(std::span<const ModelInput> inputs) override;

    [[nodiscard]] bool hasStopped() const { return m_hasStopped; }

    /// Lowers the timeout, also of the current call.
    void limitTimeout(double seconds) { m_timeoutSeconds = std::min(seconds, m_timeoutSeconds.load()); }

private:
    struct Request {
        const ModelInput* input;
        std::promise<FeatureTensor> output;
    };

    void serveRequests(const std::stop_token& stopToken, const QString& path, const QString& interpreter);

    /// Returns an empty batch once a stop is requested.
    std::vector<Request> waitForBatch(const std::stop_token& stopToken);

    std::atomic<double> m_timeoutSeconds;
    std::atomic<bool> m_hasStopped = false;
    std::promise<QJsonObject> m_descriptionPromise;
    std::shared_future<QJsonObject> m_description = m_descriptionPromise.get_future();
    std::mutex m_mutex;
    std::condition_variable_any m_requestAdded;
    std::deque<Request> m_requests;
    std::jthread m_thread; ///< owns the process, because a QProcess is bound to one thread
};

} // namespace micmend
