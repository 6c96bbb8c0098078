#include "app/gui/tabs/study/StudyPlotData.h"

#include "app/gui/state/DisplayNames.h"
#include "core/base/StringFormat.h"
#include "core/study/OverRecovery.h"
#include "widgets/Theme.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <ranges>
#include <utility>

namespace micmend {
namespace {

template <typename Projection>
QList<double> extractCurve(const StudyRun& run, Projection projection)
{
    return run.summary.iterations | std::views::transform(projection) | std::ranges::to<QList<double>>();
}

/// Returns the name of `run` without the words that all of `pinnedRuns` and `currentRun` share.
QString getShortRunName(const StudyRun& run, const StudyRun& currentRun,
                        const std::vector<StudyRunPtr>& pinnedRuns)
{
    QStringList words = run.getName().split(' ');
    words.removeIf([&](const QString& word) {
        const auto hasWord = [&](const StudyRun& other) { return other.getName().split(' ').contains(word); };
        return hasWord(currentRun) &&
               std::ranges::all_of(pinnedRuns, [&](const StudyRunPtr& other) { return hasWord(*other); });
    });
    return words.isEmpty() ? run.getName() : words.join(' ');
}

/// Adds a curve for each pinned run but `currentRun`. A run with fewer iterations is padded with its last
/// value.
template <typename Projection>
void addPinnedCurves(PlotContent& content, const StudyRunPtr& currentRun,
                     const std::vector<StudyRunPtr>& pinnedRuns, Projection projection)
{
    for (const StudyRunPtr& run : pinnedRuns)
        content.lastIteration = std::max(content.lastIteration, run->result.header.iterationCount);
    for (int index = 0; const StudyRunPtr& run : pinnedRuns) {
        QList<double> values = extractCurve(*run, projection);
        values.resize(content.lastIteration + 1, double{values.last()});
        const QColor color = theme::getRunColor(index++);
        if (run != currentRun)
            content.curves.push_back(
                {getShortRunName(*run, *currentRun, pinnedRuns), color, values, ValueAxis::Left, true});
    }
}

/// Adds the last curve's value at `iteration` as a marker.
void addOptimumMarker(PlotContent& content, int iteration)
{
    const PlotCurve& curve = content.curves.back();
    content.markers.push_back({Tr::tr("optimum"),
                               PlotMarker::Shape::Circle,
                               {1.0 * iteration, curve.values[iteration]},
                               curve.axis});
}

void addTrueMseCurve(PlotContent& content, const StudyRun& run, const QString& name, ValueAxis axis)
{
    const QList<double> values = extractCurve(run, &Metrics::trueMse);
    content.curves.push_back({name, theme::getRecoveredColor(), values, axis});
    addOptimumMarker(content, static_cast<int>(std::ranges::min_element(values) - values.begin()));
}

void addResidualCurve(PlotContent& content, const StudyRun& run, const QString& name)
{
    content.rightTitle = Tr::tr("Residual MSE (dB²)");
    content.curves.push_back(
        {name, theme::getResidualColor(), extractCurve(run, &Metrics::residualMse), ValueAxis::RightLog});
    if (const int iteration = run.summary.findMinResidualIteration(); iteration > 0)
        addOptimumMarker(content, iteration);
}

void addOverRecoveredRanges(PlotContent& content, const StudyRun& run)
{
    const OverRecovery overRecovery(run.summary, run.scoredClips);
    const double last = overRecovery.lastIteration;
    const double f1Start = overRecovery.macroF1 ? overRecovery.macroF1->bestIteration : last;
    const double start =
        overRecovery.trueMse ? std::fmin(overRecovery.trueMse->bestIteration, f1Start) : f1Start;
    if (start < last)
        content.shadedRanges.push_back({Tr::tr("over-recovered"), {start, last}});
    if (start < f1Start && f1Start < last)
        content.shadedRanges.push_back({Tr::tr("F1 falls"), {f1Start, last}});
}

void addReferenceLines(PlotContent& content, const StudySummary& summary)
{
    const auto addLine = [&](const QString& format, const QColor& color, const Metrics& metrics) {
        if (const double f1 = metrics.getMacroF1(); !std::isnan(f1))
            content.referenceLines.push_back({format.arg(formatDecimal(f1, 1)), color, f1});
    };
    addLine(Tr::tr("clean %1"), theme::getCleanColor(), summary.clean);
    addLine(Tr::tr("unrecovered %1"), theme::getFailedColor(), summary.failed);
    addLine(Tr::tr("skipped %1"), theme::getMutedTextColor(), summary.skipped);
}

void addRuleMarkers(PlotContent& content, const StudyRun& run, bool showsRules)
{
    const auto addMarker = [&](const QString& name, const Metrics& metrics, PlotMarker::Shape shape) {
        content.markers.push_back({name, shape, {metrics.meanIterationCount, metrics.getMacroF1()}});
    };
    addMarker(Tr::tr("stop"), run.summary.stopped, PlotMarker::Shape::Square);
    if (!showsRules || !run.ruleSelection)
        return;
    for (const auto& [ruleScore, metrics] : std::views::zip(run.ruleSelection->ruleScores, run.ruleMetrics)) {
        constexpr std::array shapes{PlotMarker::Shape::Diamond, PlotMarker::Shape::Triangle,
                                    PlotMarker::Shape::Cross};
        if (ruleScore.rule != run.result.header.stoppingRule)
            addMarker(formatLabel(ruleScore.rule), metrics,
                      shapes.at(std::to_underlying(ruleScore.rule.kind)));
    }
}

/// `values` is classes × iterations.
PlotContent makeClassPlot(const StudyRun& run, const QString& title, const Eigen::ArrayXXd& values)
{
    PlotContent content;
    content.leftTitle = title;
    content.placeholder = Tr::tr("The clips have no labels");
    content.lastIteration = run.result.header.iterationCount;
    const Eigen::ArrayXd support = run.summary.clean.confusion.getSupport();
    for (int label = 0; label < support.size(); ++label) {
        if (support[label] > 0)
            content.curves.push_back({run.result.header.classes[label], theme::getSeriesColor(label),
                                      values.row(label) | std::ranges::to<QList<double>>()});
    }
    return content;
}

} // namespace

PlotContent makeF1Plot(const StudyRunPtr& run, const std::vector<StudyRunPtr>& pinnedRuns,
                       StudyPlotOptions options)
{
    PlotContent content;
    content.leftTitle = Tr::tr("Macro F1 (%)");
    content.placeholder = Tr::tr("Press Run to study the data set");
    if (!run || run->scoredClips.empty())
        return content;
    content.lastIteration = run->result.header.iterationCount;
    if (std::isnan(run->summary.clean.getMacroF1())) {
        content.leftTitle = Tr::tr("The clips have no labels");
    } else {
        const bool isOnlyRun = std::ranges::count(pinnedRuns, run) == std::ssize(pinnedRuns);
        content.curves.push_back({isOnlyRun ? Tr::tr("macro F1") : getShortRunName(*run, *run, pinnedRuns),
                                  theme::getTextColor(), extractCurve(*run, &Metrics::getMacroF1)});
        addOptimumMarker(content, run->summary.findMaxF1Iteration());
        addPinnedCurves(content, run, pinnedRuns, &Metrics::getMacroF1);
        addReferenceLines(content, run->summary);
        addRuleMarkers(content, *run, options.showsRules);
    }
    if (!options.hidesGroundTruth) {
        content.linearRightTitle = Tr::tr("True MSE (dB²)");
        addTrueMseCurve(content, *run, Tr::tr("true MSE"), ValueAxis::RightLinear);
        addOverRecoveredRanges(content, *run);
    }
    addResidualCurve(content, *run, Tr::tr("residual MSE"));
    return content;
}

PlotContent makeStudyMsePlot(const StudyRunList& runs, bool hidesGroundTruth)
{
    PlotContent content;
    content.leftTitle = hidesGroundTruth ? Tr::tr("Ground truth hidden") : Tr::tr("True MSE (dB²)");
    content.cursorUnit = "dB²";
    const StudyRunPtr run = runs.getCurrentRun();
    if (!run || run->scoredClips.empty())
        return content;
    content.lastIteration = run->result.header.iterationCount;
    addTrueMseCurve(content, *run, Tr::tr("true"), ValueAxis::Left);
    addResidualCurve(content, *run, Tr::tr("residual"));
    addPinnedCurves(content, run, runs.getPinnedRuns(), &Metrics::trueMse);
    if (hidesGroundTruth)
        content.removeLeftAxisData();
    return content;
}

PlotContent makeClassF1Plot(const StudyRun& run)
{
    Eigen::ArrayXXd f1(run.result.header.classes.size(), std::ssize(run.summary.iterations));
    for (const auto& [iteration, metrics] : std::views::enumerate(run.summary.iterations))
        f1.col(iteration) = metrics.confusion.computeF1();
    return makeClassPlot(run, Tr::tr("F1 (%)"), f1);
}

PlotContent makeClassMsePlot(const StudyRun& run)
{
    const StudyHeader& header = run.result.header;
    return makeClassPlot(run, Tr::tr("True MSE (dB²)"),
                         computeClassMse(run.scoredClips, header.classes.size(), header.iterationCount));
}

PlotContent makeClipHeatmap(const StudyRun& run)
{
    PlotContent content;
    content.leftTitle = Tr::tr("Clips, by growth");
    content.lastIteration = run.result.header.iterationCount;
    ClipResults clips = sortByErrorGrowth(run.scoredClips);
    std::erase_if(clips, [](const ClipResultPtr& clip) { return !clip->curves.findBestIteration(); });
    if (clips.empty())
        return content;
    HeatmapData heatmap{FeatureMatrix(std::ssize(clips), content.lastIteration + 1), {}};
    for (const auto& [row, clip] : clips | std::views::reverse | std::views::enumerate) {
        const int bestIteration = clip->curves.findBestIteration().value_or(0);
        for (int iteration = 0; iteration <= content.lastIteration; ++iteration)
            heatmap.values(row, iteration) =
                static_cast<float>(computeErrorGrowth(clip->curves, bestIteration, iteration));
        heatmap.rowNames.append(clip->name);
    }
    // The scale covers the final growth of nine clips in ten, so that outliers do not flatten the rest.
    constexpr double scaleStep = 20;
    const double growth = computeFinalErrorGrowth(clips[clips.size() / 10]->curves);
    heatmap.scale = {ColorScale::Kind::Excess,
                     {0, scaleStep * std::max(1.0, std::ceil(growth / scaleStep))},
                     Tr::tr("MSE above best (%)")};
    content.heatmap = std::move(heatmap);
    return content;
}

} // namespace micmend
