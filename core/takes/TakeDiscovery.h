#pragma once

#include "core/base/ProgressCallback.h"
#include "core/takes/Take.h"

namespace micmend {

struct TakeListing {
    std::vector<Take> takes; ///< in the natural order of their files
    QStringList notices;     ///< translated: about files that are in no take
};

/// Lists the takes under `directory`, reading only headers. Files of one subdirectory form a take if their
/// names differ only in a track designator, or if they share an iXML FAMILY_UID. An unreadable file or a
/// broken link is a take of its own, for which openTake() throws.
TakeListing findTakes(const QString& directory, const ProgressCallback& progress = ignoreProgress);

} // namespace micmend
