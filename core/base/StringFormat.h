#pragma once

#include "core/base/Tr.h"

#include <QRegularExpression>

#include <cmath>

namespace micmend {

/// Formats `value` with `decimalCount` decimals, independently of the locale. NaN becomes a dash.
inline QString formatDecimal(double value, int decimalCount)
{
    return std::isnan(value) ? QStringLiteral("–") : QString::number(value, 'f', decimalCount);
}

/// Joins `arguments` into a POSIX shell command, quoting those that contain special characters.
inline QString formatShellCommand(QStringList arguments)
{
    static const QRegularExpression safePattern(R"(\A[A-Za-z0-9_./:@,=+-]+\z)");
    for (QString& argument : arguments) {
        if (!safePattern.match(argument).hasMatch())
            argument = '\'' + argument.replace('\'', R"('\'')") + '\'';
    }
    return arguments.join(' ');
}

/// Joins the first five `names` with commas, and appends an ellipsis if there are more.
inline QString formatTruncatedList(const QStringList& names)
{
    constexpr qsizetype maxItemCount = 5;
    return names.mid(0, maxItemCount).join(", ") + (names.size() > maxItemCount ? ", …" : "");
}

inline QString formatDuration(double seconds)
{
    if (seconds < 90)
        return Tr::tr("%1 s").arg(std::ceil(seconds));
    return seconds < 5400 ? Tr::tr("%1 min").arg(std::round(seconds / 60))
                          : Tr::tr("%1 h").arg(seconds / 3600, 0, 'f', 1);
}

} // namespace micmend
