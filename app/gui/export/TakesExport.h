#pragma once

#include "app/gui/state/TakeList.h"
#include "core/takes/ClientReport.h"
#include "core/takes/TakeExport.h"

namespace micmend {

/// A snapshot of the takes and the decisions about them, which a worker thread saves.
class TakesExport {
public:
    /// `settings` has the repair options, which apply to every take. If `repairsUnreviewed` is true, detected
    /// faults that were not rejected count as accepted. Throws Error unless every take has been checked.
    TakesExport(const TakeList& takes, DocumentState settings, bool repairsUnreviewed);

    /// Returns the paths that saveTakes() may write.
    [[nodiscard]] QStringList listPaths(const QString& outputDirectory) const;

    /// Saves every take and the report, and returns a summary. If a take fails, the others and the report are
    /// still saved, and then this throws Error.
    [[nodiscard]] QString saveTakes(const QString& outputDirectory, bool canOverwrite,
                                    const ProgressCallback& progress) const;

private:
    [[nodiscard]] TakeResult saveTake(const TakeEntry& entry, const TakeOutput& output,
                                      const ProgressCallback& progress) const;

    QString m_subject;
    QStringList m_notices;
    std::vector<TakeEntry> m_entries;
    DocumentState m_settings;
    bool m_repairsUnreviewed;
};

} // namespace micmend
