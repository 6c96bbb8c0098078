#pragma once

#include "core/base/Error.h"

#include <QStringList>

#include <optional>
#include <vector>

namespace micmend {

/// Accepts a decimal point or comma. Returns std::nullopt unless `text` is a finite number.
std::optional<double> parseDecimal(QString text);

/// Returns the letters and digits of `heading` in lowercase: "Begin Time (s)" becomes "begintimes".
QString normalizeHeading(QString heading);

struct CsvRow {
    int lineNumber = 0; ///< 1-based
    QStringList cells;

    /// Returns an empty string if `column` is out of range.
    [[nodiscard]] QString getCell(qsizetype column) const { return cells.value(column); }

    [[nodiscard]] qsizetype countFilledCells() const { return cells.size() - cells.count(QString()); }

    [[nodiscard]] std::optional<double> parseNumber(qsizetype column) const
    {
        return parseDecimal(getCell(column));
    }

    /// Returns the columns whose normalizeHeading() matches the regular expression `pattern` entirely.
    [[nodiscard]] QList<qsizetype> findHeadings(const QString& pattern) const;

    /// Returns an error whose message gives `path`, the line number and `cause`.
    [[nodiscard]] Error createError(const QString& path, const QString& cause) const;
};

/// Returns the text with "\n" as its line ends. Throws `Error` unless it is UTF-8, or Unicode with a
/// byte-order mark.
QString readTextFile(const QString& path);

/// Reads a file whose separator is a tab, semicolon, vertical bar or comma. Cells are unquoted and trimmed;
/// empty rows are omitted.
std::vector<CsvRow> readCsv(const QString& path);

/// Splits each line of `text` at white space, without quoting. Headings such as "x (mm)" and "start time"
/// stay whole.
std::vector<CsvRow> splitRowsAtSpaces(const QString& text);

/// Returns true if the last row of `text` has none of the separators of readCsv().
bool isSpaceSeparated(const QString& text);

/// Splits `text` as readCsv() does, or at spaces if isSpaceSeparated().
std::vector<CsvRow> splitNumericTable(const QString& text);

} // namespace micmend
