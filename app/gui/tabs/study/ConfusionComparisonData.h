#pragma once

// Builds the data of the Study tab's confusion matrices, without any widget.

#include "app/gui/state/StudyRunList.h"
#include "app/gui/state/ViewState.h"
#include "widgets/ConfusionView.h"

namespace micmend {

/// One of the two conditions that ConfusionComparisonWidget compares.
struct ComparisonOperand {
    QString title;
    ConfusionMatrix confusion;
    StudyRunPtr run; ///< null for a published matrix of Shiroma et al.
    EvaluationCondition condition;
};

/// The conditions that can be compared for the current run.
struct ConditionList {
    QStringList keys; ///< as in ViewState
    QStringList names;

    explicit ConditionList(const StudyRunList& runs);

    /// Returns the index of the first or second condition of `view`, or of its default if that is not listed.
    [[nodiscard]] qsizetype findSelectedIndex(const ViewState& view, bool isFirst) const;
};

/// Returns the two conditions of `view`, or none if there is no current run.
std::vector<ComparisonOperand> makeComparisonOperands(const StudyRunList& runs, const ViewState& view,
                                                      int currentIteration);

/// Returns the matrices of the two `operands`, and their difference.
std::vector<ConfusionPane> makeConfusionPanes(const std::vector<ComparisonOperand>& operands,
                                              ConfusionNormalization normalization);

QString getConfusionUnit(ConfusionNormalization normalization);

/// Returns the bootstrap intervals of each operand that belongs to a finished run.
std::vector<std::optional<F1Intervals>>
computeOperandIntervals(const std::vector<ComparisonOperand>& operands, const ProgressCallback& progress);

} // namespace micmend
