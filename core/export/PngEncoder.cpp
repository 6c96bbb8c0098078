#include "core/export/PngEncoder.h"

#include <QtEndian>

namespace micmend {
namespace {

QByteArray encodeBigEndian(qsizetype value)
{
    QByteArray bytes(4, Qt::Uninitialized);
    qToBigEndian(static_cast<quint32>(value), bytes.data());
    return bytes;
}

quint32 computeCrc32(const QByteArray& bytes)
{
    quint32 crc = 0xffffffff;
    for (const char byte : bytes) {
        crc ^= static_cast<quint8>(byte);
        for (int bit = 0; bit < 8; ++bit)
            crc = (crc >> 1) ^ ((crc & 1) * 0xedb88320);
    }
    return ~crc;
}

QByteArray encodePngChunk(const QByteArray& type, const QByteArray& contents)
{
    return encodeBigEndian(contents.size()) + type + contents +
           encodeBigEndian(computeCrc32(type + contents));
}

} // namespace

QByteArray encodeIndexedPng(const IndexedImage& image, const QByteArray& palette)
{
    QByteArray scanlines; // each starts with its filter type, 0
    for (const auto& row : image.rowwise())
        scanlines.append('\0').append(reinterpret_cast<const char*>(row.data()), row.size());
    const QByteArray header = encodeBigEndian(image.cols()) + encodeBigEndian(image.rows()) +
                              QByteArray::fromHex("0803000000"); // 8-bit indices, not interlaced
    return "\x89PNG\r\n\x1a\n" + encodePngChunk("IHDR", header) + encodePngChunk("PLTE", palette) +
           encodePngChunk("IDAT", qCompress(scanlines).sliced(4)) + // without qCompress()'s length prefix
           encodePngChunk("IEND", {});
}

} // namespace micmend
