#pragma once

#include "core/repair/RepairedRecording.h"
#include "core/takes/Take.h"

namespace micmend {

struct TakeOutput {
    QString directory; ///< mirrors Take::directory, and must lie outside it; created if necessary
    bool canOverwrite = false;

    /// Other files that are never overwritten.
    QStringList protectedPaths = {};
};

struct SavedTake {
    QStringList audioPaths; ///< one per file of the take
    QStringList labelPaths;
    QStringList notices; ///< translated
};

/// Throws `Error` if one of `paths` lies in the directory of `take`, is an input, or exists and may not be
/// overwritten.
void requireTakeOutputs(const Take& take, const QStringList& paths, const TakeOutput& output);

/// Returns the paths that saveRepairedTake() may write, with those of a conversion to WAV.
QStringList listRepairedTakePaths(const Take& take, const QString& outputDirectory);

/// Saves each file of `take` in its own form and with its metadata, with its channels from `repaired`. Labels
/// of the modified ranges go beside each file for Audacity, and beside the first for Raven. Calls
/// requireTakeOutputs() first.
SavedTake saveRepairedTake(const Take& take, const RepairedRecording& repaired, const TakeOutput& output,
                           const ProgressCallback& progress = ignoreProgress);

/// Returns the paths that saveTakeFaults() writes: Audacity's labels, then Raven's selection table.
QStringList listTakeFaultPaths(const Take& take, const QString& outputDirectory);

/// Saves `faults` of `recording`, which is `take`, as labels. Returns their paths. Calls
/// requireTakeOutputs() first.
QStringList saveTakeFaults(const Take& take, const Recording& recording, const Faults& faults,
                           const TakeOutput& output);

} // namespace micmend
