#include "core/dataset/DcaseDataset.h"

#include "core/dataset/FileDataset.h"

#include <QRegularExpression>

namespace micmend {
namespace {

QRegularExpressionMatch matchDevelopmentName(const QString& path)
{
    static const QRegularExpression pattern(R"((?:^|/)DevNode\d+_ex(\d+)_\d+\.\w+$)",
                                            QRegularExpression::CaseInsensitiveOption);
    return pattern.match(path);
}

QStringList findMetaFiles(const DirectoryListing& listing)
{
    QStringList paths;
    for (const QString& table : listing.tableFiles) {
        if (extractFileName(table).compare(QLatin1StringView(dcaseMetaFile), Qt::CaseInsensitive) == 0)
            paths.append(listing.root.filePath(table));
    }
    return paths;
}

/// DCASE distributes the labels in a separate archive, so the audio may be present without meta.txt.
Manifest listUnlabeledFiles(const DirectoryListing& listing)
{
    std::vector<ManifestEntry> files;
    for (const QString& path : listing.audioFiles) {
        if (const QRegularExpressionMatch match = matchDevelopmentName(path); match.hasMatch())
            files.push_back(
                {extractFileName(path).toString(), listing.root.filePath(path), {}, 's' + match.captured(1)});
    }
    for (const QString& link : listing.brokenLinks)
        files.push_back({link, {}, {}, {}});
    return {files, {{}, Tr::tr("the number after “ex” in the file names"), {}}};
}

/// Evaluation-set file names are plain numbers, without a node.
bool isEvaluationName(const QString& name)
{
    static const QRegularExpression pattern(R"(^audio/\d+\.wav$)", QRegularExpression::CaseInsensitiveOption);
    return pattern.match(name).hasMatch();
}

DatasetProvenance inferProvenance(const QString& firstName, const QDir& root)
{
    if (matchDevelopmentName(firstName).hasMatch())
        return {"dcase2018-task5-dev", "DCASE 2018 Task 5, development set"};
    if (isEvaluationName(firstName))
        return {"dcase2018-task5-eval", "DCASE 2018 Task 5, evaluation set"};
    return {root.dirName(), root.dirName()};
}

} // namespace

bool isDcaseDataset(const DirectoryListing& listing)
{
    return !findMetaFiles(listing).isEmpty() || matchDevelopmentName(listing.audioFiles.value(0)).hasMatch();
}

Dataset readDcaseDataset(const DirectoryListing& listing, const DatasetRequest& request)
{
    const QStringList metaPaths =
        request.labelsFile.isEmpty() ? findMetaFiles(listing) : QStringList{request.labelsFile};
    if (metaPaths.size() > 1) {
        throw Error(Tr::tr("%1 contains several data sets (%2 and %3). Open the directory of one of them.")
                        .arg(listing.root.path(), metaPaths[0], metaPaths[1]));
    }
    Manifest manifest =
        metaPaths.isEmpty() ? listUnlabeledFiles(listing) : readManifest(metaPaths[0], listing, request);
    const std::vector<ManifestEntry>& files = manifest.files;
    if (files.empty())
        throw Error(Tr::tr("%1 lists no audio files.").arg(metaPaths.value(0)));
    applyEvaluationSetup(manifest, listing);
    applySplitDirectories(manifest, listing);
    if (request.layout == Layout::Distributed && isEvaluationName(files.front().name) &&
        files.front().originalName.isEmpty())
        throw Error(Tr::tr("The file names of the DCASE evaluation set contain no node numbers. Without "
                           "evaluation_setup/map.txt, it supports only the array layout."));

    const QDir root =
        metaPaths.isEmpty() || !request.labelsFile.isEmpty() ? listing.root : QFileInfo(metaPaths[0]).dir();
    Dataset dataset = createFileDataset(
        manifest, loadProvenance(root.path()).value_or(inferProvenance(files.front().name, root)), request);
    if (metaPaths.isEmpty())
        dataset.notices.append(
            Tr::tr("There is no meta.txt, so the clips have no labels. It comes in a zip file of its own."));
    return dataset;
}

} // namespace micmend
