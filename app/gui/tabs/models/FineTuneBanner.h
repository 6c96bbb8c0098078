#pragma once

#include "app/gui/state/DatasetStore.h"
#include "app/gui/state/Document.h"
#include "app/gui/state/TrainingProcess.h"
#include "widgets/Banner.h"

namespace micmend {

/// Offers to fine-tune the bundled models while a real SINS or DCASE data set is open.
class FineTuneBanner : public Banner {
    Q_OBJECT

public:
    FineTuneBanner(const Document& document, const DatasetStore& datasetStore,
                   TrainingProcess& trainingProcess);

signals:
    void fineTuningStarted();

private:
    /// Returns one request each for the current classifier and recovery model, if they are bundled models.
    [[nodiscard]] std::deque<TrainingRequest> makeTrainingRequests() const;
    void updateMessage();

    const Document& m_document;
    const DatasetStore& m_datasetStore;
    TrainingProcess& m_trainingProcess;
    qsizetype m_sessionCount = 0; ///< of the class with the most sessions
};

} // namespace micmend
