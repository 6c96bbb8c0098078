#pragma once

#include "core/audio/AudioTypes.h"
#include "core/base/RandomGenerator.h"

#include <QString>

#include <map>
#include <vector>

namespace micmend {

/// Provides household sounds by kind: recordings if any were loaded for the kind, otherwise synthetic sounds.
class SoundBank {
public:
    SoundBank() = default;

    /// Loads `directory`, which has one subdirectory of audio files per kind. With `hasWideVariation`, sounds
    /// are resampled to 0.6 to 1.6 times their speed, strongly equalized, and replaced by a random kind with
    /// probability 0.15, which prevents a masked network from memorizing them.
    explicit SoundBank(const QString& directory, bool hasWideVariation = false);

    /// Returns one sound of `kind` with an RMS of 1. Recordings get a random speed and equalization per call.
    [[nodiscard]] Signal sampleSound(const QString& kind, RandomGenerator& random) const;

    [[nodiscard]] bool hasRecordings() const { return !m_recordings.empty(); }

private:
    bool m_hasWideVariation = false;
    std::map<QString, std::vector<Signal>> m_recordings;
};

} // namespace micmend
