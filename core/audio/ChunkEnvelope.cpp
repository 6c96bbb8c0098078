#include "core/audio/ChunkEnvelope.h"

#include "core/base/Error.h"

#include <QByteArrayList>

namespace micmend {
namespace {

using Family = ChunkSyntax::Family;

constexpr Index maxSize32 = 0xffff'ffff;

struct LoadedChunk {
    QByteArray id;
    QByteArray payload; ///< of the data chunk, only the bytes before the first sample
};

using LoadedChunks = std::vector<LoadedChunk>;

bool isDecoderChunk(const Chunk& chunk)
{
    static const QByteArrayList ids{"fmt ", "fact", "data", "COMM", "SSND", "desc", "kuki", "pakt"};
    return ids.contains(chunk.id.left(4));
}

LoadedChunk loadChunk(QIODevice& file, const Chunk& chunk)
{
    return {chunk.id, readBytes(file, chunk.payload)};
}

LoadedChunks::iterator findLoadedChunk(LoadedChunks& chunks, QByteArrayView id)
{
    return std::ranges::find_if(chunks, [&](const LoadedChunk& chunk) { return chunk.id.startsWith(id); });
}

/// Overwrites a field, unless `bytes` is too short to have it.
void setField(QByteArray& bytes, Index offset, int byteCount, Index value,
              ByteOrder order = ByteOrder::Little)
{
    if (offset + byteCount <= bytes.size())
        bytes.replace(offset, byteCount, encodeInteger(value, byteCount, order));
}

/// Returns the size of the file, less the 8 bytes that a RIFF header does not count.
Index computeRiffSize(const ChunkSyntax& syntax, LoadedChunks& chunks, Index sampleBytes)
{
    const auto data = findLoadedChunk(chunks, syntax.dataId);
    Index size = syntax.rootBytes - 8;
    for (auto chunk = chunks.begin(); chunk != chunks.end(); ++chunk)
        size +=
            syntax.getHeaderBytes() +
            roundUpToMultiple(chunk->payload.size() + (chunk == data ? sampleBytes : 0), syntax.alignment);
    return size;
}

/// Returns the root header of a little-endian WAV file. It is RF64, and `chunks` gets its ds64 chunk, if the
/// file was RF64 or exceeds 4 GB.
QByteArray buildWavRootHeader(const ChunkFile& container, LoadedChunks& chunks, Index sampleBytes,
                              Index frameCount)
{
    const auto isSizeChunk = [](const LoadedChunk& chunk) { return chunk.id == "ds64"; };
    const bool wasRf64 = std::erase_if(chunks, isSizeChunk) > 0;
    if (const Index size = computeRiffSize(container.syntax, chunks, sampleBytes);
        !wasRf64 && size < maxSize32)
        return "RIFF" + encodeInteger(size, 4, ByteOrder::Little) + "WAVE";
    QByteArray& sizes = chunks.insert(chunks.begin(), {"ds64", QByteArray(28, '\0')})->payload;
    setField(sizes, 0, 8, computeRiffSize(container.syntax, chunks, sampleBytes));
    setField(sizes, 8, 8, sampleBytes);
    setField(sizes, 16, 8, frameCount);
    return QByteArray(wasRf64 && container.rootHeader.startsWith("BW64") ? "BW64" : "RF64") +
           encodeInteger(maxSize32, 4, ByteOrder::Little) + "WAVE";
}

QByteArray buildRootHeader(const ChunkFile& container, LoadedChunks& chunks, Index sampleBytes,
                           Index frameCount)
{
    const ChunkSyntax& syntax = container.syntax;
    if (syntax.family == Family::Wav && syntax.byteOrder == ByteOrder::Little)
        return buildWavRootHeader(container, chunks, sampleBytes, frameCount);
    const Index size = computeRiffSize(syntax, chunks, sampleBytes);
    if (syntax.sizeBytes == 4 && size > maxSize32)
        throw Error(
            Tr::tr("The audio has %1 bytes; an AIFF or RIFX file holds up to 4 GB.").arg(sampleBytes));
    QByteArray header = container.rootHeader;
    if (syntax.family != Family::Caf)
        setField(header, syntax.idBytes, syntax.sizeBytes, size + (syntax.family == Family::Wave64 ? 8 : 0),
                 syntax.byteOrder);
    return header;
}

Envelope serializeChunks(const ChunkFile& container, LoadedChunks chunks, Index sampleBytes,
                         Index frameCount = 0)
{
    const ChunkSyntax& syntax = container.syntax;
    Envelope envelope{buildRootHeader(container, chunks, sampleBytes, frameCount)};
    const bool isRf64 = syntax.family == Family::Wav && chunks.front().id == "ds64";
    const auto data = findLoadedChunk(chunks, syntax.dataId);
    for (auto chunk = chunks.begin(); chunk != chunks.end(); ++chunk) {
        const Index size = chunk->payload.size() + (chunk == data ? sampleBytes : 0);
        const Index statedSize = chunk == data && isRf64 ? maxSize32 : size + syntax.getCountedHeaderBytes();
        (chunk <= data ? envelope.header : envelope.trailer) +=
            chunk->id + encodeInteger(statedSize, syntax.sizeBytes, syntax.byteOrder) + chunk->payload;
        (chunk < data ? envelope.header : envelope.trailer) += QByteArray(syntax.getPaddingBytes(size), '\0');
    }
    return envelope;
}

/// Rewrites the WAVEFORMATEX or WAVEFORMATEXTENSIBLE structure `fields` for the float samples of `format`.
void convertFormatChunkToFloat(QByteArray& fields, const AudioFormat& format)
{
    constexpr int floatTag = 3;
    constexpr int extensibleTag = 0xfffe;
    const int bitDepth = format.sampleFormat.bitDepth;
    const Index frameBytes = format.channelCount * bitDepth / 8;
    if (decodeInteger(fields, 0, 2, ByteOrder::Little) == extensibleTag) {
        setField(fields, 18, 2, bitDepth);
        setField(fields, 24, 4, floatTag); // the rest of the GUID distinguishes ambisonics
    } else {
        fields = fields.left(16) + QByteArray(2, '\0');
        setField(fields, 0, 2, floatTag);
    }
    setField(fields, 8, 4, frameBytes * format.sampleRate);
    setField(fields, 12, 2, frameBytes);
    setField(fields, 14, 2, bitDepth);
}

} // namespace

Envelope buildDecoderEnvelope(QIODevice& file, const ChunkFile& container)
{
    LoadedChunks chunks;
    for (const Chunk& chunk : container.chunks) {
        if (isDecoderChunk(chunk) && &chunk == container.findChunk(chunk.id.left(4)))
            chunks.insert(chunk.id.startsWith(container.syntax.formatId) ? chunks.begin() : chunks.end(),
                          loadChunk(file, chunk));
    }
    Envelope envelope = serializeChunks(container, std::move(chunks), container.samples.getLength());
    if (container.syntax.family != Family::Caf) // whose packet table may follow the samples
        envelope.trailer.clear();               // libsndfile can read even padding as samples
    return envelope;
}

Envelope buildPcmEnvelope(QIODevice& file, const ChunkFile& container, const AudioFormat& format,
                          bool convertsToFloat)
{
    LoadedChunks chunks;
    for (const Chunk& chunk : container.chunks) {
        QByteArray& payload = chunks.emplace_back(loadChunk(file, chunk)).payload;
        if (chunk.id == "COMM")
            setField(payload, 2, 4, format.length, ByteOrder::Big);
        else if (chunk.id.startsWith("fact"))
            setField(payload, 0, 4, std::min(format.length, maxSize32), container.syntax.byteOrder);
        else if (chunk.id == "fmt " && convertsToFloat)
            convertFormatChunkToFloat(payload, format);
    }
    if (convertsToFloat && container.findChunk("fact") == nullptr) // required for all but integer PCM
        chunks.insert(findLoadedChunk(chunks, "data"),
                      {"fact", encodeInteger(std::min(format.length, maxSize32), 4, ByteOrder::Little)});
    Envelope envelope = serializeChunks(
        container, std::move(chunks), format.length * format.channelCount * format.sampleFormat.bitDepth / 8,
        format.length);
    envelope.trailer += readBytes(file, container.trailer);
    return envelope;
}

Envelope buildTranscodedEnvelope(QIODevice& file, const ChunkFile& container, QIODevice& encodedFile,
                                 const ChunkFile& encoded)
{
    LoadedChunks chunks;
    for (const Chunk& chunk : container.chunks) {
        const Chunk* replacement = isDecoderChunk(chunk) ? encoded.findChunk(chunk.id) : nullptr;
        chunks.push_back(replacement != nullptr ? loadChunk(encodedFile, *replacement)
                                                : loadChunk(file, chunk));
    }
    return serializeChunks(container, std::move(chunks), encoded.samples.getLength());
}

bool isMetadataChunk(const Chunk& chunk)
{
    static const QByteArrayList ids{"ds64", "FVER", "PEAK", "peak", "JUNK", "junk", "PAD ", "FLLR", "free"};
    return !isDecoderChunk(chunk) && !ids.contains(chunk.id.left(4));
}

} // namespace micmend
