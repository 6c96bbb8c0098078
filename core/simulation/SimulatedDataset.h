#pragma once

#include "core/base/ProgressCallback.h"
#include "core/dataset/Dataset.h"
#include "core/simulation/Scene.h"

namespace micmend {

struct SimulationSettings {
    int clipsPerClass = 8;
    std::uint64_t seed = 1000;     ///< not a seed of the bundled models' training data
    QString soundDirectory;        ///< empty to synthesize every sound
    bool hasWideVariation = false; ///< see SoundBank
};

/// Writes a data set in DCASE format, with four node files per scene. Throws Error if `directory` exists and
/// is not empty.
void writeSimulatedDataset(const QString& directory, const SimulationSettings& settings,
                           const ProgressCallback& progress = ignoreProgress);

/// Writes `sceneCount` unlabeled recordings of random arrays in random rooms. Throws Error if `directory`
/// exists and is not empty.
void writeArrayDataset(const QString& directory, int sceneCount, const SimulationSettings& settings,
                       const ProgressCallback& progress = ignoreProgress);

/// Returns a data set in the distributed layout whose clips are synthesized on demand, without files.
Dataset createSyntheticDataset(int clipsPerClass, std::uint64_t seed);

} // namespace micmend
