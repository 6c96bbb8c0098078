#include "widgets/DataTable.h"

#include "core/base/StringFormat.h"
#include "widgets/Theme.h"

#include <QBoxLayout>
#include <QDialog>
#include <QHeaderView>
#include <QScopedValueRollback>
#include <QSortFilterProxyModel>

#include <cmath>

namespace micmend {
namespace {

/// Disables text shaping, which numbers do not need and which takes half of the paint time.
QFont makeUnshapedFont()
{
    QFont font;
    font.setStyleStrategy(QFont::PreferNoShaping);
    return font;
}

} // namespace

TableCell TableCell::fromNumber(double value, int decimalCount)
{
    return {formatDecimal(value, decimalCount), std::isnan(value) ? -qInf() : value};
}

std::vector<QStringList> TableContent::toTextRows() const
{
    std::vector<QStringList> lines{fullHeadings.isEmpty() ? headings : fullHeadings};
    for (const std::vector<TableCell>& row : rows) {
        QStringList& line = lines.emplace_back();
        for (const TableCell& cell : row)
            line.append(cell.number == -qInf() ? QString() : cell.text);
    }
    return lines;
}

class DataTable::ContentModel : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    [[nodiscard]] const TableContent& getContent() const { return m_content; }

    void setContent(TableContent content)
    {
        // Skipping the model reset preserves the scroll position and selection.
        const bool isSameShape = content.headings.size() == m_content.headings.size() &&
                                 content.rows.size() == m_content.rows.size() && !content.rows.empty();
        if (!isSameShape)
            beginResetModel();
        m_content = std::move(content);
        if (!isSameShape) {
            endResetModel();
            return;
        }
        emit headerDataChanged(Qt::Horizontal, 0, columnCount({}) - 1);
        emit dataChanged(index(0, 0), index(rowCount({}) - 1, columnCount({}) - 1));
    }

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_content.rows.size());
    }
    [[nodiscard]] int columnCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_content.headings.size());
    }

    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override
    {
        if (orientation == Qt::Horizontal && role == Qt::TextAlignmentRole && !m_content.rows.empty())
            return data(index(0, section), role);
        if (orientation == Qt::Horizontal && role == Qt::ToolTipRole)
            return theme::escapeToolTip(m_content.fullHeadings.value(section));
        return orientation == Qt::Horizontal && role == Qt::DisplayRole ? m_content.headings.value(section)
                                                                        : QVariant();
    }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override
    {
        const TableCell& cell = m_content.rows.at(index.row()).at(index.column());
        switch (role) {
        case Qt::DisplayRole:
            return cell.text;
        case Qt::UserRole:
            return cell.number.isValid() ? cell.number : cell.text;
        case Qt::TextAlignmentRole:
            return static_cast<int>(Qt::AlignVCenter |
                                    (cell.number.isValid() ? Qt::AlignRight : Qt::AlignLeft));
        case Qt::FontRole:
            return cell.number.isValid() ? makeUnshapedFont() : QVariant();
        case Qt::BackgroundRole:
            return cell.backgroundColor.isValid() ? cell.backgroundColor : QVariant();
        default:
            return {};
        }
    }

private:
    TableContent m_content;
};

DataTable::DataTable(QWidget* parent)
    : QTableView(parent), m_model(new ContentModel(this)), m_sortProxy(new QSortFilterProxyModel(this))
{
    m_sortProxy->setSourceModel(m_model);
    m_sortProxy->setSortRole(Qt::UserRole);
    setModel(m_sortProxy);
    styleTable(*this);
    horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    horizontalHeader()->setMinimumSectionSize(3 * fontMetrics().height());
    horizontalHeader()->setResizeContentsPrecision(50);
    horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    connect(this, &QTableView::activated, this,
            [this](const QModelIndex& index) { emit rowActivated(m_sortProxy->mapToSource(index).row()); });
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection& selected) {
                if (!selected.isEmpty() && !m_isSelectionSignalBlocked)
                    emit rowSelected(m_sortProxy->mapToSource(selected.first().topLeft()).row());
            });
}

void DataTable::setContent(TableContent content)
{
    m_model->setContent(std::move(content));
    if (m_model->columnCount({}) > 0)
        horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
}

std::vector<QStringList> DataTable::getTableRows() const
{
    return m_model->getContent().toTextRows();
}

void DataTable::setSelectedRow(int row)
{
    const QScopedValueRollback rollback(m_isSelectionSignalBlocked, true);
    if (row < 0)
        clearSelection();
    else
        setCurrentIndex(m_sortProxy->mapFromSource(m_model->index(row, 0)));
}

void showWidgetInDialog(QWidget* content, const QString& title, QWidget* parent)
{
    auto* dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    (new QVBoxLayout(dialog))->addWidget(content);
    dialog->resize(480, 560);
    dialog->show();
}

void styleTable(QTableView& table)
{
    table.setShowGrid(false);
    table.setWordWrap(false);
    table.setTabKeyNavigation(false);
    table.setAlternatingRowColors(true);
    table.setSelectionBehavior(QAbstractItemView::SelectRows);
    table.setSelectionMode(QAbstractItemView::SingleSelection);
    table.verticalHeader()->hide();
    table.verticalHeader()->setMinimumSectionSize(1);
    table.verticalHeader()->setDefaultSectionSize(table.fontMetrics().height() + 3);
    table.horizontalHeader()->setFont(theme::getSmallFont());
    table.horizontalHeader()->setHighlightSections(false);
}

} // namespace micmend
