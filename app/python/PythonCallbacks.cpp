#include "app/python/PythonCallbacks.h"

#include "core/models/UserModel.h"

#include <QDeadlineTimer>
#include <QUuid>

#include <thread>

namespace micmend::python {
namespace {

/// An exception of the function passes through the core, and is raised again with its traceback.
class FunctionBackend final : public ModelBackend {
public:
    /// `definition` must outlive the calls of runBatch().
    explicit FunctionBackend(nb::handle definition) : m_definition(definition) {}

    std::vector<FeatureTensor> runBatch(std::span<const ModelInput> inputs) override
    {
        const auto [channelCount, bandCount, frameCount] = inputs.front().values.getShape();
        std::vector<float> values;
        std::vector<unsigned char> failedMask;
        values.reserve(inputs.size() * inputs.front().values.getValues().size());
        for (const ModelInput& input : inputs) {
            values.append_range(std::span(input.values.getValues().data(), input.values.getValues().size()));
            failedMask.append_range(input.failedMask);
        }

        const nb::gil_scoped_acquire acquire;
        const Index batchSize = std::ssize(inputs);
        const auto result =
            nb::cast<nb::ndarray<const float, nb::ndim<4>, nb::c_contig>>(m_definition.attr("run_batch")(
                toNumpyArray(std::move(values), {batchSize, channelCount, bandCount, frameCount}),
                failedMask.empty()
                    ? nb::none()
                    : toNumpyArray(failedMask, {batchSize, channelCount, frameCount}).attr("view")("bool")));
        const auto getSize = [&](int axis) { return static_cast<Index>(result.shape(axis)); };
        std::vector outputs(batchSize, FeatureTensor({getSize(1), getSize(2), getSize(3)}));
        for (const float* data = result.data(); FeatureTensor& output : outputs) {
            std::copy_n(data, output.getValues().size(), output.getValues().data());
            data += output.getValues().size();
        }
        return outputs;
    }

private:
    nb::handle m_definition;
};

} // namespace

ModelPtr createFunctionModel(nb::handle definition)
{
    if (definition.is_none())
        return nullptr;
    QJsonObject description = toJsonValue(definition.attr("describe_model")()).toObject();
    description["digest"] = QUuid::createUuid().toString(QUuid::Id128); // its weights may change at any time
    return createUserModel(description["name"].toString() + functionNameSuffix, description,
                           std::make_shared<FunctionBackend>(definition));
}

ProgressCallback createProgressCallback(nb::handle progress, const QString& step)
{
    constexpr std::chrono::milliseconds interval{50};
    return [=, thread = std::this_thread::get_id(), nextCall = QDeadlineTimer(0)](double fraction) mutable {
        if (std::this_thread::get_id() != thread || !nextCall.hasExpired())
            return;
        nextCall.setRemainingTime(interval);
        const nb::gil_scoped_acquire acquire;
        if (PyErr_CheckSignals() != 0)
            throw nb::python_error();
        if (!progress.is_none())
            progress(step.toUtf8().constData(), fraction);
    };
}

} // namespace micmend::python
