#pragma once

#include "app/gui/jobs/JobRunner.h"
#include "core/base/Error.h"

#include <memory>
#include <optional>

namespace micmend {

/// Caches one value, computed in a job on the first request and kept until a different key is requested.
template <typename Key, typename Value>
class AsyncCachedValue {
public:
    /// `onFinished` is called on the GUI thread when the value or an error message is available.
    explicit AsyncCachedValue(std::function<void()> onFinished) : m_onFinished(std::move(onFinished)) {}

    /// Returns the value for `key`, or null while it is being computed or after an error. `computeValue` runs
    /// on a worker thread, so it must capture by value.
    std::shared_ptr<const Value> requestValue(const Key& key,
                                              std::function<Value(const ProgressCallback&)> computeValue)
    {
        if (m_key == key)
            return m_value;
        m_key = key;
        m_value = nullptr;
        m_errorMessage.clear();
        m_jobRunner.startJob([this, computeValue = std::move(computeValue)](const JobContext& job) {
            try {
                job.postResult(
                    [this, value = std::make_shared<const Value>(computeValue(job.reportProgress))] {
                        m_value = value;
                        m_onFinished();
                    });
            } catch (const Error& error) {
                job.postResult([this, message = getExceptionMessage(error)] {
                    m_errorMessage = message;
                    m_onFinished();
                });
            }
        });
        return nullptr;
    }

    /// Returns the value for `key` if it is cached, and otherwise null. Starts no job.
    [[nodiscard]] std::shared_ptr<const Value> getCachedValue(const Key& key) const
    {
        return m_key == key ? m_value : nullptr;
    }

    [[nodiscard]] const QString& getErrorMessage() const { return m_errorMessage; }
    JobRunner& getJobRunner() { return m_jobRunner; }

private:
    std::function<void()> m_onFinished;
    std::optional<Key> m_key;
    std::shared_ptr<const Value> m_value;
    QString m_errorMessage;
    JobRunner m_jobRunner;
};

} // namespace micmend
