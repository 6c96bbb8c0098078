#pragma once

#include "widgets/ExportableFigure.h"

#include <QTableView>

#include <vector>

class QSortFilterProxyModel;

namespace micmend {

struct TableCell {
    QString text;
    QVariant number = {}; ///< if valid, the sort key; the cell is then right-aligned
    QColor backgroundColor = {};

    static TableCell fromNumber(double value, int decimalCount);
};

using TableRows = std::vector<std::vector<TableCell>>;

struct TableContent {
    QString caption;
    QStringList headings;
    TableRows rows;
    QStringList fullHeadings = {}; ///< `headings` with conditions and units; may be empty
    QString hint = {};             ///< usage hint, shown on screen only

    /// Returns the header row (`fullHeadings` if not empty), followed by the data rows.
    [[nodiscard]] std::vector<QStringList> toTextRows() const;
};

/// A compact, read-only table of plain text.
class DataTable : public QTableView, public ExportableTable {
    Q_OBJECT

public:
    explicit DataTable(QWidget* parent = nullptr);

    void setContent(TableContent content);
    [[nodiscard]] std::vector<QStringList> getTableRows() const override;

    /// Selects `row` without emitting rowSelected(). −1 clears the selection.
    void setSelectedRow(int row);

signals:
    /// `row` is an index into the rows passed to setContent(), regardless of the sort order.
    void rowActivated(int row);
    void rowSelected(int row);

private:
    class ContentModel;
    ContentModel* m_model;
    QSortFilterProxyModel* m_sortProxy;
    bool m_isSelectionSignalBlocked = false;
};

/// Shows `content` in a modeless dialog, which takes ownership of it.
void showWidgetInDialog(QWidget* content, const QString& title, QWidget* parent);

/// Applies the application's table style: compact rows, no grid, single-row selection.
void styleTable(QTableView& table);

} // namespace micmend
