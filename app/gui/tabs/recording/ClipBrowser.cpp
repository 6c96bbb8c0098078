#include "app/gui/tabs/recording/ClipBrowser.h"

#include "app/gui/panels/WidgetFactory.h"
#include "widgets/DataTable.h"
#include "widgets/Theme.h"

#include <QBoxLayout>
#include <QDateTimeEdit>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QScopedValueRollback>

#include <algorithm>

namespace micmend {

ClipBrowser::ClipBrowser(const Document& document, const DatasetStore& datasetStore, AppStateLoader& loader,
                         QWidget* datasetControls)
    : m_document(document), m_datasetStore(datasetStore), m_loader(loader),
      m_titleLabel(theme::createHeadingLabel({})), m_summaryLabel(theme::createCaptionLabel()),
      m_missingClipsButton(new QPushButton), m_timeEdit(new QDateTimeEdit), m_searchEdit(new QLineEdit),
      m_classComboBox(createComboBox("classFilter", tr("Class"))), m_clipModel(new ClipTableModel(this)),
      m_tableView(new QTableView)
{
    m_titleLabel->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_missingClipsButton->setObjectName("missing");
    m_missingClipsButton->hide();
    m_timeEdit->setObjectName("time");
    m_timeEdit->setTimeSpec(Qt::UTC);
    m_timeEdit->setDisplayFormat("yyyy-MM-dd HH:mm:ss");
    m_timeEdit->setKeyboardTracking(false);
    m_timeEdit->setAccessibleName(tr("Go to a time"));
    m_timeEdit->setToolTip(tr("Opens ten minutes from this wall-clock time, across the files."));
    m_timeEdit->hide();
    m_searchEdit->setObjectName("search");
    m_searchEdit->setPlaceholderText(tr("Search"));
    m_searchEdit->setAccessibleName(tr("Search"));
    m_searchEdit->setClearButtonEnabled(true);
    m_tableView->setObjectName("clips");
    m_tableView->setAccessibleName(tr("Clips"));
    m_tableView->setFont(theme::getSmallFont());
    m_tableView->setModel(m_clipModel);
    m_tableView->setTextElideMode(Qt::ElideMiddle);
    styleTable(*m_tableView);
    m_tableView->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_tableView->horizontalHeader()->setDefaultSectionSize(40);
    m_tableView->horizontalHeader()->hide();
    m_tableView->horizontalHeader()->setStretchLastSection(true);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(5);
    for (QWidget* widget :
         std::initializer_list<QWidget*>{m_titleLabel, m_summaryLabel, m_missingClipsButton, datasetControls,
                                         m_timeEdit, m_searchEdit, m_classComboBox, m_tableView})
        layout->addWidget(widget);

    connect(&datasetStore, &DatasetStore::datasetChanged, this, &ClipBrowser::updateDatasetInfo);
    connect(&document, &Document::stateChanged, this, &ClipBrowser::selectCurrentClip);
    connect(m_searchEdit, &QLineEdit::textChanged, this, &ClipBrowser::applyFilter);
    connect(m_classComboBox, &QComboBox::activated, this, &ClipBrowser::applyFilter);
    connect(m_missingClipsButton, &QPushButton::clicked, this, &ClipBrowser::showMissingClips);
    connect(m_timeEdit, &QDateTimeEdit::dateTimeChanged, this,
            [this](const QDateTime& time) { m_loader.openClip({}, time); });
    connect(m_tableView->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection& selected) {
                if (!selected.isEmpty() && !m_isSyncingSelection)
                    m_loader.openClip(m_clipModel->getClip(selected.first().top()).name);
            });
}

void ClipBrowser::updateDatasetInfo()
{
    const Dataset& dataset = *m_datasetStore.getDataset();
    m_titleLabel->setText(m_datasetStore.getTitle());
    m_summaryLabel->setText(
        (QStringList{tr("%L1 clips from %2.")
                         .arg(dataset.clips.size())
                         .arg(translateProvenance(dataset.provenance.description))} +
         (m_datasetStore.getRequest().directory.isEmpty() ? QStringList()
                                                          : dataset.derivation.formatLines()) +
         dataset.notices)
            .join('\n'));
    m_missingClipsButton->setText(tr("%L1 missing…").arg(dataset.missingData.size()));
    m_missingClipsButton->setVisible(!dataset.missingData.isEmpty());
    m_timeEdit->setVisible(dataset.getSegmentAt != nullptr);
    m_classComboBox->clear();
    m_classComboBox->addItems(QStringList{tr("All classes")} + dataset.classes);
    m_classComboBox->setVisible(!dataset.classes.isEmpty());
    const int nameWidth =
        dataset.clips.empty() ? 0 : m_tableView->fontMetrics().horizontalAdvance(dataset.clips.back().name);
    const int nameColumnWidth = std::clamp(nameWidth + 22, 60, 190);
    m_tableView->setColumnWidth(0, nameColumnWidth);
    m_tableView->setColumnHidden(1, dataset.classes.isEmpty());
    m_tableView->setMinimumWidth(nameColumnWidth + (dataset.classes.isEmpty() ? 20 : 100));
    applyFilter();
}

void ClipBrowser::applyFilter()
{
    if (!m_datasetStore.getDataset())
        return;
    m_clipModel->setClips(m_datasetStore.getDataset(),
                          m_classComboBox->currentIndex() > 0 ? m_classComboBox->currentText() : QString(),
                          m_searchEdit->text());
    selectCurrentClip();
}

void ClipBrowser::selectCurrentClip()
{
    const LoadedRecordingPtr& source = m_document.getState().loadedRecording;
    if (!source)
        return;
    const QScopedValueRollback syncGuard(m_isSyncingSelection, true);
    if (const int row = source->provenance ? m_clipModel->findRow(source->title) : -1; row >= 0)
        m_tableView->setCurrentIndex(m_clipModel->index(row, 0));
    else
        m_tableView->clearSelection();
    const QSignalBlocker signalBlocker(m_timeEdit);
    m_timeEdit->setDateTime(source->startTime);
}

void ClipBrowser::resizeEvent(QResizeEvent* /*event*/)
{
    m_tableView->scrollTo(m_tableView->currentIndex());
}

void ClipBrowser::showMissingClips()
{
    TableRows rows;
    for (const QString& name : m_datasetStore.getDataset()->missingData)
        rows.push_back({{name}});
    auto* table = new DataTable;
    table->setAccessibleName(tr("Listed but absent"));
    table->setContent({{}, {tr("Listed but absent")}, std::move(rows)});
    showWidgetInDialog(table, tr("Missing from the data set"), this);
}

} // namespace micmend
