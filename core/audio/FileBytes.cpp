#include "core/audio/FileBytes.h"

namespace micmend {
namespace {

constexpr Index id3HeaderBytes = 10;

int getByteShift(int byteIndex, int byteCount, ByteOrder order)
{
    return 8 * (order == ByteOrder::Little ? byteIndex : byteCount - 1 - byteIndex);
}

} // namespace

QByteArray readBytes(QIODevice& file, IndexRange range)
{
    return !range.isEmpty() && file.seek(range.begin) ? file.read(range.getLength()) : QByteArray();
}

std::uint64_t decodeInteger(QByteArrayView bytes, Index offset, int byteCount, ByteOrder order)
{
    std::uint64_t value = 0;
    for (int index = 0; index < byteCount && offset + byteCount <= bytes.size(); ++index)
        value |= std::uint64_t{static_cast<std::uint8_t>(bytes[offset + index])}
                 << getByteShift(index, byteCount, order);
    return value;
}

QByteArray encodeInteger(std::uint64_t value, int byteCount, ByteOrder order)
{
    QByteArray bytes;
    for (int index = 0; index < byteCount; ++index)
        bytes.append(static_cast<char>(value >> getByteShift(index, byteCount, order)));
    return bytes;
}

Index getId3TagSize(QByteArrayView bytes)
{
    if (bytes.size() < id3HeaderBytes || !bytes.startsWith("ID3") || bytes[3] < 2 || bytes[3] > 4)
        return 0;
    Index payloadBytes = 0;
    for (const char byte : bytes.sliced(6, 4)) // 7 bits each
        payloadBytes = payloadBytes << 7 | (byte & 0x7f);
    const bool hasFooter = (bytes[5] & 0x10) != 0;
    return payloadBytes + (hasFooter ? 2 : 1) * id3HeaderBytes;
}

Index skipId3Tags(QIODevice& file)
{
    Index offset = 0;
    while (const Index tagSize = getId3TagSize(readBytes(file, {offset, offset + id3HeaderBytes})))
        offset += tagSize;
    return std::min<Index>(offset, file.size());
}

} // namespace micmend
