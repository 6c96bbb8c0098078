#pragma once

#include "core/audio/FileBytes.h"

#include <optional>
#include <vector>

namespace micmend {

/// How one family of containers stores its chunks.
struct ChunkSyntax {
    enum class Family : std::uint8_t { Wav, Wave64, Aiff, Caf };

    Family family = Family::Wav;
    ByteOrder byteOrder = ByteOrder::Little;
    int rootBytes = 12; ///< before the first chunk
    int idBytes = 4;
    int sizeBytes = 4;
    int alignment = 2;                ///< bytes
    QByteArrayView formatId = "fmt "; ///< of the chunk that describes the samples
    QByteArrayView dataId = "data";   ///< of the chunk that holds them

    [[nodiscard]] int getHeaderBytes() const { return idBytes + sizeBytes; }

    /// Returns the bytes that a size field counts besides the payload.
    [[nodiscard]] int getCountedHeaderBytes() const
    {
        return family == Family::Wave64 ? getHeaderBytes() : 0;
    }
    [[nodiscard]] Index getPaddingBytes(Index payloadBytes) const
    {
        return roundUpToMultiple(payloadBytes, alignment) - payloadBytes;
    }
};

struct Chunk {
    QByteArray id;      ///< in Wave64, a GUID that starts with the four characters of the WAV chunk
    IndexRange payload; ///< bytes of the file; of the data chunk, only those before the first sample
};

/// The structure of a WAV (RIFF, RIFX, RF64, BW64), Wave64, AIFF or CAF file. Ranges are bytes of the file.
struct ChunkFile {
    ChunkSyntax syntax;
    QByteArray rootHeader;
    std::vector<Chunk> chunks = {}; ///< in file order
    IndexRange samples = {};        ///< actual, whatever the header states
    IndexRange trailer = {};        ///< after the last chunk, such as an ID3 tag
    LengthStatus lengthStatus = LengthStatus::Correct;

    /// Returns the first chunk whose ID starts with `id`, or nullptr.
    [[nodiscard]] const Chunk* findChunk(QByteArrayView id) const;
};

/// Parses the container that starts at byte `offset`. Returns std::nullopt if there is none, or if it has no
/// data chunk.
std::optional<ChunkFile> parseChunkFile(QIODevice& file, Index offset);

} // namespace micmend
