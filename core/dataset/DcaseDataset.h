#pragma once

#include "core/dataset/Dataset.h"
#include "core/dataset/DirectoryListing.h"

namespace micmend {

inline constexpr auto dcaseMetaFile = "meta.txt";

/// Returns the relative path of the file list for the 1-based `fold`. `subset` is "train", "test" or
/// "evaluate".
inline QString getDcaseFoldPath(int fold, const QString& subset)
{
    return QString("evaluation_setup/fold%1_%2.txt").arg(fold).arg(subset);
}

/// Returns true if `listing` contains meta.txt, or its first audio file has a DCASE development-set name.
bool isDcaseDataset(const DirectoryListing& listing);

/// Reads the DCASE 2018 Task 5 development or evaluation set, or any data set in the same format.
Dataset readDcaseDataset(const DirectoryListing& listing, const DatasetRequest& request);

} // namespace micmend
