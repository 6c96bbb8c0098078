#pragma once

// Builds the Study tab's table of clips, without any widget.

#include "app/gui/tabs/study/ConfusionComparisonWidget.h"
#include "widgets/DataTable.h"

namespace micmend {

/// The rows of the clip table, by descending error growth: all clips of a run, or those of one matrix cell.
class ClipList {
public:
    ClipList() = default;
    explicit ClipList(StudyRunPtr run);

    /// Lists the clips of `cell` under the condition of `operand`. Their MSE is that of the condition's
    /// iteration, or of `currentIteration` if it has none (clean or unrecovered).
    ClipList(const ComparisonOperand& operand, ConfusionView::Cell cell, int currentIteration);

    [[nodiscard]] const StudyRunPtr& getRun() const { return m_run; }
    [[nodiscard]] bool hasAllClips() const { return !m_rule; }
    [[nodiscard]] const ClipResult& getClip(int row) const { return *m_clips.at(row); }

    /// Returns the iteration that the table's cell refers to: the prediction change or the best iteration in
    /// those columns, and otherwise that of the matrix, or the best one if all clips are listed.
    [[nodiscard]] int getIteration(int row, int column) const;

    [[nodiscard]] TableContent makeTable() const;

private:
    StudyRunPtr m_run; ///< null for a published matrix
    QString m_title;
    std::optional<StoppingRule> m_rule; ///< selects the iteration of a cell's clips
    ClipResults m_clips;
};

} // namespace micmend
