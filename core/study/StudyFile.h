#pragma once

#include "core/study/Study.h"

#include <functional>

namespace micmend {

inline constexpr auto studySuffix = ".mmstudy";

/// Writes `result` to `path` as JSON Lines: the header, then one line per clip.
void saveStudy(const StudyResult& result, const QString& path);

/// Throws `Error` unless the file at `path` contains every clip of its shard.
StudyResult loadStudy(const QString& path);

/// Merges the shard files at `paths` into the result of an unsharded run. Throws `Error` if a shard is
/// missing, duplicated or from another study.
StudyResult mergeStudies(const QStringList& paths);

/// Throws `Error` if `journalPath` holds results of another study or shard than `header`, which
/// runStudyWithJournal() would discard.
void requireResumableJournal(const QString& journalPath, const StudyHeader& header);

/// Runs `study` and appends each clip result to the file `journalPath`. Resumes if that file holds partial
/// results of the same study. The caller removes the journal after saving the result.
StudyResult
runStudyWithJournal(const Study& study, const QString& journalPath,
                    const std::function<void(const StudyResult& partialResult, double fraction)>& onProgress);

} // namespace micmend
