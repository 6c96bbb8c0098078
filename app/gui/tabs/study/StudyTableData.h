#pragma once

// Builds the data of the Study tab's tables, without any widget.

#include "app/gui/tabs/study/ConfusionComparisonWidget.h"
#include "widgets/DataTable.h"

namespace micmend {

/// Returns precision, recall and F1 per class for both `operands`. `intervals` has one entry per operand, or
/// is empty while the bootstrap runs.
TableContent makeClassTable(const QStringList& classes, const std::vector<ComparisonOperand>& operands,
                            const std::vector<std::optional<F1Intervals>>& intervals);

TableContent makeStoppingRuleTable(const StudyRun& run);
TableContent makeRunTable(const StudyRunList& runs);

/// Returns F1 per class and failed channel, from the runs with a single failed channel.
TableContent makeChannelTable(const StudyRunList& runs);

TableContent makePublishedComparisonTable(const StudyRun& run);

} // namespace micmend
