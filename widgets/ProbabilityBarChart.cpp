#include "widgets/ProbabilityBarChart.h"

#include "core/export/CsvWriter.h"
#include "widgets/PointerReadout.h"
#include "widgets/Theme.h"

#include <QPainter>

#include <algorithm>
#include <utility>

namespace micmend {

ProbabilityBarChart::ProbabilityBarChart(QWidget* parent) : PaintedFigure(parent)
{
    new PointerReadout(*this, [this](QPoint position) { return formatReadout(position); });
}

void ProbabilityBarChart::setContent(const QStringList& classes, const QString& trueClass,
                                     std::vector<Column> columns, bool isUnreliable)
{
    if (std::exchange(m_classes, classes).size() != classes.size())
        updateGeometry();
    m_trueClass = trueClass;
    m_isUnreliable = isUnreliable;
    m_columns = std::move(columns);
    QStringList predictions;
    for (const Column& column : m_columns) {
        if (Eigen::Index predictedIndex = 0;
            column.probabilities.size() > 0 && column.probabilities.maxCoeff(&predictedIndex) > 0)
            predictions.append(column.title + ": " + m_classes.value(predictedIndex));
    }
    setAccessibleDescription(isUnreliable ? tr("No reliable prediction") : predictions.join(", "));
    update();
}

void ProbabilityBarChart::clearProbabilities()
{
    for (Column& column : m_columns)
        column.probabilities.resize(0);
    update();
}

QSize ProbabilityBarChart::minimumSizeHint() const
{
    return {200, static_cast<int>(m_classes.size() + 1) * (QFontMetrics(theme::getSmallFont()).height() + 4)};
}

std::vector<QStringList> ProbabilityBarChart::getTableRows() const
{
    std::vector<QStringList> rows{{tr("Class")}};
    for (const QString& name : m_classes)
        rows.push_back({name});
    for (const auto& [title, color, probabilities] : m_columns) {
        rows.front().append(tr("Probability: %1").arg(title));
        for (Eigen::Index index = 0; index < m_classes.size(); ++index)
            rows[index + 1].append(probabilities.size() > 0 ? formatCsvNumber(probabilities[index])
                                                            : QString());
    }
    return rows;
}

int ProbabilityBarChart::getColumnWidth(int totalWidth) const
{
    return std::max(totalWidth * 62 / 100, totalWidth - theme::scalePixels(130)) /
           static_cast<int>(m_columns.size());
}

QString ProbabilityBarChart::formatReadout(QPoint position) const
{
    if (m_columns.empty() || m_isUnreliable || !rect().contains(position))
        return {};
    const qsizetype row = position.y() / std::max<qsizetype>(1, height() / (m_classes.size() + 1)) - 1;
    const qsizetype column =
        std::ssize(m_columns) - 1 - (width() - 1 - position.x()) / std::max(1, getColumnWidth(width()));
    if (column < 0 || row < 0 || row >= m_columns[column].probabilities.size())
        return {};
    return QString("%1  ·  %2  ·  %3%")
        .arg(m_classes[row], m_columns[column].title,
             QString::number(100 * m_columns[column].probabilities[row], 'f', 1));
}

void ProbabilityBarChart::paintContent(QPainter& painter, QSize size) const
{
    if (m_columns.empty())
        return;
    const int rowHeight = size.height() / static_cast<int>(m_classes.size() + 1);
    painter.setRenderHint(QPainter::Antialiasing);
    const int columnWidth = getColumnWidth(size.width());
    const int labelWidth = size.width() - columnWidth * static_cast<int>(m_columns.size());

    for (int row = 0; row < m_classes.size(); ++row) {
        QFont font = theme::getSmallFont();
        font.setUnderline(m_classes[row] == m_trueClass);
        painter.setFont(font);
        painter.setPen(theme::getTextColor());
        painter.drawText(QRect(0, (row + 1) * rowHeight, labelWidth, rowHeight), Qt::AlignVCenter,
                         painter.fontMetrics().elidedText(m_classes[row], Qt::ElideRight, labelWidth - 2));
    }
    for (int left = labelWidth; const Column& column : m_columns) {
        paintColumn(painter, column, {left, 0, columnWidth, rowHeight});
        left += columnWidth;
    }
}

void ProbabilityBarChart::paintColumn(QPainter& painter, const Column& column, QRect cell) const
{
    painter.setFont(theme::getSmallFont());
    painter.setPen(theme::adaptColor(column.color));
    const int overflow = painter.fontMetrics().horizontalAdvance(column.title) - cell.width();
    painter.drawText(cell,
                     (overflow > 0 ? Qt::AlignRight : Qt::AlignHCenter) | Qt::AlignVCenter | Qt::TextDontClip,
                     column.title);
    for (int row = 0; row < m_classes.size(); ++row) {
        cell.translate(0, cell.height());
        const QRectF bar = cell.adjusted(2, 2, -1, -1);
        painter.fillRect(bar, theme::applyOpacity(theme::getLineColor(), 0.4));
        if (column.probabilities.size() == 0)
            continue;
        const float probability = column.probabilities[row];
        painter.fillRect(
            bar.adjusted(0, 0, -bar.width() * (1 - probability), 0),
            theme::applyOpacity(m_isUnreliable ? theme::getMutedTextColor() : theme::adaptColor(column.color),
                                m_isUnreliable ? 0.2 : 0.45));
        painter.setPen(probability == column.probabilities.maxCoeff() ? theme::getTextColor()
                                                                      : theme::getMutedTextColor());
        if (probability >= 0.005F && !m_isUnreliable)
            painter.drawText(bar.adjusted(0, 0, -3, 0), Qt::AlignRight | Qt::AlignVCenter,
                             QString("%1%").arg(qRound(100 * probability)));
    }
}

} // namespace micmend
