#include "core/audio/AudioCopy.h"

#include "core/audio/StoredAudio.h"
#include "core/base/Files.h"

#include <QFileInfo>
#include <QTemporaryFile>

#include <sndfile.h>

namespace micmend {
namespace {

using Family = ChunkSyntax::Family;

QStringList getContainerSuffixes(const StoredAudio& audio)
{
    if (audio.flacFile)
        return {"flac"};
    if (!audio.chunkFile)
        return {};
    switch (audio.chunkFile->syntax.family) {
    case Family::Wav:
        return {"wav", "wave", "bwf", "amb"};
    case Family::Wave64:
        return {"w64"};
    case Family::Aiff:
        return {"aif", "aiff", "aifc"};
    case Family::Caf:
        return {"caf"};
    }
    std::unreachable();
}

bool keepsEncoding(const AudioFileReader& source, const AudioFormat& format)
{
    return source.getStoredAudio().format.isLossless() &&
           format.sampleFormat == source.getFormat().sampleFormat;
}

/// Returns whether the bytes around the samples stay valid for samples in `format`.
bool keepsHeader(const AudioFileReader& source, const AudioFormat& format)
{
    const StoredAudio& audio = source.getStoredAudio();
    return keepsEncoding(source, format) &&
           (audio.format.getContainer() == SF_FORMAT_RAW ||
            (format.length == source.getFormat().length && audio.lengthStatus == LengthStatus::Correct));
}

void copyBytes(QFileDevice& input, IndexRange range, QFileDevice& output,
               const ProgressCallback& progress = ignoreProgress)
{
    constexpr Index blockBytes = 1 << 20;
    for (Index begin = range.begin; begin < range.end; begin += blockBytes) {
        const IndexRange block{begin, std::min(range.end, begin + blockBytes)};
        const QByteArray bytes = readBytes(input, block);
        if (bytes.size() != block.getLength())
            throw Error(Tr::tr("Cannot read %1: %2.").arg(input.fileName(), input.errorString()));
        writeBytes(output, bytes);
        progress(static_cast<double>(block.end - range.begin) / static_cast<double>(range.getLength()));
    }
}

/// Writes a source with uncompressed samples, or converts a WAV file to floats.
void writeUncompressedCopy(const AudioFileReader& source, QFile& input, const AudioContents& contents,
                           QFileDevice& output)
{
    const StoredAudio& audio = source.getStoredAudio();
    const AudioFormat& format = contents.format;
    SndFormat encoding{SF_FORMAT_RAW | SF_ENDIAN_LITTLE |
                           (format.sampleFormat.bitDepth == 64 ? SF_FORMAT_DOUBLE : SF_FORMAT_FLOAT),
                       format.channelCount, format.sampleRate};
    IndexRange samples{audio.containerOffset, input.size()}; // the bytes that are not copied verbatim
    Envelope envelope;
    if (keepsEncoding(source, format)) {
        const FileView& view = audio.streams.front().view;
        SndFile decoder(input, view, audio.format);
        encoding.code = SF_FORMAT_RAW | audio.format.getEncoding() |
                        (decoder.getByteOrder() == ByteOrder::Big ? SF_ENDIAN_BIG : SF_ENDIAN_LITTLE);
        if (keepsHeader(source, format) && decoder.seekToSample(0)) {
            samples.begin = view.bytes.begin + decoder.getBytePosition() - view.envelope.header.size();
            samples.end = samples.begin +
                          source.getFormat().length * format.channelCount * format.sampleFormat.bitDepth / 8;
        }
    }
    if (audio.chunkFile && !keepsHeader(source, format))
        envelope = buildPcmEnvelope(input, *audio.chunkFile, format, !keepsEncoding(source, format));

    copyBytes(input, {0, samples.begin}, output);
    writeBytes(output, envelope.header);
    AudioWriter writer(output, encoding);
    contents.writeSamples(writer);
    writer.finishWriting();
    writeBytes(output, envelope.trailer);
    copyBytes(input, {samples.end, input.size()}, output);
    if (audio.format.getContainer() != SF_FORMAT_RAW) // which has no header to verify
        writer.verifyFile(output);
}

/// Writes a FLAC or ALAC source: libsndfile encodes a file without metadata, whose frames are then copied.
void writeCompressedCopy(const AudioFileReader& source, QFile& input, const AudioContents& contents,
                         QFileDevice& output)
{
    const StoredAudio& audio = source.getStoredAudio();
    QTemporaryFile encodedFile(output.fileName() + ".XXXXXX");
    if (!encodedFile.open())
        throw Error(Tr::tr("Cannot write %1: %2.").arg(output.fileName(), encodedFile.errorString()));
    AudioWriter writer(encodedFile, {audio.format.getContainer() | audio.format.getEncoding(),
                                     audio.format.channelCount, audio.format.sampleRate});
    contents.writeSamples(writer);
    writer.finishWriting();

    const StoredAudio encoded = probeAudioFile(encodedFile);
    Envelope envelope;
    if (audio.flacFile && encoded.flacFile)
        envelope = buildTranscodedEnvelope(input, *audio.flacFile, *encoded.flacFile);
    else if (audio.chunkFile && encoded.chunkFile)
        envelope = buildTranscodedEnvelope(input, *audio.chunkFile, encodedFile, *encoded.chunkFile);
    copyBytes(input, {0, audio.containerOffset}, output);
    writeBytes(output, envelope.header);
    copyBytes(encodedFile, encoded.streams.front().view.bytes, output);
    writeBytes(output, envelope.trailer);
    writer.verifyFile(output);
}

} // namespace

bool hasSourceSuffix(const AudioFileReader& source, const QString& path)
{
    return (getContainerSuffixes(source.getStoredAudio()) << QFileInfo(source.getPath()).suffix())
        .contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
}

bool canKeepSourceContainer(const AudioFileReader& source, const QString& path, const AudioFormat& format)
{
    const StoredAudio& audio = source.getStoredAudio();
    if (!hasSourceSuffix(source, path) || format.sampleRate != source.getFormat().sampleRate)
        return false;
    if (!keepsEncoding(source, format))
        return format.sampleFormat.isFloat && audio.chunkFile &&
               audio.chunkFile->syntax.family == Family::Wav &&
               audio.chunkFile->syntax.byteOrder == ByteOrder::Little;
    // These store the samples in one run. WAV is listed for files whose chunks are malformed.
    constexpr std::array contiguousContainers{SF_FORMAT_RAW, SF_FORMAT_AU, SF_FORMAT_NIST, SF_FORMAT_WAV,
                                              SF_FORMAT_WAVEX};
    return audio.chunkFile || audio.flacFile ||
           (keepsHeader(source, format) &&
            std::ranges::contains(contiguousContainers, audio.format.getContainer()));
}

void saveAudioInSourceContainer(const AudioFileReader& source, const QString& path,
                                const AudioContents& contents)
{
    const StoredAudio& audio = source.getStoredAudio();
    const bool isCompressed = audio.flacFile || (audio.format.isLossless() && !audio.format.isPcm());
    saveFileAtomically(path, [&](QFileDevice& file) {
        (isCompressed ? writeCompressedCopy : writeUncompressedCopy)(source, *source.openFile(), contents,
                                                                     file);
        contents.prepareCommit();
    });
}

void copyAudioFile(const AudioFileReader& source, const QString& path,
                   const std::function<void()>& prepareCommit, const ProgressCallback& progress)
{
    const std::unique_ptr<QFile> input = source.openFile();
    saveFileAtomically(path, [&](QFileDevice& file) {
        copyBytes(*input, {0, input->size()}, file, progress);
        prepareCommit();
    });
}

bool hasContainerMetadata(const AudioFileReader& source)
{
    const StoredAudio& audio = source.getStoredAudio();
    if (audio.chunkFile)
        return std::ranges::any_of(audio.chunkFile->chunks, isMetadataChunk);
    const std::unique_ptr<QFile> file = source.openFile();
    return audio.flacFile && std::ranges::any_of(audio.flacFile->blocks, [&](const FlacBlock& block) {
               return isMetadataBlock(*file, block);
           });
}

} // namespace micmend
