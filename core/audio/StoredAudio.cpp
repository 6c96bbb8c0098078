#include "core/audio/StoredAudio.h"

#include "core/audio/LossyStreams.h"
#include "core/base/StringFormat.h"

#include <QFileInfo>
#include <QScopeGuard>

#include <sndfile.h>

namespace micmend {
namespace {

SndFormat toSndFormat(const RawPcmFormat& format)
{
    // RawSampleFormat lists the little- and big-endian forms of each in turn, after the two 8-bit formats.
    constexpr std::array encodings{SF_FORMAT_PCM_U8, SF_FORMAT_PCM_16, SF_FORMAT_PCM_24,
                                   SF_FORMAT_PCM_32, SF_FORMAT_FLOAT,  SF_FORMAT_DOUBLE};
    const int index = std::to_underlying(format.sampleFormat);
    const int encoding =
        format.sampleFormat == RawSampleFormat::S8 ? SF_FORMAT_PCM_S8 : encodings.at(index / 2);
    const int byteOrder = index % 2 == 0 ? SF_ENDIAN_LITTLE : SF_ENDIAN_BIG;
    return {SF_FORMAT_RAW | encoding | byteOrder, format.channelCount, format.sampleRate};
}

/// Returns the name of the format that a file begins with, if it is one that libsndfile lacks.
QString identifyUnsupportedFormat(const QByteArray& start)
{
    struct Signature {
        Index offset;
        QByteArrayView bytes;
        const char* name;
    };
    static const auto signatures = std::to_array<Signature>({{4, "ftyp", "MPEG-4 (M4A, MP4, MOV)"},
                                                             {4, "moov", "QuickTime"},
                                                             {0, "\x1a\x45\xdf\xa3", "Matroska (MKV, WebM)"},
                                                             {0, "\x30\x26\xb2\x75", "Windows Media"},
                                                             {8, "AVI ", "AVI"},
                                                             {0, "wvpk", "WavPack"},
                                                             {0, "MAC ", "Monkey’s Audio"},
                                                             {0, "#!AMR", "AMR"},
                                                             {0, "\xff\xf1", "AAC"},
                                                             {0, "\xff\xf9", "AAC"},
                                                             {28, "\177FLAC", "Ogg FLAC"},
                                                             {28, "Speex", "Speex"}});
    for (const auto& [offset, bytes, name] : signatures) {
        if (start.mid(offset).startsWith(bytes))
            return name;
    }
    return {};
}

QString formatConversionHint(const QString& path)
{
    const QString source = QFileInfo(path).absoluteFilePath();
    return Tr::tr("This command converts it: %1")
        .arg(formatShellCommand(
            {"ffmpeg", "-i", source, "-c:a", "pcm_f32le", "-rf64", "auto", source + ".wav"}));
}

class AudioProbe {
public:
    explicit AudioProbe(QFileDevice& file) : m_file(file) {}

    StoredAudio probeFile(const std::optional<RawPcmFormat>& rawFormat)
    {
        const IndexRange bytes{skipId3Tags(m_file), m_file.size()};
        const QByteArray start = readBytes(m_file, {bytes.begin, bytes.begin + 40});
        m_audio.containerOffset = bytes.begin;
        m_audio.chunkFile = parseChunkFile(m_file, bytes.begin);
        m_audio.flacFile = parseFlacFile(m_file, bytes.begin);
        const bool hasHeader = m_audio.chunkFile || m_audio.flacFile || start.startsWith("OggS");
        if (!hasHeader && (rawFormat || isRawPcmPath(m_file.fileName())))
            addRawStream(rawFormat);
        else if (const QString name = identifyUnsupportedFormat(start); !name.isEmpty())
            throw Error(
                Tr::tr("%1 has the format %2, which MicMend cannot decode.").arg(m_file.fileName(), name) +
                ' ' + formatConversionHint(m_file.fileName()));
        else if (m_audio.chunkFile)
            addChunkStream(*m_audio.chunkFile);
        else if (m_audio.flacFile)
            addFlacStream(*m_audio.flacFile);
        else if (hasHeader)
            addLossyStreams(bytes, findOggStreams);
        else if (start.startsWith('\xff') || bytes.begin > 0 ||
                 m_file.fileName().endsWith(".mp3", Qt::CaseInsensitive))
            addLossyStreams(bytes, findMpegStreams);
        if (m_audio.streams.empty())
            addStream({bytes});
        return std::move(m_audio);
    }

private:
    void addStream(const FileView& view, std::optional<Index> length = std::nullopt)
    {
        const SndFormat previous = m_audio.format;
        try {
            const SndFile decoder(m_file, view, previous);
            m_audio.format = decoder.getFormat();
            m_audio.streams.push_back({view, length ? length : decoder.getStatedLength()});
        } catch (const Error& error) {
            const bool isKnownContainer = m_audio.chunkFile || m_audio.flacFile;
            throw Error(Tr::tr("%1 is not audio that can be read: %2")
                            .arg(m_file.fileName(), getExceptionMessage(error)) +
                        (isKnownContainer ? ' ' + formatConversionHint(m_file.fileName()) : QString()));
        }
        if (const SndFormat& format = m_audio.format;
            m_audio.streams.size() > 1 &&
            (format.channelCount != previous.channelCount || format.sampleRate != previous.sampleRate))
            throw Error(Tr::tr("%1 changes from %2 channels at %3 Hz to %4 channels at %5 Hz.")
                            .arg(m_file.fileName(), QString::number(previous.channelCount),
                                 QString::number(previous.sampleRate), QString::number(format.channelCount),
                                 QString::number(format.sampleRate)) +
                        ' ' + formatConversionHint(m_file.fileName()));
    }

