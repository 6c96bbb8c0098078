#pragma once

#include "core/base/IndexRange.h"

#include <QString>

namespace micmend {

/// Maps values to colors. The range is independent of the data, so that iterations are comparable.
struct ColorScale {
    enum class Kind {
        Levels,
        Signed, ///< diverging, centered on zero
        Excess, ///< from the background color at zero to red
        Steps   ///< iteration indices, with higher resolution at low values
    };

    Kind kind = Kind::Levels;
    ValueRange range{-70, -10};
    QString title; ///< includes the unit
    QString unit = "dB";
    double contrast = 1; ///< for Levels: a fraction x of `range` gets the color at x to this power

    bool operator==(const ColorScale&) const = default;
};

} // namespace micmend
