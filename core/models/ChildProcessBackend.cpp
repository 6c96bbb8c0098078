#include "core/models/ChildProcessBackend.h"

#include "core/models/ModelProcess.h"

#include <algorithm>
#include <ranges>

namespace micmend {

ChildProcessBackend::ChildProcessBackend(const QString& path, const QString& interpreter,
                                         double timeoutSeconds)
    : m_timeoutSeconds(timeoutSeconds), m_thread([this, path, interpreter](const std::stop_token& stopToken) {
          serveRequests(stopToken, path, interpreter);
      })
{
}

std::vector<FeatureTensor> ChildProcessBackend::runBatch(std::span<const ModelInput> inputs)
{
    std::vector<std::future<FeatureTensor>> outputs;
    {
        const std::scoped_lock lock(m_mutex);
        for (const ModelInput& input : inputs)
            outputs.push_back(m_requests.emplace_back(&input).output.get_future());
    }
    m_requestAdded.notify_one();
    // The queue refers to `inputs`, so all must complete before an exception unwinds the caller.
    std::ranges::for_each(outputs, &std::future<FeatureTensor>::wait);
    return outputs | std::views::transform(&std::future<FeatureTensor>::get) | std::ranges::to<std::vector>();
}

void ChildProcessBackend::serveRequests(const std::stop_token& stopToken, const QString& path,
                                        const QString& interpreter)
{
    ModelProcess process(path, m_timeoutSeconds);
    std::exception_ptr error;
    try {
        m_descriptionPromise.set_value(process.loadModel(interpreter));
    } catch (...) {
        m_hasStopped = true;
        m_descriptionPromise.set_exception(std::current_exception());
        return;
    }
    for (auto batch = waitForBatch(stopToken); !batch.empty(); batch = waitForBatch(stopToken)) {
        try {
            if (m_hasStopped)
                std::rethrow_exception(error);
            std::vector<FeatureTensor> outputs = process.runBatch(
                batch | std::views::transform(&Request::input) | std::ranges::to<std::vector>());
            for (auto&& [request, output] : std::views::zip(batch, outputs))
                request.output.set_value(std::move(output));
        } catch (...) {
            error = std::current_exception();
            m_hasStopped = !process.isRunning();
            for (Request& request : batch)
                request.output.set_exception(error);
        }
    }
}

std::vector<ChildProcessBackend::Request> ChildProcessBackend::waitForBatch(const std::stop_token& stopToken)
{
    std::unique_lock lock(m_mutex);
    if (!m_requestAdded.wait(lock, stopToken, [this] { return !m_requests.empty(); }))
        return {};
    const TensorShape shape = m_requests.front().input->values.getShape();
    std::vector<Request> batch;
    while (!m_requests.empty() && m_requests.front().input->values.getShape() == shape &&
           std::ssize(batch) < getMaxBatchSize(shape)) {
        batch.push_back(std::move(m_requests.front()));
        m_requests.pop_front();
    }
    return batch;
}

} // namespace micmend
