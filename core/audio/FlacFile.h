#pragma once

#include "core/audio/ChunkEnvelope.h"

namespace micmend {

struct FlacBlock {
    enum Type : std::uint8_t { StreamInfo, Padding, Application, SeekTable, VorbisComment };

    int type = StreamInfo;
    IndexRange payload; ///< bytes of the file
};

/// The structure of a FLAC file (RFC 9639).
struct FlacFile {
    QByteArray streamInfo;
    std::vector<FlacBlock> blocks = {}; ///< those after STREAMINFO, in file order
    IndexRange frames = {};             ///< bytes of the file, without a trailing ID3v1 tag

    /// Returns the samples per channel that STREAMINFO states; 0 means unknown.
    [[nodiscard]] Index getStatedLength() const;

    /// Returns a header for `frames` with only STREAMINFO, which states `length` samples per channel.
    [[nodiscard]] QByteArray buildDecoderHeader(Index length) const;
};

/// Parses the FLAC stream that starts at byte `offset`. Returns std::nullopt if there is none.
std::optional<FlacFile> parseFlacFile(QIODevice& file, Index offset);

/// Returns an envelope for `encoded.frames` with its STREAMINFO and all other blocks of `container`. Seek
/// points become placeholders, since the frames have moved.
Envelope buildTranscodedEnvelope(QIODevice& file, const FlacFile& container, const FlacFile& encoded);

/// Returns whether `block` holds anything besides padding, seek points and the encoder's name.
bool isMetadataBlock(QIODevice& file, const FlacBlock& block);

} // namespace micmend
