#pragma once

#include <Eigen/Core>
#include <QByteArray>

#include <cstdint>

namespace micmend {

/// Rows × columns of palette indices, from the top left.
using IndexedImage = Eigen::Array<std::uint8_t, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;

/// Encodes a PNG file without Qt GUI. `palette` has the red, green and blue bytes of up to 256 colors.
QByteArray encodeIndexedPng(const IndexedImage& image, const QByteArray& palette);

} // namespace micmend
