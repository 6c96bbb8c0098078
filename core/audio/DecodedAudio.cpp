#include "core/audio/DecodedAudio.h"

#include "core/base/Files.h"

#include <QDir>
#include <QTemporaryFile>

#include <sys/mman.h>

namespace micmend {
namespace {

[[noreturn]] void throwDecodeError(const QFileDevice& file, const QString& cause)
{
    throw Error(Tr::tr("Cannot decode %1 into the temporary directory %2: %3.")
                    .arg(file.fileName(), QDir::tempPath(), cause));
}

/// Appends the interleaved samples of `stream` to `output`, and returns their count per channel.
Index decodeStream(QFileDevice& file, const EncodedStream& stream, const SndFormat& format,
                   QFileDevice& output)
{
    constexpr Index blockLength = 4096;
    SndFile decoder(file, stream.view, format);
    std::vector<float> block(blockLength * format.channelCount);
    Index length = 0;
    for (Index readCount = 1; readCount > 0 && length != stream.length; length += readCount) {
        readCount = decoder.readFrames(
            block.data(),
            std::clamp<Index>(stream.length.value_or(length + blockLength) - length, 0, blockLength));
        // A stream of unknown length may end within a frame.
        if ((decoder.hasReadError() && !decoder.isAtEnd()) || readCount < 0 ||
            (readCount == 0 && stream.length))
            throw Error(Tr::tr("%1 is corrupt, or shorter than its header states.").arg(file.fileName()));
        const Index byteCount = readCount * format.channelCount * Index{sizeof(float)};
        writeBytes(output, {reinterpret_cast<const char*>(block.data()), byteCount});
    }
    return length;
}

} // namespace

DecodedAudio::DecodedAudio(QFileDevice& file, const StoredAudio& audio)
    : m_channelCount(audio.format.channelCount)
{
    QTemporaryFile output(QDir::temp().filePath("micmend-decoded-audio.XXXXXX"));
    if (!output.open())
        throwDecodeError(file, output.errorString());
    for (const EncodedStream& stream : audio.streams)
        m_length += decodeStream(file, stream, audio.format, output);
    if (m_length == 0)
        return;
    // Unlike QFile::map(), this outlives the descriptor, so any number of recordings can be open.
    const std::size_t byteCount = m_length * m_channelCount * sizeof(float);
    void* data = mmap(nullptr, byteCount, PROT_READ, MAP_SHARED, output.handle(), 0);
    if (data == MAP_FAILED)
        throwDecodeError(file, qt_error_string());
    m_samples = {static_cast<const float*>(data),
                 [data, byteCount](const float*) { munmap(data, byteCount); }};
}

} // namespace micmend
