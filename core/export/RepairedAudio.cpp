#include "core/export/RepairedAudio.h"

#include "core/audio/AudioCopy.h"
#include "core/base/Files.h"
#include "core/export/RepairSaver.h"
#include "core/faults/AudacityLabels.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <ranges>

namespace micmend {
namespace {

QString describeRepair(const RepairPlan& plan, const LevelSource* levelSource)
{
    if (plan.algorithm != reconstructionName)
        return QString("repaired (%1)").arg(plan.algorithm);
    if (levelSource != nullptr && (plan.needsLevelSource || levelSource->isAlwaysApplied))
        return QString("invented (%1, resynthesised)").arg(levelSource->name);
    return QString("invented (%1, %2)")
        .arg(plan.algorithm, plan.needsLevelSource ? "resynthesised" : "waveform predicted");
}

/// Returns the lines in which an earlier repair listed what it modified in `audioPath`.
QByteArrayList readRepairLabels(const QString& audioPath)
{
    static const QRegularExpression pattern(R"(^[\d.]+\t[\d.]+\tchannel \d+ (invented|repaired) \()");
    const QString path = getLabelsPath(audioPath);
    QByteArrayList lines = QFileInfo(path).size() > 0 ? readFile(path).split('\n') : QByteArrayList();
    lines.removeIf([](const QByteArray& line) { return !pattern.match(QString::fromUtf8(line)).hasMatch(); });
    return lines;
}

/// Returns the file that `recording` is the whole of, or null.
std::unique_ptr<AudioFileReader> openOnlySource(const Recording& recording, const RepairOutput& output)
{
    if (output.inputPaths.size() != 1)
        return nullptr;
    auto source = std::make_unique<AudioFileReader>(output.inputPaths.first(), output.rawFormat);
    const AudioFormat& format = source->getFormat();
    if (format.channelCount != recording.channels() || format.length != recording.getLength() ||
        format.sampleRate != recording.getSampleRate())
        return nullptr;
    return source;
}

} // namespace

QByteArray formatRepairLabels(const RepairedRecording& repaired, IndexRange channels,
                              const QStringList& inputPaths)
{
    QByteArrayList lines;
    for (const QString& path : inputPaths)
        lines.append(readRepairLabels(path));
    const double sampleRate = repaired.getSampleRate();
    for (const auto [index, plan] : std::views::enumerate(repaired.getPlans())) {
        if (!channels.containsIndex(plan.fault.channel))
            continue;
        Faults labels;
        for (const IndexRange range : repaired.findModifiedRanges(index))
            labels.push_back({.channel = plan.fault.channel,
                              .start = static_cast<double>(range.begin) / sampleRate,
                              .end = static_cast<double>(range.end) / sampleRate,
                              .note = labels.empty() ? plan.fault.note : QString()});
        const QString description = describeRepair(plan, repaired.getLevelSource().get());
        lines.append(formatAudacityLabels(labels, repaired.getDurationSeconds(), [&](const Fault&) {
                         return QString(description);
                     }).split('\n'));
    }
    lines.removeAll(QByteArray());
    std::ranges::stable_sort(
        lines, {}, [](const QByteArray& line) { return line.first(line.indexOf('\t')).toDouble(); });
    return lines.isEmpty() ? QByteArray() : lines.join('\n') + '\n';
}

void requireRepairOutputFormat(const Recording& recording, const RepairOutput& output)
{
    if (const auto source = openOnlySource(recording, output);
        !source || !hasSourceSuffix(*source, output.path))
        requireSupportedAudioFormat(output.path, recording.getFormat());
}

SavedAudio saveRepairedRecording(const RepairedRecording& repaired, const RepairOutput& output,
                                 const ProgressCallback& progress)
{
    requireWritablePath(output.path, output.inputPaths + output.protectedPaths, true);
    return saveRepairedChannels(repaired, {0, repaired.channels()}, openOnlySource(repaired, output).get(),
                                output, progress);
}

SavedAudio saveRepairedFile(const RepairedRecording& repaired, const QString& sourcePath, int firstChannel,
                            const RepairOutput& output, const ProgressCallback& progress)
{
    requireWritablePath(output.path, output.inputPaths + output.protectedPaths + QStringList{sourcePath},
                        true);
    const AudioFileReader source(sourcePath, output.rawFormat);
    const IndexRange channels{firstChannel, firstChannel + source.getFormat().channelCount};
    if (channels.end > repaired.channels())
        throw Error(Tr::tr("%1 has changed since it was opened.").arg(sourcePath));
    return saveRepairedChannels(repaired, channels, &source, output, progress);
}

void saveRepairedAudio(const AnnotatedRecording& source, const RecoverySettings& settings, int iteration,
                       const QString& path, const ProgressCallback& progress)
{
    requireSupportedAudioFormat(path, source.observed->getFormat());
    Faults faults = source.faults;
    for (Fault& fault : faults) {
        if (!fault.kind && fault.algorithm.isEmpty())
            fault.algorithm = reconstructionName;
    }
    RepairedRecordingPtr repaired =
        repairRecording(source.observed, faults, {}, [&](double fraction) { progress(fraction / 2); });
    if (findAllChannelFailures(faults, repaired->channels()).empty())
        repaired = repaired->copyWithLevelSource(
            createRecoveryLevelSource(source.observed, faults, settings, iteration));
    saveRepairedRecording(*repaired, {path}, [&](double fraction) { progress((1 + fraction) / 2); });
}

QString getLabelsPath(const QString& audioPath)
{
    return audioPath + ".labels.txt";
}

} // namespace micmend