    void addRawStream(const std::optional<RawPcmFormat>& rawFormat)
    {
        if (!rawFormat)
            throw Error(Tr::tr("%1 is raw PCM, which does not state its format. Give micmend-cli --raw-rate, "
                               "--raw-channels and "
                               "--raw-format, or use File → Import raw PCM.")
                            .arg(m_file.fileName()));
        m_audio.containerOffset = 0;
        m_audio.format = toSndFormat(*rawFormat);
        addStream({{0, m_file.size()}});
        if (m_file.size() % (rawFormat->channelCount * m_audio.format.getSampleFormat().bitDepth / 8) != 0)
            m_audio.lengthStatus = LengthStatus::Truncated;
    }

    void addChunkStream(const ChunkFile& container)
    {
        constexpr std::uint64_t mp3Tag = 0x55;
        const Chunk* format = container.findChunk("fmt ");
        m_audio.lengthStatus = container.lengthStatus;
        if (format != nullptr &&
            decodeInteger(readBytes(m_file, {format->payload.begin, format->payload.begin + 2}), 0, 2,
                          container.syntax.byteOrder) == mp3Tag)
            addLossyStreams(container.samples, findMpegStreams);
        else
            addStream({container.samples, buildDecoderEnvelope(m_file, container)});
    }

    void addFlacStream(const FlacFile& container)
    {
        const auto createView = [&](Index length) {
            return FileView{container.frames, {container.buildDecoderHeader(length)}};
        };
        const Index statedLength = container.getStatedLength();
        addStream(createView(statedLength));
        if (container.frames.isEmpty()) {
            m_audio.streams.front().length = 0;
            return;
        }
        // If the stated length is correct, its last sample exists and no further one does.
        SndFile decoder(m_file, createView(statedLength + 1), {});
        std::vector<float> samples(std::size_t{2} * m_audio.format.channelCount);
        const Index readCount = statedLength > 0 && decoder.seekToSample(statedLength - 1)
                                    ? decoder.readFrames(samples.data(), 2)
                                    : 0;
        if (readCount != 1) {
            m_audio.streams.front() = {createView(0), std::nullopt};
            m_audio.lengthStatus =
                statedLength > 0 && readCount == 0 ? LengthStatus::Truncated : LengthStatus::Unstated;
        }
    }

    void addLossyStreams(IndexRange bytes, std::vector<LossyStream> (*findStreams)(QByteArrayView))
    {
        if (bytes.isEmpty())
            return;
        uchar* data = m_file.map(bytes.begin, bytes.getLength());
        if (data == nullptr)
            throw Error(Tr::tr("Cannot read %1: %2.").arg(m_file.fileName(), m_file.errorString()));
        const auto unmapGuard = qScopeGuard([&] { m_file.unmap(data); });
        for (const LossyStream& stream : findStreams(QByteArrayView(data, bytes.getLength()))) {
            addStream(
                {.bytes = stream.bytes.getShiftedRange(bytes.begin), .hidesSize = stream.length.has_value()},
                stream.length);
            m_audio.lengthStatus = std::max(m_audio.lengthStatus, stream.lengthStatus);
        }
    }

    QFileDevice& m_file;
    StoredAudio m_audio;
};

} // namespace

std::optional<Index> StoredAudio::getLength() const
{
    constexpr Index maxStreamLength = Index{1} << 40; // so that a corrupt header cannot overflow a size
    Index length = 0;
    for (const EncodedStream& stream : streams) {
        if (!stream.length || *stream.length < 0 || *stream.length > maxStreamLength)
            return std::nullopt;
        length += *stream.length;
    }
    return length;
}

StoredAudio probeAudioFile(QFileDevice& file, const std::optional<RawPcmFormat>& rawFormat)
{
    return AudioProbe(file).probeFile(rawFormat);
}

} // namespace micmend
