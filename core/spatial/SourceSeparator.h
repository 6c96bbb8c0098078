#pragma once

#include "core/audio/Recording.h"
#include "core/base/ProgressCallback.h"
#include "core/features/FeatureTensor.h"
#include "core/spatial/ArrayGeometry.h"
#include "core/spatial/Ghdss.h"
#include "core/spatial/Layout.h"

namespace micmend {

/// Throws `Error` if `layout` is Layout::Distributed.
void requireArrayLayout(Layout layout);

/// The pipeline of Nakadai and Onishi, at 16 kHz: MUSIC localization over the whole recording, then GHDSS-AS
/// separation toward the peaks.
class SourceSeparator {
public:
    /// Runs the localization.
    SourceSeparator(RecordingPtr recording, ArrayGeometry geometry, const SeparationSettings& settings = {},
                    const ProgressCallback& progress = ignoreProgress);

    [[nodiscard]] const Eigen::ArrayXf& getSpatialSpectrum() const { return m_spatialSpectrum; }

    /// Returns the source directions in degrees, strongest first. Never empty, even for silence.
    [[nodiscard]] const std::vector<double>& getDirections() const { return m_directions; }

    /// The output has one channel per direction.
    [[nodiscard]] AudioFormat getOutputFormat() const;

    /// Passes the separated audio to `writeBlock`, in consecutive blocks.
    void separateSources(const std::function<void(const AudioBuffer&)>& writeBlock,
                         const ProgressCallback& progress = ignoreProgress) const;

    /// Returns HARK's log-mel features of the strongest source: the target of PS-CNN's regression branch.
    [[nodiscard]] FeatureMatrix computeStrongestSourceFeatures() const;

private:
    /// Calls `visitFrame` with each frame's spectra, bins × channels. `frames` may extend past both ends of
    /// the recording.
    void visitFrames(IndexRange frames, const std::function<void(const Eigen::ArrayXXcf&)>& visitFrame,
                     const ProgressCallback& progress) const;
    [[nodiscard]] Ghdss createInitialFilter() const;
    [[nodiscard]] IndexRange getCompleteFrameRange() const;

    RecordingPtr m_recording;
    ArrayGeometry m_geometry;
    SeparationSettings m_settings;
    Signal m_dcOffsets; ///< each channel's DC
    Eigen::ArrayXf m_spatialSpectrum;
    std::vector<double> m_directions;
};

} // namespace micmend
