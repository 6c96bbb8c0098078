#include "core/analysis/ClipAnalysis.h"

#include "core/classification/BatchedPredictions.h"
#include "core/classification/ClassifierFeatureAdapter.h"
#include "core/recovery/MeanImputation.h"

namespace micmend {

ClipAnalyzer::ClipAnalyzer(RecoverySettings settings, const ModelPtr& classifier)
    : m_settings(std::move(settings)), m_recoverer(makeRecoverer(m_settings))
{
    if (classifier)
        m_classifier.emplace(classifier);
}

ClipAnalysis ClipAnalyzer::analyzeClip(const AnnotatedRecording& source, Observation observed,
                                       const IterationVisitor& visitIteration,
                                       const std::function<RepairedRecordingPtr()>& getRepair)
{
    ClipAnalysis result;
    result.observation = std::move(observed);
    result.groundTruth = computeGroundTruth(source, result.observation);
    const Observation& observation = result.observation;
    const bool hasFailed = observation.failed.any();

    std::optional<ClassifierFeatureAdapter> featureAdapter;
    const auto classifyFeatures = [&](const FeatureTensor& features) {
        return m_classifier->predictProbabilities(features, result.classifiedChannels);
    };
    if (m_classifier) {
        featureAdapter.emplace(*m_classifier, source, observation);
        featureAdapter->setRepair(getRepair);
        result.classifiedChannels = m_classifier->selectInputChannels(observation);
        result.failedProbabilities = classifyFeatures(featureAdapter->getObservedFeatures());
        if (!hasFailed)
            result.cleanProbabilities = result.failedProbabilities;
        else if (result.hasFullGroundTruth())
            result.cleanProbabilities =
                classifyFeatures(featureAdapter->getReferenceFeatures(result.groundTruth->features));
        if (hasFailed && m_settings.initialization != Initialization::Mean)
            result.meanFillProbabilities =
                classifyFeatures(featureAdapter->computeRecoveredFeatures(imputeWithMean(observation)));
        if (m_classifier->getModel().architecture.isPerChannel)
            result.skippedProbabilities = m_classifier->predictProbabilities(
                featureAdapter->getObservedFeatures(), getHealthyChannels(observation));
    }
    std::optional<BatchedPredictions> predictions;
    if (m_classifier && hasFailed)
        predictions.emplace(*m_classifier, result.classifiedChannels);
    FeatureTensor previousEstimate;
    const auto processIteration = [&](int iteration, const FeatureTensor& estimate) {
        if (predictions && iteration > 0 && (estimate.getValues() == previousEstimate.getValues()).all())
            predictions->repeatInput();
        else if (predictions)
            predictions->addInput(featureAdapter->computeRecoveredFeatures(previousEstimate = estimate));
        if (visitIteration)
            visitIteration(iteration, estimate);
    };
    result.curves =
        runRecoveryIterations(*m_recoverer, observation, m_settings.iterations, result.groundTruth,
                              {0, observation.frames.getLength()}, processIteration,
                              m_settings.stopsEarly ? std::optional(m_settings.stoppingRule) : std::nullopt)
            .computeCurves();
    if (m_classifier)
        result.recoveredProbabilities =
            predictions ? predictions->collectProbabilities()
                        : std::vector(m_settings.iterations + 1, result.failedProbabilities);
    result.selectedIteration = m_settings.stoppingRule.selectIteration(result.curves.residualMse);
    return result;
}

} // namespace micmend
