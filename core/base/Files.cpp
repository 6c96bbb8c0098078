#include "core/base/Files.h"

#include "core/base/Error.h"

#include <QDir>
#include <QFileInfo>
#include <QSaveFile>

#include <algorithm>
#include <cerrno>
#include <filesystem>

#include <unistd.h>

namespace micmend {
namespace {

QString installPrefix; ///< empty for the default

/// QSaveFile reports a short write as success. This class retries the remainder, which exposes the error.
class CheckedSaveFile final : public QSaveFile {
public:
    using QSaveFile::QSaveFile;

protected:
    qint64 writeData(const char* data, qint64 size) override
    {
        for (qint64 totalWritten = 0; totalWritten < size;) {
            const qint64 written = QSaveFile::writeData(data + totalWritten, size - totalWritten);
            if (written <= 0)
                return -1;
            totalWritten += written;
        }
        return size;
    }
};

[[noreturn]] void throwWriteError(const QFileDevice& file, const QString& cause)
{
    throw Error(Tr::tr("Cannot write %1: %2.").arg(file.fileName(), cause));
}

void flushFile(QFileDevice& file)
{
    if (!file.flush()) {
        file.flush(); // a short write has no cause until the remainder is retried
        throwWriteError(file, file.errorString());
    }
}

} // namespace

void openFileForReading(QFileDevice& file, QIODevice::OpenMode extraFlags)
{
    if (!file.open(QIODevice::ReadOnly | extraFlags))
        throw Error(Tr::tr("Cannot read %1: %2.").arg(file.fileName(), file.errorString()));
}

QByteArray readFile(const QString& path, qint64 maxMegabytes)
{
    constexpr qint64 megabyte = 1'000'000;
    QFile file(path);
    openFileForReading(file);
    if (file.size() > maxMegabytes * megabyte)
        throw Error(Tr::tr("%1 has %2 MB; the limit is %3 MB for such a file.")
                        .arg(path, QString::number(file.size() / megabyte), QString::number(maxMegabytes)));
    return file.readAll();
}

void saveFileAtomically(const QString& path, const std::function<void(QFileDevice&)>& writeContents)
{
    CheckedSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly))
        throwWriteError(file, file.errorString());
    writeContents(file);
    flushFile(file);
    // A network file system reports a full disk only now, and commit() ignores the result of its own fsync().
    if (fsync(file.handle()) != 0 && (errno == ENOSPC || errno == EDQUOT || errno == EIO))
        throwWriteError(file, qt_error_string());
    if (!file.commit())
        throwWriteError(file, file.errorString());
}

void saveFileAtomically(const QString& path, const QByteArray& contents)
{
    saveFileAtomically(path, [&](QFileDevice& file) { file.write(contents); });
}

void writeBytes(QFileDevice& file, QByteArrayView bytes)
{
    while (!bytes.isEmpty()) {
        const qint64 writtenCount = file.write(bytes.data(), bytes.size());
        if (writtenCount <= 0)
            throwWriteError(file, file.errorString());
        bytes = bytes.sliced(writtenCount);
    }
    flushFile(file);
}

void requireFile(const QString& path)
{
    const QFileInfo info(path);
    if (!info.exists() && path.contains(QChar::ReplacementCharacter))
        throw Error(Tr::tr("The name of %1 is not valid UTF-8. Rename it.").arg(path));
    if (!info.exists())
        throw Error(Tr::tr("%1 does not exist.").arg(path));
    if (info.isDir())
        throw Error(Tr::tr("%1 is a directory; expected a file.").arg(path));
    if (info.size() == 0)
        throw Error(Tr::tr("%1 is empty.").arg(path));
}

void requireSuffix(const QString& path, const QString& suffixes)
{
    if (!suffixes.split(" / ").contains('.' + QFileInfo(path).suffix(), Qt::CaseInsensitive))
        throw Error(Tr::tr("%1 must be a %2 file.").arg(path, suffixes));
}

void requireSupportedVersion(int version, int maxVersion)
{
    if (version > maxVersion)
        throw Error(Tr::tr("Format version %1 requires a newer MicMend; this one supports up to version %2.")
                        .arg(version)
                        .arg(maxVersion));
}

void requireWritablePath(const QString& output, const QStringList& inputs, bool allowOverwrite)
{
    const QFileInfo target(output);
    for (const QString& input : inputs) {
        std::error_code errorCode;
        if (std::filesystem::equivalent(QFileInfo(input).filesystemFilePath(), target.filesystemFilePath(),
                                        errorCode))
            throw Error(Tr::tr("The output path %1 is also an input; MicMend never writes to an input file.")
                            .arg(output));
    }
    if (target.exists() && !allowOverwrite)
        throw Error(Tr::tr("%1 already exists. Add --force to replace it.").arg(output));
    if (!target.dir().exists())
        throw Error(Tr::tr("%1 does not exist.").arg(target.path()));
}

void requireOutsideDirectory(const QString& output, const QString& directory)
{
    const auto resolvePath = [](const QString& path) {
        return std::filesystem::weakly_canonical(QDir(path).filesystemAbsolutePath());
    };
    const std::filesystem::path outputPath = resolvePath(output);
    const std::filesystem::path directoryPath = resolvePath(directory);
    if (std::ranges::mismatch(directoryPath, outputPath).in1 == directoryPath.end())
        throw Error(Tr::tr("The output path %1 is inside the input directory %2; MicMend never writes there.")
                        .arg(output, directory));
}

std::unique_ptr<QLockFile> acquireWriteLock(const QString& path)
{
    auto lock = std::make_unique<QLockFile>(path + ".lock");
    // QLockFile replaces a stale file only if no process holds its flock(), which ends with its owner on any
    // host. The age covers only the instant between creating the file and locking it.
    constexpr int staleAgeMs = 200;
    lock->setStaleLockTime(staleAgeMs);
    if (!lock->tryLock(2 * staleAgeMs) && lock->error() == QLockFile::LockFailedError)
        throw Error(Tr::tr("Another MicMend is writing %1. If none is running, delete %2.")
                        .arg(path, path + ".lock"));
    return lock;
}

void setInstallPrefix(const QString& directory)
{
    installPrefix = directory;
}

QString getInstalledPath(const QString& relativePath)
{
    return QDir::cleanPath(
        (installPrefix.isEmpty() ? QCoreApplication::applicationDirPath() + "/.." : installPrefix) + '/' +
        relativePath);
}

void createDirectory(const QString& path)
{
    if (!QDir().mkpath(path))
        throw Error(Tr::tr("Cannot create the directory %1.").arg(path));
}

} // namespace micmend
