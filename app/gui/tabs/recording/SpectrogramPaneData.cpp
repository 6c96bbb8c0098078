#include "app/gui/tabs/recording/SpectrogramPaneData.h"

#include "app/gui/state/DisplayNames.h"
#include "core/analysis/Artifact.h"
#include "core/dataset/SinsStream.h"
#include "widgets/Theme.h"

#include <utility>

namespace micmend {
namespace {

using PaneList = std::vector<SpectrogramPane>;

ColorScale makeDivergingScale(double maxMagnitude, const QString& title, const QString& unit = "dB")
{
    return {ColorScale::Kind::Signed, {-maxMagnitude, maxMagnitude}, title, unit};
}

SpectrogramPane makePane(const QString& title, FeatureMatrix values, const ColorScale& scale,
                         const QString& placeholder = {})
{
    return {title, placeholder, std::move(values), scale, {}, {}};
}

PaneList makeEmptyPanes(const QString& placeholder, const LoadedRecording& source)
{
    const ColorScale decibelScale = makeLevelScale(source);
    return {makePane({}, {}, decibelScale), makePane({}, {}, decibelScale, placeholder),
            makePane({}, {}, decibelScale)};
}

SpectrogramPane makeEstimatePane(const IterationRef& iterationRef, Index channel,
                                 const LoadedRecording& source)
{
    const IterationHistory& history = *iterationRef.history;
    if (iterationRef.stage == IterationCursor::Stage::Degraded)
        return makePane(Tr::tr("Recovered"), {}, makeLevelScale(source), Tr::tr("Not yet filled"));
    SpectrogramPane pane =
        makePane(Tr::tr("Recovered, iteration %1").arg(iterationRef.iteration),
                 history.getChannelEstimate(channel, iterationRef.iteration), makeLevelScale(source));
    pane.outlinedRanges = getFailedTimeRanges(history.observation, channel);
    return pane;
}

PaneList makeOcclusionPanes(AnalysisController& analysisController, const LoadedRecording& source)
{
    const IterationRef iterationRef = analysisController.getDisplayedIteration();
    const auto [occlusionMap, status] = analysisController.requestOcclusionMap();
    const QString label = iterationRef.history->classifier->classes[getPredictedClass(
        iterationRef.history->recoveredProbabilities[iterationRef.iteration])];
    return {makeReferencePane(*iterationRef.history, analysisController.getFailedChannel(),
                              analysisController.isGroundTruthVisible(), source),
            makeEstimatePane(iterationRef, analysisController.getFailedChannel(), source),
            makePane(Tr::tr("Evidence for %1").arg(label), occlusionMap ? *occlusionMap : FeatureMatrix(),
                     makeDivergingScale(2, Tr::tr("Log-odds"), Tr::tr("log-odds")), status)};
}

PaneList makeReferenceComparisonPanes(AnalysisController& analysisController, const LoadedRecording& source)
{
    const IterationRef reference = analysisController.getReferenceIteration();
    if (!reference.history)
        return makeEmptyPanes(analysisController.getReferenceStatus(), source);
    const IterationRef current{analysisController.getCurrentIteration().history,
                               analysisController.getCurrentIteration().iteration};
    PaneList panes{makeEstimatePane(reference, analysisController.getFailedChannel(), source),
                   makeEstimatePane(current, analysisController.getFailedChannel(), source)};
    panes[0].title = Tr::tr("Reference: %1").arg(formatIterationLabel(reference));
    panes[1].title = formatIterationLabel(current);
    panes.push_back(makePane(Tr::tr("Current − reference"), panes[1].values - panes[0].values,
                             makeDivergingScale(12, Tr::tr("Change (dB)"))));
    return panes;
}

PaneList makeSeparationPanes(AnalysisController& analysisController, bool hidesGroundTruth,
                             const LoadedRecording& source)
{
    const auto [separations, status] = analysisController.requestSeparation();
    PaneList panes = makeEmptyPanes(separations ? QString() : status, source);
    for (const SeparationResult& separation : separations ? *separations : std::vector<SeparationResult>()) {
        if (separation.variant == SignalVariant::Clean && hidesGroundTruth)
            continue;
        const QString variantName =
            separations->size() == 1 ? Tr::tr("As recorded") : getDisplayName(separation.variant);
        SpectrogramPane& pane = panes.at(std::to_underlying(separation.variant));
        pane = makePane(Tr::tr("%1: separated at %2°").arg(variantName).arg(separation.directions.front()),
                        separation.separated, makeLevelScale(source));
        if (separation.variant == SignalVariant::Recovered)
            pane.outlinedRanges =
                getFailedTimeRanges(analysisController.getDisplayedIteration().history->observation,
                                    analysisController.getFailedChannel());
    }
    return panes;
}

PaneList makeRegressionPanes(AnalysisController& analysisController, const LoadedRecording& source)
{
    const auto [regression, status] = analysisController.requestRegressionOutput();
    if (!regression)
        return makeEmptyPanes(status, source);
    // HARK sums the power in each band where our features average it, so its levels are higher.
    constexpr double harkOffsetDb = 35;
    const ColorScale decibelScale{
        ColorScale::Kind::Levels,
        {source.levelRangeDb.low + harkOffsetDb, source.levelRangeDb.high + harkOffsetDb},
        Tr::tr("HARK level (dB)")};
    return {makePane(Tr::tr("Target: separated by GHDSS-AS"), regression->target, decibelScale),
            makePane(Tr::tr("The regression branch’s output"), regression->output, decibelScale),
            makePane(Tr::tr("Output − target"), regression->output - regression->target,
                     makeDivergingScale(12, Tr::tr("Error (dB)")))};
}

PaneList makeModePanes(AnalysisController& analysisController, const ViewState& view,
                       const LoadedRecording& source)
{
    const IterationRef iterationRef = analysisController.getDisplayedIteration();
    if (view.comparisonMode == ComparisonMode::Separation)
        return makeSeparationPanes(analysisController, view.hidesGroundTruth, source);
    if (view.comparisonMode == ComparisonMode::Regression)
        return makeRegressionPanes(analysisController, source);
    if (!iterationRef.hasRecovery())
        return makeEmptyPanes(iterationRef.history ? Tr::tr("No fault in view") : QString(), source);
    if (view.comparisonMode == ComparisonMode::Reference)
        return makeReferenceComparisonPanes(analysisController, source);
    if (view.comparisonMode == ComparisonMode::Occlusion)
        return makeOcclusionPanes(analysisController, source);
    PaneList panes = makeErrorPanes(iterationRef, analysisController.getFailedChannel(), view.comparisonMode,
                                    analysisController.isGroundTruthVisible(), source);
    const bool isEstimateLast = panes[2].scale.kind == ColorScale::Kind::Levels;
    if (iterationRef != analysisController.getCurrentIteration())
        panes[isEstimateLast ? 2 : 1].title = Tr::tr("Reference: %1").arg(formatIterationLabel(iterationRef));
    return panes;
}

} // namespace

ColorScale makeLevelScale(const LoadedRecording& source)
{
    return {ColorScale::Kind::Levels, source.levelRangeDb, Tr::tr("Level (dB)")};
}

void applyLevelSettings(PaneList& panes, const LevelSettings& levels, const LoadedRecording& source)
{
    const ValueRange range = levels.rangeDb.value_or(source.levelRangeDb);
    for (SpectrogramPane& pane : panes) {
        if (pane.scale.kind != ColorScale::Kind::Levels)
            continue;
        const double offsetDb = pane.scale.range.low - source.levelRangeDb.low; // not 0 for HARK's levels
        pane.scale.range = {range.low + offsetDb, range.high + offsetDb};
        pane.scale.contrast = levels.contrast;
    }
}

void addRegionBox(PaneList& panes, const std::optional<TimeFrequencyRegion>& region)
{
    for (SpectrogramPane& pane : panes) {
        const bool isLevelScale = pane.scale.kind == ColorScale::Kind::Levels;
        if (region && pane.values.size() > 0)
            pane.boxes.push_back({region->seconds, region->bands,
                                  isLevelScale ? QColor(0x5fd7ff) : theme::getWarningColor(), 2});
    }
}

SpectrogramPane makeReferencePane(const IterationHistory& history, Index channel, bool isGroundTruthVisible,
                                  const LoadedRecording& source)
{
    return makePane(
        (isGroundTruthVisible ? Tr::tr("%1: ground truth") : Tr::tr("%1: as recorded"))
            .arg(getChannelName(source, channel)),
        (isGroundTruthVisible ? history.groundTruth->features : history.observation.features)[channel],
        makeLevelScale(source));
}

std::vector<ValueRange> getFailedTimeRanges(const Observation& observation, Index channel)
{
    std::vector<ValueRange> timeRanges;
    for (const IndexRange failedFrames : findTrueRuns(observation.failed.row(channel)))
        timeRanges.push_back(
            recoveryLogMelConfig.getTimeRange(failedFrames.getShiftedRange(observation.frames.begin)));
    return timeRanges;
}

PaneList makeErrorPanes(const IterationRef& iterationRef, Index channel, ComparisonMode mode,
                        bool isGroundTruthVisible, const LoadedRecording& source)
{
    const auto& [history, iteration, stage] = iterationRef;
    const bool isFilled = stage != IterationCursor::Stage::Degraded;
    const SpectrogramPane estimate = makeEstimatePane(iterationRef, channel, source);
    const SpectrogramPane reference = makeReferencePane(*history, channel, isGroundTruthVisible, source);
    if (mode == ComparisonMode::Change) {
        return {makeEstimatePane({history, std::max(0, iteration - 1), stage}, channel, source), estimate,
                makePane(Tr::tr("Change since the last step"),
                         computeStepChange(*history, channel, iteration),
                         makeDivergingScale(3, Tr::tr("Change (dB)")))};
    }
    if (mode == ComparisonMode::BestIteration) {
        const ColorScale iterationScale{ColorScale::Kind::Steps,
                                        {0, 1.0 * std::max(1, history->getLastIteration())},
                                        Tr::tr("Iteration"),
                                        {}};
        return {reference, estimate,
                makePane(Tr::tr("Each cell’s best iteration"),
                         isGroundTruthVisible ? findBestIterations(*history, channel) : FeatureMatrix(),
                         iterationScale, Tr::tr("Requires ground truth"))};
    }
    if (isGroundTruthVisible)
        return {reference, estimate,
                makePane(Tr::tr("Estimate − ground truth"),
                         isFilled ? computeSignedError(*history, channel, iteration) : FeatureMatrix(),
                         makeDivergingScale(12, Tr::tr("Error (dB)")))};
    SpectrogramPane initialPane = makeEstimatePane({history, 0, stage}, channel, source);
    initialPane.title =
        history->settings.initialization == Initialization::Mean ? Tr::tr("Mean fill") : Tr::tr("Zero start");
    return {reference, initialPane, estimate};
}

PaneList makeComparisonPanes(AnalysisController& analysisController, const ViewState& view,
                             const LoadedRecording& source)
{
    PaneList panes = makeModePanes(analysisController, view, source);
    if (view.diagnosticsTab == DiagnosticsTab::Regions && view.comparisonMode == ComparisonMode::Error &&
        analysisController.isGroundTruthVisible()) {
        const IterationRef iterationRef = analysisController.getDisplayedIteration();
        for (const Artifact& artifact : findArtifacts(
                 *iterationRef.history, analysisController.getFailedChannel(), iterationRef.iteration))
            panes.back().boxes.push_back(
                {artifact.region.seconds, artifact.region.bands, theme::getTextColor()});
    }
    addRegionBox(panes, view.region);
    applyLevelSettings(panes, view.levels, source);
    return panes;
}

QString formatIterationLabel(const IterationRef& iterationRef)
{
    const RecoverySettings& settings = iterationRef.history->settings;
    const QString method = settings.initialization == Initialization::Zero ? Tr::tr("Zero start")
                                                                           : getDisplayName(settings.method);
    return Tr::tr("%1, iteration %2").arg(method).arg(iterationRef.iteration);
}

WallClock getWallClock(const LoadedRecording& loadedRecording)
{
    return {loadedRecording.startTime, sinsSampleRate / sinsActualSampleRate};
}

} // namespace micmend
