#include "core/base/StringFormat.h"
#include "core/dataset/Manifest.h"
#include "core/dataset/ManifestColumns.h"

#include <QHash>

#include <algorithm>

namespace micmend {
namespace {

QString composeAccents(const QString& text)
{
    return text.normalized(QString::NormalizationForm_C);
}

/// Resolves file names by case-insensitive path suffix, so that a manifest also matches a download that was
/// extracted into several directories.
class FileFinder {
public:
    explicit FileFinder(const DirectoryListing& listing) : m_root(listing.root.path() + '/')
    {
        m_byName.reserve(listing.audioFiles.size());
        for (const QString& path : listing.audioFiles)
            m_byName.insert(makeKey(path), path);
    }

    /// Returns the exact match for `name`, or else all paths that differ from it only in leading directories.
    [[nodiscard]] QStringList findPaths(const QString& name) const
    {
        QStringList found;
        const auto [begin, end] = m_byName.equal_range(makeKey(name));
        for (auto candidate = begin; candidate != end; ++candidate) {
            const QString composedPath = composeAccents(*candidate);
            if (composedPath.compare(name, Qt::CaseInsensitive) == 0)
                return {m_root + *candidate};
            if (endsWithPath(m_root + composedPath, name) || endsWithPath(name, composedPath))
                found.append(m_root + *candidate);
        }
        return found;
    }

private:
    static QString makeKey(const QString& path)
    {
        return composeAccents(extractFileName(path).toString()).toLower();
    }

    static bool endsWithPath(const QString& path, const QString& suffix)
    {
        return path.endsWith('/' + suffix, Qt::CaseInsensitive) || path == suffix;
    }

