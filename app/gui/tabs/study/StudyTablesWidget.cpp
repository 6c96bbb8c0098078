#include "app/gui/tabs/study/StudyTablesWidget.h"

#include "app/gui/panels/ViewStateBinding.h"
#include "app/gui/panels/WidgetFactory.h"
#include "widgets/Theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QScrollArea>
#include <QTabBar>

namespace micmend {

StudyTablesWidget::StudyTablesWidget(const Context& context, ConfusionComparisonWidget& comparison)
    : m_context(context), m_comparison(comparison),
      m_allClipsButton(createButton("allClips", tr("All clips"), tr("Clear the selection of the cell.")))
{
    setObjectName("details");
    setDocumentMode(true);
    addPage("classTable", tr("Classes"));
    addPage("clipTable", tr("Clips"));
    addPage("ruleTable", tr("Stopping rules"));
    addPage("runTable", tr("Runs"));
    addPage("channelTable", tr("Channels"));
    addPage("paperTable", tr("Table III"));

    m_allClipsButton->setFont(theme::getSmallFont());
    m_allClipsButton->hide();
    setCornerWidget(m_allClipsButton);
    connect(m_allClipsButton, &QPushButton::clicked, &comparison, &ConfusionComparisonWidget::clearSelection);

    tabBar()->setAccessibleName(tr("Tables"));
    context.reporter.watchJob(m_jobRunner);
    bindViewState(this, context.viewState, &ViewState::studyPage);
    connect(this, &QTabWidget::currentChanged, this, &StudyTablesWidget::updateCurrentTable);
    connect(&comparison, &ConfusionComparisonWidget::operandsChanged, this, [this] {
        startBootstrap();
        updateCurrentTable();
    });
    connect(&comparison, &ConfusionComparisonWidget::cellSelected, this, [this] {
        m_context.viewState.setField(&ViewState::studyPage, StudyPage::Clips);
        updateCurrentTable();
    });
}

void StudyTablesWidget::addPage(const QString& objectName, const QString& title)
{
    auto* table = new DataTable;
    table->setObjectName(objectName);
    table->setAccessibleName(title);
    table->setFont(theme::getSmallFont());
    styleTable(*table);
    table->setSortingEnabled(objectName == "clipTable");
    connect(table, &DataTable::rowActivated, this, &StudyTablesWidget::activateRow);
    m_pages.emplace_back(theme::createCaptionLabel(), table);

    auto* page = new QWidget;
    auto* layout = new QVBoxLayout(page);
    layout->setContentsMargins(0, 4, 0, 0);
    layout->setSpacing(3);
    layout->addWidget(m_pages.back().first);
    layout->addWidget(table, 1);

    // The caption changes with each iteration. The scroll area keeps that from invalidating the window's
    // layout.
    auto* scrollArea = new QScrollArea;
    scrollArea->setWidget(page);
    scrollArea->setWidgetResizable(true);
    scrollArea->setFrameShape(QFrame::NoFrame);
    scrollArea->setFocusPolicy(Qt::NoFocus);
    scrollArea->viewport()->setBackgroundRole(QPalette::Base);
    addTab(scrollArea, title);
}

TableContent StudyTablesWidget::makeTableContent(StudyPage page)
{
    const StudyRun& run = *m_context.runs.getCurrentRun();
    switch (page) {
    case StudyPage::Classes:
        return makeClassTable(run.result.header.classes, m_comparison.getOperands(), m_intervals);
    case StudyPage::Rules:
        return makeStoppingRuleTable(run);
    case StudyPage::Runs:
        return makeRunTable(m_context.runs);
    case StudyPage::Channels:
        return makeChannelTable(m_context.runs);
    case StudyPage::Published:
        return makePublishedComparisonTable(run);
    case StudyPage::Clips:
        break;
    }
    const std::optional<ConfusionView::Cell> cell = m_comparison.getSelectedCell();
    m_clipList = cell ? ClipList(m_comparison.getOperands()[std::min(cell->pane, 1)], *cell,
                                 m_context.cursor.getIteration())
                      : ClipList(m_context.runs.getCurrentRun());
    return m_clipList.makeTable();
}

void StudyTablesWidget::updateCurrentTable()
{
    const auto page = static_cast<StudyPage>(currentIndex());
    const auto& [caption, table] = m_pages.at(currentIndex());
    const bool hasCell = m_comparison.getSelectedCell().has_value();
    m_allClipsButton->setVisible(page == StudyPage::Clips && hasCell);
    if (page == StudyPage::Clips && !hasCell && m_clipList.hasAllClips() &&
        m_clipList.getRun() == m_context.runs.getCurrentRun())
        return; // the table of all clips is large, and independent of the iteration
    if (page == StudyPage::Clips)
        m_clipList = {};
    TableContent content = m_comparison.getOperands().empty() ? TableContent() : makeTableContent(page);
    caption->setText((content.caption + ' ' + content.hint).trimmed());
    table->setContent(std::move(content));
}

void StudyTablesWidget::startBootstrap()
{
    m_intervals.clear();
    if (m_comparison.getOperands().empty())
        return;
    m_jobRunner.startJob([this, operands = m_comparison.getOperands()](const JobContext& job) {
        job.postResult([this, intervals = computeOperandIntervals(operands, job.reportProgress)] {
            m_intervals = intervals;
            if (static_cast<StudyPage>(currentIndex()) == StudyPage::Classes)
                updateCurrentTable();
        });
    });
}

void StudyTablesWidget::activateRow(int row)
{
    const auto page = static_cast<StudyPage>(currentIndex());
    const StudyRunPtr run = m_context.runs.getCurrentRun();
    if (page == StudyPage::Clips) {
        const int column = m_pages.at(currentIndex()).second->currentIndex().column();
        m_context.loader.openStudyClip(m_clipList.getRun()->result.header.request,
                                       m_clipList.getClip(row).name, m_clipList.getIteration(row, column));
        m_context.viewState.setField(&ViewState::tab, Tab::Recording);
    } else if (page == StudyPage::Runs) {
        m_context.runs.setCurrentRun(m_context.runs.getAllRuns().at(row));
    } else if (page == StudyPage::Rules && run->ruleSelection) {
        const StoppingRule rule = run->ruleSelection->ruleScores.at(row).rule;
        m_context.editor.editDocument(tr("Change the stopping rule"),
                                      [&](DocumentState& state) { state.recovery.stoppingRule = rule; });
    }
}

} // namespace micmend
