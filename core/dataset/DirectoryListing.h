#pragma once

#include <QDir>

namespace micmend {

/// The audio and table files (.txt, .csv, .tsv) under a directory, recursively. Paths are relative to `root`,
/// in natural order.
struct DirectoryListing {
    QDir root;
    QStringList audioFiles;
    QStringList tableFiles;
    QStringList brokenLinks; ///< symbolic links to a missing audio file or directory
    QStringList notices;     ///< translated; they name what may be audio but is not listed

    explicit DirectoryListing(const QString& directory);
};

/// Sorts `paths` in natural order ("take2" before "take10"), independently of the locale.
void sortPathsNaturally(QStringList& paths);

bool isAudioName(QStringView name);

/// Returns the part of `path` after the last slash.
QStringView extractFileName(QStringView path);

} // namespace micmend
