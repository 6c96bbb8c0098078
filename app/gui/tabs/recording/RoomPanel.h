#pragma once

#include "app/gui/state/AnalysisController.h"
#include "app/gui/state/Document.h"
#include "app/gui/state/FaultEditor.h"
#include "app/gui/state/ViewStateStore.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace micmend {

class FlowDiagram;
class FloorPlanView;

/// Shows the floor plan with its microphones. Teaching mode adds the predicted class, the flow diagram of the
/// recovery loop, and its buttons.
class RoomPanel : public QWidget {
    Q_OBJECT

public:
    RoomPanel(const Document& document, FaultEditor& faultEditor, ViewStateStore& viewState,
              AnalysisController& analysisController, bool isTeachingMode);

signals:
    void resetRequested();

private:
    QWidget* createTeachingControls();
    void updateMicrophones();
    void updateFlowDiagram();

    const Document& m_document;
    ViewStateStore& m_viewState;
    AnalysisController& m_analysisController;
    bool m_isTeachingMode;
    FloorPlanView* m_floorPlan;
    QLabel* m_predictionLabel = nullptr;
    FlowDiagram* m_flowDiagram = nullptr;
    QPushButton* m_groundTruthButton = nullptr;
};

} // namespace micmend
