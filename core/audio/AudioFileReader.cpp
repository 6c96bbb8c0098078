#include "core/audio/AudioFileReader.h"

#include "core/audio/BroadcastChunk.h"
#include "core/audio/DecodedAudio.h"
#include "core/base/Files.h"
#include "core/base/LruCache.h"
#include "core/base/StringFormat.h"

#include <QFileInfo>

namespace micmend {
namespace {

std::unique_ptr<QFile> openUnbufferedFile(const QString& path)
{
    requireFile(path);
    auto file = std::make_unique<QFile>(path);
    openFileForReading(*file, QIODevice::Unbuffered);
    return file;
}

std::pair<qint64, QDateTime> getFileStamp(const QFile& file)
{
    return {file.size(), file.fileTime(QFileDevice::FileModificationTime).toUTC()};
}

bool hasSecondRecording(const ChunkFile& container)
{
    return container.findChunk(container.rootHeader.left(4)) != nullptr ||
           std::ranges::count_if(container.chunks, [&](const Chunk& chunk) {
               return chunk.id.startsWith(container.syntax.dataId);
           }) > 1;
}

QStringList formatNotices(const QString& fileName, const StoredAudio& audio, Index length)
{
    const QString seconds = formatDecimal(static_cast<double>(length) / audio.format.sampleRate, 3);
    QStringList notices;
    if (audio.lengthStatus == LengthStatus::Truncated)
        notices += Tr::tr("%1 is cut short. The %2 s that it holds were read.").arg(fileName, seconds);
    if (audio.lengthStatus == LengthStatus::Unstated)
        notices += Tr::tr("The header of %1 does not give its length. The %2 s that it holds were read.")
                       .arg(fileName, seconds);
    if (audio.streams.size() > 1)
        notices +=
            Tr::tr("%1 was joined or is damaged: it has %2 separate streams. They were read in sequence.")
                .arg(fileName, QString::number(audio.streams.size()));
    if (audio.chunkFile && hasSecondRecording(*audio.chunkFile))
        notices += Tr::tr("Another recording is appended to %1. Only the first, of %2 s, was read.")
                       .arg(fileName, seconds);
    return notices;
}

} // namespace

AudioFileReader::AudioFileReader(const QString& path, const std::optional<RawPcmFormat>& rawFormat)
    : m_path(path)
{
    const std::unique_ptr<QFile> file = openUnbufferedFile(path);
    m_fileStamp = getFileStamp(*file);
    m_audio = std::make_shared<StoredAudio>(probeAudioFile(*file, rawFormat));
    const SndFormat& format = m_audio->format;
    if (format.sampleRate < minSampleRate || format.sampleRate > maxSampleRate) {
        throw Error(Tr::tr("%1 has a sample rate of %2 Hz; the limits are %3 and %4 Hz.")
                        .arg(path, QString::number(format.sampleRate), QString::number(minSampleRate),
                             QString::number(maxSampleRate)));
    }
    const std::optional<Index> length = m_audio->getLength();
    m_format = {format.channelCount, format.sampleRate,
                length ? *length : getDecodedAudio(*file).getFrames().rows(), format.getSampleFormat(),
                parseBwfTimestamp(readBroadcastChunk(*file, m_audio->chunkFile, m_audio->flacFile, "bext"))};
    if (m_format.length == 0)
        throw Error(Tr::tr("%1 is empty: it holds no samples.").arg(path));
    m_notices = formatNotices(QFileInfo(path).fileName(), *m_audio, m_format.length);
}

std::unique_ptr<QFile> AudioFileReader::openFile() const
{
    std::unique_ptr<QFile> file = openUnbufferedFile(m_path);
    if (getFileStamp(*file) != m_fileStamp)
        throw Error(Tr::tr("%1 has changed since it was opened.").arg(m_path));
    return file;
}

const DecodedAudio& AudioFileReader::getDecodedAudio(QFile& file) const
{
    // A data set opens a long file once per clip, and up to one such file per node.
    static LruCache<std::pair<QString, std::pair<qint64, QDateTime>>, DecodedAudio> cache(16);
    const std::scoped_lock lock(m_decodeMutex);
    if (!m_decodedAudio)
        m_decodedAudio = cache.getValue({QFileInfo(m_path).absoluteFilePath(), m_fileStamp},
                                        [&] { return DecodedAudio(file, *m_audio); });
    return *m_decodedAudio;
}

template <typename Sample>
void AudioFileReader::readInterleavedSamples(Index firstSample,
                                             Eigen::Ref<Eigen::ArrayXX<Sample>>& samples) const
{
    const std::unique_ptr<QFile> file = openFile();
    bool isComplete = firstSample >= 0 && firstSample + samples.rows() <= m_format.length;
    if (isComplete && !m_audio->isSeekExact()) {
        samples = getDecodedAudio(*file)
                      .getFrames()
                      .middleRows(firstSample, samples.rows())
                      .template cast<Sample>();
        return;
    }
    const Index blockLength = 16384 / m_format.channelCount; // small enough to be transposed inside the cache
    Eigen::Array<Sample, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor> block(blockLength,
                                                                                m_format.channelCount);
    SndFile decoder(*file, m_audio->streams.front().view, m_audio->format);
    isComplete = isComplete && decoder.seekToSample(firstSample);
    for (Index readCount = 0; isComplete && readCount < samples.rows(); readCount += blockLength) {
        const Index length = std::min(blockLength, samples.rows() - readCount);
        isComplete = decoder.readFrames(block.data(), length) == length && !decoder.hasReadError();
        samples.middleRows(readCount, length) = block.topRows(length);
    }
    if (!isComplete)
        throw Error(Tr::tr("%1 is corrupt, or shorter than its header states.").arg(m_path));
}

void AudioFileReader::readSamples(Index firstSample, Eigen::Ref<AudioBuffer> samples) const
{
    readInterleavedSamples<float>(firstSample, samples);
}

void AudioFileReader::readSamples(Index firstSample, Eigen::Ref<AudioBufferF64> samples) const
{
    readInterleavedSamples<double>(firstSample, samples);
}

QStringList getAudioFilePatterns()
{
    return {"*.wav", "*.wave", "*.bwf", "*.rf64", "*.bw64", "*.amb", "*.w64", "*.aif",  "*.aiff", "*.aifc",
            "*.caf", "*.flac", "*.au",  "*.snd",  "*.sph",  "*.ogg", "*.oga", "*.opus", "*.mp3",  "*.mp2"};
}

QStringList getUnsupportedAudioFilePatterns()
{
    return {"*.m4a", "*.m4b", "*.mp4", "*.mov", "*.3gp", "*.aac", "*.ac3",  "*.amr", "*.ape",
            "*.avi", "*.dsf", "*.mka", "*.mkv", "*.mxf", "*.spx", "*.webm", "*.wma", "*.wv"};
}

} // namespace micmend
