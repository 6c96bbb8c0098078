#pragma once

#include "core/base/Error.h"

#include <QStringList>

#include <array>
#include <utility>
#include <vector>

namespace micmend {

/// Specialize with the strings that files and command lines use for `Enum`, in enumerator order.
/// Alternatively, specialize getEnumName() and getEnumValues().
template <typename Enum>
inline constexpr auto enumNames = nullptr;

template <typename Enum>
QString getEnumName(Enum value)
{
    return QString::fromLatin1(enumNames<Enum>.at(std::to_underlying(value)));
}

template <typename Enum>
std::vector<Enum> getEnumValues()
{
    std::vector<Enum> values;
    values.reserve(enumNames<Enum>.size());
    for (std::size_t index = 0; index < enumNames<Enum>.size(); ++index)
        values.push_back(static_cast<Enum>(index));
    return values;
}

template <typename Enum>
QStringList getEnumNames()
{
    QStringList names;
    for (const Enum value : getEnumValues<Enum>())
        names.append(getEnumName(value));
    return names;
}

template <typename Enum>
Enum parseEnum(const QString& name)
{
    const QStringList names = getEnumNames<Enum>();
    if (!names.contains(name))
        throw Error(Tr::tr("“%1” is not one of: %2.").arg(name, names.join(", ")));
    return getEnumValues<Enum>()[names.indexOf(name)];
}

} // namespace micmend
