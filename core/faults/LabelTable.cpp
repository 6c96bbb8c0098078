#include "core/faults/LabelTable.h"

#include "core/base/CsvReader.h"
#include "core/faults/FaultLabel.h"

#include <QRegularExpression>
#include <QSet>

#include <algorithm>
#include <cmath>
#include <span>

namespace micmend {
namespace {

constexpr auto timeHeadingPrefixes = "(start|begin|onset|end|stop|offset|duration|length|delta).*";

/// Column indices; −1 if absent. The defaults are Audacity's.
struct FaultColumns {
    qsizetype start = 0;
    qsizetype end = 1;
    qsizetype duration = -1; ///< used if there is no end
    qsizetype channel = -1;
    qsizetype selection = -1; ///< Raven repeats a selection once per view
    qsizetype file = -1;
    qsizetype fileOffset = -1; ///< the start within `file`; Raven's other times count from a sequence's start
    QList<qsizetype> text = {};
    qsizetype headingCount = 2;

    /// True if all columns are numbers, apart from a last one of text. Only then can a cell's extent be known
    /// although it contains the separator.
    bool hasOnlyTrailingText = true;
};

/// Parses seconds, "M:SS.s" or "H:MM:SS.s".
std::optional<double> parseLabelTime(const QString& text)
{
    static const QRegularExpression clockPattern(
        R"(^(?:(\d{1,3}):(?=[0-5]\d:))?(\d{1,5}):([0-5]\d(?:[.,]\d+)?)$)");
    if (const QRegularExpressionMatch match = clockPattern.match(text); match.hasMatch())
        return 3600.0 * match.captured(1).toInt() + 60.0 * match.captured(2).toInt() +
               parseDecimal(match.captured(3)).value_or(0);
    return parseDecimal(text);
}

/// Returns true for a malformed label too, so that it is reported instead of being skipped as a title.
bool isLabelRow(const CsvRow& row)
{
    static const QRegularExpression numericStart(R"(^\W*\d)");
    return row.getCell(0).contains(numericStart) ||
           (row.countFilledCells() > 2 && !row.cells.filter(numericStart).isEmpty());
}

FaultColumns parseHeader(const CsvRow& header)
{
    const auto findColumn = [&](const QString& pattern) {
        const QList<qsizetype> columns = header.findHeadings(pattern);
        if (columns.size() > 1)
            throw Error(Tr::tr("The headings “%1” and “%2” name the same column. Rename one of them.")
                            .arg(header.cells[columns[0]], header.cells[columns[1]]));
        return columns.value(0, -1);
    };
    const auto findTimeColumn = [&](const QString& names) {
        return findColumn('(' + names + ")(time|zeit)?(s|secs?|seconds)?");
    };
    FaultColumns columns{
        .start = findTimeColumn("start|begin|beginn|onset|from|tmin|von"),
        .end = findTimeColumn("end|ende|stop|offset|to|tmax|bis"),
        .duration = header.findHeadings("(duration|length|dauer|deltatime)(s|secs?|seconds)?").value(0, -1),
        .channel = findColumn("(channel|chan|ch|microphone|mic|kanal|track)(number|no)?"),
        .selection = findColumn("selection"),
        .file = header.findHeadings("(begin)?(file|filename|path)").value(0, -1),
        .fileOffset = findTimeColumn("fileoffset"),
        .text = header.findHeadings("(label|text|annotation|note|comment|description|name|fault|kind)s?"),
        .headingCount = header.cells.size()};
    if (columns.start < 0 || (columns.end < 0 && columns.duration < 0))
        throw Error(Tr::tr("The headings are “%1”; expected “start” and “end” or “duration”, in seconds.")
                        .arg(header.cells.join(", ")));
    if (columns.text.isEmpty() && columns.channel < 0) {
        for (qsizetype column = 0; column < columns.headingCount; ++column) {
            if (column != columns.start && column != columns.end && column != columns.duration)
                columns.text.append(column);
        }
    }
    const QList numeric{columns.start, columns.end, columns.duration, columns.channel, columns.selection};
    const bool endsWithText = columns.text == QList{columns.headingCount - 1};
    columns.hasOnlyTrailingText =
        numeric.size() - numeric.count(-1) == columns.headingCount - (endsWithText ? 1 : 0);
    return columns;
}

/// Returns the last of `rows` that has headings, or null.
const CsvRow* findHeader(std::span<const CsvRow> rows)
{
    const auto found = std::ranges::find_last_if(rows, [](const CsvRow& row) {
        return row.countFilledCells() > 1 &&
               !row.findHeadings(timeHeadingPrefixes + QString("|from|tmin|von")).isEmpty();
    });
    return found.empty() ? nullptr : &found.front();
}

/// Rejects a row without headings such as "1, 2.0, 3.0, dead", whose first number may be a channel or an
/// index.
void requireAudacityOrder(const CsvRow& row)
{
    const std::optional<double> first = row.parseNumber(0);
    const std::optional<double> third = parseLabelTime(row.getCell(2));
    const bool mayBeShifted = first && *first == std::floor(*first) && row.countFilledCells() > 3 &&
                              third > parseLabelTime(row.getCell(1));
    if (third && (mayBeShifted || *third != std::floor(*third)))
        throw Error(
            Tr::tr("The row starts with three numbers; expected the start, the end and a text. For other "
                   "columns, add headings such as “channel”, “start” and “end”."));
}

std::optional<int> parseChannelCell(const CsvRow& row, qsizetype column)
{
    if (column < 0 || row.getCell(column).isEmpty())
        return std::nullopt;
    return parseFaultLabel(row.getCell(column)).channel;
}

Fault parseLabelRow(const CsvRow& row, const FaultColumns& columns)
{
    const QString startText = row.getCell(columns.start);
    const QString endText = row.getCell(columns.end >= 0 ? columns.end : columns.duration);
    const double start = parseLabelTime(startText).value_or(qQNaN());
    const double end = parseLabelTime(endText).value_or(qQNaN()) + (columns.end >= 0 ? 0 : start);
    if (std::isnan(end - start) || start < 0 || end <= start)
        throw Error(Tr::tr("The start is “%1” and the end is “%2”; expected a start of at least 0 "
                           "and a later end, in seconds.")
                        .arg(startText, endText));
    QStringList texts;
    for (const qsizetype column : columns.text)
        texts.append(row.getCell(column));
    const QString surplus = row.cells.mid(columns.headingCount).join(' ').trimmed();
    if (!surplus.isEmpty() && (!columns.hasOnlyTrailingText || columns.channel == columns.headingCount - 1))
        throw Error(Tr::tr("The row has %1 cells, but there are %2 headings.")
                        .arg(row.cells.size())
                        .arg(columns.headingCount));
    texts.append(surplus);
    Fault fault = parseFaultLabel(texts.join(' ').simplified(), parseChannelCell(row, columns.channel));
    fault.start = std::max(0.0, row.parseNumber(columns.fileOffset).value_or(start));
    fault.end = end + (fault.start - start);
    return fault;
}

} // namespace

Faults loadFaultLabels(const QString& path)
{
    static const QRegularExpression sidecarPattern(R"(\.(wav|flac)\.labels\.txt$)",
                                                   QRegularExpression::CaseInsensitiveOption);
    const QString text = readTextFile(path);
    const std::vector<CsvRow> rows = splitNumericTable(text);
    auto first = std::ranges::find_if(rows, isLabelRow);
    const CsvRow* header = findHeader({rows.begin(), first});
    if (first == rows.end()) // report the text that stands where labels are expected
        first = header == nullptr ? rows.begin() : rows.begin() + (header - rows.data()) + 1;

    Faults faults;
    QSet<QStringList> selections;
    const CsvRow* currentRow = header;
    try {
        const FaultColumns columns = header == nullptr ? FaultColumns() : parseHeader(*header);
        if (!columns.hasOnlyTrailingText && isSpaceSeparated(text))
            throw Error(Tr::tr("Spaces do not delimit these columns. Separate them with tabs or commas."));
        for (const CsvRow& row : std::span(first, rows.end())) {
            currentRow = &row;
            if (row.getCell(0) == '\\') // Audacity's line of a label's frequencies
                continue;
            if (header == nullptr)
                requireAudacityOrder(row);
            if (row.getCell(columns.file) != first->getCell(columns.file))
                throw Error(
                    Tr::tr("The table lists both “%1” and “%2”; expected the faults of one recording.")
                        .arg(first->getCell(columns.file), row.getCell(columns.file)));
            const QStringList selection{row.getCell(columns.selection), row.getCell(columns.channel),
                                        row.getCell(columns.start), row.getCell(columns.end)};
            if (columns.selection < 0 || !selections.contains(selection))
                faults.push_back(parseLabelRow(row, columns));
            selections.insert(selection);
        }
    } catch (const Error& error) {
        throw currentRow->createError(path, getExceptionMessage(error));
    }
    if (path.contains(sidecarPattern)) {
        for (Fault& fault : faults)
            fault.isSimulated = false;
    }
    return faults;
}

} // namespace micmend
