#pragma once

#include "core/base/IndexRange.h"

#include <QStringList>

#include <optional>

namespace micmend {

/// What a recorder wrote into a file's bext and iXML chunks. Text that the file lacks is empty.
struct AudioMetadata {
    QStringList trackNames; ///< by channel of the file; may be shorter than the channel count
    QString familyUid;      ///< equal in all files of one take
    QString fileSetIndex;   ///< orders the files of one take, as in "1" or "A"
    QString scene;
    QString take;
    std::optional<Index> timeReference; ///< of the first sample, in samples since midnight
    double timecodeRate = 0;            ///< frames per second, such as 24000 / 1001; 0 if unknown
    bool isDropFrame = false;

    bool operator==(const AudioMetadata&) const = default;
};

/// Reads no samples. Malformed metadata is ignored. Throws `Error` if `path` is unreadable.
AudioMetadata readAudioMetadata(const QString& path);

/// Returns the timecode of `sampleIndex` as HH:MM:SS:FF (HH:MM:SS;FF for drop-frame), or as HH:MM:SS.mmm if
/// the timecode rate is unknown. Returns an empty string if there is no time reference.
QString formatTimecode(const AudioMetadata& metadata, int sampleRate, Index sampleIndex = 0);

} // namespace micmend
