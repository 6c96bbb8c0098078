#pragma once

#include "app/gui/state/AnalysisController.h"
#include "widgets/SpectrogramView.h"

#include <array>

class QComboBox;
class QToolButton;

namespace micmend {

class IterationSlider;

/// Shows the failed channel's panes of the current ComparisonMode, above the iteration slider and the
/// controls of those panes.
class ComparisonPanel : public QWidget {
    Q_OBJECT

public:
    ComparisonPanel(const Document& document, ViewStateStore& viewState,
                    AnalysisController& analysisController, IterationCursor& cursor, Viewport& viewport);

    /// Returns the view of three panes and that of ComparisonMode::Stages. One of them is visible.
    [[nodiscard]] std::array<SpectrogramView*, 2> getViews() const { return {m_threePaneView, m_stagesView}; }

private:
    QLayout* createControls();
    void updateViews();

    const Document& m_document;
    ViewStateStore& m_viewState;
    AnalysisController& m_analysisController;
    IterationCursor& m_cursor;
    SpectrogramView* m_threePaneView;
    SpectrogramView* m_stagesView;
    QLayout* m_viewLayout;
    IterationSlider* m_iterationSlider;
    QComboBox* m_modeComboBox;
    QToolButton* m_enlargeButton;
};

} // namespace micmend
