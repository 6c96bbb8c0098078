#pragma once

#include "core/analysis/IterationHistory.h"
#include "core/recovery/BlockRecoverer.h"

namespace micmend {

inline bool isNpyPath(const QString& path)
{
    return path.endsWith(".npy", Qt::CaseInsensitive);
}

/// Writes `features` as a float32 NumPy array in dB, channels × bands × frames.
void saveNpy(const FeatureTensor& features, const QString& path);

/// Writes iterations × channels × bands × frames, without storing them: `runIterations` must call its
/// argument with an estimate of `shape` for each iteration from 0 to `lastIteration`.
void saveIterationsNpy(TensorShape shape, int lastIteration, const QString& path,
                       const std::function<void(const IterationVisitor&)>& runIterations);

/// Calls saveIterationsNpy() with the stored estimates of `history`.
void saveIterationHistoryNpy(const IterationHistory& history, const QString& path);

/// Writes booleans, channels × frames of `recording`: true for the failed frames.
void saveMaskNpy(const Faults& faults, const Recording& recording, const QString& path);

/// Writes the features of all of `source`, with the failed cells estimated at `iteration`, block by block.
void saveRecoveredNpy(const AnnotatedRecording& source, const RecoverySettings& settings, int iteration,
                      const QString& path, const ProgressCallback& progress = ignoreProgress);

} // namespace micmend
