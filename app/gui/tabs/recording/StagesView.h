#pragma once

#include "app/gui/state/AnalysisController.h"
#include "widgets/SpectrogramView.h"

#include <tuple>

namespace micmend {

/// Returns four panes of `channel` with the same region boxes, as Figs. 6 and 7 of Shiroma et al.: the ground
/// truth, the initial fill, and the best and last iteration. If that has no ground truth or `view` hides it,
/// the observed features and the middle iteration replace the ground truth and the best iteration.
/// `bestIteration` replaces the iteration with the minimum true MSE, e.g. by that of a study.
std::vector<SpectrogramPane> makeStagePanes(const IterationHistory& history, Index channel,
                                            const ViewState& view, const LoadedRecording& source,
                                            std::optional<int> bestIteration = std::nullopt);

/// Shows makeStagePanes() for the visible segment. It is filled also while hidden, so that it can be
/// exported.
class StagesView : public SpectrogramView {
    Q_OBJECT

public:
    StagesView(const Document& document, const ViewStateStore& viewState,
               const AnalysisController& analysisController, Viewport& viewport);

    /// Stacks the panes unless `size` is wide.
    void paintFigure(QCPPainter& painter, QSize size) override;

private:
    void updatePanes();

    const Document& m_document;
    const ViewStateStore& m_viewState;
    const AnalysisController& m_analysisController;
    std::optional<std::tuple<IterationHistoryPtr, ViewState>> m_inputs; ///< of the current panes
};

} // namespace micmend
