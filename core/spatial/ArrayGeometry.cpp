#include "core/spatial/ArrayGeometry.h"

#include "core/base/Error.h"
#include "core/spatial/GeometryFile.h"

#include <numbers>

namespace micmend {

ArrayGeometry::ArrayGeometry(Eigen::Matrix3Xd positions) : m_positions(std::move(positions))
{
    constexpr double toleranceMeters = 1e-3;
    m_positions.colwise() -= m_positions.rowwise().mean().eval();
    const double radius = m_positions.colwise().norm().maxCoeff();
    if (!m_positions.allFinite() || radius < toleranceMeters || radius >= 1)
        throw Error(Tr::tr("The microphones lie up to %1 m from their centre. An array’s radius is 1 mm to "
                           "1 m; give positions in metres.")
                        .arg(radius));

    const Eigen::Vector3d axis = (m_positions.rightCols(1) - m_positions.col(0)).normalized();
    const Eigen::RowVectorXd projections = axis.transpose() * m_positions;
    m_isLinear = (m_positions - axis * projections).cwiseAbs().maxCoeff() < toleranceMeters;
    if (m_isLinear)
        m_positions = Eigen::Vector3d::UnitX() * projections;
}

ArrayGeometry ArrayGeometry::createSinsNode()
{
    return ArrayGeometry(Eigen::Vector3d::UnitX() * Eigen::RowVector4d(0, 0.05, 0.1, 0.15));
}

ArrayGeometry ArrayGeometry::loadFromFile(const QString& path)
{
    return ArrayGeometry(readMicrophonePositions(path));
}

ArrayGeometry ArrayGeometry::createForChannelCount(Index channelCount, const QString& path)
{
    ArrayGeometry geometry = path.isEmpty() ? createSinsNode() : loadFromFile(path);
    if (geometry.getMicrophoneCount() == channelCount)
        return geometry;
    throw Error(
        path.isEmpty()
            ? Tr::tr("Separation needs the microphones' positions: %1 channels are not a SINS node's "
                     "four. Give a geometry file.")
                  .arg(channelCount)
            : Tr::tr("%1 has %2 microphones, but the recording has %3 channels.")
                  .arg(path, QString::number(geometry.getMicrophoneCount()), QString::number(channelCount)));
}

Eigen::VectorXcf ArrayGeometry::computeTransferFunction(double frequencyHz, double degrees) const
{
    const double angle = degrees * std::numbers::pi / 180;
    const Eigen::Vector3d source(std::cos(angle), std::sin(angle), 0);
    const Eigen::ArrayXd delays =
        ((m_positions.colwise() - source).colwise().norm().array() - 1) / speedOfSound;
    return (std::complex(0.0, -2 * std::numbers::pi * frequencyHz) * delays)
        .exp()
        .cast<std::complex<float>>();
}

} // namespace micmend
