#pragma once

#include "app/gui/state/AnalysisController.h"
#include "app/gui/state/DatasetStore.h"
#include "app/gui/state/FaultDetectionController.h"
#include "app/gui/state/FaultEditor.h"
#include "app/gui/state/StudyRunList.h"
#include "app/gui/state/TakeList.h"

namespace micmend {

/// The parts of the application state that exports read. Only `analysisController` is mutable, because it
/// computes its results on demand.
struct ExportContext {
    const Document& document;
    const DatasetStore& datasetStore;
    const ViewStateStore& viewState;
    const Viewport& viewport;
    const IterationCursor& cursor;
    const RecoveryController& recoveryController;
    AnalysisController& analysisController;
    const FaultDetectionController& detectionController;
    const StudyRunList& runs;
    const FaultEditor& faultEditor;
    const TakeList& takes;
};

} // namespace micmend
