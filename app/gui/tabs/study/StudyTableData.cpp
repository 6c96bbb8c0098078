#include "app/gui/tabs/study/StudyTableData.h"

#include "app/gui/state/DisplayNames.h"
#include "core/base/StringFormat.h"
#include "core/recovery/MethodInfo.h"
#include "core/study/ShiromaResults.h"
#include "widgets/Theme.h"

#include <algorithm>
#include <array>
#include <map>
#include <ranges>

namespace micmend {
namespace {

TableCell makeIntervalCell(const ConfidenceInterval* interval)
{
    return interval == nullptr ? TableCell{{}, 0} : TableCell{interval->toString(), interval->low};
}

/// Appends `quantity` to the full headings of `columns`.
void appendQuantityToHeadings(TableContent& table, IndexRange columns, const QString& quantity)
{
    if (table.fullHeadings.isEmpty())
        table.fullHeadings = table.headings;
    for (Index column = columns.begin; column < columns.end; ++column)
        table.fullHeadings[column] += ": " + quantity;
}

double computeMacroAverage(const Eigen::ArrayXd& values, const ConfusionMatrix& confusion)
{
    return values.sum() / static_cast<double>(std::max<Index>(
                              1, (confusion.getSupport() + confusion.getPredictionCounts() > 0).count()));
}

/// Maps each failed channel to the run that differs from the current run only in that channel.
std::map<int, StudyRunPtr> groupRunsByChannel(const StudyRunList& runs)
{
    const auto clearChannel = [](StudyRequest request) {
        request.faults.front().channel = 0;
        return request;
    };
    std::map<int, StudyRunPtr> runsByFailedChannel;
    for (const StudyRunPtr& run : runs.getAllRuns()) {
        const StudyRequest& request = run->result.header.request;
        if (request.faults.size() == 1 &&
            clearChannel(request) == clearChannel(runs.getCurrentRun()->result.header.request))
            runsByFailedChannel[request.faults.front().channel] = run;
    }
    return runsByFailedChannel;
}

} // namespace

TableContent makeClassTable(const QStringList& classes, const std::vector<ComparisonOperand>& operands,
                            const std::vector<std::optional<F1Intervals>>& intervals)
{
    TableContent table{Tr::tr("In percent. Left: %1. Right: %2. Intervals are of F1, resampled by session.")
                           .arg(operands[0].title, operands[1].title),
                       {Tr::tr("Class")},
                       {{{Tr::tr("Macro")}}},
                       {Tr::tr("Class")}};
    for (const QString& name : classes)
        table.rows.push_back({{name}});
    for (std::size_t index = 0; index < operands.size(); ++index) {
        const ConfusionMatrix& confusion = operands[index].confusion;
        const F1Intervals* operandIntervals =
            index < intervals.size() && intervals[index] ? &*intervals[index] : nullptr;
        const Eigen::ArrayXd precision = confusion.computeColumnPercentages().matrix().diagonal();
        const Eigen::ArrayXd recall = confusion.computeRowPercentages().matrix().diagonal();
        const auto appendCells = [&](Index row, double support, const std::array<double, 3>& scores,
                                     const ConfidenceInterval* interval) {
            const auto firstColumn = static_cast<std::ptrdiff_t>(table.rows[row].size());
            table.rows[row].push_back(TableCell::fromNumber(support, 0));
            for (const double score : scores)
                table.rows[row].push_back(TableCell::fromNumber(score, 1));
            table.rows[row].push_back(makeIntervalCell(interval));
            for (auto cell = table.rows[row].begin() + firstColumn;
                 index == 1 && cell != table.rows[row].end(); ++cell)
                cell->backgroundColor = theme::applyOpacity(theme::getRecoveredColor(), 0.08);
        };
        table.headings << Tr::tr("Clips") << Tr::tr("Precision") << Tr::tr("Recall") << Tr::tr("F1")
                       << Tr::tr("95% interval");
        for (const QString& heading : {Tr::tr("Clips"), Tr::tr("Precision (%)"), Tr::tr("Recall (%)"),
                                       Tr::tr("F1 (%)"), Tr::tr("95% interval of F1 (%)")})
            table.fullHeadings.append(operands[index].title + ": " + heading);
        appendCells(0, confusion.counts.sum(),
                    {computeMacroAverage(precision, confusion), computeMacroAverage(recall, confusion),
                     confusion.computeMacroF1()},
                    operandIntervals != nullptr ? &operandIntervals->macro : nullptr);
        const Eigen::ArrayXd support = confusion.getSupport();
        const Eigen::ArrayXd f1 = confusion.computeF1();
        for (Index label = 0; label < classes.size(); ++label) {
            appendCells(label + 1, support[label], {precision[label], recall[label], f1[label]},
                        operandIntervals != nullptr ? &operandIntervals->perClass[label] : nullptr);
        }
    }
    return table;
}

TableContent makeStoppingRuleTable(const StudyRun& run)
{
    if (!run.ruleSelection)
        return {Tr::tr("Choosing a rule needs a finished run of a method that iterates, and two sessions of "
                       "a class."),
                {},
                {}};
    const StoppingRuleSelection& selection = *run.ruleSelection;
    TableContent table{Tr::tr("Tuned on %1 validation sessions, best first, and scored on the other %2.")
                           .arg(selection.validationSessionCount)
                           .arg(selection.testSessionCount),
                       {Tr::tr("Rule"), Tr::tr("Validation F1"), Tr::tr("Test F1"), Tr::tr("95% interval"),
                        Tr::tr("Test MSE"), Tr::tr("Iterations"), Tr::tr("F1 below best")},
                       {}};
    table.hint = Tr::tr("Double-click a rule to use it.");
    table.fullHeadings = {Tr::tr("Rule"),
                          Tr::tr("Validation macro F1 (%)"),
                          Tr::tr("Test macro F1 (%)"),
                          Tr::tr("95% interval of F1 (%)"),
                          Tr::tr("True MSE (dB²)"),
                          Tr::tr("Mean iterations"),
                          Tr::tr("Macro F1 below the best iteration’s (points)")};
    const double bestF1 = run.summary.iterations[run.summary.findMaxF1Iteration()].getMacroF1();
    for (const auto& [index, ruleScore] : std::views::enumerate(selection.ruleScores)) {
        const QString name =
            index == 0 ? Tr::tr("%1 (chosen)").arg(formatLabel(ruleScore.rule)) : formatLabel(ruleScore.rule);
        table.rows.push_back({{name},
                              TableCell::fromNumber(ruleScore.validation.getMacroF1(), 1),
                              TableCell::fromNumber(ruleScore.test.getMacroF1(), 1),
                              makeIntervalCell(&ruleScore.testF1Interval),
                              TableCell::fromNumber(ruleScore.test.trueMse, 2),
                              TableCell::fromNumber(ruleScore.test.meanIterationCount, 1),
                              TableCell::fromNumber(bestF1 - run.ruleMetrics[index].getMacroF1(), 1)});
    }
    return table;
}

TableContent makeRunTable(const StudyRunList& runs)
{
    TableContent table{Tr::tr("Macro F1 in percent."),
                       {Tr::tr("Run"), Tr::tr("Clips"), Tr::tr("Clean"), Tr::tr("Iteration %1").arg(0),
                        Tr::tr("Stopped"), Tr::tr("F1 recovery rate (%)"), Tr::tr("True MSE (dB²)")},
                       {}};
    table.hint = Tr::tr("Pinned runs stay on the plots. Double-click a run to show it.");
    appendQuantityToHeadings(table, {2, 5}, Tr::tr("Macro F1 (%)"));
    for (int index = 0; const StudyRunPtr& run : runs.getAllRuns()) {
        const StudySummary& summary = run->summary;
        const QColor color = theme::getRunColor(index++);
        table.rows.push_back(
            {{run->getName(),
              {},
              theme::applyOpacity(run == runs.getCurrentRun() ? theme::getTextColor() : color, 0.2)},
             TableCell::fromNumber(static_cast<double>(run->scoredClips.size()), 0),
             TableCell::fromNumber(summary.clean.getMacroF1(), 1),
             TableCell::fromNumber(summary.iterations.front().getMacroF1(), 1),
             TableCell::fromNumber(summary.stopped.getMacroF1(), 1),
             TableCell::fromNumber(computeF1RecoveryRate({summary}), 0),
             TableCell::fromNumber(summary.stopped.trueMse, 2)});
    }
    return table;
}

TableContent makeChannelTable(const StudyRunList& runs)
{
    const StudyRun& currentRun = *runs.getCurrentRun();
    const Eigen::ArrayXd cleanF1 = currentRun.summary.clean.confusion.computeF1();
    TableContent table{Tr::tr("F1 at iteration 0 → at the stop, for each failed channel. The darker, the "
                              "more a class depends on it. "
                              "“Each channel” fills the grid."),
                       {Tr::tr("Class"), Tr::tr("Clean")},
                       {}};
    for (Index label = 0; label < cleanF1.size(); ++label)
        table.rows.push_back(
            {{currentRun.result.header.classes[label]}, TableCell::fromNumber(cleanF1[label], 0)});
    for (const auto& [channel, run] : groupRunsByChannel(runs)) {
        const Eigen::ArrayXd initialF1 = run->summary.iterations.front().confusion.computeF1();
        const Eigen::ArrayXd stoppedF1 = run->summary.stopped.confusion.computeF1();
        table.headings.append(Tr::tr("Channel %1").arg(channel + 1));
        for (Index label = 0; label < std::min(cleanF1.size(), initialF1.size()); ++label) {
            const double f1Loss = std::max(0.0, cleanF1[label] - initialF1[label]) / 100;
            table.rows[label].push_back(
                {formatDecimal(initialF1[label], 0) + " → " + formatDecimal(stoppedF1[label], 0),
                 initialF1[label], theme::applyOpacity(theme::getFailedColor(), 0.7 * f1Loss)});
        }
    }
    for (std::vector<TableCell>& row : table.rows)
        row.resize(table.headings.size());
    appendQuantityToHeadings(table, {1, table.headings.size()}, Tr::tr("F1 (%)"));
    return table;
}

TableContent makePublishedComparisonTable(const StudyRun& run)
{
    if (!getMethodInfo(run.result.header.method).isIterative)
        return {
            Tr::tr("Press “Table III” to run the experiment of Shiroma et al. on this data set."), {}, {}};
    TableContent table{Tr::tr("Macro F1 in percent. Shiroma et al. published theirs for real SINS, split by "
                              "clip."),
                       {Tr::tr("Condition"), Tr::tr("Measured here"), Tr::tr("Iteration"),
                        Tr::tr("Published"), Tr::tr("Iteration")},
                       {}};
    table.hint = Tr::tr("Their Figs. 8 and 9 are under “Compare”.");
    appendQuantityToHeadings(table, {1, 2}, Tr::tr("Macro F1 (%)"));
    appendQuantityToHeadings(table, {3, 4}, Tr::tr("Macro F1 (%)"));
    table.fullHeadings[2] = table.headings[1] + ": " + table.headings[2];
    table.fullHeadings[4] = table.headings[3] + ": " + table.headings[4];
    const auto makeIterationCell = [](std::optional<int> iteration) {
        return TableCell::fromNumber(iteration ? *iteration : qQNaN(), 0);
    };
    for (const PublishedComparisonRow& row : buildPublishedComparison(run.summary)) {
        table.rows.push_back({{row.condition},
                              TableCell::fromNumber(row.measuredF1, 2),
                              makeIterationCell(row.measuredIteration),
                              TableCell::fromNumber(row.publishedF1, 2),
                              makeIterationCell(row.publishedIteration)});
        table.rows.back()[3].backgroundColor = table.rows.back()[4].backgroundColor =
            theme::applyOpacity(theme::getWarningColor(), 0.12);
    }
    return table;
}

} // namespace micmend
