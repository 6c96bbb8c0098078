#pragma once

#include "core/dataset/Dataset.h"

namespace micmend {

/// Detects the format of `request.directory` (raw SINS, DCASE or custom) and lists its clips.
Dataset openDataset(const DatasetRequest& request);

/// Opens `directory` with a detected layout: distributed if several nodes have scenes in common; for files
/// without node numbers, estimated from the first clip's audio; otherwise array. The other
/// parameters are those of `request`.
Dataset openDatasetWithDetectedLayout(const QString& directory, DatasetRequest request = {});

} // namespace micmend
