#pragma once

#include "core/dataset/TimestampParser.h"

namespace micmend {

/// One labeled time interval, which forms one session.
struct SinsInterval {
    QString label; ///< in DCASE's spelling
    Timestamp start = 0;
    Timestamp end = 0;
};

/// Reads one room's annotation file, with the columns `Class;Start time;Stop time` in any order. The result
/// is sorted by start time and excludes rows labeled `dont use`.
std::vector<SinsInterval> readSinsLabels(const QString& path);

} // namespace micmend
