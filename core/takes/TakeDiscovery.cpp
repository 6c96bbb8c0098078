#include "core/takes/TakeDiscovery.h"

#include "core/audio/AudioFileReader.h"
#include "core/audio/AudioMetadata.h"
#include "core/base/Error.h"
#include "core/base/Parallel.h"
#include "core/dataset/DirectoryListing.h"
#include "core/takes/TrackFileName.h"

#include <map>
#include <set>
#include <utility>

namespace micmend {
namespace {

/// A file, and how it could belong to a take of several.
struct TrackCandidate {
    Index listingIndex = 0;
    QString path;        ///< relative
    QStringList takeKey; ///< equal in the files of one take; empty if the file stands alone
    QString trackKey;    ///< identifies the track within the take, if it is known
    int trackOrder = 0;
    bool isGroupedByName = false;
    AudioFormat format;
};

using TrackGroup = std::vector<const TrackCandidate*>;

void classifyByName(TrackCandidate& file, const TrackFileName& name)
{
    const int channelCount = file.format.channelCount;
    if (channelCount > (name.scheme.isEmpty() ? 2 : 1))
        return;
    file.takeKey = {"name", name.takeName, name.scheme, QFileInfo(file.path).suffix().toLower()};
    file.trackKey = name.designator.toLower();
    const bool isLinkedPair = channelCount == 2 && name.number % 11 == 1 && name.number > 1; // Tr12, Tr34
    file.trackOrder = isLinkedPair ? name.number / 10 : name.number;
    file.isGroupedByName = true;
}

/// A family may hold a multi-channel file (index A) beside the tracks that were split from it (1, 2).
void classifyByFamily(TrackCandidate& file, const AudioMetadata& metadata)
{
    bool isNumbered = false;
    const int number = metadata.fileSetIndex.toInt(&isNumbered);
    const bool isTrack = isNumbered || file.isGroupedByName || metadata.fileSetIndex.isEmpty();
    file.takeKey = {"family", QFileInfo(file.path).path(), metadata.familyUid, isTrack ? "tracks" : "files"};
    if (!std::exchange(file.isGroupedByName, false))
        file.trackKey = metadata.fileSetIndex;
    if (isNumbered)
        file.trackOrder = number;
}

void readTrackCandidate(TrackCandidate& file, const QDir& root)
try {
    const QString path = root.filePath(file.path);
    const AudioMetadata metadata = readAudioMetadata(path);
    const std::optional<TrackFileName> name = parseTrackFileName(file.path);
    if (!name && metadata.familyUid.isEmpty())
        return;
    file.format = AudioFileReader(path).getFormat();
    if (name)
        classifyByName(file, *name);
    if (!metadata.familyUid.isEmpty())
        classifyByFamily(file, metadata);
    // The consecutive parts of a long recording differ in their time reference.
    if (!file.takeKey.isEmpty())
        file.takeKey << QString::number(file.format.sampleRate)
                     << QString::number(metadata.timeReference.value_or(-1));
} catch (const Error&) {
    file.takeKey.clear(); // processing the file reports the cause
}

bool isOneTake(const TrackGroup& group)
{
    constexpr double lengthToleranceSeconds = 0.1;
    std::set<QString> trackKeys;
    double maxLength = 0;
    for (const TrackCandidate* file : group) {
        if (!file->trackKey.isEmpty() && !trackKeys.insert(file->trackKey).second)
            return false; // copies of one track
        maxLength = std::max(maxLength, static_cast<double>(file->format.length));
    }
    // Chapters and album tracks have such names too, but each has a length of its own. A track may end early.
    const auto hasFullLength = [&](const TrackCandidate* file) {
        return static_cast<double>(file->format.length) >=
               maxLength - lengthToleranceSeconds * file->format.sampleRate;
    };
    return !group.front()->isGroupedByName || std::ranges::count_if(group, hasFullLength) >= 2;
}

} // namespace

TakeListing findTakes(const QString& directory, const ProgressCallback& progress)
{
    const DirectoryListing listing(directory);
    const QStringList paths = listing.audioFiles + listing.brokenLinks;
    std::vector<TrackCandidate> files(paths.size());
    runParallelLoop(
        paths.size(),
        [&](Index index, int /*worker*/) {
            files[index].listingIndex = index;
            files[index].path = paths.at(index);
            readTrackCandidate(files[index], QDir(listing.root.path()));
        },
        progress);

    std::map<QStringList, TrackGroup> groups;
    for (const TrackCandidate& file : files)
        groups[file.takeKey].push_back(&file);
    std::map<Index, QStringList> takeFiles; // by the listing index of the first file
    for (auto& [key, group] : groups) {
        const Index firstIndex = group.front()->listingIndex;
        const bool isGrouped = !key.isEmpty() && isOneTake(group);
        if (isGrouped)
            std::ranges::stable_sort(group, {}, &TrackCandidate::trackOrder);
        for (const TrackCandidate* file : group)
            takeFiles[isGrouped ? firstIndex : file->listingIndex].append(file->path);
    }

    TakeListing result;
    result.notices = listing.notices;
    for (const auto& [index, trackPaths] : takeFiles)
        result.takes.push_back({listing.root.path(), trackPaths});
    return result;
}

} // namespace micmend
