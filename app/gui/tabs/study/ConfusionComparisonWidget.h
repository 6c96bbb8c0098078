#pragma once

#include "app/gui/state/IterationCursor.h"
#include "app/gui/state/ViewStateStore.h"
#include "app/gui/tabs/study/ConfusionComparisonData.h"

#include <array>

class QComboBox;

namespace micmend {

/// Shows the confusion matrices of two selectable conditions, and their difference.
class ConfusionComparisonWidget : public QWidget {
    Q_OBJECT

public:
    ConfusionComparisonWidget(const StudyRunList& runs, ViewStateStore& viewState,
                              const IterationCursor& cursor);

    /// Returns the two operands, or none if there is no current run.
    [[nodiscard]] const std::vector<ComparisonOperand>& getOperands() const { return m_operands; }
    [[nodiscard]] std::optional<ConfusionView::Cell> getSelectedCell() const
    {
        return m_confusionView->getSelectedCell();
    }
    void clearSelection() { m_confusionView->clearSelection(); }

signals:
    void operandsChanged();
    void cellSelected();

private:
    void updateConditionLists();
    void updateMatrices();

    const StudyRunList& m_runs;
    ViewStateStore& m_viewState;
    const IterationCursor& m_cursor;
    std::array<QComboBox*, 2> m_conditionComboBoxes;
    QComboBox* m_normalizationComboBox;
    ConfusionView* m_confusionView;
    QStringList m_conditionKeys;
    std::vector<ComparisonOperand> m_operands;
};

} // namespace micmend
