#include "core/audio/FlacFile.h"

namespace micmend {
namespace {

constexpr Index blockHeaderBytes = 4;
constexpr int lastBlockFlag = 0x80;
constexpr Index streamInfoBytes = 34;
constexpr Index lengthFieldOffset = 10; ///< of the 64 bits whose low 36 are the length
constexpr std::uint64_t lengthMask = (std::uint64_t{1} << 36) - 1;

QByteArray serializeBlock(int type, const QByteArray& payload, bool isLast)
{
    return static_cast<char>(type | (isLast ? lastBlockFlag : 0)) +
           encodeInteger(payload.size(), 3, ByteOrder::Big) + payload;
}

QByteArray createPlaceholderSeekTable(Index byteCount)
{
    const QByteArray point = QByteArray(8, '\xff') + QByteArray(10, '\0');
    return point.repeated(byteCount / point.size());
}

} // namespace

Index FlacFile::getStatedLength() const
{
    return static_cast<Index>(decodeInteger(streamInfo, lengthFieldOffset, 8, ByteOrder::Big) & lengthMask);
}

QByteArray FlacFile::buildDecoderHeader(Index length) const
{
    const std::uint64_t field =
        (decodeInteger(streamInfo, lengthFieldOffset, 8, ByteOrder::Big) & ~lengthMask) |
        (length & lengthMask);
    QByteArray payload = streamInfo;
    payload.replace(lengthFieldOffset, 8, encodeInteger(field, 8, ByteOrder::Big));
    return "fLaC" + serializeBlock(FlacBlock::StreamInfo, payload, true);
}

std::optional<FlacFile> parseFlacFile(QIODevice& file, Index offset)
{
    constexpr std::size_t maxBlockCount = 10'000;
    constexpr Index id3v1Bytes = 128;
    if (readBytes(file, {offset, offset + 4}) != "fLaC")
        return std::nullopt;
    FlacFile result;
    result.frames = {offset + 4, file.size()};
    for (bool isLast = false; !isLast;) {
        const Index payloadOffset = result.frames.begin + blockHeaderBytes;
        const QByteArray header = readBytes(file, {result.frames.begin, payloadOffset});
        const auto flags = static_cast<int>(decodeInteger(header, 0, 1, ByteOrder::Big));
        result.frames.begin = payloadOffset + static_cast<Index>(decodeInteger(header, 1, 3, ByteOrder::Big));
        if (result.frames.begin > result.frames.end || result.blocks.size() == maxBlockCount)
            return std::nullopt;
        const FlacBlock block{flags & ~lastBlockFlag, {payloadOffset, result.frames.begin}};
        if (block.type == FlacBlock::StreamInfo)
            result.streamInfo = readBytes(file, block.payload);
        else
            result.blocks.push_back(block);
        isLast = (flags & lastBlockFlag) != 0;
    }
    if (const Index tagOffset = result.frames.end - id3v1Bytes;
        tagOffset > result.frames.begin && readBytes(file, {tagOffset, tagOffset + 3}) == "TAG")
        result.frames.end = tagOffset;
    return result.streamInfo.size() == streamInfoBytes ? std::optional(result) : std::nullopt;
}

Envelope buildTranscodedEnvelope(QIODevice& file, const FlacFile& container, const FlacFile& encoded)
{
    QByteArray header =
        "fLaC" + serializeBlock(FlacBlock::StreamInfo, encoded.streamInfo, container.blocks.empty());
    for (const FlacBlock& block : container.blocks)
        header += serializeBlock(block.type,
                                 block.type == FlacBlock::SeekTable
                                     ? createPlaceholderSeekTable(block.payload.getLength())
                                     : readBytes(file, block.payload),
                                 &block == &container.blocks.back());
    return {header, readBytes(file, {container.frames.end, file.size()})};
}

bool isMetadataBlock(QIODevice& file, const FlacBlock& block)
{
    if (block.type != FlacBlock::VorbisComment)
        return block.type != FlacBlock::Padding && block.type != FlacBlock::SeekTable;
    const QByteArray payload = readBytes(file, block.payload);
    const auto vendorBytes = static_cast<Index>(decodeInteger(payload, 0, 4, ByteOrder::Little));
    return decodeInteger(payload, 4 + vendorBytes, 4, ByteOrder::Little) > 0; // the comment count
}

} // namespace micmend
