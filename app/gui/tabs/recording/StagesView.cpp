#include "app/gui/tabs/recording/StagesView.h"

#include "app/gui/panels/WidgetFactory.h"
#include "app/gui/tabs/recording/SpectrogramPaneData.h"
#include "core/analysis/Artifact.h"
#include "core/base/StringFormat.h"

#include <ranges>
#include <utility>

namespace micmend {
namespace {

/// The number of artifacts that are boxed unless the Regions tab lists them all.
constexpr int defaultBoxCount = 3;

/// Returns the name of the predicted class, or an empty string if there is no reliable prediction.
QString getPredictedName(const IterationHistory& history, const Probabilities& probabilities)
{
    return probabilities.size() == 0 || history.isOutOfDistribution
               ? QString()
               : history.classifier->classes[getPredictedClass(probabilities)];
}

} // namespace

std::vector<SpectrogramPane> makeStagePanes(const IterationHistory& history, Index channel,
                                            const ViewState& view, const LoadedRecording& source,
                                            std::optional<int> bestIteration)
{
    const bool showsGroundTruth = hasGroundTruth(history, channel) && !view.hidesGroundTruth;
    const std::vector<float> trueMse =
        showsGroundTruth ? computeChannelMse(history, channel) : std::vector<float>();
    const int lastIteration = history.getLastIteration();
    const int thirdIteration =
        bestIteration.value_or(MseCurves{{}, trueMse}.findBestIteration().value_or((lastIteration + 1) / 2));

    std::vector panes{makeReferencePane(history, channel, showsGroundTruth, source)};
    panes[0].title += '\n' + getPredictedName(history, showsGroundTruth ? history.cleanProbabilities
                                                                        : history.failedProbabilities);
    const auto addEstimate = [&](const QString& title, int iteration) {
        QStringList details{showsGroundTruth ? formatDecimal(trueMse[iteration], 1) + " dB²" : QString(),
                            getPredictedName(history, history.recoveredProbabilities[iteration])};
        details.removeAll(QString());
        panes.push_back({title + '\n' + details.join(", "),
                         {},
                         history.getChannelEstimate(channel, iteration),
                         makeLevelScale(source),
                         getFailedTimeRanges(history.observation, channel),
                         {}});
    };
    addEstimate(Tr::tr("Initial fill"), 0);
    addEstimate(
        (showsGroundTruth ? Tr::tr("Iteration %1: best") : Tr::tr("Iteration %1")).arg(thirdIteration),
        thirdIteration);
    addEstimate((findOverRecoveredIterations(trueMse).isEmpty() ? Tr::tr("Iteration %1: last")
                                                                : Tr::tr("Iteration %1: over-recovery"))
                    .arg(lastIteration),
                lastIteration);

    std::vector<Artifact> artifacts =
        showsGroundTruth ? findArtifacts(history, channel, lastIteration) : std::vector<Artifact>();
    if (view.diagnosticsTab != DiagnosticsTab::Regions && artifacts.size() > defaultBoxCount)
        artifacts.resize(defaultBoxCount);
    for (SpectrogramPane& pane : panes) {
        for (const Artifact& artifact : artifacts)
            pane.boxes.push_back({artifact.region.seconds, artifact.region.bands, Qt::white});
    }
    addRegionBox(panes, view.region);
    applyLevelSettings(panes, view.levels, source);
    return panes;
}

StagesView::StagesView(const Document& document, const ViewStateStore& viewState,
                       const AnalysisController& analysisController, Viewport& viewport)
    : SpectrogramView(viewport, Arrangement::Row), m_document(document), m_viewState(viewState),
      m_analysisController(analysisController)
{
    setWidgetNames(this, "stages", tr("Ground truth, initial fill, best and last iteration"));
    connect(&analysisController, &AnalysisController::resultsChanged, this, &StagesView::updatePanes);
}

void StagesView::paintFigure(QCPPainter& painter, QSize size)
{
    const Arrangement screenArrangement = getArrangement();
    setArrangement(size.width() >= 2 * size.height() ? Arrangement::Row : Arrangement::Column);
    SpectrogramView::paintFigure(painter, size);
    setArrangement(screenArrangement);
}

void StagesView::updatePanes()
{
    const LoadedRecordingPtr& source = m_document.getState().loadedRecording;
    const IterationRef current = m_analysisController.getCurrentIteration();
    const ViewState& view = m_viewState.getState();
    if (const std::tuple inputs{current.history, view}; !source || std::exchange(m_inputs, inputs) == inputs)
        return;
    if (current.hasRecovery()) {
        setPanes(makeStagePanes(*current.history, m_analysisController.getFailedChannel(), view, *source),
                 current.history->observation.frames.begin);
        return;
    }
    std::vector<SpectrogramPane> panes(4, {" \n ", {}, {}, makeLevelScale(*source), {}, {}});
    panes[1].placeholder = current.history ? tr("No fault in view") : QString();
    applyLevelSettings(panes, view.levels, *source);
    setPanes(std::move(panes), 0);
}

} // namespace micmend
