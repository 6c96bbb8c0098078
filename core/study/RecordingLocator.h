#pragma once

#include "core/dataset/DatasetSplit.h"
#include "core/recovery/Recoverer.h"

#include <optional>

namespace micmend {

/// Identifies a recording by its file paths, or as a clip of a data set.
struct RecordingLocator {
    QStringList files; ///< empty for a clip
    DatasetRequest dataset = {};
    QString clipName = {};
    QDateTime startTime = {}; ///< if valid, replaces `clipName`: the start of a continuous segment

    /// Set for a clip opened from a study: methods are fitted on the other sessions of this split, as in the
    /// study.
    std::optional<TestSplit> fitSplit = std::nullopt;

    [[nodiscard]] bool isClip() const { return files.isEmpty(); }
    [[nodiscard]] Clip findClip(const Dataset& openedSet) const;

    /// Returns no fits if `fitSplit` is not set.
    [[nodiscard]] MethodFits computeStudyFits(const Dataset& openedSet) const;

    bool operator==(const RecordingLocator&) const = default;
};

} // namespace micmend
