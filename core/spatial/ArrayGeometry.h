#pragma once

#include "core/audio/AudioTypes.h"

#include <QString>

#include <vector>

namespace micmend {

/// The microphone positions of an array, and their transfer functions for each direction.
class ArrayGeometry {
public:
    static constexpr double stepDegrees = 5;

    /// `positions` is 3 × microphones, in meters. A linear array is rotated so that +x points to its last
    /// microphone.
    explicit ArrayGeometry(Eigen::Matrix3Xd positions);

    /// Returns a linear array of four microphones, 5 cm apart.
    static ArrayGeometry createSinsNode();

    /// Reads a table or an Acoular XML file; see readMicrophonePositions().
    static ArrayGeometry loadFromFile(const QString& path);

    /// Loads `path`, or returns a SINS node if `path` is empty. Throws `Error` unless the array has
    /// `channelCount` microphones.
    static ArrayGeometry createForChannelCount(Index channelCount, const QString& path = {});

    [[nodiscard]] Index getMicrophoneCount() const { return m_positions.cols(); }

    /// A linear array has front-back ambiguity, so it has 36 directions from 0° to 175°. Others have 72.
    [[nodiscard]] bool isLinear() const { return m_isLinear; }
    [[nodiscard]] Index getDirectionCount() const { return m_isLinear ? 36 : 72; }

    /// Returns one unit-magnitude gain per microphone, for a source at azimuth `degrees` in the horizontal
    /// plane, 1 m from the centroid.
    [[nodiscard]] Eigen::VectorXcf computeTransferFunction(double frequencyHz, double degrees) const;

private:
    Eigen::Matrix3Xd m_positions; ///< relative to the centroid
    bool m_isLinear = false;
};

} // namespace micmend
