#include "app/gui/export/IterationImageRenderer.h"

#include "app/gui/export/Reports.h"
#include "app/gui/state/DisplayNames.h"
#include "app/gui/tabs/recording/RecoveryPlotData.h"
#include "app/gui/tabs/recording/SpectrogramPaneData.h"

namespace micmend {

IterationImageRenderer::IterationImageRenderer(const ExportContext& context)
    : m_state(context.recoveryController.getInputState()), m_view(context.viewState.getState()),
      m_channel(context.analysisController.getFailedChannel()),
      m_isGroundTruthVisible(context.analysisController.isGroundTruthVisible())
{
    m_viewport.resetRange(context.viewport.getDuration());
    m_viewport.setVisibleRange(context.viewport.getTimeRange(), context.viewport.getBandRange());
    m_msePlot.setContent(makeMsePlot(context.analysisController, context.viewState.getState()));
    m_probabilityPlot.setContent(makeProbabilityPlot(context.analysisController.getCurrentIteration(),
                                                     getVisibleLabel(*m_state.loadedRecording, m_view)));
}

QImage IterationImageRenderer::renderImage(const IterationRef& iterationRef, const ExportRequest& request)
{
    std::vector<SpectrogramPane> panes = makeErrorPanes(iterationRef, m_channel, m_view.comparisonMode,
                                                        m_isGroundTruthVisible, *m_state.loadedRecording);
    applyLevelSettings(panes, m_view.levels, *m_state.loadedRecording);
    m_panes.setPanes(std::move(panes), iterationRef.history->observation.frames.begin);
    m_msePlot.setIteration(iterationRef.iteration);
    m_probabilityPlot.setIteration(iterationRef.iteration);
    return request
        .createPage({{&m_panes, {0, 0, 1, 0.5}},
                     {&m_msePlot, {0, 0.52, 0.5, 0.48}},
                     {&m_probabilityPlot, {0.52, 0.52, 0.48, 0.48}}},
                    formatRecordingCaption(m_state, iterationRef))
        .toImage();
}

} // namespace micmend
