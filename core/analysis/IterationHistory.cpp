#include "core/analysis/IterationHistory.h"

#include "core/analysis/SharedRepair.h"
#include "core/base/StringFormat.h"
#include "core/classification/DistributionCheck.h"
#include "core/recovery/RecoveryPlan.h"

namespace micmend {

FeatureMatrix IterationHistory::getChannelEstimate(Index channel, int iteration) const
{
    const auto found = estimates.find(channel);
    return found == estimates.end() ? FeatureMatrix(observation.features[channel])
                                    : found->second.at(iteration);
}

FeatureTensor IterationHistory::getEstimate(int iteration) const
{
    FeatureTensor estimate = observation.features;
    for (const auto& [channel, channelEstimates] : estimates)
        estimate[channel] = channelEstimates.at(iteration);
    return estimate;
}

std::vector<QStringList> IterationHistory::getTableRows(bool showsGroundTruth) const
{
    std::vector<QStringList> rows{{Tr::tr("Iteration"),
                                   Tr::tr("Residual MSE (dB²)"),
                                   Tr::tr("True MSE (dB²)"),
                                   Tr::tr("Class"),
                                   Tr::tr("Probability"),
                                   {}}};
    for (int index = 0; index <= getLastIteration(); ++index) {
        QStringList annotations;
        if (index == selectedIteration)
            annotations.append(Tr::tr("stop"));
        if (showsGroundTruth && index == curves.findBestIteration())
            annotations.append(Tr::tr("best"));
        rows.push_back({QString::number(index), formatDecimal(curves.residualMse[index], 4),
                        formatDecimal(showsGroundTruth ? curves.trueMse[index] : qQNaN(), 3),
                        classifier->classes[getPredictedClass(recoveredProbabilities[index])],
                        formatDecimal(recoveredProbabilities[index].maxCoeff(), 3), annotations.join(", ")});
    }
    return rows;
}

QStringList IterationHistory::getProvenance() const
{
    QStringList lines;
    for (const ModelPtr& model : {settings.model, classifier}) {
        if (model)
            lines.append(model->formatProvenance());
    }
    return lines;
}

RecoverySettings resolveSegmentSettings(const RecoveryRequest& request, Layout layout,
                                        const AnnotatedRecording& source, IndexRange frames,
                                        const MethodFits& studyFits, const ProgressCallback& progress)
{
    if (!computeFailureMask(source.faults, source.observed->channels(), frames).any())
        return {};
    RecoverySettings settings =
        planRecovery(request, layout, *source.observed, source.faults, progress).settings;
    if (studyFits.contains(request.method))
        settings.fit = studyFits.at(request.method);
    return settings;
}

IterationHistory traceRecovery(const AnnotatedRecording& source, IndexRange frames,
                               const RecoverySettings& settings, const ModelPtr& classifier,
                               const ProgressCallback& progress)
{
    return traceRecovery(source, createObservation(*source.observed, source.faults, frames), settings,
                         classifier, progress);
}

IterationHistory traceRecovery(const AnnotatedRecording& source, const Observation& observation,
                               const RecoverySettings& settings, const ModelPtr& classifier,
                               const ProgressCallback& progress, const std::shared_ptr<SharedRepair>& repair)
{
    std::map<Index, std::vector<FeatureMatrix>> estimates;
    const auto storeEstimate = [&](int iteration, const FeatureTensor& estimate) {
        for (Index channel = 0; channel < estimate.getChannelCount(); ++channel) {
            if (observation.failed.row(channel).any())
                estimates[channel].emplace_back(estimate[channel]);
        }
        progress((iteration + 1.0) / (settings.iterations + 1));
    };
    ClipAnalysis analysis =
        ClipAnalyzer(settings, classifier).analyzeClip(source, observation, storeEstimate, [&] {
            return repair ? repair->getRecording(progress) : nullptr;
        });
    // The verdict concerns the recording conditions, so a simulated fault must not change it.
    const bool isSimulated = analysis.hasFullGroundTruth();
    const bool isOutOfDistribution =
        classifier && isInDistribution(*classifier, isSimulated ? *source.reference : *source.observed,
                                       isSimulated ? Faults() : source.faults, observation.frames) == false;
    return {std::move(analysis), source, settings, classifier, std::move(estimates),
            isOutOfDistribution, repair};
}

} // namespace micmend
