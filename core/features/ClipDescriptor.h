#pragma once

#include "core/features/FeatureTensor.h"

namespace micmend {

/// Statistics of a clip's log-mel features that identify the recording conditions. They do not depend on the
/// gain.
struct ClipDescriptor {
    static constexpr Index minFrameCount = 16;
    static constexpr Index spectralSize = 64;

    /// Spectral envelope and modulation depths, averaged over the channels.
    Eigen::VectorXf spectral;

    /// Differences between the first four channels, which depend on the microphone positions. Empty for one
    /// channel.
    Eigen::VectorXf spatial;

    static Index getSpatialSize(Index channelCount);

    /// `features` are in dB, with 40 bands and at least minFrameCount frames.
    static ClipDescriptor fromFeatures(const FeatureTensor& features);
};

} // namespace micmend
