#include "app/cli/StudyReport.h"

#include "app/common/Console.h"
#include "core/base/Json.h"
#include "core/base/StringFormat.h"
#include "core/export/StudyTableWriter.h"
#include "core/study/OverRecovery.h"
#include "core/study/StoppingRuleSelection.h"

#include <ranges>

namespace micmend::cli {
namespace {

QJsonValue toJson(ConfidenceInterval interval)
{
    return std::isnan(interval.low) ? QJsonValue() : QJsonArray{interval.low, interval.high};
}

QJsonObject toJson(const Metrics& metrics)
{
    return {{"macro_f1", toJsonNumber(metrics.getMacroF1())},
            {"confusion", metrics.confusion.toJson()},
            {"residual_mse", toJsonNumber(metrics.residualMse)},
            {"true_mse", toJsonNumber(metrics.trueMse)}};
}

QJsonValue toJson(const std::optional<ScoreDecline>& decline)
{
    if (!decline)
        return {};
    return QJsonObject{{"best_iteration", decline->bestIteration},
                       {"best", decline->bestScore},
                       {"last", decline->lastScore}};
}

QJsonObject toJson(const OverRecovery& overRecovery)
{
    return {{"macro_f1", toJson(overRecovery.macroF1)},
            {"true_mse", toJson(overRecovery.trueMse)},
            {"over_recovered_clips", qint64{overRecovery.overRecoveredClipCount}}};
}

QJsonObject toJson(const StoppingRuleSelection& selection)
{
    QJsonArray ruleScores;
    for (const StoppingRuleScore& ruleScore : selection.ruleScores) {
        ruleScores.append(
            QJsonObject{{"rule", ruleScore.rule.toString()},
                        {"validation_macro_f1", toJsonNumber(ruleScore.validation.getMacroF1())},
                        {"test_macro_f1", toJsonNumber(ruleScore.test.getMacroF1())},
                        {"test_interval", toJson(ruleScore.testF1Interval)},
                        {"test_true_mse", toJsonNumber(ruleScore.test.trueMse)},
                        {"mean_iterations", toJsonNumber(ruleScore.test.meanIterationCount)}});
    }
    return {{"chosen", selection.ruleScores.front().rule.toString()},
            {"validation_sessions", qint64{selection.validationSessionCount}},
            {"test_sessions", qint64{selection.testSessionCount}},
            {"rules", ruleScores}};
}

QJsonObject toJson(const StudyResult& result, const StudySummary& summary, ConfidenceInterval stoppedF1)
{
    const StudyHeader& header = result.header;
    QJsonArray iterations;
    for (const Metrics& metrics : summary.iterations) {
        QJsonObject json = toJson(metrics);
        json["index"] = iterations.size();
        iterations.append(json);
    }
    QJsonObject stopped = toJson(summary.stopped);
    stopped["index"] = toJsonNumber(summary.stopped.meanIterationCount);
    stopped["rule"] = header.stoppingRule.toString();
    stopped["interval"] = toJson(stoppedF1);
    QJsonArray unreadable;
    QJsonArray mismatched;
    QJsonArray deadReferences;
    for (const ClipResultPtr& clipResult : result.clipResults) {
        if (!clipResult->errorMessage.isEmpty())
            unreadable.append(clipResult->name);
        if (clipResult->hasDeadReference)
            deadReferences.append(clipResult->name);
        if (clipResult->isMismatched)
            mismatched.append(clipResult->name);
    }
    return {{"classes", toJsonArray(header.classes)},
            {"clips", qint64{std::ssize(result.clipResults) - unreadable.size()}},
            {"method", getEnumName(header.method)},
            {"clean", toJson(summary.clean)},
            {"failed", toJson(summary.failed)},
            {"skipped",
             summary.skipped.confusion.counts.sum() > 0 ? QJsonValue(toJson(summary.skipped)) : QJsonValue()},
            {"iterations", iterations},
            {"stopped", stopped},
            {"unreadable", unreadable},
            {"mismatched", mismatched},
            {"dead_reference", deadReferences},
            {"data", header.provenance.toJson()},
            {"models", toJsonArray(header.models)},
            {"warnings", toJsonArray(header.warnings)}};
}

void printIterations(const StudyHeader& header, const StudySummary& summary)
{
    std::vector<QStringList> rows{{Tr::tr("Condition"), Tr::tr("Macro F1 (%)"), Tr::tr("Residual MSE (dB²)"),
                                   Tr::tr("True MSE (dB²)")}};
    const auto addRow = [&](const QString& name, const Metrics& metrics) {
        rows.push_back({name, formatDecimal(metrics.getMacroF1(), 2), formatDecimal(metrics.residualMse, 4),
                        formatDecimal(metrics.trueMse, 3)});
    };
    addRow(Tr::tr("Clean"), summary.clean);
    addRow(Tr::tr("Unrecovered"), summary.failed);
    if (summary.skipped.confusion.counts.sum() > 0)
        addRow(Tr::tr("Failed channel skipped"), summary.skipped);
    for (const auto& [index, metrics] : std::views::enumerate(summary.iterations))
        addRow(Tr::tr("Iteration %1").arg(index), metrics);
    addRow(Tr::tr("Stopped by %1").arg(header.stoppingRule.toString()), summary.stopped);
    printTable(rows);
}

void printClasses(const QStringList& classes, const StudySummary& summary, const F1Intervals& intervals)
{
    std::vector<QStringList> rows{{Tr::tr("F1 (%)"), Tr::tr("Clips"), Tr::tr("Clean"),
                                   Tr::tr("Iteration %1").arg(0), Tr::tr("Stopped"), Tr::tr("95% interval")}};
    const ConfusionMatrix& clean = summary.clean.confusion;
    const ConfusionMatrix& first = summary.iterations.front().confusion;
    const ConfusionMatrix& stopped = summary.stopped.confusion;
    Eigen::ArrayX4d values(classes.size(), 4);
    values << clean.getSupport(), clean.computeF1(), first.computeF1(), stopped.computeF1();
    for (Index index = 0; index < classes.size(); ++index) {
        rows.push_back({classes[index], formatDecimal(values(index, 0), 0),
                        formatDecimal(values(index, 1), 1), formatDecimal(values(index, 2), 1),
                        formatDecimal(values(index, 3), 1), intervals.perClass[index].toString()});
    }
    rows.push_back({Tr::tr("Macro"), formatDecimal(clean.counts.sum(), 0),
                    formatDecimal(clean.computeMacroF1(), 1), formatDecimal(first.computeMacroF1(), 1),
                    formatDecimal(stopped.computeMacroF1(), 1), intervals.macro.toString()});
    printLine();
    printTable(rows);
}

void printRuleSelection(const StoppingRuleSelection& selection)
{
    std::vector<QStringList> rows{{Tr::tr("Rule"), Tr::tr("Validation F1"), Tr::tr("Test F1"),
                                   Tr::tr("95% interval"), Tr::tr("Mean iterations")}};
    for (const StoppingRuleScore& ruleScore : selection.ruleScores) {
        rows.push_back({ruleScore.rule.toString(), formatDecimal(ruleScore.validation.getMacroF1(), 1),
                        formatDecimal(ruleScore.test.getMacroF1(), 1), ruleScore.testF1Interval.toString(),
                        formatDecimal(ruleScore.test.meanIterationCount, 1)});
    }
    printLine();
    printTable(rows);
    printLine(Tr::tr("%1 was chosen on %2 validation sessions, and scored on %3 test sessions.")
                  .arg(selection.ruleScores.front().rule.toString())
                  .arg(selection.validationSessionCount)
                  .arg(selection.testSessionCount));
}

} // namespace

void reportStudy(const StudyResult& result, const Options& options)
{
    if (!options.tablePath.isEmpty())
        saveStudyTable(result, options.tablePath);
    printWarnings(result.collectNotices());
    const StudyHeader& header = result.header;
    const StudySummary summary(result);
    const F1Intervals intervals =
        computeF1Intervals(result.getScoredResults(), header.classes.size(),
                           EvaluationCondition::fromStoppingRule(header.stoppingRule));
    const OverRecovery overRecovery(summary, result.getScoredResults());
    if (options.isJson) {
        QJsonObject json = toJson(result, summary, intervals.macro);
        json["over_recovery"] = toJson(overRecovery);
        if (options.selectsStoppingRule)
            json["rule_choice"] = toJson(selectStoppingRule(result));
        printJson(json);
        return;
    }
    printIterations(header, summary);
    if (header.iterationCount > 1)
        printLine(overRecovery.describeCost());
    if (summary.clean.confusion.counts.sum() > 0)
        printClasses(header.classes, summary, intervals);
    if (summary.clean.confusion.counts.sum() > 0 && std::isnan(intervals.macro.low))
        printLine(Tr::tr("An interval requires at least two sessions of each class."));
    if (options.selectsStoppingRule)
        printRuleSelection(selectStoppingRule(result));
    printProvenance(header);
}

void printProvenance(const StudyHeader& header)
{
    printLine('\n' + Tr::tr("Data: %1.").arg(translateProvenance(header.provenance.description)));
    printLine(Tr::tr("Method: %1.").arg(getEnumName(header.method)));
    for (const QString& model : header.models)
        printLine(Tr::tr("Model: %1.").arg(model));
}

} // namespace micmend::cli
