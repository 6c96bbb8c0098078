// Derives labels, sessions, folds and subsets from directory names.

#include "core/base/StringFormat.h"
#include "core/dataset/AmbiguityError.h"
#include "core/dataset/Manifest.h"

#include <QMap>

#include <algorithm>
#include <ranges>
#include <set>

namespace micmend {
namespace {

/// Returns N for a name such as "fold3", and otherwise −1.
int parseFoldDirectory(const QString& name)
{
    static const QRegularExpression pattern(R"(^fold[ _-]?(\d{1,3})$)",
                                            QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = pattern.match(name);
    return match.hasMatch() ? match.capturedView(1).toInt() : -1;
}

/// The directory names of a list of files, by level. Node<N> directories and the common prefix are no levels.
class DirectoryLevels {
public:
    /// `relativePaths` has an empty string for an absent file.
    explicit DirectoryLevels(const QStringList& relativePaths)
    {
        static const QRegularExpression nodePattern(R"(^node\d+$)",
                                                    QRegularExpression::CaseInsensitiveOption);
        for (const QString& path : relativePaths) {
            const QString directory = getDirectory(path);
            if (path.isEmpty() || m_namesByDirectory.contains(directory))
                continue;
            QStringList names =
                directory.normalized(QString::NormalizationForm_C).split('/', Qt::SkipEmptyParts);
            names.removeIf([](const QString& name) { return name.contains(nodePattern); });
            m_namesByDirectory[directory] = names;
        }
        const auto hasCommonPrefix = [&] {
            return !m_namesByDirectory.isEmpty() &&
                   std::ranges::all_of(std::as_const(m_namesByDirectory), [&](const QStringList& names) {
                       return !names.isEmpty() && names[0] == m_namesByDirectory.first().value(0);
                   });
        };
        while (hasCommonPrefix()) {
            for (QStringList& names : m_namesByDirectory)
                names.removeFirst();
        }
    }

    [[nodiscard]] QStringList getNames(const QString& path) const
    {
        return m_namesByDirectory.value(getDirectory(path));
    }

    /// Returns the distinct names at the 0-based `level`, sorted. Empty below the deepest level.
    [[nodiscard]] QStringList getLevelNames(int level) const
    {
        std::set<QString> distinct;
        for (const QStringList& names : m_namesByDirectory)
            distinct.insert(names.value(level));
        distinct.erase(QString());
        return {distinct.begin(), distinct.end()};
    }

    [[nodiscard]] int getLevelCount() const
    {
        qsizetype count = 0;
        for (const QStringList& names : m_namesByDirectory)
            count = std::max(count, names.size());
        return static_cast<int>(count);
    }

    [[nodiscard]] qsizetype countSplitNames(int level) const
    {
        return std::ranges::count_if(getLevelNames(level), [](const QString& name) {
            return parseFoldDirectory(name) >= 0 || parseSubsetName(name) != Subset::None;
        });
    }

    /// Requires two split names, because a single one may be a class, such as "train" beside "bus".
    [[nodiscard]] bool isSplitLevel(int level) const
    {
        return countSplitNames(level) >= std::max<qsizetype>(2, getLevelNames(level).size());
    }

    [[nodiscard]] QString formatLevel(int level) const
    {
        return Tr::tr("directory level %1 (%2)")
            .arg(level + 1)
            .arg(formatTruncatedList(getLevelNames(level)));
    }

private:
    static QString getDirectory(const QString& path) { return path.first(path.lastIndexOf('/') + 1); }

    QMap<QString, QStringList> m_namesByDirectory;
};

/// Returns the 0-based level that the option's `value` selects, or −1 for "none".
int parseLevel(const QString& value, const QString& option, int levelCount)
{
    if (value != noColumn && (value.toInt() < 1 || value.toInt() > levelCount))
        throw Error(Tr::tr("%1 is “%2”, but no table lists the audio files; expected “none” or the number of "
                           "one of the %3 directory levels.")
                        .arg(option, value, QString::number(levelCount)));
    return value.toInt() - 1;
}

/// Returns the first level that is not a split level, or −1.
int detectLabelLevel(const DirectoryLevels& levels)
{
    int level = 0;
    while (level < levels.getLevelCount() &&
           (levels.isSplitLevel(level) || (level > 0 && levels.getLevelNames(level).size() == 1)))
        ++level;
    if (levels.countSplitNames(level) < 2)
        return level < levels.getLevelCount() ? level : -1;
    QStringList candidates;
    for (int index = level; index < levels.getLevelCount(); ++index)
        candidates.append(QString::number(index + 1));
    throw AmbiguityError(Tr::tr("The names in %1 could be classes or splits. Select the level of the classes "
                                "with --label-column: %2.")
                             .arg(levels.formatLevel(level), candidates.join(", ")),
                         &DatasetRequest::labelColumn, candidates);
}

} // namespace

Subset parseSubsetName(const QString& name)
{
    static const QMap<QString, Subset> subsets{
        {"train", Subset::Training},        {"training", Subset::Training},
        {"val", Subset::Validation},        {"valid", Subset::Validation},
        {"dev", Subset::Validation},        {"development", Subset::Validation},
        {"validation", Subset::Validation}, {"test", Subset::Test},
        {"testing", Subset::Test},          {"eval", Subset::Test},
        {"evaluation", Subset::Test}};
    return subsets.value(name.toLower(), Subset::None);
}

Manifest deriveManifestFromDirectories(const DirectoryListing& listing, const DatasetRequest& request)
{
    const DirectoryLevels levels(listing.audioFiles);
    const int levelCount = levels.getLevelCount();
    const int labelLevel = request.labelColumn.isEmpty()
                               ? detectLabelLevel(levels)
                               : parseLevel(request.labelColumn, "--label-column", levelCount);
    QList<int> sessionLevels; // by default, all below the class that are not splits
    for (int level = labelLevel + 1; labelLevel >= 0 && level < levelCount; ++level) {
        if (!levels.isSplitLevel(level))
            sessionLevels.append(level);
    }
    const bool isSessionRequested = !request.sessionColumn.isEmpty();
    if (isSessionRequested)
        sessionLevels = {parseLevel(request.sessionColumn, "--session-column", levelCount)};
    sessionLevels.removeAll(-1);

    Manifest manifest;
    for (const QString& path : listing.audioFiles) {
        const QStringList names = levels.getNames(path);
        QStringList session;
        for (const int level : sessionLevels)
            session += names.mid(level, 1);
        if (!session.isEmpty() && !isSessionRequested) // equal names under other classes are other sessions
            session = names.first(labelLevel + 1) + session;
        manifest.files.push_back(
            {path, listing.root.filePath(path), names.value(labelLevel), session.join('/')});
    }
    if (labelLevel >= 0)
        manifest.derivation.labels = levels.formatLevel(labelLevel);
    if (!sessionLevels.isEmpty())
        manifest.derivation.sessions = levels.formatLevel(sessionLevels.first());
    return manifest;
}

void applySplitDirectories(Manifest& manifest, const DirectoryListing& listing)
{
    if (!manifest.derivation.folds.isEmpty())
        return;
    QStringList paths;
    for (const ManifestEntry& file : manifest.files)
        paths.append(file.path.mid(listing.root.path().size()));
    const DirectoryLevels levels(paths);
    for (int level = 0; level < levels.getLevelCount(); ++level) {
        if (!levels.isSplitLevel(level) || levels.formatLevel(level) == manifest.derivation.labels)
            continue;
        manifest.derivation.folds = levels.formatLevel(level);
        const int foldOffset =
            std::ranges::contains(levels.getLevelNames(level), 0, parseFoldDirectory) ? 1 : 0;
        for (const auto& [file, path] : std::views::zip(manifest.files, paths)) {
            const QString name = levels.getNames(path).value(level);
            if (const int fold = parseFoldDirectory(name); fold >= 0)
                file.fold = fold + foldOffset;
            else if (!name.isEmpty())
                file.subset = parseSubsetName(name);
        }
    }
}

} // namespace micmend
