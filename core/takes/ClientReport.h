#pragma once

#include "core/detection/Detect.h"
#include "core/repair/RepairSummary.h"
#include "core/takes/Take.h"

#include <QTemporaryFile>

namespace micmend {

/// What was found in one take, and what was changed.
struct TakeResult {
    Take take;
    RecordingPtr original = nullptr; ///< null if the take could not be processed
    QString errorMessage = {};       ///< the cause, if `original` is null

    /// Its faults are listed only if `repaired` is null.
    DetectionReport detection = {};

    RecordingPtr repaired = nullptr; ///< null if the take was only checked

    /// All faults, repaired or not: summarizeRepairs(), and summarizeUnrepairableFaults(). Fault::note is
    /// shown.
    std::vector<RepairSummary> repairs = {};
    QStringList notices = {};
};

/// One take's part of the report. It holds no audio, so that it can be stored and added later.
struct TakeSection {
    QStringList overviewRow;
    QByteArray html;
    int faultCount = 0;
    int repairedCount = 0;
    bool hasFailed = false;
};

/// Reads the audio around the faults for the pictures, so call it on a worker thread.
TakeSection renderTakeSection(const TakeResult& result);

/// A self-contained HTML page about the takes of a directory. The sections are buffered in a temporary file,
/// so that their pictures cost no memory.
class ClientReport {
public:
    /// `subject` names the directory in the title.
    explicit ClientReport(QString subject);

    void addSection(const TakeSection& section);

    /// Saves atomically. `notices` are those of the TakeListing.
    void saveToFile(const QString& path, const QStringList& notices = {});

private:
    QString m_subject;
    std::vector<QStringList> m_overviewRows;
    int m_faultyTakeCount = 0;
    int m_failedTakeCount = 0;
    int m_faultCount = 0;
    int m_repairedCount = 0;
    QTemporaryFile m_sections;
};

} // namespace micmend
