#include "core/audio/LossyStreams.h"

#include <array>

namespace micmend {
namespace {

/// Returns the size of the Ogg page that `bytes` starts with, or 0 if there is no complete one (RFC 3533).
Index getOggPageSize(QByteArrayView bytes)
{
    constexpr Index headerBytes = 27;
    const auto segmentCount = static_cast<Index>(decodeInteger(bytes, headerBytes - 1, 1, ByteOrder::Big));
    if (!bytes.startsWith("OggS") || bytes.size() < headerBytes + segmentCount)
        return 0;
    Index size = headerBytes + segmentCount;
    for (const char segmentBytes : bytes.sliced(headerBytes, segmentCount))
        size += static_cast<std::uint8_t>(segmentBytes);
    return size <= bytes.size() ? size : 0;
}

struct MpegFrame {
    Index size = 0; ///< bytes
    int sampleCount = 0;
    std::uint64_t formatKey = 0; ///< equal for frames of one version, layer, sample rate and channel count

    /// Set for a Xing header, which holds no audio: the frames that it states to follow, or 0 if unknown.
    std::optional<Index> xingFrameCount = std::nullopt;
};

std::optional<Index> readXingFrameCount(QByteArrayView frame, bool isVersion1, bool isMono)
{
    const Index sideInfoBytes = std::array{17, 9, 32, 17}.at(2 * int{isVersion1} + int{isMono});
    const QByteArrayView fields = frame.sliced(std::min<Index>(4 + sideInfoBytes, frame.size()));
    if (!fields.startsWith("Xing") && !fields.startsWith("Info"))
        return std::nullopt;
    const bool hasFrameCount = (decodeInteger(fields, 4, 4, ByteOrder::Big) & 1U) != 0;
    return hasFrameCount ? static_cast<Index>(decodeInteger(fields, 8, 4, ByteOrder::Big)) : 0;
}

/// Parses the header at `offset` (ISO 11172-3 and 13818-3). The frame may exceed `bytes`.
std::optional<MpegFrame> parseMpegFrame(QByteArrayView bytes, Index offset)
{
    // In kbit/s: layers I, II and III of MPEG-1, then layer I and the other layers of MPEG-2 and 2.5.
    static constexpr std::array<std::array<int, 14>, 5> bitRates{
        {{32, 64, 96, 128, 160, 192, 224, 256, 288, 320, 352, 384, 416, 448},
         {32, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320, 384},
         {32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320},
         {32, 48, 56, 64, 80, 96, 112, 128, 144, 160, 176, 192, 224, 256},
         {8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160}}};
    const std::uint64_t header = decodeInteger(bytes, offset, 4, ByteOrder::Big);
    const auto getField = [&](int lowBit, int bitCount) {
        return static_cast<int>((header >> lowBit) & ((1U << bitCount) - 1));
    };
    const int version = getField(19, 2); // 3 is MPEG-1, 2 is MPEG-2 and 0 is MPEG-2.5
    const int layer = 4 - getField(17, 2);
    const int bitRateIndex = getField(12, 4) - 1;
    if (getField(21, 11) != 0x7ff || version == 1 || layer == 4 || bitRateIndex < 0 || bitRateIndex > 13 ||
        getField(10, 2) == 3)
        return std::nullopt;
    const bool isVersion1 = version == 3;
    const bool isMono = getField(6, 2) == 3;
    const Index bitRate =
        Index{1000} * bitRates.at(isVersion1 ? layer - 1 : 2 + std::min(layer, 2)).at(bitRateIndex);
    const int sampleRate = std::array{44100, 48000, 32000}.at(getField(10, 2)) >> std::min(3 - version, 2);
    const int sampleCount = std::array{384, 1152, isVersion1 ? 1152 : 576}.at(layer - 1);
    const int slotBytes = layer == 1 ? 4 : 1;
    MpegFrame frame{(sampleCount / 8 / slotBytes * bitRate / sampleRate + getField(9, 1)) * slotBytes,
                    sampleCount, (header & 0x1e'0c00U) | static_cast<unsigned>(isMono)};
    if (layer == 3)
        frame.xingFrameCount = readXingFrameCount(bytes.sliced(offset), isVersion1, isMono);
    return frame;
}

/// Returns the run of frames at `offset`, or std::nullopt if it is short enough to occur by chance.
std::optional<LossyStream> readMpegStream(QByteArrayView bytes, Index offset)
{
    constexpr Index minFrameCount = 3;
    const std::optional<MpegFrame> first = parseMpegFrame(bytes, offset);
    if (!first)
        return std::nullopt;
    const Index audioOffset = offset + (first->xingFrameCount ? first->size : 0);
    LossyStream stream{{audioOffset, audioOffset}};
    Index frameCount = 0;
    for (; const std::optional<MpegFrame> frame = parseMpegFrame(bytes, stream.bytes.end); ++frameCount) {
        if (frame->formatKey != first->formatKey || frame->xingFrameCount)
            break;
        if (stream.bytes.end + frame->size > bytes.size()) {
            stream.lengthStatus = LengthStatus::Truncated;
            break;
        }
        stream.bytes.end += frame->size;
    }
    const Index statedCount = first->xingFrameCount.value_or(0);
    if (frameCount > 0 && statedCount == frameCount)
        return LossyStream{{offset, stream.bytes.end}};
    if (statedCount > 0 && statedCount != frameCount + 1) // some encoders count the Xing header
        stream.lengthStatus = statedCount > frameCount ? LengthStatus::Truncated : LengthStatus::Unstated;
    stream.length = frameCount * first->sampleCount;
    return frameCount >= minFrameCount ? std::optional(stream) : std::nullopt;
}

} // namespace

std::vector<LossyStream> findOggStreams(QByteArrayView bytes)
{
    constexpr int firstPageFlag = 2;
    constexpr int lastPageFlag = 4;
    std::vector<LossyStream> streams;
    bool wasFirstPage = false;
    for (Index offset = 0; (offset = bytes.indexOf("OggS", offset)) >= 0;) {
        const Index pageSize = getOggPageSize(bytes.sliced(offset));
        if (pageSize > 0) {
            const char flags = bytes[offset + 5];
            const bool isFirstPage = (flags & firstPageFlag) != 0;
            if (streams.empty() || (isFirstPage && !wasFirstPage)) // multiplexed streams start together
                streams.push_back({{offset, offset}});
            streams.back().bytes.end = offset + pageSize;
            streams.back().lengthStatus =
                (flags & lastPageFlag) != 0 ? LengthStatus::Correct : LengthStatus::Truncated;
            wasFirstPage = isFirstPage;
        }
        offset += std::max<Index>(pageSize, 1);
    }
    return streams;
}

std::vector<LossyStream> findMpegStreams(QByteArrayView bytes)
{
    std::vector<LossyStream> streams;
    for (Index offset = 0; offset < bytes.size();) {
        if (const std::optional<LossyStream> stream = readMpegStream(bytes, offset))
            offset = streams.emplace_back(*stream).bytes.end;
        else
            offset += std::max<Index>(getId3TagSize(bytes.sliced(offset)), 1);
    }
    return streams;
}

} // namespace micmend
