#pragma once

#include "core/audio/Recording.h"
#include "core/base/ProgressCallback.h"
#include "core/measurement/LevelMeter.h"
#include "core/measurement/SpectrumAnalysis.h"

namespace micmend {

struct MeasurementRequest {
    IndexRange range;         ///< samples; limited to the recording
    int referenceChannel = 0; ///< from 0

    /// A power of two. It is halved until it fits into `range` four times, since coherence needs averaging.
    Index windowLength = 8192;

    bool operator==(const MeasurementRequest&) const = default;
};

struct ChannelMeasurement {
    ChannelLevels levels;
    Eigen::ArrayXd densityDb;     ///< one-sided power spectral density per bin, in dBFS/Hz
    Eigen::ArrayXd thirdOctaveDb; ///< dBFS per band
    Eigen::ArrayXd coherence;     ///< magnitude-squared, with the reference; NaN where either is silent

    /// Relative to the reference. Absent if the channels have too little in common.
    std::optional<DelayMeasurement> delay;
};

struct Measurement {
    IndexRange range;
    Index windowLength = 0;
    Index windowCount = 0;          ///< 0 if `range` is too short for spectra, which are then empty
    Eigen::ArrayXd binFrequencies;  ///< Hz
    Eigen::ArrayXd bandFrequencies; ///< Hz: the centers of the third octaves
    std::vector<ChannelMeasurement> channels;
};

/// Measures every channel, block by block. Spectra are Welch's, with SciPy's defaults: a Hann window, 50%
/// overlap, and each window's mean removed. Non-finite samples count as 0. Throws `Error` if `request` is
/// invalid.
Measurement measureChannels(const Recording& recording, const MeasurementRequest& request,
                            const ProgressCallback& progress = ignoreProgress);

} // namespace micmend
