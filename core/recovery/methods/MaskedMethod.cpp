#include "core/models/BundledModels.h"
#include "core/models/ModelRunner.h"
#include "core/recovery/ChannelSelection.h"
#include "core/recovery/MaskedInput.h"
#include "core/recovery/MethodInfo.h"

namespace micmend {
namespace {

/// Runs one forward pass of a network that was trained with masked channels.
class MaskedRecoverer final : public Recoverer {
public:
    explicit MaskedRecoverer(ModelPtr model) : m_runner(std::move(model)) {}

    void updateEstimate(const Observation& observation, int iteration, FeatureTensor& estimate) override;

private:
    ModelRunner m_runner;
};

void MaskedRecoverer::updateEstimate(const Observation& observation, int iteration, FeatureTensor& estimate)
{
    if (iteration > 1)
        return;
    const Model& model = m_runner.getModel();
    const bool isChannelAgnostic = model.architecture.acceptsAnyChannelCount;
    for (const auto& [inputChannels, targetChannels] : groupFailedChannels(
             observation, isChannelAgnostic ? estimate.getChannelCount() : model.channelCount)) {
        const MaskedInput input = createMaskedInput(model, observation.selectChannels(inputChannels));
        const FeatureTensor& corrections = m_runner.runModel(input.planes);
        for (const Index channel : targetChannels) {
            const Index outputIndex =
                isChannelAgnostic ? 0 : std::ranges::find(inputChannels, channel) - inputChannels.begin();
            FeatureMatrix correction =
                correctionUnitDb * corrections[outputIndex].leftCols(estimate.getFrameCount());
            if (isChannelAgnostic) // the microphone's gain is unknown, so preserve each band's mean
                correction.colwise() -= correction.rowwise().mean().eval();
            replaceFailedFrames(estimate, channel, input.base + correction, observation.failed);
        }
    }
}

/// The model of the simulated home comes first if it supports `layout` and `channelCount`.
QStringList listMaskedModels(Layout layout, Index channelCount)
{
    if (layout == Layout::Distributed &&
        findModel("masked", layout, ModelTask::Imputation)->acceptsChannelCount(channelCount))
        return {"masked", "masked-general"};
    return {"masked-general"};
}

} // namespace

MethodInfo describeMaskedMethod()
{
    return {.name = "masked",
            .displayName = Tr::tr("Masked network"),
            .description = Tr::tr("One forward pass of a network that was trained with masked channels."),
            .modelTask = ModelTask::Imputation,
            .listBundledModels = listMaskedModels,
            .createRecoverer = [](const RecoverySettings& settings) -> std::unique_ptr<Recoverer> {
                return std::make_unique<MaskedRecoverer>(settings.model);
            }};
}

} // namespace micmend
