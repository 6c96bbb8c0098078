#include "app/gui/tabs/recording/ComparisonPanel.h"

#include "app/gui/panels/ViewStateBinding.h"
#include "app/gui/panels/WidgetFactory.h"
#include "app/gui/tabs/recording/ChannelSpectrogramsWidget.h"
#include "app/gui/tabs/recording/LevelScaleButton.h"
#include "app/gui/tabs/recording/SpectrogramPaneData.h"
#include "app/gui/tabs/recording/StagesView.h"
#include "widgets/Icons.h"
#include "widgets/IterationSlider.h"

#include <QBoxLayout>
#include <QToolButton>

#include <utility>

namespace micmend {

ComparisonPanel::ComparisonPanel(const Document& document, ViewStateStore& viewState,
                                 AnalysisController& analysisController, IterationCursor& cursor,
                                 Viewport& viewport)
    : m_document(document), m_viewState(viewState), m_analysisController(analysisController),
      m_cursor(cursor),
      m_threePaneView(setWidgetNames(new SpectrogramView(viewport, SpectrogramView::Arrangement::Row),
                                     "comparison", tr("Ground truth, estimate and error"))),
      m_stagesView(new StagesView(document, viewState, analysisController, viewport)),
      m_viewLayout(new QVBoxLayout), m_iterationSlider(new IterationSlider),
      m_modeComboBox(createEnumComboBox<ComparisonMode>("map", tr("What the panes show"))),
      m_enlargeButton(createIconButton("enlarge", tr("Enlarge the panes (I)"), IconId::Enlarge))
{
    for (SpectrogramView* view : getViews()) {
        view->setMinimumHeight(theme::scalePixels(84));
        m_viewLayout->addWidget(view);
        connect(view, &SpectrogramView::selectionChanged, this, [this, view](bool isFinished) {
            if (const auto selection = view->getSelection(); selection && isFinished) {
                view->clearSelection();
                m_viewState.setField(&ViewState::region,
                                     TimeFrequencyRegion{selection->seconds, selection->bands});
            }
        });
    }
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addLayout(m_viewLayout, 1);
    layout->addLayout(createControls());
    m_stagesView->hide();

    connect(&analysisController, &AnalysisController::resultsChanged, this, &ComparisonPanel::updateViews);
    connect(m_iterationSlider, &IterationSlider::iterationSelected, this,
            [this](int iteration) { m_cursor.selectIteration(iteration); });
}

QLayout* ComparisonPanel::createControls()
{
    m_modeComboBox->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_modeComboBox->setFont(theme::getSmallFont());
    m_modeComboBox->setToolTip(tr("What the panes show. M shows the next."));
    for (const ComparisonMode mode : getEnumValues<ComparisonMode>())
        m_modeComboBox->setItemData(std::to_underlying(mode), theme::escapeToolTip(getDescription(mode)),
                                    Qt::ToolTipRole);
    bindViewState(m_modeComboBox, m_viewState, &ViewState::comparisonMode);

    auto* referenceButton = new QToolButton;
    referenceButton->setObjectName("hold");
    referenceButton->setText(tr("Set as reference"));
    referenceButton->setFont(theme::getSmallFont());
    referenceButton->setToolTip(theme::escapeToolTip(
        tr("Set this method and iteration as the reference for comparisons (H). X then toggles A/B.")));
    connect(referenceButton, &QToolButton::clicked, &m_analysisController, &AnalysisController::setReference);

    m_enlargeButton->setCheckable(true);
    connect(m_enlargeButton, &QToolButton::clicked, this,
            [this](bool isChecked) { m_viewState.setField(&ViewState::isEnlarged, isChecked); });

    auto* layout = new QHBoxLayout;
    layout->setContentsMargins(0, 0, 6, 0);
    layout->setSpacing(3);
    layout->addWidget(m_iterationSlider, 1);
    for (QWidget* widget : std::initializer_list<QWidget*>{
             m_modeComboBox, referenceButton, new LevelScaleButton(m_document, m_viewState), m_enlargeButton})
        layout->addWidget(widget);
    if (theme::getSettings().usesLargeFont) // leaves the slider its width
        referenceButton->hide();
    return layout;
}

void ComparisonPanel::updateViews()
{
    const ViewState& view = m_viewState.getState();
    m_enlargeButton->setChecked(view.isEnlarged);
    // Enlarged panes share their time axis with the tracks above them.
    m_viewLayout->setContentsMargins(view.isEnlarged ? ChannelSpectrogramsWidget::getHeaderWidth() : 0, 0, 0,
                                     0);
    for (SpectrogramView* paneView : getViews()) {
        paneView->setArrangement(view.isEnlarged ? SpectrogramView::Arrangement::Column
                                                 : SpectrogramView::Arrangement::Row);
        paneView->setHidden((paneView == m_stagesView) != (view.comparisonMode == ComparisonMode::Stages));
    }
    const LoadedRecordingPtr& source = m_document.getState().loadedRecording;
    if (!source)
        return;
    const IterationRef current = m_analysisController.getCurrentIteration();
    m_threePaneView->setPanes(makeComparisonPanes(m_analysisController, view, *source),
                              current.history ? current.history->observation.frames.begin : 0);
    m_iterationSlider->setPosition(m_cursor.getIteration(),
                                   current.history ? current.history->getLastIteration() : 0);
    if (current.history) // without ground truth, this mode has no error pane
        m_modeComboBox->setItemText(std::to_underlying(ComparisonMode::Error),
                                    current.hasRecovery() && !m_analysisController.isGroundTruthVisible()
                                        ? tr("Estimate")
                                        : getDisplayName(ComparisonMode::Error));
}

} // namespace micmend
