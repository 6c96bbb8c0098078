#include "core/recovery/methods/UserMethod.h"

#include "core/models/UserModel.h"
#include "core/recovery/MeanImputation.h"
#include "core/recovery/MethodInfo.h"

namespace micmend {
namespace {

class UserRecoverer final : public Recoverer {
public:
    explicit UserRecoverer(RecoverySettings settings) : m_settings(std::move(settings)) {}

    FeatureTensor initializeEstimate(const Observation& observation) override
    {
        FeatureTensor estimate = imputeWithMean(observation);
        if (m_settings.initialization == Initialization::Zero) { // the features of a zero signal
            const FeatureMatrix silence =
                FeatureMatrix::Constant(estimate.getBandCount(), estimate.getFrameCount(),
                                        static_cast<float>(recoveryLogMelConfig.floorDb));
            for (const Index channel : observation.getFailedChannels())
                replaceFailedFrames(estimate, channel, silence, observation.failed);
        }
        return estimate;
    }

    void updateEstimate(const Observation& observation, int iteration, FeatureTensor& estimate) override
    {
        if ((iteration > 1 && !isIterative(m_settings)) || !observation.failed.any())
            return;
        const FeatureTensor output = runUserMethod(*m_settings.model, estimate, observation.failed);
        for (const Index channel : observation.getFailedChannels())
            replaceFailedFrames(estimate, channel, output[channel], observation.failed);
    }

private:
    RecoverySettings m_settings;
};

} // namespace

FeatureTensor runUserMethod(const Model& model, const FeatureTensor& estimate, const FrameMask& failed)
{
    const ModelInput input{estimate, {failed.data(), failed.data() + failed.size()}};
    return std::move(model.userModel->backend->runBatch({&input, 1}).front());
}

MethodInfo describeUserMethod()
{
    return {.name = "user",
            .displayName = Tr::tr("Your own model"),
            .description = Tr::tr("A function in a .py file, or an .onnx file, which your own Python runs."),
            .isIterative = true,
            .iterationCount = defaultIterations,
            .modelTask = ModelTask::Reconstruction,
            .createRecoverer = [](const RecoverySettings& settings) -> std::unique_ptr<Recoverer> {
                return std::make_unique<UserRecoverer>(settings);
            }};
}

} // namespace micmend
