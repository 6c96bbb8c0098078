#include "core/dataset/DirectoryListing.h"

#include "core/audio/AudioFileReader.h"
#include "core/base/StringFormat.h"

#include <algorithm>
#include <filesystem>
#include <set>
#include <utility>

namespace micmend {
namespace {

bool matchesAnyPattern(QStringView name, const QStringList& patterns)
{
    return std::ranges::any_of(
        patterns, [&](QStringView pattern) { return name.endsWith(pattern.sliced(1), Qt::CaseInsensitive); });
}

/// Walks with std::filesystem, since QDirIterator silently omits names that are not UTF-8 and unreadable
/// directories. It follows symbolic links, and omits hidden files.
class DirectoryScanner {
public:
    explicit DirectoryScanner(DirectoryListing& listing) : m_listing(listing) {}

    /// `prefix` is the path of `directory` relative to the root, with a trailing slash.
    void scanDirectory(const std::filesystem::path& directory, const QString& prefix)
    {
        std::error_code errorCode;
        if (!m_visitedDirectories.insert(std::filesystem::canonical(directory, errorCode)).second)
            return;
        for (std::filesystem::directory_iterator entry(directory, errorCode), end; entry != end;
             entry.increment(errorCode))
            addEntry(*entry, prefix);
        if (errorCode)
            m_unreadableDirectories.append(prefix.isEmpty() ? m_listing.root.path() : prefix);
    }

    QStringList formatNotices()
    {
        QStringList notices;
        for (const auto& [paths, message] :
             {std::pair{&m_invalidNames,
                        Tr::tr("Skipped because the name is not valid UTF-8: %1 (%2). Rename each.")},
              {&m_unreadableDirectories, Tr::tr("Directories that cannot be read: %1 (%2).")},
              {&m_unsupportedFiles,
               Tr::tr("Skipped because MicMend cannot decode the format: %1 (%2). Convert each with: "
                      "ffmpeg -i FILE -c:a pcm_f32le -rf64 auto FILE.wav")},
              {&m_rawFiles,
               Tr::tr("Skipped because raw PCM does not state its format: %1 (%2). Open each by itself.")}}) {
            sortPathsNaturally(*paths);
            if (!paths->isEmpty())
                notices.append(message.arg(QString::number(paths->size()), formatTruncatedList(*paths)));
        }
        return notices;
    }

private:
    void addEntry(const std::filesystem::directory_entry& entry, const QString& prefix)
    {
        const QByteArray name = QByteArray::fromStdString(entry.path().filename().native());
        if (name.startsWith('.'))
            return;
        const QString path = prefix + QFile::decodeName(name);
        std::error_code errorCode;
        const bool isDirectory = entry.is_directory(errorCode);
        QStringList* list = isDirectory ? nullptr : findFileList(entry, path);
        if (!name.isValidUtf8() && (isDirectory || list != nullptr))
            m_invalidNames.append(prefix + name.toPercentEncoding(" "));
        else if (isDirectory)
            scanDirectory(entry.path(), path + '/');
        else if (list != nullptr)
            list->append(path);
    }

    /// Returns null for a file that is neither audio nor a table.
    QStringList* findFileList(const std::filesystem::directory_entry& entry, const QString& path)
    {
        static const QStringList tablePatterns{"*.txt", "*.csv", "*.tsv"};
        static const QStringList unsupportedPatterns = getUnsupportedAudioFilePatterns();
        if (std::error_code errorCode; !entry.is_regular_file(errorCode)) {
            const bool isBrokenLink = !std::filesystem::exists(entry.path(), errorCode);
            return isBrokenLink && (isAudioName(path) || !entry.path().has_extension())
                       ? &m_listing.brokenLinks
                       : nullptr;
        }
        if (isAudioName(path))
            return &m_listing.audioFiles;
        if (matchesAnyPattern(path, tablePatterns))
            return &m_listing.tableFiles;
        if (matchesAnyPattern(path, unsupportedPatterns))
            return &m_unsupportedFiles;
        return isRawPcmPath(path) ? &m_rawFiles : nullptr;
    }

    DirectoryListing& m_listing;
    std::set<std::filesystem::path> m_visitedDirectories; ///< canonical, so that a cycle of links ends
    QStringList m_invalidNames;                           ///< percent-encoded
    QStringList m_unreadableDirectories;
    QStringList m_unsupportedFiles;
    QStringList m_rawFiles;
};

} // namespace

// QCollator would make the order depend on the user's locale.
void sortPathsNaturally(QStringList& paths)
{
    std::vector<std::pair<QString, QString>> keyedPaths;
    keyedPaths.reserve(paths.size());
    for (const QString& path : std::as_const(paths)) {
        QString key;
        key.reserve(2 * path.size());
        for (const auto* cursor = path.begin(); cursor != path.end();) {
            const auto* end =
                std::find_if_not(cursor, path.end(), [](QChar character) { return character.isDigit(); });
            if (end != cursor)
                key.append(u'0').append(
                    QChar(static_cast<char16_t>(end - cursor))); // sorts by digit count first
            end = std::max(end, cursor + 1);
            key.append(cursor, end - cursor);
            cursor = end;
        }
        keyedPaths.emplace_back(std::move(key), path);
    }
    std::ranges::sort(keyedPaths);
    std::ranges::transform(keyedPaths, paths.begin(), [](const auto& entry) { return entry.second; });
}

DirectoryListing::DirectoryListing(const QString& directory) : root(QDir(directory).absolutePath())
{
    DirectoryScanner scanner(*this);
    scanner.scanDirectory(root.filesystemPath(), {});
    notices = scanner.formatNotices();
    sortPathsNaturally(audioFiles);
    sortPathsNaturally(tableFiles);
    sortPathsNaturally(brokenLinks);
}

bool isAudioName(QStringView name)
{
    static const QStringList patterns = getAudioFilePatterns();
    return matchesAnyPattern(name, patterns);
}

QStringView extractFileName(QStringView path)
{
    return path.sliced(path.lastIndexOf(u'/') + 1);
}

} // namespace micmend
