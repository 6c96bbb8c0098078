#pragma once

#include "core/dataset/Dataset.h"
#include "core/dataset/DirectoryListing.h"

namespace micmend {

struct ManifestEntry {
    QString name;    ///< as written in the manifest, with forward slashes
    QString path;    ///< empty if the file is absent
    QString label;   ///< empty if unlabeled
    QString session; ///< empty if the file forms its own session
    int fold = 0;
    Subset subset = Subset::None;
    QString originalName = {}; ///< the name before anonymization, which has the node number; usually empty
};

/// The audio files of a data set with their metadata, from tables or from directory names.
struct Manifest {
    std::vector<ManifestEntry> files;
    DatasetDerivation derivation = {};
};

/// Reads the table at `path` and resolves its files in `listing`. The result has no files if the table lists
/// no audio. Throws AmbiguityError if `request` must name the label or session column.
Manifest readManifest(const QString& path, const DirectoryListing& listing, const DatasetRequest& request);

/// Derives a manifest from paths such as CLASS/FILE, CLASS/SESSION/FILE or SPLIT/CLASS/FILE. The column
/// options of `request` select directory levels, from 1.
Manifest deriveManifestFromDirectories(const DirectoryListing& listing, const DatasetRequest& request);

/// Assigns folds and subsets from directory levels such as fold1/ or train/, if `manifest` has neither.
void applySplitDirectories(Manifest& manifest, const DirectoryListing& listing);

/// Applies the fold lists and map.txt of an evaluation_setup/ directory, as in the DCASE and TAU data sets.
void applyEvaluationSetup(Manifest& manifest, const DirectoryListing& listing);

/// Assigns subsets from `tables` (relative paths) with names such as testing_list.txt. If there is no
/// training list, the unlisted files are the training subset.
void applySubsetLists(Manifest& manifest, const DirectoryListing& listing, const QStringList& tables);

bool isEvaluationSetupTable(const QString& table);

/// Parses names such as "Train", "val" or "testing". Returns Subset::None for any other `name`.
Subset parseSubsetName(const QString& name);

/// Returns the subset that a word in the file name of `table` denotes, as in "meta/train_labels.csv".
Subset parseTableSubset(const QString& table);

} // namespace micmend
