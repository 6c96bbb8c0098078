#pragma once

#include "core/spatial/ArrayGeometry.h"

namespace micmend {

/// HARK's MUSIC, from 500 to 2,800 Hz, for two sources.
class MusicLocalizer {
public:
    explicit MusicLocalizer(const ArrayGeometry& geometry);

    /// `frame` is bins × microphones, scaled to 16-bit sample values.
    void addFrame(const Eigen::ArrayXXcf& frame);

    /// Returns the power for each direction, summed over all frames added so far.
    Eigen::ArrayXf computeSpatialSpectrum();

private:
    void flushBlock();

    std::vector<Eigen::MatrixXcf> m_transfers; ///< for each bin, microphones × directions
    std::vector<Eigen::MatrixXcf> m_block;     ///< for each bin, microphones × frames
    Index m_frameCount = 0;                    ///< in the block
    Eigen::ArrayXf m_spectrum;
};

/// Returns the direction in degrees of the highest peak, followed by that of the next highest at least 20°
/// away, if any.
std::vector<double> findPeakDirections(const Eigen::ArrayXf& spatialSpectrum, bool isLinear);

} // namespace micmend
