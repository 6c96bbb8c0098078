#include "app/gui/state/DirectoryKind.h"

#include "core/base/Error.h"
#include "core/dataset/CustomDataset.h"
#include "core/dataset/DatasetLoader.h"
#include "core/dataset/DcaseDataset.h"
#include "core/dataset/SinsDataset.h"
#include "core/takes/TakeDiscovery.h"

#include <map>

namespace micmend {
namespace {

/// A table that cannot be read counts as labels, so that opening the data set reports its error.
bool hasLabelTable(const DirectoryListing& listing)
{
    try {
        return hasCandidateTable(listing) && !openDataset({listing.root.path()}).classes.isEmpty();
    } catch (const Error&) {
        return true;
    }
}

/// Recorders write one file per track or one directory per take, which no class directory has.
bool hasClassDirectories(const QString& directory)
{
    std::map<QString, int> takeCounts;
    for (const Take& take : findTakes(directory).takes) {
        if (take.files.size() > 1)
            return false;
        if (take.files.first().contains('/'))
            ++takeCounts[take.files.first().section('/', 0, 0)];
    }
    return takeCounts.size() > 1 &&
           std::ranges::any_of(takeCounts, [](const auto& entry) { return entry.second > 1; });
}

} // namespace

bool isDatasetDirectory(const QString& directory)
{
    const DirectoryListing listing(directory);
    return listing.audioFiles.isEmpty() || isRawSins(listing) || isDcaseDataset(listing) ||
           loadProvenance(directory) || hasLabelTable(listing) || hasClassDirectories(directory);
}

} // namespace micmend
