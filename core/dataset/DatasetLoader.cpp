#include "core/dataset/DatasetLoader.h"

#include "core/base/StringFormat.h"
#include "core/dataset/ClassMap.h"
#include "core/dataset/CustomDataset.h"
#include "core/dataset/DcaseDataset.h"
#include "core/dataset/SinsDataset.h"
#include "core/spatial/LayoutEstimation.h"

namespace micmend {
namespace {

/// Returns the parent if `directory` is the audio/ or evaluation_setup/ subdirectory of a DCASE data set.
QString findRootDirectory(const QString& directory)
{
    const QDir selected(QDir(directory).absolutePath());
    QDir parent = selected;
    const bool isDcaseSubdirectory =
        selected.dirName() == "audio" || selected.dirName() == "evaluation_setup";
    return isDcaseSubdirectory && parent.cdUp() && parent.exists(dcaseMetaFile) ? parent.path()
                                                                                : selected.path();
}

Dataset readListedDataset(const DirectoryListing& listing, const DatasetRequest& request)
{
    if (isRawSins(listing))
        return readRawSins(listing, request);
    if (isDcaseDataset(listing))
        return readDcaseDataset(listing, request);
    if (listing.audioFiles.isEmpty() && !listing.brokenLinks.isEmpty())
        throw Error(Tr::tr("%1 holds no audio files, but %2 symbolic links whose targets are missing: %3.")
                        .arg(request.directory, QString::number(listing.brokenLinks.size()),
                             formatTruncatedList(listing.brokenLinks)));
    if (listing.audioFiles.isEmpty())
        throw Error((QStringList{Tr::tr("%1 holds no audio files.").arg(request.directory)} + listing.notices)
                        .join(' '));
    return readCustomDataset(listing, request);
}

Dataset readDataset(const DatasetRequest& request)
{
    if (!QFileInfo(request.directory).isDir()) {
        throw Error((QFileInfo::exists(request.directory) ? Tr::tr("%1 is a file; expected a directory.")
                                                          : Tr::tr("%1 does not exist."))
                        .arg(request.directory));
    }
    const DirectoryListing listing(findRootDirectory(request.directory));
    Dataset dataset = readListedDataset(listing, request);
    dataset.notices += listing.notices;
    return dataset;
}

} // namespace

Dataset openDataset(const DatasetRequest& request)
{
    return applyClassMap(readDataset(request), request.classMap);
}

Dataset openDatasetWithDetectedLayout(const QString& directory, DatasetRequest request)
{
    request.directory = directory;
    request.layout = Layout::Distributed;
    Dataset dataset;
    try {
        dataset = openDataset(request);
        if (!dataset.clips.empty() && dataset.nodes.isEmpty())
            dataset.layout = estimateLayout(*dataset.clips.front().openAudio());
    } catch (const Error&) {
        dataset.clips.clear(); // an error that also affects the array layout is thrown again below
    }
    request.layout = Layout::Array;
    if (dataset.clips.empty())
        dataset = openDataset(request);
    return dataset;
}

} // namespace micmend
