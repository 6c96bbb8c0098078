#pragma once

#include <Eigen/Core>
#include <QString>

namespace micmend {

/// Reads a table of x, y and z, or an Acoular XML file. Returns 3 × channels in meters; missing coordinates
/// are 0. Throws `Error` with the line number if the file is invalid or ambiguous.
Eigen::Matrix3Xd readMicrophonePositions(const QString& path);

} // namespace micmend
