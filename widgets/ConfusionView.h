#pragma once

#include "widgets/ExportableFigure.h"

#include <Eigen/Core>

#include <optional>
#include <vector>

namespace micmend {

struct ConfusionPane {
    QString title;
    QString subtitle;
    Eigen::ArrayXXd values;      ///< displayed values; rows are true classes. May be empty
    Eigen::ArrayXXd intensities; ///< from −1 (worse) through 0 to 1 (better)
    bool isSigned = false;
};

/// Colors the cells by `percentages` (0 to 100) even if `values` are counts, so that small classes are
/// visible.
ConfusionPane makeConfusionPane(const QString& title, double macroF1, const Eigen::ArrayXXd& values,
                                const Eigen::ArrayXXd& percentages);

/// Confusion matrices side by side, with shared class labels. A click or an arrow key selects a cell.
class ConfusionView : public PaintedFigure, public ExportableTable {
    Q_OBJECT

public:
    struct Cell {
        int pane = 0;
        int row = 0;
        int column = 0;
    };

    explicit ConfusionView(QWidget* parent = nullptr);

    /// `unit` is the header of the value column in table exports.
    void setContent(const QStringList& classes, std::vector<ConfusionPane> panes, const QString& unit);
    [[nodiscard]] const std::vector<ConfusionPane>& getPanes() const { return m_panes; }
    [[nodiscard]] std::optional<Cell> getSelectedCell() const { return m_selectedCell; }
    void clearSelection();
    [[nodiscard]] QRect getCellRect(Cell cell) const;

    /// In print, wraps the panes into several rows if they are too narrow for their numbers.
    void paintFigure(QCPPainter& painter, QSize size) override;
    [[nodiscard]] int computePrintHeight(int width) const override;
    [[nodiscard]] std::vector<QStringList> getTableRows() const override;
    [[nodiscard]] QSize minimumSizeHint() const override { return {480, 240}; }

signals:
    void cellSelected();

protected:
    void paintContent(QPainter& painter, QSize size) const override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct GridMetrics {
        int lineHeight; ///< in pixels, like the other fields
        int labelWidth; ///< of the longest class name shown
        QSize cell;
        int paneStride;
    };
    [[nodiscard]] GridMetrics computeGridMetrics(QSize size) const;
    [[nodiscard]] int computePrintRowCount(int width) const;
    [[nodiscard]] QRect getCellRect(Cell cell, const GridMetrics& grid) const;
    [[nodiscard]] std::optional<Cell> findCellAt(QPoint position) const;
    [[nodiscard]] QString describeCell(Cell cell) const;
    void paintPane(QPainter& painter, int pane, const GridMetrics& grid) const;
    void paintLabels(QPainter& painter, int pane, const GridMetrics& grid) const;
    void selectCell(Cell cell);

    QStringList m_classes;
    QString m_unit;
    std::vector<ConfusionPane> m_panes;
    std::optional<Cell> m_selectedCell;
};

} // namespace micmend
