#pragma once

#include "app/gui/state/AnalysisController.h"
#include "app/gui/state/DocumentEditor.h"
#include "app/gui/state/ViewStateStore.h"
#include "widgets/LinePlot.h"

class QHBoxLayout;

namespace micmend {

/// Plots each method's RMS error per band in hold-out validation, with a button that selects the method. The
/// validation runs only while this is the current diagnostics tab.
class MethodValidationPanel : public QWidget {
    Q_OBJECT

public:
    MethodValidationPanel(DocumentEditor& editor, const ViewStateStore& viewState,
                          AnalysisController& analysisController);

private:
    void updateResults();

    DocumentEditor& m_editor;
    const ViewStateStore& m_viewState;
    AnalysisController& m_analysisController;
    LinePlot* m_plot;
    QLabel* m_descriptionLabel;
    QHBoxLayout* m_buttonLayout;
    std::shared_ptr<const MethodValidation> m_validation;
};

} // namespace micmend
