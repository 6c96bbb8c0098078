#include "widgets/TableFigure.h"

#include "widgets/Theme.h"

#include <QTextDocument>

#include <qcustomplot.h>

namespace micmend {

void TableFigure::paintFigure(QCPPainter& painter, QSize size)
{
    createDocument(size.width())->drawContents(&painter);
}

int TableFigure::computePrintHeight(int width) const
{
    return qCeil(createDocument(width)->size().height());
}

std::unique_ptr<QTextDocument> TableFigure::createDocument(int width) const
{
    const QString color = theme::getTextColor().name();
    const QString rule = "1px solid " + color;
    QString html = QString("<table width='100%' cellpadding='%1' style='border-collapse:collapse; color:%2'>")
                       .arg(theme::scalePixels(3))
                       .arg(color);
    const auto addCell = [&](const QString& text, bool isFirstColumn, const QString& style) {
        html += QString("<td align='%1' style='%2'>%3</td>")
                    .arg(isFirstColumn ? "left" : "right", style, text.toHtmlEscaped());
    };
    html += "<tr>";
    for (const QString& heading : m_content.headings)
        addCell(heading, &heading == m_content.headings.data(),
                QString("border-top:%1; border-bottom:%1").arg(rule));
    for (const std::vector<TableCell>& row : m_content.rows) {
        html += "</tr><tr>";
        for (const TableCell& cell : row)
            addCell(cell.text, &cell == row.data(),
                    &row == &m_content.rows.back() ? "border-bottom:" + rule : "");
    }
    auto document = std::make_unique<QTextDocument>();
    document->setDefaultFont(theme::getSmallFont());
    document->setDocumentMargin(0);
    document->setHtml(html + "</tr></table>");
    document->setTextWidth(width);
    return document;
}

} // namespace micmend
