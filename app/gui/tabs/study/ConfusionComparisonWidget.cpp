#include "app/gui/tabs/study/ConfusionComparisonWidget.h"

#include "app/gui/panels/ViewStateBinding.h"
#include "app/gui/panels/WidgetFactory.h"
#include "widgets/Theme.h"

#include <QBoxLayout>
#include <QLabel>

#include <tuple>
#include <utility>

namespace micmend {

ConfusionComparisonWidget::ConfusionComparisonWidget(const StudyRunList& runs, ViewStateStore& viewState,
                                                     const IterationCursor& cursor)
    : m_runs(runs), m_viewState(viewState), m_cursor(cursor),
      m_conditionComboBoxes{createComboBox("first", tr("First condition")),
                            createComboBox("second", tr("Second condition"))},
      m_normalizationComboBox(
          createEnumComboBox<ConfusionNormalization>("measure", tr("What the cells show"))),
      m_confusionView(new ConfusionView)
{
    setWidgetNames(m_confusionView, "matrices", tr("Confusion matrices"));
    m_normalizationComboBox->setToolTip(theme::escapeToolTip(
        tr("Recall is the fraction of a class’s clips that are predicted correctly. "
           "Precision is the fraction of the predictions of that class that are correct.")));
    bindViewState(m_normalizationComboBox, viewState, &ViewState::normalization);
    for (const auto& [comboBox, field] : {std::pair(m_conditionComboBoxes[0], &ViewState::firstCondition),
                                          std::pair(m_conditionComboBoxes[1], &ViewState::secondCondition)})
        connect(comboBox, &QComboBox::activated, this,
                [this, field = field](int index) { m_viewState.setField(field, m_conditionKeys.at(index)); });
    auto* row = new QHBoxLayout;
    row->addWidget(new QLabel(tr("Compare")));
    for (QComboBox* comboBox : {m_conditionComboBoxes[0], m_conditionComboBoxes[1], m_normalizationComboBox})
        row->addWidget(comboBox, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(row);
    layout->addWidget(m_confusionView, 1);

    connect(m_confusionView, &ConfusionView::cellSelected, this, &ConfusionComparisonWidget::cellSelected);
    connect(&cursor, &IterationCursor::iterationChanged, this, &ConfusionComparisonWidget::updateMatrices);
    connect(&runs, &StudyRunList::runsChanged, this, &ConfusionComparisonWidget::updateMatrices);
    connect(&viewState, &ViewStateStore::stateChanged, this, [this](const ViewState& previous) {
        const auto getDisplayedFields = [](const ViewState& view) {
            return std::tie(view.firstCondition, view.secondCondition, view.normalization);
        };
        if (getDisplayedFields(previous) != getDisplayedFields(m_viewState.getState()))
            updateMatrices();
    });
}

void ConfusionComparisonWidget::updateConditionLists()
{
    const ConditionList conditions(m_runs);
    const bool hasNewKeys = std::exchange(m_conditionKeys, conditions.keys) != conditions.keys;
    for (QComboBox* comboBox : m_conditionComboBoxes) {
        const bool isFirst = comboBox == m_conditionComboBoxes[0];
        if (hasNewKeys) {
            comboBox->clear();
            comboBox->addItems(conditions.names);
        }
        comboBox->setCurrentIndex(
            static_cast<int>(conditions.findSelectedIndex(m_viewState.getState(), isFirst)));
    }
}

void ConfusionComparisonWidget::updateMatrices()
{
    updateConditionLists();
    const StudyRunPtr run = m_runs.getCurrentRun();
    const ConfusionNormalization normalization = m_viewState.getState().normalization;
    m_operands = makeComparisonOperands(m_runs, m_viewState.getState(), m_cursor.getIteration());
    m_confusionView->setContent(run ? run->result.header.classes : QStringList(),
                                run ? makeConfusionPanes(m_operands, normalization)
                                    : std::vector<ConfusionPane>(),
                                getConfusionUnit(normalization));
    emit operandsChanged();
}

} // namespace micmend
