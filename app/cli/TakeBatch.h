#pragma once

#include "app/cli/Commands.h"
#include "core/takes/ResumeRecord.h"
#include "core/takes/TakeExport.h"

namespace micmend::cli {

/// What a command does with each take of a directory.
struct TakeCommand {
    QString name;

    /// Translated; takes the number of failed files and of all files.
    QString failureMessage;

    QStringList (*listOutputPaths)(const Take& take, const QString& outputDirectory);

    /// Completes `result`, which has the take and its recording, and saves to `output` unless its directory
    /// is empty. Returns the outcome without its section.
    TakeOutcome (*processTake)(const Options& options, const TakeOutput& output, TakeResult& result);

    void (*printOutcome)(const QString& takeName, const QJsonObject& json);
};

/// Runs `command` on the takes of --shard in the input directory, except those that an earlier run finished.
/// Reports each failure, and throws `Error` at the end if there was one.
void runTakeBatch(const Options& options, const TakeCommand& command);

/// For an input that is not a directory: throws `Error` if --shard is given, or --report cannot be written.
void checkSingleTakeOptions(const Options& options);

/// Saves `result` as --report, if that is given.
void saveSingleTakeReport(const Options& options, const TakeResult& result);

} // namespace micmend::cli
