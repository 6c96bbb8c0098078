#include "app/gui/tabs/models/ModelCardPage.h"

#include "app/gui/panels/WidgetFactory.h"
#include "app/gui/tabs/models/ModelPlotData.h"
#include "core/models/ModelCardFormat.h"
#include "widgets/LayerDiagram.h"
#include "widgets/Theme.h"

#include <QGridLayout>
#include <QLabel>
#include <QTextBrowser>

namespace micmend {

ModelCardPage::ModelCardPage(const ModelRegistry& modelRegistry)
    : m_modelRegistry(modelRegistry), m_modelTable(setWidgetNames(new DataTable, "modelList", tr("Models"))),
      m_titleLabel(theme::createHeadingLabel({})),
      m_cardBrowser(setWidgetNames(new QTextBrowser, "card", tr("The model’s card"))),
      m_layerDiagram(setWidgetNames(new LayerDiagram, "layers", tr("The model’s layers"))),
      m_scoreTable(setWidgetNames(new DataTable, "modelScores", tr("The model’s validation scores"))),
      m_lossPlot(setWidgetNames(new LinePlot, "modelCurve", tr("The model’s training curve")))
{
    m_modelTable->setFixedWidth(theme::scalePixels(250));
    m_cardBrowser->setFrameShape(QFrame::NoFrame);
    m_cardBrowser->setFont(theme::getSmallFont());
    m_layerDiagram->setToolTip(
        theme::escapeToolTip(tr("Each box is a layer with weights, what follows it, and its "
                                "output for a 10 s clip: maps × bands × frames.")));
    m_scoreTable->setFont(theme::getSmallFont());
    styleTable(*m_scoreTable);
    m_scoreTable->setFixedHeight(11 * (m_scoreTable->fontMetrics().height() + 3) - 8);

    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(10, 10, 10, 6);
    layout->setHorizontalSpacing(14);
    layout->addWidget(m_modelTable, 0, 0, 5, 1);
    layout->addWidget(m_titleLabel, 0, 1);
    layout->addWidget(m_layerDiagram, 1, 1, 1, 2);
    layout->addWidget(m_cardBrowser, 2, 1, 3, 1);
    layout->addWidget(theme::createCaptionLabel(tr("On validation sessions")), 2, 2);
    layout->addWidget(m_scoreTable, 3, 2);
    layout->addWidget(m_lossPlot, 4, 2);
    layout->setColumnStretch(1, 4);
    layout->setColumnStretch(2, 3);
    layout->setRowStretch(4, 1);

    connect(&modelRegistry, &ModelRegistry::modelsChanged, this, &ModelCardPage::updateModelList);
    connect(m_modelTable, &DataTable::rowSelected, this, &ModelCardPage::showModel);
}

void ModelCardPage::updateModelList()
{
    TableContent table{{}, {tr("Model")}, {}};
    for (const auto& [modelId, model] : m_modelRegistry.getModels())
        table.rows.push_back({{isModelFile(modelId) ? tr("%1 (yours)").arg(model->name) : model->name}});
    const auto rowCount = static_cast<int>(table.rows.size());
    m_modelTable->setContent(std::move(table));
    if (rowCount > 0) {
        showModel(std::min(m_selectedRow, rowCount - 1));
        m_modelTable->setSelectedRow(m_selectedRow);
    }
}

void ModelCardPage::selectRow(int row)
{
    m_selectedRow = row;
    updateModelList();
}

void ModelCardPage::showModel(int row)
{
    m_selectedRow = row;
    const Model& model = *m_modelRegistry.getModels().at(row).model;
    QString html = "<table cellpadding='3'>";
    for (const auto& [heading, text] : formatModelCard(model, false)) {
        html += QString("<tr><td style='color:%1; white-space:nowrap'>%2</td><td>%3</td></tr>")
                    .arg(theme::getMutedTextColor().name(), heading.toHtmlEscaped(), text.toHtmlEscaped());
    }
    for (QWidget* view : std::initializer_list<QWidget*>{m_layerDiagram, m_lossPlot})
        view->setProperty(captionProperty, model.formatProvenance());
    m_titleLabel->setText(model.name);
    m_cardBrowser->setHtml(html + "</table>");
    m_layerDiagram->setVisible(model.architecture.isNetwork());
    if (model.architecture.isNetwork())
        m_layerDiagram->setGraph(model.buildFullGraph(), getInputShape(model));
    m_scoreTable->setContent(makeValidationScoreTable(model));
    const std::vector<LossRecord>& lossHistory = model.card.lossCurve;
    m_lossPlot->setContent(makeLossPlot(lossHistory, lossHistory.empty() ? 1 : lossHistory.back().step,
                                        model.architecture.task));
    m_lossPlot->setHidden(lossHistory.empty());
}

} // namespace micmend
