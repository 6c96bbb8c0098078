#include "core/recovery/Recoverer.h"

#include "core/models/BundledModels.h"
#include "core/models/UserModel.h"
#include "core/recovery/MeanImputation.h"
#include "core/recovery/MethodInfo.h"

namespace micmend {
namespace {

/// Masks the cells of Observation::computeUnusableMask() for another recoverer, and keeps its estimate only
/// for the failed cells.
class SilenceMaskingRecoverer final : public Recoverer {
public:
    explicit SilenceMaskingRecoverer(std::unique_ptr<Recoverer> recoverer) : m_recoverer(std::move(recoverer))
    {
    }

    FeatureTensor initializeEstimate(const Observation& observation) override
    {
        m_maskedObservation.reset();
        const FrameMask unusable = observation.computeUnusableMask();
        if ((unusable == observation.failed).all())
            return m_recoverer->initializeEstimate(observation);
        m_maskedObservation = {observation.frames, observation.features, unusable, observation.audio};
        m_estimate = m_recoverer->initializeEstimate(*m_maskedObservation);
        FeatureTensor estimate = observation.features;
        copyFailedFrames(observation, m_estimate, estimate);
        return estimate;
    }

    void updateEstimate(const Observation& observation, int iteration, FeatureTensor& estimate) override
    {
        if (!m_maskedObservation) {
            m_recoverer->updateEstimate(observation, iteration, estimate);
            return;
        }
        copyFailedFrames(observation, estimate, m_estimate);
        m_recoverer->updateEstimate(*m_maskedObservation, iteration, m_estimate);
        copyFailedFrames(observation, m_estimate, estimate);
    }

private:
    static void copyFailedFrames(const Observation& observation, const FeatureTensor& source,
                                 FeatureTensor& target)
    {
        for (const Index channel : observation.getFailedChannels())
            replaceFailedFrames(target, channel, source[channel], observation.failed);
    }

    std::unique_ptr<Recoverer> m_recoverer;
    std::optional<Observation> m_maskedObservation;
    FeatureTensor m_estimate;
};

/// Returns null if the method takes no model.
ModelPtr findRecoveryModel(const RecoveryRequest& request, Layout layout, Index channelCount)
{
    const MethodInfo info = getMethodInfo(request.method);
    if (request.model || !info.modelTask)
        return request.model;
    if (request.method == Method::User)
        return findUserModel(request.modelPath, *info.modelTask);
    if (isUserModelFile(request.modelPath))
        throw Error(
            Tr::tr("The method is %1; %2 requires the method user.").arg(info.name, request.modelPath));
    return findModel(request.modelPath.isEmpty() ? info.listBundledModels(layout, channelCount).first()
                                                 : request.modelPath,
                     layout, *info.modelTask);
}

} // namespace

RecoverySettings resolve(const RecoveryRequest& request, Layout layout, Index channelCount)
{
    const MethodInfo info = getMethodInfo(request.method);
    RecoverySettings settings{.method = request.method,
                              .model = findRecoveryModel(request, layout, channelCount)};
    const int iterationCount = isIterative(settings) ? info.iterationCount : std::min(1, info.iterationCount);
    settings.iterations = request.iterations.value_or(iterationCount);
    settings.stoppingRule = {StoppingRule::Kind::Fixed, 1.0 * iterationCount};
    if (info.isIterative)
        settings.initialization = request.initialization;
    if (isIterative(settings)) {
        const QString modelRule = settings.model ? settings.model->stoppingRule : QString();
        settings.stoppingRule = request.stoppingRule.value_or(
            modelRule.isEmpty() ? StoppingRule{} : parseStoppingRule(modelRule));
        // A requested count is always reached. The model's default yields to the iteration count.
        if (StoppingRule& rule = settings.stoppingRule; rule.kind == StoppingRule::Kind::Fixed) {
            if (request.stoppingRule)
                settings.iterations = std::max(settings.iterations, static_cast<int>(rule.value));
            rule.value = std::min<double>(rule.value, settings.iterations);
        }
        settings.stopsEarly = request.stopsEarly;
    }
    return settings;
}

FeatureTensor Recoverer::initializeEstimate(const Observation& observation)
{
    return imputeWithMean(observation);
}

std::unique_ptr<Recoverer> makeRecoverer(const RecoverySettings& settings)
{
    const auto createRecoverer = getMethodInfo(settings.method).createRecoverer;
    if (createRecoverer == nullptr)
        throw std::invalid_argument("settings.method is Method::Auto; resolve it with planRecovery().");
    return std::make_unique<SilenceMaskingRecoverer>(createRecoverer(settings));
}

} // namespace micmend
