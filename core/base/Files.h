#pragma once

#include <QByteArray>
#include <QFileDevice>
#include <QLockFile>
#include <QStringList>

#include <functional>
#include <memory>

namespace micmend {

/// Opens `file` read-only with `extraFlags`. Throws `Error` with the path and the cause on failure.
void openFileForReading(QFileDevice& file, QIODevice::OpenMode extraFlags = {});

/// Returns the contents of `path`. Throws `Error` if it is unreadable or larger than `maxMegabytes`.
QByteArray readFile(const QString& path, qint64 maxMegabytes = 1000);

/// Calls `writeContents` on a temporary file and renames that to `path` on success. On failure, throws
/// `Error` and leaves an existing file unchanged.
void saveFileAtomically(const QString& path, const std::function<void(QFileDevice&)>& writeContents);
void saveFileAtomically(const QString& path, const QByteArray& contents);

/// Writes and flushes `bytes`. Throws `Error` with the path and the cause on failure.
void writeBytes(QFileDevice& file, QByteArrayView bytes);

/// Throws `Error` if `path` does not exist, is a directory or is empty.
void requireFile(const QString& path);

/// Throws `Error` unless `path` has one of `suffixes`, a case-insensitive list such as ".wav / .flac".
void requireSuffix(const QString& path, const QString& suffixes);

/// Throws `Error` if the file format `version` exceeds `maxVersion`.
void requireSupportedVersion(int version, int maxVersion);

/// Throws `Error` if `output` is the same file as one of `inputs` (following links), if it exists and
/// `allowOverwrite` is false, or if its directory does not exist.
void requireWritablePath(const QString& output, const QStringList& inputs, bool allowOverwrite);

/// Throws `Error` if `output` is `directory` or lies inside it, after resolving links.
void requireOutsideDirectory(const QString& output, const QString& directory);

/// Acquires the lock file `path + ".lock"`. Throws `Error` if a running process holds it; the lock of a
/// process that has ended is replaced, also if that ran on another host.
std::unique_ptr<QLockFile> acquireWriteLock(const QString& path);

void createDirectory(const QString& path);

/// Replaces the default prefix, the parent of the executable's directory. Call it before other threads start.
void setInstallPrefix(const QString& directory);

/// Resolves `relativePath` against the build or install prefix.
QString getInstalledPath(const QString& relativePath);

} // namespace micmend
