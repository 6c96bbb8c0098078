#include "core/classification/ClassifierFeatureAdapter.h"

#include "core/features/LogMel.h"
#include "core/models/UserModel.h"

namespace micmend {

ClassifierFeatureAdapter::ClassifierFeatureAdapter(const Classifier& classifier,
                                                   const AnnotatedRecording& source,
                                                   const Observation& observation)
    : m_classifier(classifier), m_source(source), m_observation(observation),
      m_sharesFeatures(takesRecoveryFeatures(classifier.getModel()))
{
    if (!m_sharesFeatures)
        m_observedFeatures = classifier.computeFeatures(*source.observed, observation.frames);
}

void ClassifierFeatureAdapter::setRepair(const std::function<RepairedRecordingPtr()>& getRepair)
{
    if (getRepair && !m_sharesFeatures && m_observation.failed.any())
        m_repaired = getRepair();
}

FeatureTensor ClassifierFeatureAdapter::getReferenceFeatures(const FeatureTensor& groundTruth) const
{
    return m_sharesFeatures ? groundTruth
                            : m_classifier.computeFeatures(*m_source.reference, m_observation.frames);
}

FeatureTensor ClassifierFeatureAdapter::computeRecoveredFeatures(const FeatureTensor& estimate)
{
    if (m_sharesFeatures)
        return estimate;
    if (!m_repaired)
        m_repaired = reconstructRecording(m_source.observed, m_source.faults);
    const RecordingPtr audio = m_repaired->copyWithLevelSource(createEstimateLevelSource(
        m_observation.frames, [&](Index channel) -> FeatureMatrix { return estimate[channel]; }));
    const AudioBuffer samples =
        readFiniteSamples(*audio, getSampleRangeOfFrames(m_observation.frames, *audio));
    FeatureTensor features = m_observedFeatures;
    for (const Index channel : m_observation.getFailedChannels())
        features[channel] = m_classifier.computeFeatures(samples.col(channel), audio->getSampleRate())[0];
    return features;
}

} // namespace micmend
