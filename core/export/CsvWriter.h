#pragma once

#include <QStringList>

#include <vector>

namespace micmend {

/// Returns `value` with 7 significant digits, or an empty string if it is not finite.
QString formatCsvNumber(double value);

/// Returns one line as UTF-8. A field that a spreadsheet would evaluate as a formula is prefixed with an
/// apostrophe.
QByteArray formatCsvRow(QStringList fields);

/// Returns `rows` with a byte order mark, which spreadsheets need to display “dB²”.
QByteArray formatCsv(const std::vector<QStringList>& rows);

void saveCsv(const std::vector<QStringList>& rows, const QString& path);

} // namespace micmend
