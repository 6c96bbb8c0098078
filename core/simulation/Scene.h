#pragma once

#include "core/simulation/Activities.h"
#include "core/simulation/SoundBank.h"

namespace micmend {

inline constexpr Index sceneLength = Index{10} * simulationSampleRate;

/// Identifies 10 s of one activity. Scenes of one session share the room, microphone parameters and level.
struct Scene {
    static constexpr int scenesPerSession = 2;

    std::uint64_t seed = 0;
    int activity = 0; ///< an index into activities()
    int index = 0;    ///< 0-based, among the scenes of `activity`

    /// Returns the 1-based session number, which is unique across activities.
    [[nodiscard]] int getSession() const;
    [[nodiscard]] int getSegment() const { return index % scenesPerSession + 1; }

    /// Returns the scene's test fold, 1 to 4.
    [[nodiscard]] int getFold() const { return (index / scenesPerSession + activity) % 4 + 1; }
};

/// Returns the signals of the first `microphoneCountPerNode` microphones of each node, ordered by node. The
/// result is deterministic for a given `scene`.
AudioBuffer simulateScene(const Scene& scene, const SoundBank& sounds,
                          int microphoneCountPerNode = microphonesPerNode);

} // namespace micmend
