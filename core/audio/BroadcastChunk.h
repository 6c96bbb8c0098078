#pragma once

#include "core/audio/FlacFile.h"

namespace micmend {

/// Returns the payload of the Broadcast WAV chunk `id`, such as "iXML", or an empty array. A FLAC file stores
/// such chunks in APPLICATION blocks, as `flac --keep-foreign-metadata` does.
QByteArray readBroadcastChunk(QIODevice& file, const std::optional<ChunkFile>& chunkFile,
                              const std::optional<FlacFile>& flacFile, QByteArrayView id);

/// Parses the payload of a bext chunk (EBU Tech 3285). Returns std::nullopt if it is too short.
std::optional<BwfTimestamp> parseBwfTimestamp(const QByteArray& payload);

} // namespace micmend
