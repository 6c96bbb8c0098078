#pragma once

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStringList>

#include <array>
#include <charconv>
#include <cmath>
#include <optional>

namespace micmend {

template <typename List>
QJsonArray toJsonArray(const List& list)
{
    QJsonArray array;
    for (const auto& item : list)
        array.append(item);
    return array;
}

inline QJsonValue toJsonOrNull(std::optional<double> value)
{
    return value ? QJsonValue(*value) : QJsonValue();
}

/// Returns null for NaN and infinity, which JSON cannot represent.
inline QJsonValue toJsonNumber(double value)
{
    return std::isfinite(value) ? QJsonValue(value) : QJsonValue();
}

/// Uses the shortest decimal representation that round-trips to the same float.
inline QJsonValue toJsonNumber(float value)
{
    std::array<char, 32> digits{};
    const char* end = std::to_chars(digits.data(), digits.data() + digits.size(), value).ptr;
    return toJsonNumber(QByteArrayView(digits.data(), end).toDouble());
}

inline QStringList readJsonStringList(const QJsonValue& array)
{
    return array.toVariant().toStringList();
}

/// Returns `json`, an object or an array, as compact text.
template <typename Json>
QString serializeJson(const Json& json)
{
    return QString::fromUtf8(QJsonDocument(json).toJson(QJsonDocument::Compact));
}

/// Returns the object or array in `text`, or an empty object if `text` is neither.
inline QJsonValue parseJson(const QByteArray& text)
{
    const QJsonDocument document = QJsonDocument::fromJson(text);
    return document.isArray() ? QJsonValue(document.array()) : QJsonValue(document.object());
}

} // namespace micmend
