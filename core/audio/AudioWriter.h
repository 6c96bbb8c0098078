#pragma once

#include "core/audio/Recording.h"
#include "core/base/ProgressCallback.h"

#include <QFileDevice>

#include <functional>
#include <memory>

namespace micmend {

class SndFile;
struct SndFormat;

/// Encodes samples into a file, and checks the result.
class AudioWriter {
public:
    /// Starts at the position of `file`. Only a WAV file stores `startTimestamp`.
    AudioWriter(QFileDevice& file, const SndFormat& format,
                const std::optional<BwfTimestamp>& startTimestamp = std::nullopt);
    AudioWriter(const AudioWriter&) = delete;
    AudioWriter& operator=(const AudioWriter&) = delete;
    ~AudioWriter();

    /// Appends `samples`. Those read from the same sample format are written bit-exactly.
    void writeSamples(const AudioBufferF64& samples);

    /// Appends all of `recording`.
    void writeRecording(const Recording& recording, const ProgressCallback& progress = ignoreProgress);

    /// Flushes the encoder. Throws `Error` if any write has failed.
    void finishWriting();

    /// Reads `file` back, and throws `Error` unless it has the format and length that were written, and the
    /// samples: all of them if they are compressed, else the last ones.
    void verifyFile(QFileDevice& file) const;

private:
    [[nodiscard]] bool isReadBackExactly(QFileDevice& file) const;

    std::unique_ptr<SndFile> m_encoder;
    IndexRange m_verifiedRange; ///< the samples that m_checksum covers; it ends at the length
    std::uint64_t m_checksum = 0;
};

/// What to save in an audio file.
struct AudioContents {
    AudioFormat format;
    std::function<void(AudioWriter&)> writeSamples;

    /// Runs once the file is verified, before it replaces the old one. It saves companion files.
    std::function<void()> prepareCommit = [] {};
};

/// Writes a WAV or FLAC file atomically, according to the suffix of `path`. A WAV file over 4 GB is written
/// as RF64.
void saveAudio(const QString& path, const AudioContents& contents);
void saveAudio(const QString& path, const AudioFormat& format,
               const std::function<void(AudioWriter&)>& writeSamples);

/// Writes `samples` as 16-bit PCM.
void saveAudio(const QString& path, const AudioBuffer& samples, int sampleRate);

/// Throws `Error` unless the file type of `path` can store `format` losslessly.
void requireSupportedAudioFormat(const QString& path, const AudioFormat& format);

} // namespace micmend
