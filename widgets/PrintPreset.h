#pragma once

#include "core/base/EnumNames.h"

#include <array>

namespace micmend {

/// A page format for figures. All have a white background, and curves that differ in grayscale too.
enum class PrintPreset {
    OneColumn,  ///< 85 mm wide, with type of 7.5 pt
    TwoColumns, ///< 175 mm wide, with type of 7.5 pt
    Slides      ///< 16:9 and 339 mm wide, with type of 15 pt
};

template <>
inline constexpr std::array enumNames<PrintPreset>{"column", "two-columns", "slides"};

} // namespace micmend
