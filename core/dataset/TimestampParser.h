#pragma once

#include "core/dataset/SinsStream.h"

#include <QDateTime>

#include <cmath>
#include <optional>

namespace micmend {

inline Timestamp toTimestamp(const QDateTime& time)
{
    return static_cast<double>(time.toMSecsSinceEpoch()) / 1000;
}

inline QDateTime toDateTime(Timestamp time)
{
    return QDateTime::fromMSecsSinceEpoch(std::llround(time * 1000), Qt::UTC);
}

inline QString formatTimestamp(Timestamp time)
{
    return toDateTime(time).toString(Qt::ISODate).replace('T', ' ').chopped(1);
}

/// Field order of ambiguous dates such as 1/2/2017.
enum class DateOrder { Unknown, DayFirst, MonthFirst };

/// Returns the order that some of `texts` require; Unknown if none requires an order, or if they conflict.
DateOrder detectDateOrder(const QStringList& texts);

/// Parses a date with a four-digit year and a time with seconds, in the formats of MATLAB and spreadsheets.
/// Returns nullopt if `text` is invalid, or is ambiguous and `order` is Unknown.
std::optional<Timestamp> parseTimestamp(const QString& text, DateOrder order);

} // namespace micmend
