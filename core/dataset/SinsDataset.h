#pragma once

#include "core/dataset/Dataset.h"
#include "core/dataset/DirectoryListing.h"

namespace micmend {

bool isRawSins(const DirectoryListing& listing);

/// Splits each node's stream into 10 s clips within each labeled interval. Reads only one audio header per
/// node, and no samples.
Dataset readRawSins(const DirectoryListing& listing, const DatasetRequest& request);

} // namespace micmend
