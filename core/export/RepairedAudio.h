#pragma once

#include "core/recovery/BlockRecoverer.h"
#include "core/repair/RepairedRecording.h"

namespace micmend {

struct RepairOutput {
    QString path; ///< a WAV or FLAC file, or one with the suffix of the only input

    /// The recording's files. They are never overwritten, and the ranges in their label files stay listed.
    QStringList inputPaths = {};

    /// Whether the WAV file that takes the place of another format may replace an existing one.
    bool canOverwrite = false;

    /// Other files that are never overwritten.
    QStringList protectedPaths = {};

    /// The format of input files without a header.
    std::optional<RawPcmFormat> rawFormat = std::nullopt;
};

struct SavedAudio {
    QString path;
    QStringList notices; ///< translated
};

/// Throws `Error` unless the file type of `output.path` can store `recording` losslessly.
void requireRepairOutputFormat(const Recording& recording, const RepairOutput& output);

/// Writes `repaired` atomically, and Audacity labels of every modified range to getLabelsPath(). The sample
/// rate, sample format, channel order and all unmodified samples are preserved exactly. If a repaired sample
/// exceeds the full scale of an integer format, it writes a floating-point WAV file, with the suffix .wav.
/// A recording that is one whole file is saved as saveRepairedFile() does.
SavedAudio saveRepairedRecording(const RepairedRecording& repaired, const RepairOutput& output,
                                 const ProgressCallback& progress = ignoreProgress);

/// Saves one file of a take: the channels of `repaired` that were read from `sourcePath`, the first of which
/// is `firstChannel`. If `output.path` has the suffix of `sourcePath`, the container, the sample format and
/// all metadata are preserved, and a file with no modified sample is copied byte for byte. A lossy source and
/// a repair that exceeds full scale become floating-point WAV files, with a notice. The labels list these
/// channels only, numbered as in `repaired`.
SavedAudio saveRepairedFile(const RepairedRecording& repaired, const QString& sourcePath, int firstChannel,
                            const RepairOutput& output, const ProgressCallback& progress = ignoreProgress);

/// Repairs `source` and saves it as saveRepairedRecording() does. A fault without a kind is reconstructed.
/// The estimate of `settings` at `iteration` is the LevelSource.
void saveRepairedAudio(const AnnotatedRecording& source, const RecoverySettings& settings, int iteration,
                       const QString& path, const ProgressCallback& progress = ignoreProgress);

/// Returns Audacity labels of the modified ranges of `channels`, and of those that earlier repairs listed for
/// `inputPaths`.
QByteArray formatRepairLabels(const RepairedRecording& repaired, IndexRange channels,
                              const QStringList& inputPaths);

QString getLabelsPath(const QString& audioPath);

} // namespace micmend
