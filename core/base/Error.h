#pragma once

#include "core/base/Tr.h"

#include <QString>

#include <stdexcept>

namespace micmend {

/// An exception whose translated message names the cause and can be shown to the user.
class Error : public std::runtime_error {
public:
    explicit Error(const QString& message) : std::runtime_error(message.toStdString()) {}
};

inline QString getExceptionMessage(const std::exception& error)
{
    return QString::fromUtf8(error.what());
}

} // namespace micmend
