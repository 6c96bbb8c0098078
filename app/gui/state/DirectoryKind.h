#pragma once

#include <QString>

namespace micmend {

/// Returns false if `directory` holds takes: audio that is neither in a published layout nor labeled, by a
/// table or by subdirectories of recordings. Reads file headers, so call it on a worker thread.
bool isDatasetDirectory(const QString& directory);

} // namespace micmend
