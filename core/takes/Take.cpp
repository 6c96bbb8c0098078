#include "core/takes/Take.h"

#include "core/audio/AudioFileReader.h"
#include "core/takes/TrackFileName.h"

#include <QDir>

namespace micmend {

QStringList Take::getPaths() const
{
    QStringList paths;
    for (const QString& file : files)
        paths.append(QDir(directory).filePath(file));
    return paths;
}

QString Take::getName() const
{
    if (files.size() == 1)
        return files.first();
    const std::optional<TrackFileName> name = parseTrackFileName(files.first());
    const bool hasCommonName = name && !name->takeName.isEmpty();
    return hasCommonName ? name->takeName
                         : QString("%1 +%2").arg(files.first(), QString::number(files.size() - 1));
}

Take createTake(const QStringList& paths)
{
    const auto getRelativePath = [](const QDir& directory, const QString& path) {
        return directory.relativeFilePath(QFileInfo(path).absoluteFilePath());
    };
    QDir directory = QFileInfo(paths.first()).absoluteDir();
    for (const QString& path : paths) {
        while (getRelativePath(directory, path).startsWith("../"))
            directory.setPath(QFileInfo(directory.path()).path());
    }
    Take take{directory.path(), {}};
    for (const QString& path : paths)
        take.files.append(getRelativePath(directory, path));
    return take;
}

RecordingPtr openTake(const Take& take)
{
    std::vector<RecordingPtr> files;
    for (const QString& path : take.getPaths())
        files.push_back(openRecording({path}));
    return files.size() == 1 ? files.front() : concatenateChannels(std::move(files));
}

AudioMetadata readTakeMetadata(const Take& take)
{
    const QStringList paths = take.getPaths();
    AudioMetadata metadata = readAudioMetadata(paths.first());
    metadata.trackNames.clear();
    for (const QString& path : paths) {
        const QStringList names = readAudioMetadata(path).trackNames;
        const QString designator = parseTrackFileName(path).value_or(TrackFileName()).designator;
        const int channelCount = AudioFileReader(path).getFormat().channelCount;
        for (int channel = 0; channel < channelCount; ++channel) {
            QString& name = metadata.trackNames.emplace_back(names.value(channel));
            if (name.isEmpty() && paths.size() > 1 && !designator.isEmpty())
                name = channelCount == 1 ? designator : designator + '.' + QString::number(channel + 1);
        }
    }
    return metadata;
}

} // namespace micmend
