#include "core/dataset/TimestampParser.h"

#include <QRegularExpression>

#include <algorithm>

namespace micmend {
namespace {

QDate parseDate(const QString& text, DateOrder order)
{
    QStringList formats{"yyyy-M-d", "yyyy/M/d", "yyyy.M.d", "d.M.yyyy", "d-MMM-yyyy", "d MMM yyyy"};
    if (order == DateOrder::DayFirst)
        formats << "d/M/yyyy" << "d-M-yyyy";
    else if (order == DateOrder::MonthFirst)
        formats << "M/d/yyyy" << "M-d-yyyy";
    for (const QString& format : formats) {
        if (const QDate date = QDate::fromString(text, format); date.isValid())
            return date;
    }
    return {};
}

} // namespace

DateOrder detectDateOrder(const QStringList& texts)
{
    const auto requiresOrder = [&](DateOrder order, DateOrder other) {
        return std::ranges::any_of(texts, [&](const QString& text) {
            return !parseTimestamp(text, other) && parseTimestamp(text, order);
        });
    };
    const bool isDayFirst = requiresOrder(DateOrder::DayFirst, DateOrder::MonthFirst);
    if (isDayFirst == requiresOrder(DateOrder::MonthFirst, DateOrder::DayFirst))
        return DateOrder::Unknown;
    return isDayFirst ? DateOrder::DayFirst : DateOrder::MonthFirst;
}

std::optional<Timestamp> parseTimestamp(const QString& text, DateOrder order)
{
    static const QRegularExpression pattern(
        R"(^(.{8,11}?),?[\sT]+(\d\d?):(\d\d):([0-5]\d(?:[.,]\d+)?)\s*([ap]m)?$)",
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption);
    const QRegularExpressionMatch match = pattern.match(text);
    if (!match.hasMatch())
        return std::nullopt;
    int hour = match.captured(2).toInt();
    if (match.hasCaptured(5))
        hour = hour % 12 + (match.captured(5).startsWith('p', Qt::CaseInsensitive) ? 12 : 0);
    const QDate date = parseDate(match.captured(1), order);
    const QTime minute(hour, match.captured(3).toInt());
    if (!date.isValid() || !minute.isValid())
        return std::nullopt;
    return toTimestamp(QDateTime(date, minute, Qt::UTC)) + match.captured(4).replace(',', '.').toDouble();
}

} // namespace micmend
