#pragma once

#include "core/classification/Classifier.h"
#include "core/faults/FaultInjector.h"
#include "core/repair/RepairedRecording.h"

namespace micmend {

/// Converts one segment's recovery features to a classifier's input. They pass through if the classifier uses
/// `recoveryLogMelConfig`; otherwise its features are computed from the audio, with the recovered channels
/// resynthesized.
class ClassifierFeatureAdapter {
public:
    /// The arguments must outlive this object.
    ClassifierFeatureAdapter(const Classifier& classifier, const AnnotatedRecording& source,
                             const Observation& observation);

    /// Makes the features of recovered channels those of the repair that `getRepair` returns, which is called
    /// only if the classifier has its own features. If it is empty or returns null, every fault is
    /// reconstructed, as by `--method`.
    void setRepair(const std::function<RepairedRecordingPtr()>& getRepair);

    [[nodiscard]] const FeatureTensor& getObservedFeatures() const
    {
        return m_sharesFeatures ? m_observation.features : m_observedFeatures;
    }

    // `groundTruth` and `estimate` are recovery features.
    [[nodiscard]] FeatureTensor getReferenceFeatures(const FeatureTensor& groundTruth) const;
    FeatureTensor computeRecoveredFeatures(const FeatureTensor& estimate);

private:
    const Classifier& m_classifier;
    const AnnotatedRecording& m_source;
    const Observation& m_observation;
    bool m_sharesFeatures;
    FeatureTensor m_observedFeatures;
    RepairedRecordingPtr m_repaired;
};

} // namespace micmend
