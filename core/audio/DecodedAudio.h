#pragma once

#include "core/audio/StoredAudio.h"

#include <memory>

namespace micmend {

/// The result of one sequential decode, in a mapped temporary file. It serves the formats whose samples
/// depend on where decoding starts, or whose length is unknown.
class DecodedAudio {
public:
    using Frames = Eigen::Map<const Eigen::Array<float, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>>;

    /// Throws `Error` if `file` is corrupt or the temporary directory is full.
    DecodedAudio(QFileDevice& file, const StoredAudio& audio);

    /// Returns samples × channels.
    [[nodiscard]] Frames getFrames() const { return {m_samples.get(), m_length, m_channelCount}; }

private:
    std::shared_ptr<const float> m_samples;
    Index m_length = 0;
    int m_channelCount;
};

} // namespace micmend
