#include "core/audio/SndFile.h"

#include "core/base/Error.h"
#include "core/base/Files.h"

#include <sndfile.h>

#include <bit>
#include <mutex>
#include <utility>

namespace micmend {

int SndFormat::getContainer() const
{
    return code & SF_FORMAT_TYPEMASK;
}

int SndFormat::getEncoding() const
{
    return code & SF_FORMAT_SUBMASK;
}

bool SndFormat::isPcm() const
{
    return getEncoding() >= SF_FORMAT_PCM_S8 && getEncoding() <= SF_FORMAT_DOUBLE;
}

bool SndFormat::isLossless() const
{
    return isPcm() || (getEncoding() >= SF_FORMAT_ALAC_16 && getEncoding() <= SF_FORMAT_ALAC_32);
}

SampleFormat SndFormat::getSampleFormat() const
{
    switch (getEncoding()) {
    case SF_FORMAT_PCM_S8:
    case SF_FORMAT_PCM_U8:
        return {false, 8};
    case SF_FORMAT_PCM_16:
    case SF_FORMAT_ALAC_16:
        return {false, 16};
    case SF_FORMAT_PCM_24:
    case SF_FORMAT_ALAC_20:
    case SF_FORMAT_ALAC_24:
        return {false, 24};
    case SF_FORMAT_PCM_32:
    case SF_FORMAT_ALAC_32:
        return {false, 32};
    case SF_FORMAT_DOUBLE:
        return {true, 64};
    default:
        return {true, 32};
    }
}

SndFile::SndFile(QFileDevice& file, FileView view, const SndFormat& format)
    : m_file(file), m_view(std::move(view))
{
    openHandle(SFM_READ, format);
}

SndFile::SndFile(QFileDevice& file, const SndFormat& format) : m_file(file), m_view{{file.pos(), file.pos()}}
{
    try {
        openHandle(SFM_WRITE, format);
    } catch (const Error& error) {
        requireWritten();
        throw Error(Tr::tr("Cannot write %1: %2.").arg(file.fileName(), getExceptionMessage(error)));
    }
}

SndFile::~SndFile()
{
    if (m_handle != nullptr)
        sf_close(m_handle);
}

void SndFile::openHandle(int mode, const SndFormat& format)
{
    static SF_VIRTUAL_IO callbacks{
        .get_filelen = [](void* self) -> sf_count_t { return static_cast<SndFile*>(self)->getViewSize(); },
        .seek = [](sf_count_t offset, int origin, void* self) -> sf_count_t {
            return static_cast<SndFile*>(self)->seekView(offset, origin);
        },
        .read = [](void* data, sf_count_t count, void* self) -> sf_count_t {
            return static_cast<SndFile*>(self)->readView(static_cast<char*>(data), count);
        },
        .write = [](const void* data, sf_count_t count, void* self) -> sf_count_t {
            return static_cast<SndFile*>(self)->writeView(static_cast<const char*>(data), count);
        },
        .tell = [](void* self) -> sf_count_t { return static_cast<SndFile*>(self)->m_position; }};
    static std::mutex mutex; // libsndfile stores open errors in a global variable
    const std::scoped_lock lock(mutex);
    SF_INFO info{0, format.sampleRate, format.channelCount, format.code, 0, 0};
    m_handle = sf_open_virtual(&callbacks, mode, &info, this);
    if (m_handle == nullptr)
        throw Error(sf_strerror(nullptr));
    m_format = {info.format, info.channels, info.samplerate};
    if (info.frames != SF_COUNT_MAX)
        m_statedLength = info.frames;
}

Index SndFile::getViewSize() const
{
    return m_view.envelope.header.size() + m_view.bytes.getLength() + m_view.envelope.trailer.size();
}

Index SndFile::seekView(Index offset, int origin)
{
    constexpr Index maxPosition = Index{1} << 61;
    if (origin == SEEK_END && m_view.hidesSize)
        return -1;
    const Index base = origin == SEEK_END ? getViewSize() : m_position * int{origin == SEEK_CUR};
    if (offset < -base || offset > maxPosition - base)
        return -1;
    return m_position = base + offset;
}

Index SndFile::readView(char* data, Index byteCount)
{
    const Index start = m_position;
    const Index end = start + std::clamp<Index>(getViewSize() - start, 0, std::max<Index>(byteCount, 0));
    const auto copyBytes = [&](const QByteArray& bytes, Index viewOffset) {
        const IndexRange part =
            IndexRange{m_position, end}.getShiftedRange(-viewOffset).getIntersection({0, bytes.size()});
        if (!part.isEmpty()) {
            std::copy_n(bytes.constData() + part.begin, part.getLength(), data + (m_position - start));
            m_position += part.getLength();
        }
    };
    const Index headerBytes = m_view.envelope.header.size();
    copyBytes(m_view.envelope.header, 0);
    const IndexRange part = IndexRange{m_position, end}
                                .getShiftedRange(m_view.bytes.begin - headerBytes)
                                .getIntersection(m_view.bytes);
    if (!part.isEmpty()) {
        if ((m_file.pos() != part.begin && !m_file.seek(part.begin)) ||
            m_file.read(data + (m_position - start), part.getLength()) != part.getLength())
            return m_position - start;
        m_position += part.getLength();
    }
    copyBytes(m_view.envelope.trailer, headerBytes + m_view.bytes.getLength());
    return m_position - start;
}

Index SndFile::writeView(const char* data, Index byteCount)
try {
    if (m_writeError)
        return 0;
    const Index offset = m_view.bytes.begin + m_position;
    if (m_file.pos() != offset)
        m_file.seek(offset);
    writeBytes(m_file, {data, byteCount});
    m_position += byteCount;
    m_view.bytes.end = std::max(m_view.bytes.end, offset + byteCount);
    return byteCount;
} catch (const Error&) {
    m_writeError = std::current_exception(); // an exception must not unwind libsndfile
    return 0;
}

ByteOrder SndFile::getByteOrder() const
{
    const bool isSwapped = sf_command(m_handle, SFC_RAW_DATA_NEEDS_ENDSWAP, nullptr, 0) == SF_TRUE;
    return (std::endian::native == std::endian::big) == isSwapped ? ByteOrder::Little : ByteOrder::Big;
}

bool SndFile::seekToSample(Index sampleIndex)
{
    return sf_seek(m_handle, sampleIndex, SEEK_SET) == sampleIndex;
}

Index SndFile::readFrames(float* samples, Index frameCount)
{
    return sf_readf_float(m_handle, samples, frameCount);
}

Index SndFile::readFrames(double* samples, Index frameCount)
{
    return sf_readf_double(m_handle, samples, frameCount);
}

bool SndFile::hasReadError() const
{
    return sf_error(m_handle) != SF_ERR_NO_ERROR;
}

void SndFile::requireWritten(bool isComplete) const
{
    if (m_writeError)
        std::rethrow_exception(m_writeError);
    if (!isComplete)
        throw Error(Tr::tr("Cannot write %1: %2.").arg(m_file.fileName(), sf_strerror(m_handle)));
}

void SndFile::finishWriting()
{
    requireWritten(sf_close(std::exchange(m_handle, nullptr)) == SF_ERR_NO_ERROR);
}

} // namespace micmend
