#pragma once

#include "core/audio/AudioTypes.h"
#include "core/audio/RawPcmFormat.h"

#include <QDateTime>
#include <QFile>

#include <memory>
#include <mutex>

namespace micmend {

class DecodedAudio;
struct StoredAudio;

/// A read-only audio file. Each read reopens it, so that no descriptor stays open and reads are thread-safe.
class AudioFileReader {
public:
    /// `rawFormat` applies if the file has no header. Throws `Error` if `path` is unreadable or has no
    /// samples.
    explicit AudioFileReader(const QString& path,
                             const std::optional<RawPcmFormat>& rawFormat = std::nullopt);

    [[nodiscard]] const QString& getPath() const { return m_path; }
    [[nodiscard]] const AudioFormat& getFormat() const { return m_format; }
    [[nodiscard]] const StoredAudio& getStoredAudio() const { return *m_audio; }

    /// Returns warnings, such as that the header states the wrong length.
    [[nodiscard]] const QStringList& getNotices() const { return m_notices; }

    /// Throws `Error` if the file has changed since the constructor examined it.
    [[nodiscard]] std::unique_ptr<QFile> openFile() const;

    /// Fills `samples` with those of a sequential decode, starting at sample index `firstSample`. Throws
    /// `Error` if the file is corrupt or has changed.
    void readSamples(Index firstSample, Eigen::Ref<AudioBuffer> samples) const;
    void readSamples(Index firstSample, Eigen::Ref<AudioBufferF64> samples) const;

private:
    template <typename Sample>
    void readInterleavedSamples(Index firstSample, Eigen::Ref<Eigen::ArrayXX<Sample>>& samples) const;
    const DecodedAudio& getDecodedAudio(QFile& file) const;

    QString m_path;
    std::pair<qint64, QDateTime> m_fileStamp; ///< size in bytes and modification time
    std::shared_ptr<const StoredAudio> m_audio;
    AudioFormat m_format;
    QStringList m_notices;
    mutable std::mutex m_decodeMutex;
    mutable std::shared_ptr<const DecodedAudio> m_decodedAudio;
};

/// Returns the glob patterns of the supported audio files, such as "*.wav".
QStringList getAudioFilePatterns();

/// Returns the glob patterns of audio and video files that must be converted first, such as "*.m4a".
QStringList getUnsupportedAudioFilePatterns();

} // namespace micmend
