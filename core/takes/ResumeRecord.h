#pragma once

#include "core/takes/ClientReport.h"

#include <QDir>
#include <QJsonObject>
#include <QLockFile>

namespace micmend {

/// All that a run over a directory reports about one take.
struct TakeOutcome {
    QJsonObject json;
    TakeSection section;
    QStringList outputPaths;
};

/// Returns the SHA-1 of the lines `parts`, in hexadecimal.
QString computeTextDigest(const QStringList& parts);

/// Returns a digest of every byte of `path`, or an empty string if it is not a file. It is fast, detects
/// accidental changes only, and is stable only for one standard library.
QString computeFileDigest(const QString& path);

/// A file that says how far one take was processed, from which audio and with which settings, so that a later
/// run resumes. It is locked while this object exists.
class ResumeRecord {
public:
    /// Reads all of `take`. The record lies in a hidden subdirectory of `directory`, one per `command` and
    /// take. Throws `Error` if another process holds it.
    ResumeRecord(const QString& directory, const QString& command, const Take& take, const QString& settings);

    /// Returns the outcome of an earlier run with the same audio and settings, if its outputs are intact.
    [[nodiscard]] const std::optional<TakeOutcome>& getFinishedOutcome() const { return m_finishedOutcome; }

    /// Returns true if such a run began to write, and nothing is known to have changed its outputs since.
    [[nodiscard]] bool ownsOutputs() const { return m_ownsOutputs; }

    /// Returns true if an earlier run had other audio or settings.
    [[nodiscard]] bool isOutdated() const { return m_isOutdated; }

    /// Call it before the first output is written, once it is known that they may be.
    void markStarted();
    void markFinished(const TakeOutcome& outcome);

private:
    void loadOutcome(const QJsonObject& record);

    QDir m_directory;
    QString m_path;
    std::unique_ptr<QLockFile> m_lock;
    QString m_key;
    std::optional<TakeOutcome> m_finishedOutcome;
    bool m_ownsOutputs = false;
    bool m_isOutdated = false;
};

} // namespace micmend
