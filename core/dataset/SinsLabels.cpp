#include "core/dataset/SinsLabels.h"

#include "core/base/CsvReader.h"
#include "core/base/Error.h"

#include <QMap>
#include <QRegularExpression>

#include <algorithm>
#include <optional>
#include <span>

namespace micmend {
namespace {

struct LabelColumns {
    qsizetype label = 0;
    qsizetype start = 1;
    qsizetype stop = 2;
};

QList<qsizetype> findTimeColumns(const CsvRow& row)
{
    static const QRegularExpression clockTime(R"(\d:\d)");
    QList<qsizetype> columns;
    for (qsizetype column = 0; column < row.cells.size(); ++column) {
        if (row.cells[column].contains(clockTime))
            columns.append(column);
    }
    return columns;
}

bool hasTwoTimes(const CsvRow& row)
{
    return findTimeColumns(row).size() >= 2;
}

/// The class is the column with such a heading in `header`, which may be null. Otherwise it is the only cell
/// of `first` that is neither a time nor a number, such as a row's index.
qsizetype findClassColumn(const CsvRow& first, const CsvRow* header, const QString& path)
{
    const QList<qsizetype> times = findTimeColumns(first);
    QList<qsizetype> columns;
    QStringList examples;
    for (qsizetype column = 0; column < first.cells.size(); ++column) {
        if (!times.contains(column) && !first.parseNumber(column) && !first.cells[column].isEmpty()) {
            columns.append(column);
            examples.append(first.cells[column]);
        }
    }
    if (columns.size() <= 1)
        return columns.value(0, -1);
    if (header != nullptr) {
        if (const auto named = header->findHeadings("(class|label|activity|scene|klasse)(name|label)?");
            named.size() == 1)
            return named.first();
    }
    throw first.createError(path,
                            Tr::tr("The class could be any of: %1. Give its column the heading “class”.")
                                .arg(examples.join(", ")));
}

LabelColumns detectLabelColumns(const CsvRow& first, qsizetype classColumn, DateOrder order)
{
    const QList<qsizetype> times = findTimeColumns(first);
    LabelColumns columns{classColumn, times[0], times[1]};
    const auto parseTime = [&](qsizetype column) {
        return parseTimestamp(first.getCell(column), order).value_or(qQNaN());
    };
    if (parseTime(columns.start) > parseTime(columns.stop))
        std::swap(columns.start, columns.stop);
    return columns;
}

/// Returns `rows` from the first row with two timestamps. Directly preceding rows with the same number of
/// non-empty cells and one timestamp are malformed data rather than headers, and are included.
std::span<const CsvRow> skipHeaderRows(std::span<const CsvRow> rows)
{
    const auto firstComplete = std::ranges::find_if(rows, hasTwoTimes);
    auto first = firstComplete;
    while (firstComplete != rows.end() && first != rows.begin() &&
           first[-1].countFilledCells() == firstComplete->countFilledCells() &&
           !findTimeColumns(first[-1]).isEmpty())
        --first;
    return {first, rows.end()};
}

std::vector<SinsInterval> parseIntervals(const std::vector<CsvRow>& allRows, const QString& path)
{
    const std::span rows = skipHeaderRows(allRows);
    if (rows.empty())
        throw Error(Tr::tr("%1 has no rows of class, start time and stop time.").arg(path));
    QStringList cells;
    for (const CsvRow& row : rows)
        cells += row.cells;
    const DateOrder order = detectDateOrder(cells);
    const CsvRow& first = *std::ranges::find_if(rows, hasTwoTimes);
    const CsvRow* header = rows.size() < allRows.size() ? rows.data() - 1 : nullptr;
    const LabelColumns columns = detectLabelColumns(first, findClassColumn(first, header, path), order);
    std::vector<SinsInterval> intervals;
    for (const CsvRow& row : rows) {
        const auto makeError = [&](const QString& cause) { return row.createError(path, cause); };
        const auto parseTime = [&](qsizetype column) {
            if (const std::optional<Timestamp> time = parseTimestamp(row.getCell(column), order))
                return *time;
            throw makeError(
                (parseTimestamp(row.getCell(column), DateOrder::DayFirst)
                     ? Tr::tr("In “%1” either the day or the month could come first. Put the year first.")
                     : Tr::tr("“%1” is not a time like 2017-01-30 08:29:11.848."))
                    .arg(row.getCell(column)));
        };
        intervals.push_back({row.getCell(columns.label), parseTime(columns.start), parseTime(columns.stop)});
        if (intervals.back().label.isEmpty() || intervals.back().end < intervals.back().start)
            throw makeError(Tr::tr("A row needs a class, a start time and a later stop time."));
    }
    return intervals;
}

QString toDcaseLabel(const QString& label)
{
    static const QMap<QString, QString> renamed{
        {"vacuumcleaner", "vacuum_cleaner"}, {"calling", "social_activity"}, {"visit", "social_activity"}};
    const QString normalized =
        label.normalized(QString::NormalizationForm_C).toLower().simplified().replace(' ', '_');
    return renamed.value(normalized, normalized);
}

} // namespace

std::vector<SinsInterval> readSinsLabels(const QString& path)
{
    std::vector<SinsInterval> intervals = parseIntervals(readCsv(path), path);
    for (SinsInterval& interval : intervals)
        interval.label = toDcaseLabel(interval.label);

    std::ranges::stable_sort(intervals, {}, &SinsInterval::start);
    // Intervals in the published files occasionally overlap by seconds. The overlap is removed from both. In
    // a file that mixes rooms, the overlaps are a large part of the labeled time.
    double labeledSeconds = 0;
    for (const SinsInterval& interval : intervals)
        labeledSeconds += interval.end - interval.start;
    const double maxOverlapSeconds = std::max(60.0, labeledSeconds / 100);
    double overlapSeconds = 0;
    for (auto later = intervals.begin() + 1; later != intervals.end(); ++later) {
        Timestamp& earlierEnd = later[-1].end;
        overlapSeconds += std::max(0.0, earlierEnd - later->start);
        if (overlapSeconds > maxOverlapSeconds) {
            throw Error(Tr::tr("The labels in %1 overlap at %2. Use one room's file, such as "
                               "annotation/living_labels.csv.")
                            .arg(path, formatTimestamp(later->start)));
        }
        if (earlierEnd > later->start)
            std::swap(earlierEnd, later->start);
    }
    std::erase_if(intervals, [](const SinsInterval& interval) { return interval.label == "dont_use"; });
    if (intervals.empty())
        throw Error(Tr::tr("Every row of %1 is marked “dont use”.").arg(path));
    return intervals;
}

} // namespace micmend
