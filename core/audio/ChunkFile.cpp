#include "core/audio/ChunkFile.h"

namespace micmend {
namespace {

using Family = ChunkSyntax::Family;

constexpr std::size_t maxChunkCount = 10'000;
constexpr Index maxChunkBytes = Index{1} << 60; ///< so that sums of offsets cannot overflow
constexpr Index unknownSize32 = 0xffff'ffff;

std::optional<ChunkSyntax> identifySyntax(const QByteArray& start)
{
    const QByteArray magic = start.left(4);
    const QByteArray formType = start.mid(8, 4);
    if (formType == "WAVE" && (magic == "RIFF" || magic == "RF64" || magic == "BW64"))
        return ChunkSyntax{};
    if (formType == "WAVE" && magic == "RIFX")
        return ChunkSyntax{.byteOrder = ByteOrder::Big};
    if (magic == "FORM" && (formType == "AIFF" || formType == "AIFC"))
        return ChunkSyntax{
            .family = Family::Aiff, .byteOrder = ByteOrder::Big, .formatId = "COMM", .dataId = "SSND"};
    if (magic == "riff")
        return ChunkSyntax{
            .family = Family::Wave64, .rootBytes = 40, .idBytes = 16, .sizeBytes = 8, .alignment = 8};
    if (magic == "caff")
        return ChunkSyntax{.family = Family::Caf,
                           .byteOrder = ByteOrder::Big,
                           .rootBytes = 8,
                           .sizeBytes = 8,
                           .alignment = 1,
                           .formatId = "desc"};
    return std::nullopt;
}

/// Returns whether `size` is what a program writes to a pipe, where it cannot update the header.
bool isPlaceholderSize(Index size)
{
    return IndexRange{0x7f00'0000, 0x8000'0100}.containsIndex(size) || // SoX and arecord
           IndexRange{0xffff'ff00, unknownSize32 + 1}.containsIndex(size) || size == maxChunkBytes;
}

class ChunkParser {
public:
    ChunkParser(QIODevice& file, const ChunkSyntax& syntax, Index offset)
        : m_file(file), m_fileSize(file.size()), m_offset(offset), m_syntax(syntax)
    {
    }

    std::optional<ChunkFile> parseFile()
    {
        ChunkFile result{m_syntax, readBytes(m_file, {m_offset, m_offset + m_syntax.rootBytes})};
        std::optional<Chunk> data = readChunkHeader(m_offset + m_syntax.rootBytes);
        for (; data && !data->id.startsWith(m_syntax.dataId); data = readNextChunkHeader(data->payload)) {
            if (result.chunks.size() == maxChunkCount)
                return std::nullopt;
            result.chunks.push_back(*data);
        }
        if (!data)
            return std::nullopt;
        IndexRange payload = data->payload;
        m_rootEnd =
            m_syntax.family == Family::Caf ? m_fileSize : decodePayload(result.rootHeader, m_offset).end;
        if (const Chunk* sizes = result.findChunk("ds64")) {
            m_rootEnd = m_offset + 8 + readSize64(sizes->payload.begin);
            if (payload.getLength() == unknownSize32)
                payload.end = payload.begin + readSize64(sizes->payload.begin + 8);
        }
        result.lengthStatus = correctDataEnd(payload);
        result.samples = {std::min(payload.end, payload.begin + getSampleOffset(payload)), payload.end};
        result.chunks.push_back({data->id, {payload.begin, result.samples.begin}});
        result.trailer = readTrailingChunks(payload, result.chunks);
        return result;
    }

private:
    [[nodiscard]] IndexRange decodePayload(QByteArrayView header, Index position) const
    {
        const std::uint64_t size =
            decodeInteger(header, m_syntax.idBytes, m_syntax.sizeBytes, m_syntax.byteOrder);
        const Index payloadBytes = size >= maxChunkBytes
                                       ? maxChunkBytes
                                       : static_cast<Index>(size) - m_syntax.getCountedHeaderBytes();
        return IndexRange{0, std::max<Index>(0, payloadBytes)}.getShiftedRange(position +
                                                                               m_syntax.getHeaderBytes());
    }

    Index readSize64(Index position)
    {
        return static_cast<Index>(std::min<std::uint64_t>(
            decodeInteger(readBytes(m_file, {position, position + 8}), 0, 8, ByteOrder::Little),
            maxChunkBytes));
    }

    /// Returns std::nullopt unless `position` holds a header whose ID starts with four printable characters.
    /// The payload may exceed the file.
    std::optional<Chunk> readChunkHeader(Index position)
    {
        if (position + m_syntax.getHeaderBytes() > m_fileSize)
            return std::nullopt;
        const QByteArray header = readBytes(m_file, {position, position + m_syntax.getHeaderBytes()});
        const auto isPrintable = [](char character) { return character >= ' ' && character <= '~'; };
        // Wave64's markers and summary lists have GUIDs that do not start with text.
        const bool isGuid = header.mid(4, 4) == "\x2f\x39\xd2\x11" || header.mid(4, 4) == "\x5a\x52\xd2\x11";
        if (!std::ranges::all_of(header.left(4), isPrintable) && (m_syntax.idBytes != 16 || !isGuid))
            return std::nullopt;
        return Chunk{header.left(m_syntax.idBytes), decodePayload(header, position)};
    }

    /// Tolerates writers that omit the padding after `previousPayload`.
    std::optional<Chunk> readNextChunkHeader(IndexRange previousPayload)
    {
        const Index paddingBytes = m_syntax.getPaddingBytes(previousPayload.getLength());
        if (paddingBytes > 0) {
            std::optional<Chunk> unpadded = readChunkHeader(previousPayload.end);
            if (unpadded && unpadded->payload.end <= m_fileSize)
                return unpadded;
        }
        return readChunkHeader(previousPayload.end + paddingBytes);
    }

    /// Appends the complete chunks that follow `payload` to `chunks`, and returns the remaining bytes.
    IndexRange readTrailingChunks(IndexRange payload, std::vector<Chunk>& chunks)
    {
        for (std::optional<Chunk> chunk = readNextChunkHeader(payload);
             chunk && chunk->payload.end <= m_fileSize && chunks.size() < maxChunkCount;
             chunk = readNextChunkHeader(payload)) {
            payload = chunk->payload;
            chunks.push_back(*chunk);
        }
        const Index end = payload.end + m_syntax.getPaddingBytes(payload.getLength());
        const bool isTagUnpadded = end > payload.end && isTag({payload.end, m_fileSize});
        return {isTagUnpadded ? payload.end : std::min(end, m_fileSize), m_fileSize};
    }

    bool isTag(IndexRange bytes)
    {
        constexpr Index id3v1Bytes = 128;
        const QByteArray start = readBytes(m_file, bytes.getIntersection({0, bytes.begin + 16}));
        return getId3TagSize(start) > 0 || start.startsWith("APETAGEX") ||
               (start.startsWith("TAG") && bytes.getLength() == id3v1Bytes);
    }

    /// Returns whether only chunks, a tag or padding follow `payload`, and therefore no samples.
    bool isFollowedByMetadataOnly(IndexRange payload)
    {
        constexpr Index maxPaddingBytes = 1 << 16;
        if (const std::optional<Chunk> next = readNextChunkHeader(payload);
            next && !payload.isEmpty() && next->payload.end <= m_rootEnd)
            return true;
        std::vector<Chunk> chunks;
        const IndexRange rest = readTrailingChunks(payload, chunks);
        return rest.getLength() < 8 || isTag(rest) ||
               (rest.getLength() <= maxPaddingBytes &&
                readBytes(m_file, rest).count('\0') == rest.getLength());
    }

    /// Moves the end of the data chunk's `payload` from where the header states it to where it is.
    LengthStatus correctDataEnd(IndexRange& payload)
    {
        const Index statedBytes = payload.getLength();
        if (payload.end > m_fileSize) {
            payload.end = m_fileSize;
            if (m_syntax.family == Family::Caf && statedBytes == maxChunkBytes)
                return LengthStatus::Correct; // CAF defines −1 as the rest of the file
            return isPlaceholderSize(statedBytes) ? LengthStatus::Unstated : LengthStatus::Truncated;
        }
        if (isFollowedByMetadataOnly(payload))
            return LengthStatus::Correct;
        const Index overflowBytes = (m_fileSize - payload.end) >> 32 << 32;
        payload.end += overflowBytes;
        if (overflowBytes == 0 || !isFollowedByMetadataOnly(payload))
            payload.end = m_fileSize;
        return LengthStatus::Unstated;
    }

    /// Returns the bytes in the data chunk's `payload` that precede the first sample.
    Index getSampleOffset(IndexRange payload)
    {
        if (m_syntax.family == Family::Aiff) // two fields, the first of which gives a further offset
            return 8 + static_cast<Index>(decodeInteger(readBytes(m_file, {payload.begin, payload.begin + 4}),
                                                        0, 4, ByteOrder::Big));
        return m_syntax.family == Family::Caf ? 4 : 0; // an edit count
    }

    QIODevice& m_file;
    Index m_fileSize;
    Index m_offset;
    ChunkSyntax m_syntax;
    Index m_rootEnd = 0; ///< where the root header states that the container ends
};

} // namespace

const Chunk* ChunkFile::findChunk(QByteArrayView id) const
{
    const auto found =
        std::ranges::find_if(chunks, [&](const Chunk& chunk) { return chunk.id.startsWith(id); });
    return found == chunks.end() ? nullptr : &*found;
}

std::optional<ChunkFile> parseChunkFile(QIODevice& file, Index offset)
{
    const std::optional<ChunkSyntax> syntax = identifySyntax(readBytes(file, {offset, offset + 12}));
    return syntax ? ChunkParser(file, *syntax, offset).parseFile() : std::nullopt;
}

} // namespace micmend
