#include "core/dataset/CustomDataset.h"

#include "core/base/Files.h"
#include "core/base/StringFormat.h"
#include "core/dataset/AmbiguityError.h"
#include "core/dataset/FileDataset.h"

#include <QTextStream>

#include <algorithm>

namespace micmend {
namespace {

/// Returns true if the start of the file `path` names an audio file. Tolerates any encoding, so that a readme
/// that is not UTF-8 is not an error.
bool mentionsAudioFile(const QString& path)
{
    static const QRegularExpression separatorPattern(R"([\s,;"]+)");
    constexpr qint64 prefixLength = 4096;
    QFile file(path);
    openFileForReading(file);
    return std::ranges::any_of(QTextStream(&file).read(prefixLength).split(separatorPattern),
                               [](const QString& word) { return isAudioName(word); });
}

/// Returns the tables that list audio files, except documentation and per-file annotations.
QStringList findCandidateTables(const DirectoryListing& listing)
{
    static const QRegularExpression documentationPattern(
        "(^|/)(readme|licen[cs]e|notes|credits|attribution)[^/]*$",
        QRegularExpression::CaseInsensitiveOption);
    const auto extractBaseName = [](QStringView path) {
        return extractFileName(path.left(path.lastIndexOf(u'.')));
    };
    QSet<QStringView> audioBaseNames;
    for (const QString& path : listing.audioFiles)
        audioBaseNames.insert(extractBaseName(path));
    QStringList tables = listing.tableFiles;
    tables.removeIf([&](const QString& table) {
        const bool isSidecar = table.contains('/') && audioBaseNames.contains(extractBaseName(table));
        return isSidecar || isEvaluationSetupTable(table) || table.contains(documentationPattern) ||
               !mentionsAudioFile(listing.root.filePath(table));
    });
    return tables;
}

void appendSource(QString& sources, const QString& source)
{
    if (!source.isEmpty() && !sources.contains(source))
        sources += (sources.isEmpty() ? "" : "; ") + source;
}

/// Concatenates those of `tables` that have labels, or sessions if in the root directory. Throws
/// AmbiguityError if two of them list the same file.
Manifest mergeManifests(const QStringList& tables, const DirectoryListing& listing,
                        const DatasetRequest& request)
{
    Manifest merged;
    QHash<QString, QString> tableByPath;
    for (const QString& table : tables) {
        const Manifest manifest = readManifest(listing.root.filePath(table), listing, request);
        const DatasetDerivation& derivation = manifest.derivation;
        const bool hasRootSessions =
            !table.contains('/') && std::ranges::any_of(manifest.files, [](const ManifestEntry& file) {
                return !file.session.isEmpty();
            });
        if (derivation.labels.isEmpty() && !hasRootSessions)
            continue;
        for (const ManifestEntry& file : manifest.files) {
            const QString earlier = file.path.isEmpty() ? table : tableByPath.value(file.path, table);
            if (earlier != table) {
                QStringList candidates = tables;
                std::ranges::transform(tables, candidates.begin(),
                                       [&](const QString& name) { return listing.root.filePath(name); });
                throw AmbiguityError(Tr::tr("Both %1 and %2 list %3. Select one table with --labels.")
                                         .arg(earlier, table, file.name),
                                     &DatasetRequest::labelsFile, candidates);
            }
            tableByPath[file.path] = table;
        }
        merged.files.append_range(manifest.files);
        appendSource(merged.derivation.labels, derivation.labels);
        appendSource(merged.derivation.sessions, derivation.sessions);
        appendSource(merged.derivation.folds, derivation.folds);
    }
    return merged;
}

/// Prefers tables in the root directory, then those in subdirectories, then tables per subset (train.csv,
/// test.csv), and last the directory names.
Manifest findManifest(const DirectoryListing& listing, const DatasetRequest& request)
{
    std::array<QStringList, 3> tablesByPriority;
    QStringList& subsetTables = tablesByPriority.back();
    for (const QString& table : findCandidateTables(listing))
        tablesByPriority.at(parseTableSubset(table) != Subset::None ? 2 : int{table.contains('/')})
            .append(table);
    Manifest manifest;
    for (const QStringList& tables : tablesByPriority) {
        if (manifest.files.empty())
            manifest = mergeManifests(tables, listing, request);
    }
    if (manifest.files.empty()) {
        manifest = deriveManifestFromDirectories(listing, request);
        for (const QString& link : listing.brokenLinks)
            manifest.files.push_back({link, {}, {}, {}});
    }
    applySplitDirectories(manifest, listing);
    if (subsetTables.size() > 1) // a single one, such as train.csv, is a manifest but no split
        applySubsetLists(manifest, listing, subsetTables);
    return manifest;
}

} // namespace

bool hasCandidateTable(const DirectoryListing& listing)
{
    return !findCandidateTables(listing).isEmpty();
}

Dataset readCustomDataset(const DirectoryListing& listing, const DatasetRequest& request)
{
    Manifest manifest = request.labelsFile.isEmpty() ? findManifest(listing, request)
                                                     : readManifest(request.labelsFile, listing, request);
    if (manifest.files.empty())
        throw Error(Tr::tr("%1 lists no audio files.").arg(request.labelsFile));
    applyEvaluationSetup(manifest, listing);
    applySplitDirectories(manifest, listing);

    const QString name = listing.root.dirName();
    Dataset dataset = createFileDataset(
        manifest, loadProvenance(listing.root.path()).value_or(DatasetProvenance{name, name}), request);
    const auto presentCount = std::ssize(manifest.files) - dataset.missingData.size();
    if (presentCount < listing.audioFiles.size())
        dataset.notices.append(Tr::tr("Audio files skipped because the label table does not list them: %1.")
                                   .arg(listing.audioFiles.size() - presentCount));
    return dataset;
}

} // namespace micmend
