#include "app/gui/tabs/models/ClassifiersPage.h"

#include "app/gui/panels/WidgetFactory.h"
#include "app/gui/state/ClassifierController.h"
#include "app/gui/tabs/models/ModelPlotData.h"
#include "widgets/ConfusionView.h"
#include "widgets/Theme.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>

#include <algorithm>
#include <ranges>
#include <utility>

namespace micmend {

ClassifiersPage::ClassifiersPage(const ModelRegistry& modelRegistry, const DatasetStore& datasetStore,
                                 const StudyLauncher& studyLauncher, StatusReporter& reporter,
                                 QPushButton* mapButton)
    : m_modelRegistry(modelRegistry), m_datasetStore(datasetStore), m_studyLauncher(studyLauncher),
      m_layoutComboBox(createEnumComboBox<Layout>("classifierLayout", tr("Layout"))),
      m_conditionComboBox(createComboBox("classifierCondition", tr("Condition"))),
      m_captionLabel(theme::createCaptionLabel()),
      m_confusionView(
          setWidgetNames(new ConfusionView, "classifierMatrices", tr("The classifiers’ confusion matrices"))),
      m_f1Table(setWidgetNames(new DataTable, "classifierTable", tr("The classifiers’ F1 by class")))
{
    reporter.watchJob(m_jobRunner);
    QPushButton* compareButton = createButton(
        "scoreAll", tr("Compare on the open data set"),
        tr("Study it with each classifier, under the current simulated faults, method and split."));
    QPushButton* cancelButton = createButton("cancelComparison", tr("Cancel"), tr("Stop the comparison."));
    cancelButton->setEnabled(false);
    m_conditionComboBox->addItems({tr("Clean"), tr("Unrecovered"), tr("Recovered")});
    m_conditionComboBox->setCurrentIndex(m_conditionComboBox->count() - 1);
    for (QComboBox* comboBox : {m_layoutComboBox, m_conditionComboBox})
        comboBox->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_captionLabel->setObjectName("classifierCaption");
    m_f1Table->setFont(theme::getSmallFont());
    styleTable(*m_f1Table);
    auto* scrollArea = new QScrollArea;
    scrollArea->setWidget(m_confusionView);
    scrollArea->setWidgetResizable(true);
    scrollArea->setFrameShape(QFrame::NoFrame);
    scrollArea->setFocusPolicy(Qt::NoFocus);
    scrollArea->setBackgroundRole(QPalette::Base);

    auto* topLayout = new QHBoxLayout;
    for (QWidget* widget : std::initializer_list<QWidget*>{m_layoutComboBox, compareButton, cancelButton,
                                                           mapButton, m_conditionComboBox})
        topLayout->addWidget(widget);
    topLayout->addStretch();
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(10, 10, 10, 6);
    layout->addLayout(topLayout);
    layout->addWidget(m_captionLabel);
    layout->addWidget(scrollArea, 3);
    layout->addWidget(m_f1Table, 2);

    connect(&modelRegistry, &ModelRegistry::modelsChanged, this, &ClassifiersPage::showValidationResults);
    connect(&datasetStore, &DatasetStore::datasetChanged, this, &ClassifiersPage::showValidationResults);
    connect(m_layoutComboBox, &QComboBox::activated, this, &ClassifiersPage::showValidationResults);
    connect(m_conditionComboBox, &QComboBox::activated, this, &ClassifiersPage::updateResults);
    connect(compareButton, &QPushButton::clicked, this, &ClassifiersPage::startComparison);
    connect(cancelButton, &QPushButton::clicked, &m_jobRunner, &JobRunner::cancelJob);
    connect(&m_jobRunner, &JobRunner::busyChanged, cancelButton, &QWidget::setEnabled);
}

ClassifiersPage::State ClassifiersPage::saveState() const
{
    return {m_comparison, m_showsDataset, m_layoutComboBox->currentIndex(),
            m_conditionComboBox->currentIndex()};
}

void ClassifiersPage::restoreState(const State& state)
{
    m_comparison = state.comparison;
    m_showsDataset = state.showsDataset;
    m_layoutComboBox->setCurrentIndex(state.layoutIndex);
    m_conditionComboBox->setCurrentIndex(state.conditionIndex);
    updateResults();
}

std::vector<ModelEntry> ClassifiersPage::findClassifiers(Layout layout) const
{
    std::vector<ModelEntry> entries = m_modelRegistry.getModels();
    std::erase_if(entries, [&](const ModelEntry& entry) {
        return entry.model->architecture.task != ModelTask::Classification || entry.model->layout != layout;
    });
    return entries;
}

/// Shows the classifiers that have the open data set's classes or, if none has, those of the first
/// classifier, so that their matrices are comparable.
void ClassifiersPage::showValidationResults()
{
    m_jobRunner.cancelJob();
    const std::vector<ModelEntry> entries =
        findClassifiers(static_cast<Layout>(m_layoutComboBox->currentIndex()));
    m_showsDataset = false;
    m_comparison = {
        m_datasetStore.getDataset() ? m_datasetStore.getDataset()->classes : QStringList(), {}, {}};
    const auto hasShownClasses = [&](const ModelEntry& entry) {
        return entry.model->classes == m_comparison.classes;
    };
    if (std::ranges::none_of(entries, hasShownClasses))
        m_comparison.classes = entries.empty() ? QStringList() : entries.front().model->classes;
    QStringList trainingDataNames;
    for (const ModelEntry& entry : entries | std::views::filter(hasShownClasses)) {
        m_comparison.classifiers.push_back({entry.model->name, {getValidationConfusion(*entry.model)}});
        trainingDataNames.append(translateProvenance(entry.model->card.trainingDataDescription));
    }
    trainingDataNames.removeDuplicates();
    m_comparison.notes = {tr("Each on the validation sessions of its own training data: %1.")
                              .arg(trainingDataNames.join("; "))};
    updateResults();
}

void ClassifiersPage::startComparison()
{
    const std::shared_ptr<const Dataset> dataset = m_datasetStore.getDataset();
    if (!dataset)
        return;
    m_layoutComboBox->setCurrentIndex(std::to_underlying(dataset->layout));
    const StudyRequest request = m_studyLauncher.createRequest();
    QStringList selectors{request.classifier};
    for (const ModelEntry& entry : findClassifiers(dataset->layout))
        selectors.append(entry.selector);
    selectors.append(kernelRidgeName);
    selectors.removeDuplicates();
    m_jobRunner.startJob([this, dataset, request, selectors](const JobContext& job) {
        const auto postComparison = [&](const ClassifierComparison& comparison) {
            job.postResult([this, comparison] {
                m_comparison = comparison;
                m_showsDataset = true;
                updateResults();
            });
        };
        compareClassifiers(request, *dataset, selectors, ClassifierController::getFitOptions(),
                           postComparison, job.reportProgress);
    });
}

void ClassifiersPage::updateResults()
{
    const auto& [classes, classifiers, notes] = m_comparison;
    const int conditionCount = m_showsDataset ? m_conditionComboBox->count() : 1;
    const int shownCondition = m_showsDataset ? m_conditionComboBox->currentIndex() : 0;
    const auto appendCondition = [&](const QString& text, int condition) {
        return m_showsDataset ? text + " – " + m_conditionComboBox->itemText(condition) : text;
    };
    std::vector<ConfusionPane> panes;
    TableContent table{{}, {tr("F1 (%)")}, {}, {tr("Class")}};
    for (int condition = 0; condition < conditionCount; ++condition)
        table.rows.push_back({{appendCondition(tr("Macro"), condition)}});
    for (const QString& name : classes)
        table.rows.push_back({{appendCondition(name, shownCondition)}});
    for (const auto& [name, confusions] : classifiers) {
        const ConfusionMatrix& confusion = confusions.at(shownCondition);
        panes.push_back(makeConfusionPane(name, confusion.computeMacroF1(), confusion.counts,
                                          confusion.computeRowPercentages()));
        table.headings.append(name);
        table.fullHeadings.append(name + ": " + tr("F1 (%)"));
        for (int condition = 0; condition < conditionCount; ++condition)
            table.rows[condition].push_back(
                TableCell::fromNumber(confusions.at(condition).computeMacroF1(), 1));
        const Eigen::ArrayXd f1 = (confusion.getSupport() > 0).select(confusion.computeF1(), qQNaN());
        for (Index index = 0; index < classes.size(); ++index)
            table.rows[conditionCount + index].push_back(TableCell::fromNumber(f1[index], 1));
    }
    m_conditionComboBox->setVisible(m_showsDataset);
    m_confusionView->setMinimumWidth(theme::scalePixels(130 + 220 * static_cast<int>(panes.size())));
    m_confusionView->setContent(classes, std::move(panes), tr("Clips"));
    m_f1Table->setContent(std::move(table));
    m_f1Table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    m_confusionView->setProperty(captionProperty, appendCondition(notes.join(' '), shownCondition));
    m_captionLabel->setText(notes.mid(0, 3).join(' '));
    m_captionLabel->setToolTip(theme::escapeToolTip(notes.join('\n')));
}

} // namespace micmend
