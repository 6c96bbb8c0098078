#pragma once

#include "core/audio/AudioMetadata.h"
#include "core/audio/Recording.h"

namespace micmend {

/// The file or files of one recording in a directory.
struct Take {
    QString directory; ///< absolute
    QStringList files; ///< relative to `directory`, in channel order; never empty

    /// Returns the absolute paths of `files`.
    [[nodiscard]] QStringList getPaths() const;

    /// Returns a name for display: the one file, or what the files have in common, such as "T003/T003".
    [[nodiscard]] QString getName() const;

    bool operator==(const Take&) const = default;
};

/// Returns the take of one file, or of several in channel order, in the nearest directory that holds all.
Take createTake(const QStringList& paths);

/// Returns all channels of the files of `take`. Throws `Error` if a file is unreadable.
RecordingPtr openTake(const Take& take);

/// Returns the first file's metadata with one track name per channel of the take: the recorder's, else the
/// file's track designator, else empty. Throws `Error` if a file is unreadable.
AudioMetadata readTakeMetadata(const Take& take);

} // namespace micmend
