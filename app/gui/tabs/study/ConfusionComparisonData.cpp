#include "app/gui/tabs/study/ConfusionComparisonData.h"

#include "app/gui/state/DisplayNames.h"
#include "core/simulation/Activities.h"
#include "core/study/ShiromaResults.h"

namespace micmend {
namespace {

Eigen::ArrayXXd normalizeConfusion(const ConfusionMatrix& confusion, ConfusionNormalization normalization)
{
    return normalization == ConfusionNormalization::Precision ? confusion.computeColumnPercentages()
                                                              : confusion.computeRowPercentages();
}

ComparisonOperand makeOperand(const StudyRunList& runs, const QString& key, const QString& name,
                              int currentIteration)
{
    const StudyRunPtr run = runs.getCurrentRun();
    if (key == "clean")
        return {name, run->summary.clean.confusion, run, {EvaluationCondition::Kind::Clean}};
    if (key == "failed")
        return {name, run->summary.failed.confusion, run, {EvaluationCondition::Kind::Failed}};
    if (key == "skipped")
        return {name, run->summary.skipped.confusion, run, {EvaluationCondition::Kind::Skipped}};
    if (key.startsWith("fig"))
        return {name,
                key == "fig8" ? published::getMissingDataConfusion()
                              : published::getSeventhIterationConfusion(),
                nullptr,
                {}};
    for (const StudyRunPtr& candidate : runs.getAllRuns()) {
        if (key == "pinned:" + candidate->result.header.digest || (key == "stopped" && candidate == run))
            return {name, candidate->summary.stopped.confusion, candidate,
                    EvaluationCondition::fromStoppingRule(candidate->result.header.stoppingRule)};
    }
    const int iteration = key == "current" ? std::min(currentIteration, run->result.header.iterationCount)
                                           : key.section(':', 1).toInt();
    return {Tr::tr("Iteration %1").arg(iteration), run->summary.iterations[iteration].confusion, run,
            EvaluationCondition::fromIteration(iteration)};
}

} // namespace

ConditionList::ConditionList(const StudyRunList& runs)
    : keys{"clean", "failed", "current", "stopped"},
      names{Tr::tr("Clean"), Tr::tr("Unrecovered"), Tr::tr("Current iteration"), Tr::tr("Stopping rule")}
{
    const auto addCondition = [&](const QString& key, const QString& name) {
        keys.append(key);
        names.append(name);
    };
    if (const StudyRunPtr run = runs.getCurrentRun()) {
        const StudyHeader& header = run->result.header;
        if (run->summary.skipped.confusion.counts.sum() > 0)
            addCondition("skipped", Tr::tr("Failed channel skipped"));
        for (const StudyRunPtr& pinned : runs.getPinnedRuns()) {
            if (pinned->result.header.classes == header.classes)
                addCondition("pinned:" + pinned->result.header.digest,
                             Tr::tr("Pinned: %1").arg(pinned->getName()));
        }
        if (header.classes == getActivityLabels()) {
            addCondition("fig8", Tr::tr("Published Fig. 8: missing"));
            addCondition("fig9", Tr::tr("Published Fig. 9: recovered"));
        }
        for (int iteration = 0; iteration <= header.iterationCount; ++iteration)
            addCondition(QString("iteration:%1").arg(iteration), Tr::tr("Iteration %1").arg(iteration));
    }
}

qsizetype ConditionList::findSelectedIndex(const ViewState& view, bool isFirst) const
{
    const qsizetype index = keys.indexOf(isFirst ? view.firstCondition : view.secondCondition);
    return index >= 0 ? index : keys.indexOf(isFirst ? "clean" : "current");
}

std::vector<ComparisonOperand> makeComparisonOperands(const StudyRunList& runs, const ViewState& view,
                                                      int currentIteration)
{
    if (!runs.getCurrentRun())
        return {};
    const ConditionList conditions(runs);
    std::vector<ComparisonOperand> operands;
    for (const bool isFirst : {true, false}) {
        const qsizetype index = conditions.findSelectedIndex(view, isFirst);
        operands.push_back(
            makeOperand(runs, conditions.keys[index], conditions.names[index], currentIteration));
    }
    return operands;
}

std::vector<ConfusionPane> makeConfusionPanes(const std::vector<ComparisonOperand>& operands,
                                              ConfusionNormalization normalization)
{
    std::vector<ConfusionPane> panes;
    for (const ComparisonOperand& operand : operands) {
        const Eigen::ArrayXXd percentages = normalizeConfusion(operand.confusion, normalization);
        panes.push_back(makeConfusionPane(
            operand.title, operand.confusion.computeMacroF1(),
            normalization == ConfusionNormalization::Counts ? operand.confusion.counts : percentages,
            percentages));
    }
    ConfusionPane difference{
        Tr::tr("Difference"), Tr::tr("Published and measured are not comparable"), {}, {}, true};
    if ((operands[0].run == nullptr) == (operands[1].run == nullptr)) {
        difference.subtitle =
            Tr::tr("Macro F1 %1")
                .arg(QString::asprintf("%+.2f", operands[1].confusion.computeMacroF1() -
                                                    operands[0].confusion.computeMacroF1()));
        difference.values = panes[1].values - panes[0].values;
        difference.intensities = panes[1].intensities - panes[0].intensities;
    }
    panes.push_back(std::move(difference));
    return panes;
}

QString getConfusionUnit(ConfusionNormalization normalization)
{
    return normalization == ConfusionNormalization::Counts ? Tr::tr("Clips") : getDisplayName(normalization);
}

std::vector<std::optional<F1Intervals>>
computeOperandIntervals(const std::vector<ComparisonOperand>& operands, const ProgressCallback& progress)
{
    std::vector<std::optional<F1Intervals>> intervals(operands.size());
    for (std::size_t index = 0; index < operands.size(); ++index) {
        if (const StudyRunPtr& run = operands[index].run; run && run->result.isComplete())
            intervals[index] = computeF1Intervals(run->scoredClips, run->result.header.classes.size(),
                                                  operands[index].condition);
        progress(0);
    }
    return intervals;
}

} // namespace micmend
