#pragma once

#include "core/base/EnumNames.h"

namespace micmend {

enum class Layout {
    Array,      ///< microphones centimetres apart, on one clock
    Distributed ///< one microphone from each of several nodes, metres apart
};

template <>
inline constexpr std::array enumNames<Layout>{"array", "distributed"};

} // namespace micmend
