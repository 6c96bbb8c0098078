#include "core/export/HtmlReport.h"

#include "core/base/Files.h"

#include <QRegularExpression>

namespace micmend {
namespace {

constexpr auto reportStyle = R"(
body { font: 15px/1.5 Inter, system-ui, sans-serif; color: #1d2430; background: #fff; max-width: 960px; margin: 2em auto; padding: 0 1em }
h2 { margin-top: 1.6em; border-bottom: 1px solid #d5dae1 }
table { border-collapse: collapse; font-size: 13px; font-variant-numeric: tabular-nums; margin: 1em 0 }
th, td { padding: 2px 10px; text-align: left; border-bottom: 1px solid #e6e9ee }
td.number { text-align: right; white-space: nowrap }
img { max-width: 100%; vertical-align: top }
figure { margin: 1em 0; break-inside: avoid }
figcaption { font-size: 13px; font-weight: 600 }
pre { white-space: pre-wrap; overflow-wrap: anywhere; background: #f3f5f7; padding: 10px }
.warning { background: #fbf0d3; padding: 6px 10px }
)";

QString formatHtmlElement(const QString& tag, const QString& text, const QString& attributes = {})
{
    return QString("<%1%2>%3</%1>\n").arg(tag, attributes, text.toHtmlEscaped());
}

} // namespace

HtmlReport::HtmlReport(const QString& title) : m_title(title), m_body(formatHtmlElement("h1", title)) {}

void HtmlReport::addHeading(const QString& text)
{
    m_body += formatHtmlElement("h2", text);
}

void HtmlReport::addParagraph(const QString& text)
{
    m_body += formatHtmlElement("p", text);
}

void HtmlReport::addWarning(const QString& text)
{
    m_body += formatHtmlElement("p", text, " class=\"warning\"");
}

void HtmlReport::addCommand(const QString& text)
{
    m_body += formatHtmlElement("pre", text);
}

void HtmlReport::addTable(const std::vector<QStringList>& rows)
{
    static const QRegularExpression numberPattern(R"(\A[-+\d.e–→ ]*\z)");
    m_body += "<table>\n";
    for (const QStringList& row : rows) {
        m_body += "<tr>";
        for (const QString& cell : row)
            m_body +=
                &row == &rows.front()
                    ? formatHtmlElement("th", cell)
                    : formatHtmlElement("td", cell, cell.contains(numberPattern) ? " class=\"number\"" : "");
        m_body += "</tr>\n";
    }
    m_body += "</table>\n";
}

void HtmlReport::addImage(const QByteArray& png, int width, const QString& description)
{
    m_body +=
        QString("<img width=\"%1\" alt=\"%2\" src=\"data:image/png;base64,%3\">\n")
            .arg(QString::number(width), description.toHtmlEscaped(), QString::fromLatin1(png.toBase64()));
}

void HtmlReport::addSvgFigure(const QString& svg, const QString& caption)
{
    m_body += "<figure>\n" + formatHtmlElement("figcaption", caption) + svg + "</figure>\n";
}

void HtmlReport::saveToFile(const QString& path, const QString& language, QIODevice* appendix) const
{
    saveFileAtomically(path, [&](QFileDevice& file) {
        file.write(QString("<!DOCTYPE html>\n<html lang=\"%1\">\n<meta charset=\"utf-8\">\n"
                           "<meta name=\"viewport\" content=\"width=device-width\">\n%2<style>%3</style>\n%4")
                       .arg(language.toHtmlEscaped(), formatHtmlElement("title", m_title),
                            QString(reportStyle), m_body)
                       .toUtf8());
        if (appendix != nullptr && appendix->reset()) {
            for (QByteArray block; !(block = appendix->read(1 << 20)).isEmpty();)
                file.write(block);
        }
        file.write("</html>\n");
    });
}

} // namespace micmend
