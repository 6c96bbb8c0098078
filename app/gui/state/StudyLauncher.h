#pragma once

#include "app/gui/state/DatasetStore.h"
#include "app/gui/state/Document.h"
#include "app/gui/state/RecoveryController.h"
#include "app/gui/state/StudyRunList.h"
#include "app/gui/state/ViewStateStore.h"

namespace micmend {

/// Starts studies on the open data set with the current settings.
class StudyLauncher {
public:
    StudyLauncher(const Document& document, const ViewStateStore& viewState, const DatasetStore& datasetStore,
                  const RecoveryController& recoveryController, StudyRunList& runs)
        : m_document(document), m_viewState(viewState), m_datasetStore(datasetStore),
          m_recoveryController(recoveryController), m_runs(runs)
    {
    }

    /// Returns a request with the document's settings and simulated faults. If no fault is simulated, the
    /// marked channels are dead, or else channel 1.
    [[nodiscard]] StudyRequest createRequest() const;

    /// Returns true if the current run has other settings than createRequest(), or another version of a
    /// user's model.
    [[nodiscard]] bool isCurrentRunStale() const;

    /// Starts createRequest(). Does nothing if no data set is open.
    void startStudy();

private:
    const Document& m_document;
    const ViewStateStore& m_viewState;
    const DatasetStore& m_datasetStore;
    const RecoveryController& m_recoveryController;
    StudyRunList& m_runs;
};

} // namespace micmend
