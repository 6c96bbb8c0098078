// Applies the tables that accompany a manifest: fold lists, subset lists and DCASE's map.txt.

#include "core/dataset/Manifest.h"
#include "core/dataset/ManifestColumns.h"

#include <QHash>
#include <QRegularExpression>

#include <algorithm>
#include <map>

namespace micmend {
namespace {

/// Finds manifest entries by case-insensitive name, or by file name alone where that is unique.
class EntryFinder {
public:
    explicit EntryFinder(std::vector<ManifestEntry>& files)
    {
        m_byFileName.reserve(std::ssize(files));
        for (ManifestEntry& file : files)
            m_byFileName.insert(extractFileName(file.name).toString().toLower(), &file);
    }

    /// Returns null if there is no match.
    [[nodiscard]] ManifestEntry* findEntry(QString name) const
    {
        name.replace('\\', '/');
        const auto [begin, end] = m_byFileName.equal_range(extractFileName(name).toString().toLower());
        if (begin != end && std::next(begin) == end)
            return *begin;
        const auto found = std::find_if(begin, end, [&](const ManifestEntry* file) {
            return file->path.endsWith('/' + name, Qt::CaseInsensitive);
        });
        return found == end ? nullptr : *found;
    }

    [[nodiscard]] std::vector<ManifestEntry*> findListedEntries(const QString& tablePath) const
    {
        std::vector<ManifestEntry*> entries;
        for (const CsvRow& row : readCsv(tablePath)) {
            if (ManifestEntry* file = findEntry(row.getCell(findAudioColumn(row))))
                entries.push_back(file);
        }
        return entries;
    }

private:
    QMultiHash<QString, ManifestEntry*> m_byFileName;
};

/// Each row of the table has a file's published and original name, in either order.
void applyNameMap(const EntryFinder& finder, const QString& tablePath)
{
    for (const CsvRow& row : readCsv(tablePath)) {
        for (const int column : {0, 1}) {
            if (ManifestEntry* file = finder.findEntry(row.getCell(column)))
                file->originalName = row.getCell(1 - column).replace('\\', '/');
        }
    }
}

} // namespace

bool isEvaluationSetupTable(const QString& table)
{
    return table.section('/', -2, -2).compare("evaluation_setup", Qt::CaseInsensitive) == 0;
}

Subset parseTableSubset(const QString& table)
{
    static const QRegularExpression separatorPattern("[^A-Za-z]+");
    for (const QString& word : extractFileName(table).toString().split(separatorPattern)) {
        if (const Subset subset = parseSubsetName(word); subset != Subset::None)
            return subset;
    }
    return Subset::None;
}

void applyEvaluationSetup(Manifest& manifest, const DirectoryListing& listing)
{
    static const QRegularExpression foldPattern(R"(/fold([1-9]\d?)_(test|evaluate)\.\w+$)",
                                                QRegularExpression::CaseInsensitiveOption);
    if (std::ranges::none_of(listing.tableFiles, isEvaluationSetupTable))
        return;
    const EntryFinder finder(manifest.files);
    std::map<int, QString> tableByFold; // in sorted order, foldN_test replaces foldN_evaluate
    for (const QString& table : listing.tableFiles) {
        if (!isEvaluationSetupTable(table))
            continue;
        if (const QRegularExpressionMatch match = foldPattern.match(table); match.hasMatch())
            tableByFold[match.capturedView(1).toInt()] = table;
        else if (table.endsWith("/map.txt", Qt::CaseInsensitive))
            applyNameMap(finder, listing.root.filePath(table));
    }
    if (!manifest.derivation.folds.isEmpty())
        return;
    QStringList names;
    for (const auto& [fold, table] : tableByFold) {
        for (ManifestEntry* file : finder.findListedEntries(listing.root.filePath(table)))
            file->fold = fold;
        names.append(table.section('/', names.isEmpty() ? -2 : -1));
    }
    manifest.derivation.folds = names.join(", ");
}

void applySubsetLists(Manifest& manifest, const DirectoryListing& listing, const QStringList& tables)
{
    if (tables.isEmpty() || !manifest.derivation.folds.isEmpty())
        return;
    const bool hasTrainingList = std::ranges::contains(tables, Subset::Training, parseTableSubset);
    for (ManifestEntry& file : manifest.files)
        file.subset = hasTrainingList ? Subset::None : Subset::Training;
    const EntryFinder finder(manifest.files);
    for (const QString& table : tables) {
        const Subset subset = parseTableSubset(table);
        for (ManifestEntry* file : finder.findListedEntries(listing.root.filePath(table)))
            file->subset = subset;
    }
    manifest.derivation.folds = tables.join(", ");
}

} // namespace micmend
