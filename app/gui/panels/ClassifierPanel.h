#pragma once

#include "app/gui/panels/ModelComboBox.h"
#include "app/gui/state/AnalysisController.h"
#include "app/gui/state/DocumentEditor.h"
#include "app/gui/state/ViewStateStore.h"
#include "widgets/ProbabilityBarChart.h"

class QLabel;

namespace micmend {

/// Selects the classifier, and shows its class probabilities for the visible segment.
class ClassifierPanel : public QWidget {
    Q_OBJECT

public:
    /// Takes ownership of `modelComboBox` and of `statusPanel`, which it shows below that.
    ClassifierPanel(DocumentEditor& editor, const ViewStateStore& viewState,
                    AnalysisController& analysisController, ModelComboBox* modelComboBox,
                    QWidget* statusPanel);

private:
    void updateProbabilities();

    DocumentEditor& m_editor;
    const ViewStateStore& m_viewState;
    AnalysisController& m_analysisController;
    ProbabilityBarChart* m_barChart;
    QLabel* m_provenanceLabel;
};

} // namespace micmend