    QString m_root;
    QMultiHash<QString, QString> m_byName;
};

/// Merges labels that differ only in case ("Cooking", "cooking"), as spreadsheets auto-capitalize. The
/// lowercase spelling is preferred if it occurs.
class LabelNormalizer {
public:
    QString operator()(const QString& text)
    {
        QString& canonical = m_canonicalSpellings[text.normalized(QString::NormalizationForm_KC).toLower()];
        return canonical = std::max(canonical, composeAccents(text)); // lowercase sorts after uppercase
    }

private:
    QHash<QString, QString> m_canonicalSpellings;
};

/// Returns the 1-based fold of each value in `column`. Folds keep their numbers if all are positive; other
/// values, such as 0 to 4 or A to E, are numbered in natural order.
QHash<QString, int> numberFolds(std::span<const CsvRow> rows, qsizetype column)
{
    QStringList values;
    for (const CsvRow& row : rows)
        values.append(row.getCell(column));
    values.removeDuplicates();
    values.removeIf([](const QString& value) { return value.isEmpty() || value.toInt() < 0; });
    sortPathsNaturally(values);
    const bool isPositive =
        std::ranges::all_of(values, [](const QString& value) { return value.toInt() > 0; });
    QHash<QString, int> folds;
    for (int number = 1; const QString& value : std::as_const(values))
        folds[value] = isPositive ? value.toInt() : number++;
    return folds;
}

/// Reduces several `paths` to those under the table's own directory, or else under a directory of `subset`.
QStringList narrowPaths(const QStringList& paths, const QString& tablePath, Subset subset)
{
    const QString tableDirectory = QFileInfo(tablePath).absolutePath() + '/';
    QStringList remaining = paths;
    remaining.removeIf([&](const QString& path) { return !path.startsWith(tableDirectory); });
    if (remaining.size() != 1 && subset != Subset::None) {
        remaining = paths;
        remaining.removeIf([&](const QString& path) {
            return !std::ranges::contains(path.split('/'), subset, parseSubsetName);
        });
    }
    return remaining.size() == 1 ? remaining : paths;
}

/// Spaces are the separator if most rows name one of the audio files only when they are split there.
std::vector<CsvRow> readManifestRows(const QString& path, const FileFinder& finder)
{
    const auto namesExistingFile = [&](const CsvRow& row) {
        const qsizetype column = findAudioColumn(row);
        return column >= 0 && !finder.findPaths(composeAccents(row.cells[column])).isEmpty();
    };
    std::vector<CsvRow> rows = readCsv(path);
    const auto containsAudioWord = [](const QString& cell) {
        return cell.contains(' ') && findAudioColumn({0, cell.split(' ')}) >= 0;
    };
    if (rows.empty() || std::ranges::none_of(rows.back().cells, containsAudioWord))
        return rows;
    std::vector<CsvRow> spacedRows = splitRowsAtSpaces(readTextFile(path));
    const auto spacedCount = std::ranges::count_if(spacedRows, namesExistingFile);
    const bool isSpaced = 2 * spacedCount > std::ssize(spacedRows) &&
                          spacedCount > std::ranges::count_if(rows, namesExistingFile);
    return isSpaced ? spacedRows : rows;
}

DatasetDerivation describeColumns(const ManifestColumns& columns, const QString& path)
{
    const QString table = extractFileName(path).toString();
    const auto describeColumn = [&](qsizetype column) {
        return column < 0 ? QString() : Tr::tr("column “%1” of %2").arg(columns.headings[column], table);
    };
    DatasetDerivation derivation{describeColumn(columns.label), describeColumn(columns.session),
                                 describeColumn(columns.fold >= 0 ? columns.fold : columns.subset)};
    if (const QStringList unused = columns.getUnusedHeadings(); columns.session < 0 && !unused.isEmpty())
        derivation.sessions =
            Tr::tr("each file or scene (unused columns of %1: %2)").arg(table, formatTruncatedList(unused));
    return derivation;
}

} // namespace

Manifest readManifest(const QString& path, const DirectoryListing& listing, const DatasetRequest& request)
{
    const FileFinder finder(listing);
    const std::vector<CsvRow> allRows = readManifestRows(path, finder);
    const auto first =
        std::ranges::find_if(allRows, [](const CsvRow& row) { return findAudioColumn(row) >= 0; });
    if (first == allRows.end())
        return {};
    const std::span rows(first, allRows.end());
    const ManifestColumns columns =
        detectManifestColumns(rows, first == allRows.begin() ? nullptr : &first[-1], path, request);
    const QHash<QString, int> folds = numberFolds(rows, columns.fold);
    LabelNormalizer normalizeLabel;
    LabelNormalizer normalizeSession;
    QHash<QString, std::size_t> indexByName;

    std::vector<ManifestEntry> files;
    for (const CsvRow& row : rows) {
        const auto makeError = [&](const QString& cause) { return row.createError(path, cause); };
        QString name = composeAccents(QDir::cleanPath(row.getCell(columns.file).replace('\\', '/')));
        if (!isAudioName(name))
            throw makeError(Tr::tr("“%1” is not the name of an audio file.").arg(name));
        const Subset subset = parseSubsetName(row.getCell(columns.subset));
        QStringList found = finder.findPaths(name);
        if (found.size() > 1) {
            found = narrowPaths(found, path, subset == Subset::None ? parseTableSubset(path) : subset);
            if (found.size() > 1)
                throw makeError(
                    Tr::tr("“%1” is ambiguous: it matches both %2 and %3.").arg(name, found[0], found[1]));
            name = listing.root.relativeFilePath(found[0]); // clip names must be unique
        }
        ManifestEntry file{name,
                           found.value(0),
                           normalizeLabel(row.getCell(columns.label)),
                           normalizeSession(row.getCell(columns.session)),
                           folds.value(row.getCell(columns.fold)),
                           subset};
        if (const auto earlier = indexByName.constFind(name); earlier == indexByName.constEnd()) {
            indexByName.insert(name, files.size());
            files.push_back(std::move(file));
        } else if (normalizeLabel(files[*earlier].label) != file.label) {
            throw makeError(Tr::tr("“%1” has the label “%2”, but was listed before with another label, “%3”.")
                                .arg(name, file.label, files[*earlier].label));
        }
    }
    for (ManifestEntry& file : files)
        std::tie(file.label, file.session) =
            std::pair(normalizeLabel(file.label), normalizeSession(file.session));
    return {std::move(files), describeColumns(columns, path)};
}

} // namespace micmend
