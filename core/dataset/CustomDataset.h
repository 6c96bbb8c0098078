#pragma once

#include "core/dataset/Dataset.h"
#include "core/dataset/DirectoryListing.h"

namespace micmend {

/// Reads user-supplied audio files. Labels, sessions and folds come from tables or from directory names, and
/// are optional.
Dataset readCustomDataset(const DirectoryListing& listing, const DatasetRequest& request);

/// Returns true if `listing` has a table that names audio files, and so may be a manifest.
bool hasCandidateTable(const DirectoryListing& listing);

} // namespace micmend
