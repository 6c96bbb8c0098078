#pragma once

#include "core/audio/FlacFile.h"
#include "core/audio/RawPcmFormat.h"
#include "core/audio/SndFile.h"

namespace micmend {

/// A part of a file that one libsndfile handle decodes.
struct EncodedStream {
    FileView view;
    std::optional<Index> length; ///< samples per channel; std::nullopt if only decoding can tell
};

/// Where a file's samples are and how they are encoded, checked against the file instead of its header.
struct StoredAudio {
    SndFormat format;
    std::vector<EncodedStream> streams; ///< at least one; only a lossy file has more
    LengthStatus lengthStatus = LengthStatus::Correct;
    Index containerOffset = 0; ///< bytes of leading ID3 tags
    std::optional<ChunkFile> chunkFile;
    std::optional<FlacFile> flacFile;

    /// Returns the samples per channel, or std::nullopt if only decoding can tell.
    [[nodiscard]] std::optional<Index> getLength() const;

    /// Returns whether a read after a seek gives the samples of a sequential decode.
    [[nodiscard]] bool isSeekExact() const { return format.isLossless() && getLength(); }
};

/// Examines `file`, which is raw PCM in `rawFormat` if that is given and the file has no WAV, AIFF, CAF, FLAC
/// or Ogg header. Throws `Error` with the cause and a remedy if it cannot be decoded.
StoredAudio probeAudioFile(QFileDevice& file, const std::optional<RawPcmFormat>& rawFormat = std::nullopt);

} // namespace micmend
