#include "core/export/CsvWriter.h"

#include "core/base/Files.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace micmend {
namespace {

QString escapeCsvField(QString text)
{
    static const QRegularExpression formulaPattern(R"(\A\s*[=+@-])");
    static const QRegularExpression specialCharacterPattern(R"([",;\t\r\n])");
    bool isNumber = false;
    if (text.toDouble(&isNumber); !isNumber && text.contains(formulaPattern))
        text.prepend('\'');
    return text.contains(specialCharacterPattern) ? '"' + text.replace('"', "\"\"") + '"' : text;
}

} // namespace

QString formatCsvNumber(double value)
{
    return std::isfinite(value) ? QString::number(value, 'g', 7) : QString();
}

QByteArray formatCsvRow(QStringList fields)
{
    std::ranges::transform(fields, fields.begin(), escapeCsvField);
    return fields.join(',').toUtf8() + "\r\n";
}

QByteArray formatCsv(const std::vector<QStringList>& rows)
{
    QByteArray text = QString(QChar::ByteOrderMark).toUtf8();
    for (const QStringList& row : rows)
        text += formatCsvRow(row);
    return text;
}

void saveCsv(const std::vector<QStringList>& rows, const QString& path)
{
    saveFileAtomically(path, formatCsv(rows));
}

} // namespace micmend
