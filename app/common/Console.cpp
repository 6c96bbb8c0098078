#include "app/common/Console.h"

#include "core/base/Error.h"
#include "core/base/Json.h"
#include "core/base/StringFormat.h"
#include "core/base/Tr.h"

#include <algorithm>
#include <cmath>
#include <iostream>

namespace micmend {
namespace {

/// Flushes standard output. Returns the cause of its first failure, or an empty string.
QString flushStandardOutput()
{
    if (std::cout.flush())
        return {};
    static const QString cause = qt_error_string();
    return cause;
}

} // namespace

void printText(const QString& text)
{
    std::cout << text.toStdString();
    flushStandardOutput(); // a failure does not interrupt the work, whose files may still be saved
}

void printLine(const QString& text)
{
    printText(text + '\n');
}

void requireStandardOutputWritten()
{
    if (const QString cause = flushStandardOutput(); !std::cout)
        throw Error(Tr::tr("Cannot write to standard output: %1.").arg(cause));
}

void printJson(const QJsonObject& json)
{
    printLine(serializeJson(json));
}

void printTable(const std::vector<QStringList>& rows)
{
    QList<qsizetype> widths;
    for (const QStringList& row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (qsizetype column = 0; column < row.size(); ++column)
            widths[column] = std::max(widths[column], row[column].size());
    }
    for (QStringList row : rows) {
        for (qsizetype column = 0; column < row.size(); ++column)
            row[column] =
                column == 0 ? row[0].leftJustified(widths[0]) : row[column].rightJustified(widths[column]);
        printLine(row.join("  "));
    }
}

void printNote(const QString& text)
{
    std::cerr << text.toStdString() << '\n';
}

void printWarnings(const QStringList& warnings)
{
    for (const QString& warning : warnings)
        printNote(Tr::tr("Warning: %1").arg(warning));
}

void printError(const QString& text)
{
    printNote(Tr::tr("Error: %1").arg(text));
}

ProgressCallback makeConsoleProgress(const QString& task)
{
    return [task, timer = ProgressTimer(), nextReportSeconds = 2.0](double fraction) mutable {
        const double remainingSeconds = timer.estimateRemainingSeconds(fraction);
        if (timer.getElapsedSeconds() < nextReportSeconds || std::isnan(remainingSeconds))
            return;
        nextReportSeconds = timer.getElapsedSeconds() + std::clamp(timer.getElapsedSeconds() / 2, 3.0, 60.0);
        printNote(Tr::tr("%1: %2%, about %3 left")
                      .arg(task, formatDecimal(100 * fraction, 0), formatDuration(remainingSeconds)));
    };
}

} // namespace micmend
