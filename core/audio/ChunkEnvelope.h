#pragma once

#include "core/audio/AudioTypes.h"
#include "core/audio/ChunkFile.h"

namespace micmend {

/// The bytes of a file before and after its samples.
struct Envelope {
    QByteArray header;
    QByteArray trailer = {};
};

/// Returns an envelope for `container.samples` that has correct sizes and only the chunks that a decoder
/// needs. libsndfile rejects BW64, and misreads or rejects files because of their other chunks.
Envelope buildDecoderEnvelope(QIODevice& file, const ChunkFile& container);

/// Returns an envelope with every chunk of `container` for samples in `format`. If `convertsToFloat`, the fmt
/// chunk of the little-endian WAV file is rewritten, keeping its channel mask and ambisonic GUID. A WAV file
/// over 4 GB becomes RF64.
Envelope buildPcmEnvelope(QIODevice& file, const ChunkFile& container, const AudioFormat& format,
                          bool convertsToFloat);

/// Returns an envelope with every chunk of `container` for the compressed samples of `encoded`, whose decoder
/// chunks replace those of `container`.
Envelope buildTranscodedEnvelope(QIODevice& file, const ChunkFile& container, QIODevice& encodedFile,
                                 const ChunkFile& encoded);

/// Returns whether `chunk` holds anything besides the samples, their encoding, their peaks and padding.
bool isMetadataChunk(const Chunk& chunk);

} // namespace micmend
