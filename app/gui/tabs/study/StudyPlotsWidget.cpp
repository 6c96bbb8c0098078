#include "app/gui/tabs/study/StudyPlotsWidget.h"

#include "app/gui/panels/ViewStateBinding.h"
#include "app/gui/panels/WidgetFactory.h"
#include "app/gui/tabs/study/StudyPlotData.h"
#include "widgets/IterationSlider.h"
#include "widgets/LinePlot.h"
#include "widgets/Theme.h"

#include <QBoxLayout>
#include <QSplitter>
#include <QTabBar>

namespace micmend {
namespace {

StudyPlotOptions getPlotOptions(const ViewState& view)
{
    return {.hidesGroundTruth = view.hidesGroundTruth, .showsRules = view.studyPage == StudyPage::Rules};
}

} // namespace

StudyPlotsWidget::StudyPlotsWidget(const StudyRunList& runs, ViewStateStore& viewState,
                                   IterationCursor& cursor, AppStateLoader& loader)
    : m_runs(runs), m_viewState(viewState), m_cursor(cursor),
      m_f1Plot(setWidgetNames(new LinePlot, "f1", tr("Macro F1 and MSE over the iterations"))),
      m_clipHeatmap(setWidgetNames(new LinePlot, "clipHeatmap", tr("Each clip’s error over the iterations"))),
      m_classF1Plot(setWidgetNames(new LinePlot, "classF1", tr("Each class’s F1 over the iterations"))),
      m_classMsePlot(setWidgetNames(new LinePlot, "classMse", tr("Each class’s MSE over the iterations"))),
      m_msePlot(setWidgetNames(new LinePlot, "studyMse", tr("MSE over the iterations"))),
      m_iterationSlider(new IterationSlider)
{
    auto* tabs = new QTabWidget;
    tabs->setObjectName("studyPlots");
    tabs->setDocumentMode(true);
    tabs->tabBar()->setAccessibleName(tr("Plots"));
    tabs->addTab(m_clipHeatmap, tr("Clips"));
    tabs->addTab(m_classF1Plot, tr("Class F1"));
    tabs->addTab(m_classMsePlot, tr("Class MSE"));
    tabs->addTab(m_msePlot, tr("Run MSE"));
    for (int index = 0; index < tabs->count(); ++index) {
        tabs->widget(index)->setBackgroundRole(QPalette::Base);
        tabs->widget(index)->setAutoFillBackground(true);
    }
    bindViewState(tabs, viewState, &ViewState::studyPlot);
    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->setObjectName("studyPlotRows");
    splitter->addWidget(m_f1Plot);
    splitter->addWidget(tabs);
    splitter->setSizes({550, 450});
    tabs->setHidden(theme::getSettings().usesLargeFont); // the presentation font leaves space for one plot
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(splitter, 1);
    layout->addWidget(m_iterationSlider);

    connect(&runs, &StudyRunList::runsChanged, this, &StudyPlotsWidget::updatePlots);
    connect(&viewState, &ViewStateStore::stateChanged, this, [this](const ViewState& previous) {
        if (getPlotOptions(previous) != getPlotOptions(m_viewState.getState()))
            updatePlots();
    });
    connect(&cursor, &IterationCursor::iterationChanged, this, &StudyPlotsWidget::updateIteration);
    const auto selectIteration = [this](int iteration) { m_cursor.selectIteration(iteration); };
    connect(m_iterationSlider, &IterationSlider::iterationSelected, this, selectIteration);
    for (const LinePlot* plot : findChildren<LinePlot*>())
        connect(plot, &LinePlot::iterationSelected, this, selectIteration);
    connect(m_clipHeatmap, &LinePlot::heatmapCellActivated, this,
            [this, &loader](const QString& clipName, int iteration) {
                loader.openStudyClip(m_runs.getCurrentRun()->result.header.request, clipName, iteration);
                m_viewState.setField(&ViewState::tab, Tab::Recording);
            });
    updatePlots();
}

void StudyPlotsWidget::updatePlots()
{
    const StudyRunPtr run = m_runs.getCurrentRun();
    const StudyPlotOptions options = getPlotOptions(m_viewState.getState());
    const bool hasTrueMse = run && !options.hidesGroundTruth;
    PlotContent emptyContent;
    emptyContent.placeholder = run ? tr("Ground truth hidden") : QString();
    m_f1Plot->setContent(makeF1Plot(run, m_runs.getPinnedRuns(), options));
    m_clipHeatmap->setContent(hasTrueMse ? makeClipHeatmap(*run) : emptyContent);
    m_classF1Plot->setContent(run ? makeClassF1Plot(*run) : emptyContent);
    m_classMsePlot->setContent(hasTrueMse ? makeClassMsePlot(*run) : emptyContent);
    m_msePlot->setContent(makeStudyMsePlot(m_runs, options.hidesGroundTruth));
    m_f1Plot->setProperty(captionProperty, hasTrueMse ? run->describeOverRecovery() : QString());
    updateIteration();
}

void StudyPlotsWidget::updateIteration()
{
    const int iteration = m_cursor.getIteration();
    m_iterationSlider->setPosition(iteration, m_msePlot->getContent().lastIteration);
    for (LinePlot* plot : {m_f1Plot, m_clipHeatmap, m_classF1Plot, m_classMsePlot, m_msePlot})
        plot->setIteration(iteration);
}

} // namespace micmend
