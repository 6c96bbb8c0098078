#include "app/gui/tabs/recording/RecoveryPlotData.h"

#include "app/gui/state/DisplayNames.h"
#include "core/base/StringFormat.h"
#include "widgets/Theme.h"

#include <array>
#include <cmath>
#include <utility>

namespace micmend {
namespace {

QString getPlaceholderText(const IterationRef& iterationRef)
{
    return iterationRef.history ? Tr::tr("No fault in view") : QString();
}

template <typename Container>
QList<double> toDoubleList(const Container& values)
{
    return {values.begin(), values.end()};
}

/// Shades from the best iteration to the last, if `errors` shows over-recovery. Replaces an earlier shading.
void shadeOverRecovery(PlotContent& content, const std::vector<float>& errors)
{
    content.shadedRanges.clear();
    if (const IndexRange iterations = findOverRecoveredIterations(errors); !iterations.isEmpty())
        content.shadedRanges.push_back(
            {Tr::tr("over-recovery"),
             {static_cast<double>(iterations.begin - 1), static_cast<double>(iterations.end - 1)}});
}

/// Marks the minimum of `errors`, and the over-recovery after it.
void addBestIterationMarker(PlotContent& content, const std::vector<float>& errors)
{
    if (const std::optional<int> bestIteration = MseCurves{{}, errors}.findBestIteration())
        content.markers.push_back({Tr::tr("best: %1").arg(*bestIteration),
                                   PlotMarker::Shape::Circle,
                                   {1.0 * *bestIteration, errors[*bestIteration]}});
    shadeOverRecovery(content, errors);
}

void addRegionCurve(PlotContent& content, const AnalysisController& analysisController,
                    const TimeFrequencyRegion& region)
{
    const IterationHistory& history = *analysisController.getCurrentIteration().history;
    const std::vector<float> curve =
        (analysisController.isGroundTruthVisible() ? computeRegionMse : computeRegionDrift)(
            history, analysisController.getFailedChannel(), region);
    // Drift and true MSE cannot share the axis.
    if (!analysisController.isGroundTruthVisible()) {
        content.removeLeftAxisData();
        content.referenceLines.clear();
    }
    if (std::isnan(curve.front()))
        return;
    content.curves.push_back({Tr::tr("in region"), theme::getWarningColor(), toDoubleList(curve)});
    if (!analysisController.isGroundTruthVisible()) {
        content.leftTitle = Tr::tr("Drift from iteration 0 (dB²)");
        return;
    }
    std::erase_if(content.markers,
                  [](const PlotMarker& marker) { return marker.shape == PlotMarker::Shape::Circle; });
    addBestIterationMarker(content, curve);
}

} // namespace

QString getGroundTruthPlaceholder(const AnalysisController& analysisController)
{
    if (!analysisController.getCurrentIteration().hasRecovery())
        return getPlaceholderText(analysisController.getCurrentIteration());
    return analysisController.isGroundTruthVisible() ? QString() : Tr::tr("Requires ground truth");
}

PlotContent makeMsePlot(AnalysisController& analysisController, const ViewState& view)
{
    const IterationRef current = analysisController.getCurrentIteration();
    PlotContent content;
    content.leftTitle = Tr::tr("True MSE (dB²)");
    content.rightTitle = Tr::tr("Residual MSE (dB²)");
    content.cursorUnit = "dB²";
    content.placeholder = getPlaceholderText(current);
    if (!current.hasRecovery())
        return content;

    const MseCurves& curves = current.history->curves;
    const int stopIteration = current.history->selectedIteration;
    const bool isGroundTruthVisible = curves.findBestIteration() && !view.hidesGroundTruth;
    content.lastIteration = current.history->getLastIteration();
    if (isGroundTruthVisible) {
        content.curves.push_back({Tr::tr("true"), theme::getRecoveredColor(), toDoubleList(curves.trueMse)});
        addBestIterationMarker(content, curves.trueMse);
    } else {
        content.leftTitle =
            curves.findBestIteration() ? Tr::tr("Ground truth hidden") : Tr::tr("No ground truth");
    }
    if (!view.hidesGroundTruth) // a class votes on when to stop while the ground truth is hidden
        content.markers.push_back(
            {Tr::tr("stop: %1").arg(stopIteration),
             PlotMarker::Shape::Square,
             {1.0 * stopIteration,
              (isGroundTruthVisible ? curves.trueMse : curves.residualMse)[stopIteration]},
             isGroundTruthVisible ? ValueAxis::Left : ValueAxis::RightLog});
    content.curves.push_back({Tr::tr("residual"), theme::getResidualColor(), toDoubleList(curves.residualMse),
                              ValueAxis::RightLog});

    if (const IterationRef reference = analysisController.getReferenceIteration();
        reference.history && isGroundTruthVisible) {
        const double error = reference.history->curves.trueMse[reference.iteration];
        content.referenceLines.push_back(
            {Tr::tr("reference %1").arg(formatDecimal(error, 2)), theme::getCleanColor(), error});
    }
    if (view.region)
        addRegionCurve(content, analysisController, *view.region);
    return content;
}

PlotContent makeProbabilityPlot(const IterationRef& iterationRef, const QString& trueClass)
{
    constexpr int maxCurveCount = 4;
    PlotContent content;
    content.leftTitle = Tr::tr("Class probability");
    content.leftRange = ValueRange{0, 1};
    content.placeholder = getPlaceholderText(iterationRef);
    if (!iterationRef.hasRecovery())
        return content;

    // Plot the true class first, then the classes with the highest peak probability.
    const IterationHistory& history = *iterationRef.history;
    const QStringList& classes = history.classifier->classes;
    Probabilities maxProbabilities = Probabilities::Zero(classes.size());
    for (const Probabilities& probabilities : history.recoveredProbabilities)
        maxProbabilities = maxProbabilities.max(probabilities);
    if (classes.contains(trueClass))
        maxProbabilities[classes.indexOf(trueClass)] = 2;
    content.lastIteration = history.getLastIteration();
    for (int rank = 0; rank < maxCurveCount && maxProbabilities.maxCoeff() > 0.05F; ++rank) {
        const int index = getPredictedClass(maxProbabilities);
        maxProbabilities[index] = 0;
        PlotCurve& curve =
            content.curves.emplace_back(PlotCurve{classes[index], theme::getSeriesColor(rank), {}});
        for (const Probabilities& probabilities : history.recoveredProbabilities)
            curve.values.append(probabilities[index]);
    }

    const std::vector<int> changeIterations = findPredictionChanges(history);
    QStringList iterationLabels;
    for (const int iteration : changeIterations)
        iterationLabels.append(QString::number(iteration));
    for (const int iteration : changeIterations)
        content.markers.push_back(
            {Tr::tr("prediction changes at %1").arg(formatTruncatedList(iterationLabels)),
             PlotMarker::Shape::Triangle,
             {1.0 * iteration, history.recoveredProbabilities[iteration].maxCoeff()}});
    return content;
}

PlotContent makeBandErrorPlot(AnalysisController& analysisController)
{
    PlotContent content;
    content.leftTitle = Tr::tr("kHz");
    content.placeholder = getGroundTruthPlaceholder(analysisController);
    if (!analysisController.isGroundTruthVisible())
        return content;
    const IterationHistory& history = *analysisController.getCurrentIteration().history;
    const FeatureMatrix errors = computeBandMse(history, analysisController.getFailedChannel()).sqrt();
    content.lastIteration = history.getLastIteration();
    content.heatmap = {errors.colwise() - errors.col(0),
                       {ColorScale::Kind::Signed, {-2, 2}, Tr::tr("Error against start (dB)")}};
    return content;
}

PlotContent makeCausePlot(const AsyncResult<ErrorCause>& cause)
{
    PlotContent content;
    content.leftTitle = Tr::tr("MSE (dB²)");
    content.placeholder = cause.status;
    if (!cause.value)
        return content;
    content.lastIteration = static_cast<int>(cause.value->components.size()) - 1;
    shadeOverRecovery(content, cause.value->trueMse);
    for (ShadedRange& range : content.shadedRanges)
        range.name.clear(); // the MSE plot beside it has the legend entry
    for (int index = 0; index < std::ssize(ErrorComponents()); ++index) {
        PlotCurve& curve = content.curves.emplace_back(
            PlotCurve{getDisplayName(static_cast<ErrorComponent>(index)), theme::getSeriesColor(index), {}});
        for (const ErrorComponents& components : cause.value->components)
            curve.values.append(components.at(index));
    }
    if (!cause.value->driftMse.empty())
        content.curves.push_back({Tr::tr("drift from ground truth"), theme::getMutedTextColor(),
                                  toDoubleList(cause.value->driftMse)});
    return content;
}

PlotContent makeSpatialSpectrumPlot(const AsyncResult<std::vector<SeparationResult>>& separations,
                                    bool hidesGroundTruth)
{
    PlotContent content;
    content.leftTitle = Tr::tr("MUSIC power (dB)");
    content.axis = PlotAxis::Other;
    content.bottomTitle = Tr::tr("Direction (°)");
    content.placeholder = separations.status;
    content.lastIteration = 175;
    for (const SeparationResult& separation :
         separations.value ? *separations.value : std::vector<SeparationResult>()) {
        if (separation.variant == SignalVariant::Clean && hidesGroundTruth)
            continue;
        const Eigen::ArrayXd degrees =
            ArrayGeometry::stepDegrees *
            Eigen::ArrayXd::LinSpaced(separation.spatialSpectrum.size(), 0,
                                      static_cast<double>(separation.spatialSpectrum.size()) - 1);
        const Eigen::ArrayXf decibels = 10 * separation.spatialSpectrum.max(1e-3F).log10();
        QStringList peakLabels;
        for (const double direction : separation.directions) {
            peakLabels.append(QString("%1°").arg(direction));
            content.markers.push_back(
                {{},
                 PlotMarker::Shape::Circle,
                 {direction, decibels[qRound(direction / ArrayGeometry::stepDegrees)]}});
        }
        const bool isSingleVariant = separations.value->size() == 1;
        const QColor color = std::array{theme::getCleanColor(),
                                        isSingleVariant ? theme::getCleanColor() : theme::getFailedColor(),
                                        theme::getRecoveredColor()}
                                 .at(std::to_underlying(separation.variant));
        content.curves.push_back(
            {(isSingleVariant ? Tr::tr("As recorded") : getDisplayName(separation.variant)) + ' ' +
                 peakLabels.join(", "),
             color, toDoubleList(decibels)});
        content.positions = toDoubleList(degrees);
        content.lastIteration = qRound(content.positions.last());
    }
    return content;
}

TableContent makeArtifactTable(const std::vector<Artifact>& artifacts)
{
    TableContent table{
        {},
        {Tr::tr("Sound"), Tr::tr("Time (s)"), Tr::tr("kHz"), Tr::tr("Error (dB)"), Tr::tr("At start")},
        {},
        {Tr::tr("Sound"), Tr::tr("Time (s)"), Tr::tr("Frequency (kHz)"),
         Tr::tr("Mean of estimate − ground truth (dB)"), Tr::tr("The same at iteration 0 (dB)")}};
    for (const auto& [isSpurious, region, errorDb, initialErrorDb, weight] : artifacts) {
        const auto formatKilohertz = [](double band) {
            return formatDecimal(recoveryLogMelConfig.getBandFrequency(band) / 1000, 1);
        };
        table.rows.push_back(
            {{isSpurious ? Tr::tr("spurious") : Tr::tr("missing"),
              {},
              theme::applyOpacity(isSpurious ? theme::getFailedColor() : theme::getCleanColor(), 0.16)},
             {formatDecimal(region.seconds.low, 2) + "–" + formatDecimal(region.seconds.high, 2),
              region.seconds.low},
             {formatKilohertz(region.bands.low) + "–" + formatKilohertz(region.bands.high), region.bands.low},
             TableCell::fromNumber(errorDb, 1),
             TableCell::fromNumber(initialErrorDb, 1)});
    }
    return table;
}

} // namespace micmend
