#pragma once

#include "core/audio/ChunkEnvelope.h"

#include <QFileDevice>

#include <exception>

struct sf_private_tag;

namespace micmend {

/// An encoding in libsndfile's terms.
struct SndFormat {
    int code = 0; ///< container, encoding and byte order, as SF_FORMAT_* and SF_ENDIAN_* flags
    int channelCount = 0;
    int sampleRate = 0; ///< Hz

    [[nodiscard]] int getContainer() const;
    [[nodiscard]] int getEncoding() const;

    /// Returns whether the samples are integers or floats, uncompressed or in FLAC.
    [[nodiscard]] bool isPcm() const;
    [[nodiscard]] bool isLossless() const;

    /// Returns a format that represents the decoded samples exactly.
    [[nodiscard]] SampleFormat getSampleFormat() const;
};

/// What libsndfile sees as a file: `bytes` of the real one, inside `envelope`.
struct FileView {
    IndexRange bytes;
    Envelope envelope = {};

    /// Makes seeks from the end fail, so that libmpg123 does not estimate a length, which would limit reads.
    bool hidesSize = false;
};

/// A libsndfile handle that does its I/O through a QFileDevice. It is never given the descriptor, since
/// version 1.2.0 closes that if it cannot open the file, and ignores write errors while closing.
class SndFile {
public:
    /// Opens `view` for reading; `format` is used only if it is raw PCM. Throws `Error` with libsndfile's
    /// message, which does not name the file.
    SndFile(QFileDevice& file, FileView view, const SndFormat& format);

    /// Starts writing `format` at the position of `file`.
    SndFile(QFileDevice& file, const SndFormat& format);

    SndFile(const SndFile&) = delete;
    SndFile& operator=(const SndFile&) = delete;
    ~SndFile();

    [[nodiscard]] sf_private_tag* getHandle() const { return m_handle; }
    [[nodiscard]] const SndFormat& getFormat() const { return m_format; }

    /// Returns libsndfile's count of samples per channel, or std::nullopt if it has none.
    [[nodiscard]] std::optional<Index> getStatedLength() const { return m_statedLength; }

    /// Returns the offset in the view of the next byte to read.
    [[nodiscard]] Index getBytePosition() const { return m_position; }
    [[nodiscard]] bool isAtEnd() const { return m_position >= getViewSize(); }

    /// Returns the byte order of uncompressed samples.
    [[nodiscard]] ByteOrder getByteOrder() const;

    /// Returns false on failure.
    bool seekToSample(Index sampleIndex);

    /// Reads up to `frameCount` interleaved frames, and returns their count.
    Index readFrames(float* samples, Index frameCount);
    Index readFrames(double* samples, Index frameCount);

    /// Returns whether the last read met corrupt data, which a decoder may have replaced with silence.
    [[nodiscard]] bool hasReadError() const;

    /// Throws `Error` if any write has failed, or unless `isComplete`.
    void requireWritten(bool isComplete = true) const;

    /// Flushes the encoder and updates the header. Throws `Error` if any write has failed.
    void finishWriting();

private:
    void openHandle(int mode, const SndFormat& format);
    [[nodiscard]] Index getViewSize() const;
    Index seekView(Index offset, int origin);
    Index readView(char* data, Index byteCount);
    Index writeView(const char* data, Index byteCount);

    QFileDevice& m_file;
    FileView m_view;
    Index m_position = 0;
    std::exception_ptr m_writeError;
    SndFormat m_format;
    std::optional<Index> m_statedLength;
    sf_private_tag* m_handle = nullptr;
};

} // namespace micmend
