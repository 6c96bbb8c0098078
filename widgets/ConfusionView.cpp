#include "widgets/ConfusionView.h"

#include "core/export/CsvWriter.h"
#include "widgets/PointerReadout.h"
#include "widgets/Theme.h"

#include <QKeyEvent>

#include <qcustomplot.h>

#include <algorithm>
#include <cmath>
#include <ranges>

namespace micmend {
namespace {

constexpr int paneSpacing = 14;
constexpr double rotatedHeightRatio = 0.72; // height / length of a label rotated by 45°

QString formatCellValue(double value, bool isSigned)
{
    const double magnitude = std::abs(value);
    QString digits =
        magnitude >= 1000 ? QString("%1k").arg(qRound(magnitude / 1000)) : QString::number(qRound(magnitude));
    if (!isSigned || magnitude < 0.5)
        return digits;
    return (value < 0 ? "−" : "+") + digits;
}

/// Centers `text` in `rect`, condensed if it is wider.
void drawCellText(QPainter& painter, const QRectF& rect, const QString& text)
{
    const double textWidth = QFontMetricsF(painter.font()).horizontalAdvance(text);
    painter.save();
    painter.translate(rect.center());
    painter.scale(std::clamp((rect.width() - 1) / textWidth, 0.1, 1.0), 1);
    painter.drawText(QRectF(-1, -1, 2, 2), Qt::AlignCenter | Qt::TextDontClip, text);
    painter.restore();
}

} // namespace

ConfusionPane makeConfusionPane(const QString& title, double macroF1, const Eigen::ArrayXXd& values,
                                const Eigen::ArrayXXd& percentages)
{
    const Eigen::ArrayXXd diagonalSigns =
        2 * Eigen::MatrixXd::Identity(percentages.rows(), percentages.cols()).array() - 1;
    return {title, ConfusionView::tr("Macro F1 %1").arg(macroF1, 0, 'f', 2), values,
            diagonalSigns * percentages / 100};
}

ConfusionView::ConfusionView(QWidget* parent) : PaintedFigure(parent)
{
    setFocusPolicy(Qt::StrongFocus);
    new PointerReadout(*this, [this](QPoint position) {
        const std::optional<Cell> cell = findCellAt(position);
        return cell ? QString("%1 · %2\n%3").arg(m_panes[cell->pane].title, m_unit, describeCell(*cell))
                    : QString();
    });
}

void ConfusionView::setContent(const QStringList& classes, std::vector<ConfusionPane> panes,
                               const QString& unit)
{
    if (classes != m_classes || panes.size() != m_panes.size())
        m_selectedCell.reset();
    m_classes = classes;
    m_unit = unit;
    m_panes = std::move(panes);
    update();
}

std::vector<QStringList> ConfusionView::getTableRows() const
{
    std::vector<QStringList> rows{{tr("Matrix"), tr("True class"), tr("Predicted class"), m_unit}};
    for (const ConfusionPane& pane : m_panes) {
        for (Eigen::Index row = 0; row < pane.values.rows(); ++row) {
            for (Eigen::Index column = 0; column < pane.values.cols(); ++column)
                rows.push_back({pane.title, m_classes[row], m_classes[column],
                                formatCsvNumber(pane.values(row, column))});
        }
    }
    return rows;
}

ConfusionView::GridMetrics ConfusionView::computeGridMetrics(QSize size) const
{
    const QFontMetrics metrics(theme::getSmallFont());
    int labelWidth = 0;
    for (const QString& name : m_classes)
        labelWidth = std::clamp(metrics.horizontalAdvance(name) + 8, labelWidth, theme::scalePixels(120));
    const auto classCount = static_cast<int>(std::max<qsizetype>(1, m_classes.size()));
    const auto paneCount = static_cast<int>(std::max<std::size_t>(1, m_panes.size()));
    const int lineHeight = metrics.height();
    const int cellWidth = std::min(
        ((size.width() - labelWidth - lineHeight - 2 + paneSpacing) / paneCount - paneSpacing) / classCount,
        theme::scalePixels(56));
    const int cellHeight =
        std::min((size.height() - 3 * lineHeight - 8 - qRound(rotatedHeightRatio * labelWidth)) / classCount,
                 cellWidth);
    return {lineHeight,
            labelWidth,
            {std::max(cellWidth, 1), std::max(cellHeight, 1)},
            cellWidth * classCount + paneSpacing};
}

QRect ConfusionView::getCellRect(Cell cell) const
{
    return getCellRect(cell, computeGridMetrics(size()));
}

QRect ConfusionView::getCellRect(Cell cell, const GridMetrics& grid) const
{
    const int left = grid.lineHeight + grid.labelWidth + cell.pane * grid.paneStride;
    return {QPoint(left + cell.column * grid.cell.width(),
                   2 * grid.lineHeight + 6 + cell.row * grid.cell.height()),
            grid.cell};
}

std::optional<ConfusionView::Cell> ConfusionView::findCellAt(QPoint position) const
{
    const GridMetrics grid = computeGridMetrics(size());
    for (int pane = 0; pane < std::ssize(m_panes); ++pane) {
        const QPoint offset = position - getCellRect({pane, 0, 0}, grid).topLeft();
        const Cell cell{pane, offset.y() / grid.cell.height(), offset.x() / grid.cell.width()};
        if (offset.x() >= 0 && offset.y() >= 0 && cell.row < m_panes[pane].values.rows() &&
            cell.column < m_panes[pane].values.cols())
            return cell;
    }
    return std::nullopt;
}

QString ConfusionView::describeCell(Cell cell) const
{
    const Eigen::ArrayXXd& values = m_panes[cell.pane].values;
    return tr("True class %1, predicted %2: %3")
        .arg(m_classes[cell.row], m_classes[cell.column],
             values.size() > 0 ? formatCsvNumber(std::round(10 * values(cell.row, cell.column)) / 10) : "–");
}

int ConfusionView::computePrintRowCount(int width) const
{
    const GridMetrics grid = computeGridMetrics({width, width});
    const qsizetype minPaneWidth = m_classes.size() * grid.lineHeight * 3 / 2 + paneSpacing;
    const qsizetype panesPerRow = std::max<qsizetype>(1, (width - grid.labelWidth) / minPaneWidth);
    return static_cast<int>(std::max<qsizetype>(1, (std::ssize(m_panes) + panesPerRow - 1) / panesPerRow));
}

int ConfusionView::computePrintHeight(int width) const
{
    const GridMetrics grid = computeGridMetrics({width, width});
    return computePrintRowCount(width) *
           (3 * grid.lineHeight + 8 + qRound(rotatedHeightRatio * grid.labelWidth) +
            static_cast<int>(m_classes.size()) * (grid.lineHeight + 5));
}

void ConfusionView::paintFigure(QCPPainter& painter, QSize size)
{
    const int rowCount = theme::getPrintStyle() && size.height() >= computePrintHeight(size.width()) - 8
                             ? computePrintRowCount(size.width())
                             : 1;
    const QSize rowSize(size.width(), size.height() / rowCount);
    const qsizetype panesPerRow = std::max<qsizetype>(1, (std::ssize(m_panes) + rowCount - 1) / rowCount);
    for (const auto& panes : m_panes | std::views::chunk(panesPerRow)) {
        ConfusionView row;
        row.setContent(m_classes, {panes.begin(), panes.end()}, m_unit);
        row.paintContent(painter, rowSize);
        painter.translate(0, rowSize.height());
    }
}

void ConfusionView::paintContent(QPainter& painter, QSize size) const
{
    const GridMetrics grid = computeGridMetrics(size);
    for (int pane = 0; pane < std::ssize(m_panes); ++pane) {
        paintPane(painter, pane, grid);
        paintLabels(painter, pane, grid);
    }
}

void ConfusionView::paintEvent(QPaintEvent* event)
{
    PaintedFigure::paintEvent(event);
    if (m_selectedCell) {
        QPainter painter(this);
        painter.setPen(QPen(hasFocus() ? theme::getAccentColor() : theme::getTextColor(), 2));
        painter.drawRect(getCellRect(*m_selectedCell));
    }
}

void ConfusionView::paintPane(QPainter& painter, int pane, const GridMetrics& grid) const
{
    const ConfusionPane& content = m_panes[pane];
    painter.setFont(theme::getSmallFont());
    for (int row = 0; row < m_classes.size(); ++row) {
        for (int column = 0; column < m_classes.size(); ++column) {
            const QRect rect = getCellRect({pane, row, column}, grid).adjusted(0, 0, -1, -1);
            const bool hasValue = content.values.size() > 0 && content.values(row, column) != 0;
            const double intensity = hasValue ? content.intensities(row, column) : 0;
            const QColor positiveColor =
                content.isSigned ? theme::getRecoveredColor() : theme::getCleanColor();
            const double blendFactor = std::pow(std::abs(intensity), 0.7);
            painter.fillRect(rect,
                             theme::blendColors(
                                 theme::blendColors(theme::getBackgroundColor(), theme::getLineColor(), 0.25),
                                 intensity < 0 ? theme::getFailedColor() : positiveColor, blendFactor));
            painter.setPen(blendFactor > 0.7 ? theme::getBackgroundColor() : theme::getTextColor());
            if (hasValue && rect.height() >= grid.lineHeight - 4)
                drawCellText(painter, rect, formatCellValue(content.values(row, column), content.isSigned));
        }
    }
}

void ConfusionView::paintLabels(QPainter& painter, int pane, const GridMetrics& grid) const
{
    const auto last = static_cast<int>(m_classes.size() - 1);
    const QRect frame = getCellRect({pane, 0, 0}, grid).united(getCellRect({pane, last, last}, grid));
    const auto drawElidedText = [&](QRect rect, Qt::Alignment alignment, const QString& text) {
        painter.drawText(rect, static_cast<int>(alignment | Qt::AlignVCenter),
                         painter.fontMetrics().elidedText(text, Qt::ElideRight, rect.width()));
    };
    const auto drawRotatedText = [&](QPoint origin, double degrees, QRect rect, Qt::Alignment alignment,
                                     const QString& text) {
        painter.save();
        painter.translate(origin);
        painter.rotate(degrees);
        drawElidedText(rect, alignment, text);
        painter.restore();
    };
    painter.setPen(theme::getTextColor());
    painter.setFont(theme::getHeadingFont());
    drawElidedText({frame.left(), 0, frame.width(), grid.lineHeight + 2}, Qt::AlignLeft, m_panes[pane].title);
    painter.setFont(theme::getSmallFont());
    const QRect label(-grid.labelWidth, -grid.lineHeight / 2, grid.labelWidth - 5, grid.lineHeight);
    for (int index = 0; index <= last && grid.cell.height() >= grid.lineHeight - 4; ++index) {
        const QRect cell = getCellRect({pane, index, index}, grid);
        if (pane == 0)
            drawElidedText(label.translated(frame.left(), cell.center().y()), Qt::AlignRight,
                           m_classes[index]);
        drawRotatedText({cell.center().x() + 4, frame.bottom() + 2}, -45, label, Qt::AlignRight,
                        m_classes[index]);
    }
    painter.setPen(theme::getMutedTextColor());
    drawElidedText({frame.left(), grid.lineHeight + 3, frame.width(), grid.lineHeight}, Qt::AlignLeft,
                   m_panes[pane].subtitle);
    drawElidedText({frame.left(), frame.bottom() + qRound(rotatedHeightRatio * grid.labelWidth),
                    frame.width(), grid.lineHeight},
                   Qt::AlignHCenter, tr("Predicted class"));
    if (pane == 0)
        drawRotatedText({0, frame.bottom()}, -90, {0, 0, frame.height(), grid.lineHeight}, Qt::AlignHCenter,
                        tr("True class"));
}

void ConfusionView::mousePressEvent(QMouseEvent* event)
{
    if (const std::optional<Cell> cell = findCellAt(event->pos()))
        selectCell(*cell);
}

void ConfusionView::keyPressEvent(QKeyEvent* event)
{
    const auto getKeyDirection = [&](Qt::Key backwardKey, Qt::Key forwardKey) {
        return (event->key() == forwardKey ? 1 : 0) - (event->key() == backwardKey ? 1 : 0);
    };
    const QPoint delta(getKeyDirection(Qt::Key_Left, Qt::Key_Right),
                       getKeyDirection(Qt::Key_Up, Qt::Key_Down));
    const auto classCount = static_cast<int>(m_classes.size());
    if (delta.isNull() || classCount == 0 || m_panes.empty()) {
        QWidget::keyPressEvent(event);
        return;
    }
    const Cell from = m_selectedCell.value_or(Cell{});
    const int globalColumn = std::clamp(from.pane * classCount + from.column + delta.x(), 0,
                                        static_cast<int>(m_panes.size()) * classCount - 1);
    selectCell({globalColumn / classCount, std::clamp(from.row + delta.y(), 0, classCount - 1),
                globalColumn % classCount});
}

void ConfusionView::clearSelection()
{
    m_selectedCell.reset();
    update();
    emit cellSelected();
}

void ConfusionView::selectCell(Cell cell)
{
    m_selectedCell = cell;
    setAccessibleDescription(describeCell(cell));
    update();
    emit cellSelected();
}

} // namespace micmend
