#include "app/gui/export/Reports.h"

#include "app/gui/state/DisplayNames.h"
#include "app/gui/state/DocumentRepair.h"
#include "app/gui/tabs/recording/RecoveryPlotData.h"
#include "app/gui/tabs/recording/SpectrogramPaneData.h"
#include "app/gui/tabs/recording/StagesView.h"
#include "app/gui/tabs/study/StudyPlotData.h"
#include "app/gui/tabs/study/StudyTableData.h"
#include "core/base/StringFormat.h"
#include "core/repair/RepairPlan.h"
#include "widgets/LinePlot.h"

#include <ranges>

namespace micmend {
namespace {

void addFigure(HtmlReport& report, ExportableFigure& figure, QSize size, const QString& description)
{
    report.addImage(encodePng(ExportPage{{{&figure}}, {}, size, 2}.toImage()), size.width(), description);
}

void addPlot(HtmlReport& report, const PlotContent& content, int iteration, QSize size,
             const QString& description)
{
    LinePlot plot;
    plot.setContent(content);
    plot.setIteration(iteration);
    addFigure(report, plot, size, description);
}

/// Draws `panes` of the displayed history over the visible range: channels stacked, others side by side.
void addSpectrograms(HtmlReport& report, const ExportContext& context, std::vector<SpectrogramPane> panes,
                     SpectrogramView::Arrangement arrangement, const QString& description)
{
    Viewport viewport;
    viewport.resetRange(context.viewport.getDuration());
    viewport.setVisibleRange(context.viewport.getTimeRange(), context.viewport.getBandRange());
    const int height =
        arrangement == SpectrogramView::Arrangement::Row ? 200 : 70 + 80 * static_cast<int>(panes.size());
    const LoadedRecording& source = *context.recoveryController.getInputState().loadedRecording;
    applyLevelSettings(panes, context.viewState.getState().levels, source);
    SpectrogramView view(viewport, arrangement);
    view.setWallClock(getWallClock(source));
    view.setPanes(std::move(panes),
                  context.analysisController.getDisplayedIteration().history->observation.frames.begin);
    addFigure(report, view, {960, height}, description);
}

std::vector<SpectrogramPane> makeChannelPanes(const IterationRef& iterationRef, const LoadedRecording& source)
{
    std::vector<SpectrogramPane> panes(source.recording->channels());
    for (auto [channel, pane] : std::views::enumerate(panes)) {
        pane.scale = makeLevelScale(source);
        pane.values = iterationRef.history->getChannelEstimate(channel, iterationRef.iteration);
        pane.outlinedRanges = getFailedTimeRanges(iterationRef.history->observation, channel);
        const QString name = getChannelName(source, channel);
        pane.title = pane.outlinedRanges.empty() ? name : Tr::tr("%1: recovered").arg(name);
    }
    return panes;
}

void addRecoveryFigures(HtmlReport& report, const ExportContext& context, const LoadedRecording& source)
{
    AnalysisController& analysis = context.analysisController;
    const ViewState& view = context.viewState.getState();
    const IterationRef iterationRef = analysis.getDisplayedIteration();
    addSpectrograms(report, context,
                    view.comparisonMode == ComparisonMode::Stages
                        ? makeStagePanes(*iterationRef.history, analysis.getFailedChannel(), view, source)
                        : makeComparisonPanes(analysis, view, source),
                    SpectrogramView::Arrangement::Row, getDescription(view.comparisonMode));
    constexpr QSize plotSize{470, 260};
    addPlot(report, makeMsePlot(analysis, view), context.cursor.getIteration(), plotSize,
            Tr::tr("MSE over the iterations"));
    addPlot(report, makeProbabilityPlot(iterationRef, getVisibleLabel(source, view)), iterationRef.iteration,
            plotSize, Tr::tr("Class probability over the iterations"));
}

void addTable(HtmlReport& report, const QString& heading, const TableContent& table)
{
    if (table.rows.empty())
        return;
    report.addHeading(heading);
    if (!table.caption.isEmpty())
        report.addParagraph(table.caption);
    report.addTable(table.toTextRows());
}

void addCommand(HtmlReport& report, const QString& command)
{
    report.addHeading(Tr::tr("To reproduce it"));
    report.addCommand(command);
    report.addParagraph(Tr::tr("Made with MicMend %1.").arg(QCoreApplication::applicationVersion()));
}

TableContent createFaultTable(const Faults& faults, const Findings& findings)
{
    TableContent table{{}, {Tr::tr("Fault"), Tr::tr("Note")}, {}};
    for (const Fault& fault : faults)
        table.rows.push_back({{formatLabel(fault)}, {fault.note}});
    for (const Finding& finding : findings)
        table.rows.push_back({{formatLabel(finding)}, {finding.reason}});
    return table;
}

TableContent createRepairTable(const std::vector<RepairPlan>& plans)
{
    TableContent table{{}, {Tr::tr("Fault"), Tr::tr("Repair"), Tr::tr("Note")}, {}};
    for (const RepairPlan& plan : plans)
        table.rows.push_back({{formatLabel(plan.fault)}, {formatRepairPlan(plan)}, {plan.reason}});
    return table;
}

TableContent createValidationTable(const MethodValidation& validation)
{
    TableContent table{validation.getDescription(), {Tr::tr("Method"), Tr::tr("RMS error (dB)")}, {}};
    for (const MethodValidation::Entry& entry : validation.entries)
        table.rows.push_back(
            {{getRequestShortName(entry.request)}, TableCell::fromNumber(std::sqrt(entry.getMse()), 2)});
    return table;
}

} // namespace

QString formatRecordingCaption(const DocumentState& state, const IterationRef& iterationRef,
                               bool hasSpectrograms)
{
    QStringList parts{state.loadedRecording->title};
    if (state.loadedRecording->provenance && state.loadedRecording->provenance->isSimulated)
        parts.append(Tr::tr("SIMULATED"));
    for (const Fault& fault : std::span(state.faults).first(std::min<std::size_t>(state.faults.size(), 4)))
        parts.append(formatLabel(fault));
    if (iterationRef.hasRecovery())
        parts.append(formatIterationLabel(iterationRef));
    if (iterationRef.hasRecovery() && hasSpectrograms)
        parts.append(Tr::tr("Cells outlined in green are recovered, not measured"));
    return parts.join("  ·  ");
}

QString formatViewCaption(const ExportContext& context, const QWidget& view)
{
    const StudyRunPtr run = context.runs.getCurrentRun();
    if (context.viewState.getState().tab == Tab::Recording)
        return formatRecordingCaption(context.document.getState(),
                                      context.analysisController.getDisplayedIteration(),
                                      qobject_cast<const SpectrogramView*>(&view) != nullptr);
    if (context.viewState.getState().tab == Tab::Study)
        return run ? (view.property(captionProperty).toString() + '\n' + run->formatCaption()).trimmed()
                   : QString();
    return view.property(captionProperty).toString();
}

ReportTask createRecordingReportTask(const ExportContext& context, const QString& command)
{
    const IterationRef iterationRef = context.analysisController.getDisplayedIteration();
    const IterationHistory& history = *iterationRef.history;
    const DocumentState& state = context.recoveryController.getInputState();
    const LoadedRecording& loadedRecording = *state.loadedRecording;
    HtmlReport report(Tr::tr("Recording: %1").arg(loadedRecording.title));
    report.addParagraph(formatRecordingProperties(loadedRecording).join(" · "));
    for (const QString& notice : loadedRecording.notices)
        report.addWarning(notice);
    addTable(report, Tr::tr("Faults"),
             createFaultTable(context.document.getState().faults,
                              context.detectionController.getUnreviewedFindings()));

    const ValueRange seconds = recoveryLogMelConfig.getTimeRange(history.observation.frames);
    report.addHeading(
        Tr::tr("From %1 s to %2 s").arg(formatDecimal(seconds.low, 1), formatDecimal(seconds.high, 1)));
    report.addParagraph(formatRecordingCaption(state, iterationRef));
    addSpectrograms(report, context, makeChannelPanes(iterationRef, loadedRecording),
                    SpectrogramView::Arrangement::Channels, Tr::tr("Channels"));
    if (!history.estimates.empty()) {
        addRecoveryFigures(report, context, loadedRecording);
        if (context.analysisController.isGroundTruthVisible()) {
            const int iteration = iterationRef.iteration;
            addTable(report, Tr::tr("Missing and spurious sounds at iteration %1").arg(iteration),
                     makeArtifactTable(
                         findArtifacts(history, context.analysisController.getFailedChannel(), iteration)));
        }
        report.addHeading(Tr::tr("Iterations"));
        report.addParagraph(
            Tr::tr("Method: %1. Stopping rule: %2.")
                .arg(getDisplayName(history.settings.method), formatLabel(history.settings.stoppingRule)));
        report.addTable(history.getTableRows(!context.viewState.getState().hidesGroundTruth));
    }
    report.addHeading(Tr::tr("Models"));
    for (const QString& line : history.getProvenance())
        report.addParagraph(line);
    return [report, command, hasFaults = !state.faults.empty(), repair = history.repair,
            computeValidation =
                context.analysisController.createValidationTask()](const ProgressCallback& progress) {
        HtmlReport completeReport = report;
        if (hasFaults) {
            addTable(completeReport, Tr::tr("Hold-out validation"),
                     createValidationTable(computeValidation(progress)));
            addTable(completeReport, Tr::tr("Repair"),
                     createRepairTable(repair->getRecording(progress)->getPlans()));
        }
        addCommand(completeReport, command);
        return completeReport;
    };
}

ReportTask createStudyReportTask(const ExportContext& context, const QString& command)
{
    const StudyRun& run = *context.runs.getCurrentRun();
    const ViewState& view = context.viewState.getState();
    const int iteration = context.cursor.getIteration();
    HtmlReport report(Tr::tr("Study: %1").arg(run.getName()));
    for (const QString& line : run.describeProvenance())
        report.addParagraph(line);
    for (const QString& notice : run.notices)
        report.addWarning(notice);
    constexpr QSize plotSize{470, 320};
    addPlot(report,
            makeF1Plot(context.runs.getCurrentRun(), context.runs.getPinnedRuns(),
                       {.hidesGroundTruth = view.hidesGroundTruth}),
            iteration, plotSize, Tr::tr("Macro F1 and MSE over the iterations"));
    addPlot(report, makeStudyMsePlot(context.runs, view.hidesGroundTruth), iteration, plotSize,
            Tr::tr("MSE over the iterations"));
    const std::vector<ComparisonOperand> operands = makeComparisonOperands(context.runs, view, iteration);
    ConfusionView matrices;
    matrices.setContent(run.result.header.classes, makeConfusionPanes(operands, view.normalization),
                        getConfusionUnit(view.normalization));
    addFigure(report, matrices, {960, 400}, Tr::tr("Confusion matrices"));
    return [report, command, operands, classes = run.result.header.classes,
            ruleTable = makeStoppingRuleTable(run),
            runTable = makeRunTable(context.runs)](const ProgressCallback& progress) {
        HtmlReport completeReport = report;
        addTable(completeReport, Tr::tr("Classes"),
                 makeClassTable(classes, operands, computeOperandIntervals(operands, progress)));
        addTable(completeReport, Tr::tr("Stopping rules"), ruleTable);
        addTable(completeReport, Tr::tr("Runs"), runTable);
        addCommand(completeReport, command);
        return completeReport;
    };
}

} // namespace micmend
