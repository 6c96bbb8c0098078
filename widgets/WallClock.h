#pragma once

#include "core/base/IndexRange.h"

#include <QDateTime>
#include <QList>

namespace micmend {

/// Converts between positions in a recording, in seconds, and wall-clock time.
struct WallClock {
    QDateTime start; ///< invalid if unknown
    double rate = 1; ///< wall-clock seconds per second of the recording

    [[nodiscard]] QDateTime toTime(double seconds) const;
    [[nodiscard]] double toSeconds(const QDateTime& time) const;

    /// Returns the smallest round step, such as 0.2 s or 30 s, of at least `minStep` seconds.
    static double selectTickStep(double minStep);

    /// Returns the positions within `seconds` whose wall-clock time is a multiple of `step` seconds.
    [[nodiscard]] QList<double> createTicks(ValueRange seconds, double step) const;

    /// Formats the time at `seconds` with the precision that `step` requires.
    [[nodiscard]] QString formatTick(double seconds, double step) const;

    bool operator==(const WallClock&) const = default;
};

} // namespace micmend
