#include "core/audio/BroadcastChunk.h"

namespace micmend {

QByteArray readBroadcastChunk(QIODevice& file, const std::optional<ChunkFile>& chunkFile,
                              const std::optional<FlacFile>& flacFile, QByteArrayView id)
{
    constexpr Index maxPayloadBytes = 1 << 24;
    if (const Chunk* chunk = chunkFile ? chunkFile->findChunk(id) : nullptr)
        return readBytes(file, chunk->payload.getIntersection({0, chunk->payload.begin + maxPayloadBytes}));
    if (!flacFile)
        return {};
    for (const auto& [type, payload] : flacFile->blocks) {
        // The application's ID precedes the chunk's ID and size.
        if (type == FlacBlock::Application &&
            readBytes(file, {payload.begin, payload.begin + 8}) == "riff" + id.toByteArray())
            return readBytes(file, {payload.begin + 12, payload.end});
    }
    return {};
}

std::optional<BwfTimestamp> parseBwfTimestamp(const QByteArray& payload)
{
    constexpr Index dateOffset = 320;
    constexpr Index timeOffset = 330;
    constexpr Index referenceOffset = 338;
    if (payload.size() < referenceOffset + 8)
        return std::nullopt;
    BwfTimestamp timestamp{static_cast<Index>(decodeInteger(payload, referenceOffset, 8, ByteOrder::Little))};
    std::copy_n(payload.begin() + dateOffset, timestamp.date.size(), timestamp.date.begin());
    std::copy_n(payload.begin() + timeOffset, timestamp.time.size(), timestamp.time.begin());
    return timestamp;
}

} // namespace micmend
