#include "core/base/CsvReader.h"

#include "core/base/Files.h"

#include <QRegularExpression>
#include <QStringDecoder>

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

namespace micmend {
namespace {

qsizetype findCellEnd(QStringView text, qsizetype position, QChar separator)
{
    while (position < text.size() && text[position] != separator && text[position] != u'\n')
        ++position;
    return position;
}

/// Returns the index of the quotation mark that closes the one at `opening`, or −1.
qsizetype findClosingQuote(QStringView text, qsizetype opening)
{
    qsizetype position = text.indexOf(u'"', opening + 1);
    while (position >= 0 && text.sliced(position + 1).startsWith(u'"'))
        position = text.indexOf(u'"', position + 2);
    return position;
}

/// Returns the cell at `begin` and the index of its end. Quotation marks are literal unless they enclose the
/// whole cell, so that an unpaired one never merges rows.
std::pair<QString, qsizetype> readCell(QStringView text, qsizetype begin, QChar separator)
{
    const qsizetype end = findCellEnd(text, begin, separator);
    const QStringView literal = text.sliced(begin, end - begin).trimmed();
    const qsizetype opening = literal.startsWith(u'"') ? text.indexOf(u'"', begin) : -1;
    if (const qsizetype closing = opening < 0 ? -1 : findClosingQuote(text, opening); closing >= 0) {
        const qsizetype quotedEnd = findCellEnd(text, closing, separator);
        const QStringView content = text.sliced(opening + 1, closing - opening - 1);
        // Audacity and Raven never quote: this would be two rows, each with one quotation mark.
        const bool spansTabbedRows = content.contains(u'\t') && content.contains(u'\n');
        if (text.sliced(closing + 1, quotedEnd - closing - 1).trimmed().isEmpty() && !spansTabbedRows)
            return {content.trimmed().toString().replace("\"\"", "\""), quotedEnd};
    }
    return {literal.toString(), end};
}

std::vector<CsvRow> splitRows(QStringView text, QChar separator)
{
    std::vector<CsvRow> rows;
    int lineNumber = 1;
    CsvRow row{lineNumber, {}};
    for (qsizetype begin = 0; begin <= text.size();) {
        auto [cell, end] = readCell(text, begin, separator);
        row.cells.append(std::move(cell));
        lineNumber += static_cast<int>(text.sliced(begin, end - begin).count(u'\n'));
        if (end == text.size() || text[end] == u'\n') {
            if (row.countFilledCells() > 0)
                rows.push_back(std::move(row));
            row = {++lineNumber, {}};
        }
        begin = end + 1;
    }
    return rows;
}

/// Counts the rows with several cells, from the first that has the most frequent cell count. The rows above
/// it are titles, whose punctuation is no evidence.
qsizetype countTableRows(const std::vector<CsvRow>& rows)
{
    std::map<qsizetype, int> frequencies;
    for (const CsvRow& row : rows)
        frequencies[row.cells.size()] += row.cells.size() > 1 ? 1 : 0;
    const auto mode = std::ranges::max_element(
        frequencies, {}, [](const auto& entry) { return std::pair(entry.second, entry.first); });
    const auto first =
        std::ranges::find_if(rows, [&](const CsvRow& row) { return row.cells.size() == mode->first; });
    return std::count_if(first, rows.end(), [](const CsvRow& row) { return row.cells.size() > 1; });
}

/// Examines the first 16,384 characters. Text rarely contains a tab, so that wins if most rows have one. The
/// comma loses ties, since it may be a decimal separator.
QChar detectSeparator(QStringView text)
{
    const QStringView prefix = text.left(1 << 14);
    const std::vector<CsvRow> tabbedRows = splitRows(prefix, u'\t');
    if (2 * std::ranges::count_if(tabbedRows, [](const CsvRow& row) { return row.countFilledCells() > 1; }) >
        std::ssize(tabbedRows))
        return u'\t';
    return std::ranges::max({u'\t', u';', u'|', u','}, {},
                            [&](QChar separator) { return countTableRows(splitRows(prefix, separator)); });
}

} // namespace

std::optional<double> parseDecimal(QString text)
{
    bool isNumber = false;
    const double value = text.replace(',', '.').toDouble(&isNumber);
    return isNumber && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

QString normalizeHeading(QString heading)
{
    return heading.removeIf([](QChar letter) { return !letter.isLetterOrNumber(); }).toLower();
}

QList<qsizetype> CsvRow::findHeadings(const QString& pattern) const
{
    const QRegularExpression expression(QRegularExpression::anchoredPattern(pattern));
    QList<qsizetype> columns;
    for (qsizetype column = 0; column < cells.size(); ++column) {
        if (normalizeHeading(cells[column]).contains(expression))
            columns.append(column);
    }
    return columns;
}

Error CsvRow::createError(const QString& path, const QString& cause) const
{
    return Error(Tr::tr("%1, line %2: %3").arg(path, QString::number(lineNumber), cause));
}

QString readTextFile(const QString& path)
{
    constexpr qint64 maxMegabytes = 100; // DCASE's meta.txt is 3 MB
    const QByteArray bytes = readFile(path, maxMegabytes);
    QStringDecoder decoder(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8),
                           QStringConverter::Flag::Stateless);
    QString text = decoder.decode(bytes);
    text.replace("\r\n", "\n").replace('\r', '\n');
    if (decoder.hasError()) {
        const auto lineIndex = text.left(text.indexOf(QChar::ReplacementCharacter)).count('\n');
        throw CsvRow{static_cast<int>(lineIndex + 1), {}}.createError(
            path, Tr::tr("The text is not UTF-8. Save the file with that encoding; in a spreadsheet, as "
                         "“CSV UTF-8”."));
    }
    return text;
}

std::vector<CsvRow> readCsv(const QString& path)
{
    const QString text = readTextFile(path);
    return splitRows(text, detectSeparator(text));
}

std::vector<CsvRow> splitRowsAtSpaces(const QString& text)
{
    static const QRegularExpression headerPrefix(R"(^# ?(?=\p{L}))"); // as numpy.savetxt writes it
    static const QRegularExpression separator(R"( (?![(\[]|time\b))",
                                              QRegularExpression::CaseInsensitiveOption);
    std::vector<CsvRow> rows;
    for (int lineNumber = 1; const QString& line : text.split('\n')) {
        CsvRow row{lineNumber++, line.simplified().remove(headerPrefix).split(separator, Qt::SkipEmptyParts)};
        if (!row.cells.isEmpty())
            rows.push_back(std::move(row));
    }
    return rows;
}

bool isSpaceSeparated(const QString& text)
{
    const std::vector<CsvRow> rows = splitRows(text, detectSeparator(text));
    return !rows.empty() && rows.back().cells.size() == 1;
}

std::vector<CsvRow> splitNumericTable(const QString& text)
{
    return isSpaceSeparated(text) ? splitRowsAtSpaces(text) : splitRows(text, detectSeparator(text));
}

} // namespace micmend
