#pragma once

#include "core/classification/Classifier.h"

namespace micmend {

/// Collects inputs of one shape, and classifies them in batches of the classifier's preferred size.
class BatchedPredictions {
public:
    /// `classifier` must outlive this object.
    BatchedPredictions(Classifier& classifier, std::vector<Index> channels)
        : m_classifier(classifier), m_channels(std::move(channels))
    {
    }

    void addInput(FeatureTensor features)
    {
        m_resultIndices.push_back(m_results.size() + m_pendingInputs.size());
        m_pendingInputs.push_back(std::move(features));
        if (std::ssize(m_pendingInputs) >= m_classifier.getBatchSize(m_pendingInputs.front().getShape()))
            classifyPendingInputs();
    }

    /// Adds the previous input again, without classifying it twice.
    void repeatInput() { m_resultIndices.push_back(m_resultIndices.back()); }

    /// Returns the probabilities of each input, in order.
    std::vector<Probabilities> collectProbabilities()
    {
        classifyPendingInputs();
        std::vector<Probabilities> probabilities;
        probabilities.reserve(m_resultIndices.size());
        for (const std::size_t index : m_resultIndices)
            probabilities.push_back(m_results[index]);
        return probabilities;
    }

private:
    void classifyPendingInputs()
    {
        m_results.append_range(m_classifier.predictBatch(m_pendingInputs, m_channels));
        m_pendingInputs.clear();
    }

    Classifier& m_classifier;
    std::vector<Index> m_channels;
    std::vector<FeatureTensor> m_pendingInputs;
    std::vector<Probabilities> m_results;
    std::vector<std::size_t> m_resultIndices; ///< one per input
};

} // namespace micmend
