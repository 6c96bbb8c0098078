#include "core/takes/TakeExport.h"

#include "core/audio/AudioFileReader.h"
#include "core/base/Files.h"
#include "core/export/RepairedAudio.h"
#include "core/faults/AudacityLabels.h"
#include "core/faults/RavenTable.h"

#include <QDir>

namespace micmend {
namespace {

/// The labels of a whole take are named after its first file, which no other take has.
QString getTakeLabelsPath(const Take& take, const QString& outputDirectory, const QString& suffix)
{
    return QDir(outputDirectory).filePath(take.files.first() + suffix);
}

void prepareTakeOutputs(const Take& take, const QStringList& paths, const TakeOutput& output)
{
    requireTakeOutputs(take, paths, output);
    for (const QString& path : paths)
        createDirectory(QFileInfo(path).path());
}

/// `labels` is the result of formatRepairLabels(), so that both programs show the same ranges.
QByteArray convertLabelsToRavenTable(const QString& labels, const AudioFormat& format)
{
    Faults spans; // Fault::algorithm holds the description
    for (const QString& line : labels.split('\n', Qt::SkipEmptyParts)) {
        const QString text = line.section('\t', 2); // "channel N" and a description
        spans.push_back({.channel = text.section(' ', 1, 1).toInt() - 1,
                         .start = line.section('\t', 0, 0).toDouble(),
                         .end = line.section('\t', 1, 1).toDouble(),
                         .algorithm = text.section(' ', 2)});
    }
    return formatRavenTable(spans, format, &Fault::algorithm);
}

} // namespace

void requireTakeOutputs(const Take& take, const QStringList& paths, const TakeOutput& output)
{
    for (const QString& path : paths) {
        requireOutsideDirectory(path, take.directory);
        if (QFileInfo::exists(path))
            requireWritablePath(path, take.getPaths() + output.protectedPaths, output.canOverwrite);
    }
}

QStringList listRepairedTakePaths(const Take& take, const QString& outputDirectory)
{
    QStringList paths;
    for (const QString& file : take.files) {
        const QString path = QDir(outputDirectory).filePath(file);
        paths << path << getLabelsPath(path);
        if (!path.endsWith(".wav", Qt::CaseInsensitive))
            paths << path + ".wav" << getLabelsPath(path + ".wav");
    }
    return paths << getTakeLabelsPath(take, outputDirectory, ".selections.txt");
}

SavedTake saveRepairedTake(const Take& take, const RepairedRecording& repaired, const TakeOutput& output,
                           const ProgressCallback& progress)
{
    const QStringList outputPaths = listRepairedTakePaths(take, output.directory);
    prepareTakeOutputs(take, outputPaths, output);
    const QStringList sourcePaths = take.getPaths();
    SavedTake saved;
    int firstChannel = 0;
    for (qsizetype index = 0; index < sourcePaths.size(); ++index) {
        const RepairOutput fileOutput{QDir(output.directory).filePath(take.files[index]), sourcePaths,
                                      output.canOverwrite, output.protectedPaths};
        const auto reportFileProgress = [&](double fraction) {
            progress((static_cast<double>(index) + fraction) / static_cast<double>(sourcePaths.size()));
        };
        const SavedAudio file =
            saveRepairedFile(repaired, sourcePaths[index], firstChannel, fileOutput, reportFileProgress);
        saved.audioPaths.append(file.path);
        saved.labelPaths.append(getLabelsPath(file.path));
        saved.notices += file.notices;
        firstChannel += AudioFileReader(sourcePaths[index]).getFormat().channelCount;
    }
    const QString labels =
        QString::fromUtf8(formatRepairLabels(repaired, {0, repaired.channels()}, sourcePaths));
    saveFileAtomically(outputPaths.last(), convertLabelsToRavenTable(labels, repaired.getFormat()));
    saved.labelPaths.append(outputPaths.last());
    return saved;
}

QStringList listTakeFaultPaths(const Take& take, const QString& outputDirectory)
{
    return {getTakeLabelsPath(take, outputDirectory, ".faults.txt"),
            getTakeLabelsPath(take, outputDirectory, ".faults.selections.txt")};
}

QStringList saveTakeFaults(const Take& take, const Recording& recording, const Faults& faults,
                           const TakeOutput& output)
{
    const QStringList paths = listTakeFaultPaths(take, output.directory);
    prepareTakeOutputs(take, paths, output);
    saveAudacityLabels(faults, recording.getDurationSeconds(), paths.first());
    saveRavenTable(faults, recording.getFormat(), paths.last());
    return paths;
}

} // namespace micmend
