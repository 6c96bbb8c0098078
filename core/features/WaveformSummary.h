#pragma once

#include "core/audio/Recording.h"
#include "core/base/ProgressCallback.h"

namespace micmend {

/// The statistics that draw one pixel column of a waveform.
struct WaveformBlock {
    float minimum = 0;
    float maximum = 0;
    float meanSquare = 0;

    /// `samples` must not be empty.
    static WaveformBlock fromSamples(const Eigen::Ref<const Signal>& samples);

    [[nodiscard]] float getPeak() const { return std::max(-minimum, maximum); }
};

/// One channel's waveform, in consecutive blocks of 2^`level` samples from `firstSample`.
struct WaveformEnvelope {
    int level = 0;
    Index firstSample = 0;
    std::vector<WaveformBlock> blocks;

    /// Merges the blocks that overlap `samples`, or returns the nearest block if none does.
    [[nodiscard]] WaveformBlock summarizeRange(IndexRange samples) const;
};

/// The envelopes of a whole recording at every power of two from 2^baseLevel samples per block, so that a
/// range of any length is summarized in constant time. An hour of one channel at 48 kHz takes 4 MB.
class WaveformSummary {
public:
    static constexpr int baseLevel = 10;

    /// Reads all of `recording`. Non-finite samples count as 0.
    explicit WaveformSummary(const Recording& recording, const ProgressCallback& progress = ignoreProgress);

    /// Summarizes `samples` of `channel`, extended to whole blocks of at most a quarter of their length, or
    /// of 2^baseLevel samples.
    [[nodiscard]] WaveformBlock summarizeRange(int channel, IndexRange samples) const;

    /// Returns the largest magnitude of all channels.
    [[nodiscard]] float getPeak() const;

private:
    std::vector<std::vector<WaveformEnvelope>> m_envelopes; ///< by channel, then by level from baseLevel
};

} // namespace micmend
