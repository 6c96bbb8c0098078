#pragma once

#include <QString>

#include <optional>

namespace micmend {

/// The parts of a name such as "day/T003_Tr2.WAV".
struct TrackFileName {
    QString takeName;   ///< "day/T003"; ends in a slash or is empty if the file's name is only a designator
    QString designator; ///< "Tr2"

    /// "ch", "mic" and so on, in lower case. Empty for a field recorder's names, whose files may be stereo.
    QString scheme;
    int number = 0; ///< 0 for a recorder's main pair
};

/// Returns std::nullopt unless `path` ends in a track designator. A bare number is none: it counts takes.
std::optional<TrackFileName> parseTrackFileName(const QString& path);

} // namespace micmend
