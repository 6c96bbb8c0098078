#include "app/gui/tabs/recording/DiagnosticsTabWidget.h"

#include "app/gui/panels/ViewStateBinding.h"
#include "app/gui/panels/WidgetFactory.h"
#include "widgets/Theme.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QTabBar>

#include <algorithm>
#include <utility>

namespace micmend {

DiagnosticsTabWidget::DiagnosticsTabWidget(const Document& document, ViewStateStore& viewState,
                                           AnalysisController& analysisController, IterationCursor& cursor,
                                           Viewport& viewport, QWidget* validationPanel, bool isTeachingMode)
    : m_document(document), m_viewState(viewState), m_analysisController(analysisController),
      m_cursor(cursor), m_viewport(viewport),
      m_probabilityPlot(setWidgetNames(new LinePlot, "classes", tr("Class probability over the iterations"))),
      m_bandErrorPlot(setWidgetNames(new LinePlot, "bands", tr("Error per band over the iterations"))),
      m_regionHintLabel(theme::createCaptionLabel()),
      m_regionTable(setWidgetNames(new DataTable, "regions", tr("Missing and spurious sounds"))),
      m_causePlot(setWidgetNames(new LinePlot, "cause", tr("Causes of the error over the iterations"))),
      m_spatialSpectrumPlot(setWidgetNames(new LinePlot, "beam", tr("Spatial spectrum")))
{
    setObjectName("checks");
    setDocumentMode(true);
    tabBar()->setFont(theme::getSmallFont());
    tabBar()->setDrawBase(false);
    tabBar()->setAccessibleName(tr("Diagnostics"));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    const auto addPage = [this](QWidget* page, const QString& title, const QString& toolTipText) {
        setTabToolTip(addTab(page, title), theme::escapeToolTip(toolTipText));
    };
    addPage(m_probabilityPlot, tr("Classes"),
            tr("The class probabilities at each iteration. Triangles mark the iterations at which the "
               "prediction changes."));
    addPage(m_bandErrorPlot, tr("Bands"),
            tr("Each band’s RMS error relative to iteration 0. Blue bands have improved, and red ones are "
               "over-recovered."));
    addPage(createRegionsPage(), tr("Regions"),
            tr("Sounds that are in the ground truth but not in the estimate, or the reverse. Select one to "
               "show it."));
    addPage(m_causePlot, tr("Cause"),
            tr("The true MSE in three parts: wrong mean levels of the bands, lost contrast between loud and "
               "quiet moments, and the rest. Drift is the error of the same loop when it starts from the "
               "ground truth."));
    addPage(validationPanel, tr("Hold-out validation"),
            tr("Each method recovers healthy audio that is held out, so no ground truth is required."));
    addPage(m_spatialSpectrumPlot, tr("Beam"),
            tr("The MUSIC spatial spectrum: power by direction. 0° points along the array toward its last "
               "channel."));
    for (const DiagnosticsTab page : {DiagnosticsTab::Validation, DiagnosticsTab::Separation})
        setTabVisible(std::to_underlying(page),
                      !isTeachingMode || page == viewState.getState().diagnosticsTab);
    bindViewState(this, viewState, &ViewState::diagnosticsTab);

    connect(&analysisController, &AnalysisController::resultsChanged, this,
            &DiagnosticsTabWidget::updatePages);
    connect(m_regionTable, &DataTable::rowSelected, this, &DiagnosticsTabWidget::navigateToRegion);
    for (const LinePlot* plot : {m_probabilityPlot, m_bandErrorPlot, m_causePlot})
        connect(plot, &LinePlot::iterationSelected, this,
                [this](int iteration) { m_cursor.selectIteration(iteration); });
}

QWidget* DiagnosticsTabWidget::createRegionsPage()
{
    m_regionTable->setFont(theme::getSmallFont());
    styleTable(*m_regionTable);
    m_regionTable->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    m_regionTable->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto* page = new QWidget;
    auto* layout = new QVBoxLayout(page);
    layout->setContentsMargins(4, 2, 4, 2);
    layout->setSpacing(2);
    layout->addWidget(m_regionHintLabel);
    layout->addWidget(m_regionTable, 1);
    return page;
}

void DiagnosticsTabWidget::updateCausePage()
{
    const AsyncResult<ErrorCause> cause =
        m_analysisController.isGroundTruthVisible()
            ? m_analysisController.requestErrorCause()
            : AsyncResult<ErrorCause>{nullptr, getGroundTruthPlaceholder(m_analysisController)};
    emit summaryChanged(cause.value ? formatErrorCause(*cause.value) : " "); // a blank keeps the line
    m_causePlot->setContent(makeCausePlot(cause));
}

void DiagnosticsTabWidget::updatePages()
{
    const ViewState& view = m_viewState.getState();
    const LoadedRecordingPtr& source = m_document.getState().loadedRecording;
    if (!source)
        return;
    m_probabilityPlot->setContent(
        makeProbabilityPlot(m_analysisController.getCurrentIteration(), getVisibleLabel(*source, view)));
    if (view.diagnosticsTab != DiagnosticsTab::Cause)
        emit summaryChanged({});
    if (view.diagnosticsTab == DiagnosticsTab::Bands)
        m_bandErrorPlot->setContent(makeBandErrorPlot(m_analysisController));
    else if (view.diagnosticsTab == DiagnosticsTab::Regions)
        updateRegionTable();
    else if (view.diagnosticsTab == DiagnosticsTab::Cause)
        updateCausePage();
    else if (view.diagnosticsTab == DiagnosticsTab::Separation)
        m_spatialSpectrumPlot->setContent(
            makeSpatialSpectrumPlot(m_analysisController.requestSeparation(), view.hidesGroundTruth));
    for (LinePlot* plot : {m_probabilityPlot, m_bandErrorPlot, m_causePlot})
        plot->setIteration(m_cursor.getIteration());
}

void DiagnosticsTabWidget::updateRegionTable()
{
    AnalysisController& analysisController = m_analysisController;
    const IterationRef iterationRef = analysisController.getDisplayedIteration();
    m_artifacts = analysisController.isGroundTruthVisible()
                      ? findArtifacts(*iterationRef.history, analysisController.getFailedChannel(),
                                      iterationRef.iteration)
                      : std::vector<Artifact>();
    const QString hintTemplate = m_artifacts.empty()
                                     ? tr("No missing or spurious sound at iteration %1.")
                                     : tr("At iteration %1. Select a region, or drag over a pane above.");
    m_regionHintLabel->setText(analysisController.isGroundTruthVisible()
                                   ? hintTemplate.arg(iterationRef.iteration)
                                   : getGroundTruthPlaceholder(analysisController));
    m_regionTable->setContent(makeArtifactTable(m_artifacts));
    const auto selectedArtifact = std::ranges::find(
        m_artifacts, m_viewState.getState().region.value_or(TimeFrequencyRegion()), &Artifact::region);
    m_regionTable->setSelectedRow(selectedArtifact == m_artifacts.end()
                                      ? -1
                                      : static_cast<int>(selectedArtifact - m_artifacts.begin()));
}

void DiagnosticsTabWidget::navigateToRegion(int row)
{
    constexpr double contextSeconds = 1;
    const TimeFrequencyRegion region = m_artifacts.at(row).region;
    const ValueRange visibleSeconds{region.seconds.low - contextSeconds,
                                    region.seconds.high + contextSeconds};
    m_viewState.setField(&ViewState::region, region);
    m_viewport.setVisibleRange(visibleSeconds, {-1, recoveryLogMelConfig.bandCount});
}

} // namespace micmend
