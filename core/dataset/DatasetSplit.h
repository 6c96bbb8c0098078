#pragma once

#include "core/dataset/Dataset.h"

#include <QSet>

#include <array>
#include <cstdint>
#include <map>

namespace micmend {

/// Selects the test clips. Training excludes them, and a study evaluates only them.
enum class TestSplit {
    None, ///< no clips are held out, and a study evaluates every clip
    Fold1,
    Fold2,
    Fold3,
    Fold4,
    Fold5,
    Fold6,
    Fold7,
    Fold8,
    Fold9,
    Fold10,
    Sessions,   ///< 20% of each class's sessions
    LeakyClips, ///< 20% of each class's clips, as in Shiroma et al.; sessions leak across the split
    Published   ///< the published test subset, or the validation subset if there is none
};

template <>
inline constexpr std::array enumNames<TestSplit>{"none",   "fold1",    "fold2",       "fold3",    "fold4",
                                                 "fold5",  "fold6",    "fold7",       "fold8",    "fold9",
                                                 "fold10", "sessions", "leaky-clips", "published"};

inline constexpr int maxSelectableFold = std::to_underlying(TestSplit::Fold10);

struct DatasetSplit {
    Dataset training;
    Dataset heldOut;
};

/// Throws Error if `split` selects no test clips. With TestSplit::None, both parts equal `dataset`. Where a
/// published fold or subset shares a session with other clips, the training part omits that session.
DatasetSplit splitForTest(const Dataset& dataset, TestSplit split);

/// Returns all splits except the published folds and subsets that `dataset` lacks.
std::vector<TestSplit> getAvailableSplits(const Dataset& dataset);

DatasetSplit splitBySession(const Dataset& dataset, double fraction, std::uint64_t seed);

/// Samples about `fraction` of each label's groups: at least one, but never all of them.
QSet<QString> sampleGroups(const std::map<QString, QString>& labelByGroup, double fraction,
                           std::uint64_t seed);

} // namespace micmend
