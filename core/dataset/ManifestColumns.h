#pragma once

#include "core/base/CsvReader.h"
#include "core/dataset/Dataset.h"

#include <span>

namespace micmend {

/// The meaning of a manifest's columns, as 0-based indices; −1 if absent.
struct ManifestColumns {
    qsizetype file = -1;
    qsizetype label = -1;
    qsizetype session = -1;
    qsizetype fold = -1;
    qsizetype subset = -1;
    QStringList headings = {}; ///< one per column; the 1-based number where there is no heading

    /// Returns the headings of the columns without a meaning.
    [[nodiscard]] QStringList getUnusedHeadings() const;
};

/// Returns the index of the first cell that names an audio file, or −1.
qsizetype findAudioColumn(const CsvRow& row);

/// Identifies columns by the options of `request`, then by heading. Without a header, the order is file,
/// label, session. `rows` are the data rows of the table `path`; `precedingRow` may be a header, a title or
/// null. Throws AmbiguityError if several columns could be the label or the session.
ManifestColumns detectManifestColumns(std::span<const CsvRow> rows, const CsvRow* precedingRow,
                                      const QString& path, const DatasetRequest& request);

} // namespace micmend
