#pragma once

#include "core/recovery/Recoverer.h"

#include <functional>

namespace micmend {

/// Log-mel features that set the level of a reconstruction where the other channels predict little of it.
struct LevelSource {
    QString name; ///< for labels

    /// Returns bands × `frames` of the recovery features of `channel`, in dB. Must be thread-safe.
    std::function<FeatureMatrix(Index channel, IndexRange frames)> estimateFeatures;

    /// The frames that it can estimate. Outside them a reconstruction keeps its predicted level.
    IndexRange frames = {0, std::numeric_limits<Index>::max()};

    /// Applies also where the waveform is predicted well, so that the audio has the estimate's features.
    bool isAlwaysApplied = false;
};

using LevelSourcePtr = std::shared_ptr<const LevelSource>;

/// Returns the estimates of a recovery method at `iteration`, which are computed on request.
LevelSourcePtr createRecoveryLevelSource(RecordingPtr observed, Faults faults, RecoverySettings settings,
                                         int iteration);

/// Returns a source that is always applied. `getEstimate(channel)` gives the features of all `frames`.
LevelSourcePtr createEstimateLevelSource(IndexRange frames,
                                         std::function<FeatureMatrix(Index channel)> getEstimate);

/// Returns `carrier`, which is `range` of `channel` in `recording`, with the gain of each band and frame
/// adjusted until its features match those of `source`. Above 8 kHz the gain is that of the highest band.
Signal applyLevelSource(const LevelSource& source, Signal carrier, const Recording& recording, Index channel,
                        IndexRange range);

} // namespace micmend
