#pragma once

#include "core/base/IndexRange.h"

#include <QByteArray>
#include <QIODevice>

namespace micmend {

enum class ByteOrder : std::uint8_t { Little, Big };

/// How the length that a file's header states compares with the audio that the file holds.
enum class LengthStatus : std::uint8_t {
    Correct,
    Unstated,  ///< zero, a placeholder, overflowed or too small
    Truncated, ///< the file ends early
};

/// Returns the bytes of `range`, or fewer if `file` ends before it.
QByteArray readBytes(QIODevice& file, IndexRange range);

/// Decodes the unsigned integer of `byteCount` bytes at `offset`. Returns 0 if `bytes` is too short.
std::uint64_t decodeInteger(QByteArrayView bytes, Index offset, int byteCount, ByteOrder order);

/// Returns the low `byteCount` bytes of `value`.
QByteArray encodeInteger(std::uint64_t value, int byteCount, ByteOrder order);

/// Returns the size in bytes of the ID3v2 tag that `bytes` starts with, or 0 if there is none.
Index getId3TagSize(QByteArrayView bytes);

/// Returns the offset of the first byte after any ID3v2 tags, which taggers prepend to files of any format.
Index skipId3Tags(QIODevice& file);

} // namespace micmend
