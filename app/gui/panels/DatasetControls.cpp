#include "app/gui/panels/DatasetControls.h"

#include "app/gui/panels/WidgetFactory.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QListView>
#include <QRegularExpressionValidator>
#include <QStandardItemModel>

#include <algorithm>
#include <utility>

namespace micmend {

DatasetControls::DatasetControls(const DatasetStore& datasetStore, AppStateLoader& loader,
                                 const StatusReporter& reporter)
    : m_datasetStore(datasetStore), m_loader(loader),
      m_layoutComboBox(createEnumComboBox<Layout>("dataSetLayout", tr("Layout of the data set"))),
      m_nodesEdit(new QLineEdit)
{
    m_layoutComboBox->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_layoutComboBox->setToolTip(
        tr("Array: each node’s microphones are a clip. Distributed: the nodes’ first "
           "microphones are one clip."));
    m_nodesEdit->setObjectName("nodes");
    m_nodesEdit->setAccessibleName(tr("Nodes"));
    m_nodesEdit->setPlaceholderText(tr("Nodes"));
    m_nodesEdit->setValidator(
        new QRegularExpressionValidator(QRegularExpression(R"((\d{1,4}[, ]+)*\d{0,4})"), this));
    m_nodesEdit->setMaximumWidth(90);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_layoutComboBox, 1);
    layout->addWidget(m_nodesEdit);

    connect(m_layoutComboBox, &QComboBox::activated, this, &DatasetControls::applySelection);
    connect(m_nodesEdit, &QLineEdit::editingFinished, this, &DatasetControls::applySelection);
    connect(&datasetStore, &DatasetStore::datasetChanged, this, &DatasetControls::updateControls);
    connect(&reporter, &StatusReporter::errorOccurred, this, &DatasetControls::updateControls);
    hide();
}

void DatasetControls::updateControls()
{
    const std::shared_ptr<const Dataset> dataset = m_datasetStore.getDataset();
    setVisible(!m_datasetStore.getRequest().directory.isEmpty());
    if (!dataset)
        return;
    m_layoutComboBox->setCurrentIndex(std::to_underlying(dataset->layout));
    m_nodesEdit->setText(formatNodes(dataset->nodes));
    m_nodesEdit->setToolTip(tr("The nodes to use, in the order of the channels. This data set has %1.")
                                .arg(formatNodes(dataset->availableNodes)));
    m_nodesEdit->setVisible(!dataset->availableNodes.isEmpty());
}

void DatasetControls::applySelection()
{
    DatasetRequest request = m_datasetStore.getRequest();
    request.layout = static_cast<Layout>(m_layoutComboBox->currentIndex());
    if (const QList<int> nodes = parseNodes(m_nodesEdit->text()); nodes != m_datasetStore.getDataset()->nodes)
        request.nodes = nodes;
    if (request != m_datasetStore.getRequest())
        m_loader.openDataset(request);
}

void showAvailableSplits(QComboBox* comboBox, const DatasetStore& datasetStore)
{
    QObject::connect(&datasetStore, &DatasetStore::datasetChanged, comboBox, [comboBox, &datasetStore] {
        const std::vector<TestSplit> splits = getAvailableSplits(*datasetStore.getDataset());
        for (int row = 0; row < comboBox->count(); ++row) {
            const bool isAvailable = std::ranges::contains(splits, static_cast<TestSplit>(row));
            qobject_cast<QListView*>(comboBox->view())->setRowHidden(row, !isAvailable);
            qobject_cast<QStandardItemModel*>(comboBox->model())->item(row)->setEnabled(isAvailable);
        }
    });
}

} // namespace micmend
