#include "core/audio/AudioWriter.h"

#include "core/audio/StoredAudio.h"
#include "core/base/Error.h"
#include "core/base/Files.h"

#include <QFile>

#include <sndfile.h>

#include <bit>
#include <span>

namespace micmend {
namespace {

constexpr Index uncompressedVerifiedLength = 1024; ///< samples per channel

template <typename Sample>
using InterleavedBuffer = Eigen::Array<Sample, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;

SF_INFO createSndFileInfo(const QString& path, const AudioFormat& format)
{
    constexpr Index maxWavBytes = (Index{1} << 32) - (1 << 16);
    const auto [isFloat, bitDepth] = format.sampleFormat;
    const bool isFlac = path.endsWith(".flac", Qt::CaseInsensitive);
    const int wavContainer =
        format.length * format.channelCount * bitDepth / 8 > maxWavBytes ? SF_FORMAT_RF64 : SF_FORMAT_WAV;
    const std::array<int, 4> integerEncodings{isFlac ? SF_FORMAT_PCM_S8 : SF_FORMAT_PCM_U8, SF_FORMAT_PCM_16,
                                              SF_FORMAT_PCM_24, SF_FORMAT_PCM_32};
    const int floatEncoding = bitDepth == 32 ? SF_FORMAT_FLOAT : SF_FORMAT_DOUBLE;
    SF_INFO info{};
    info.samplerate = format.sampleRate;
    info.channels = format.channelCount;
    info.format = (isFlac ? SF_FORMAT_FLAC : wavContainer) |
                  (isFloat ? floatEncoding : integerEncodings.at(bitDepth / 8 - 1));
    return info;
}

/// Has no effect on FLAC files, which have no such chunk.
void setBwfTimestamp(SNDFILE* handle, const BwfTimestamp& timestamp)
{
    const auto reference = static_cast<std::uint64_t>(timestamp.samplesSinceMidnight);
    SF_BROADCAST_INFO chunk{};
    chunk.time_reference_low = static_cast<std::uint32_t>(reference);
    chunk.time_reference_high = static_cast<std::uint32_t>(reference >> 32U);
    std::ranges::copy(timestamp.date, std::begin(chunk.origination_date));
    std::ranges::copy(timestamp.time, std::begin(chunk.origination_time));
    sf_command(handle, SFC_SET_BROADCAST_INFO, &chunk, sizeof chunk);
}

/// Continues `checksum` over the interleaved `samples`, which may come in blocks of any size.
std::uint64_t updateChecksum(std::uint64_t checksum,
                             const Eigen::Ref<const InterleavedBuffer<double>>& samples)
{
    for (const double sample : std::span(samples.data(), samples.size())) // + 0.0 turns −0.0 into 0.0
        checksum =
            std::rotl(checksum, 7) + (std::isnan(sample) ? 1 : std::bit_cast<std::uint64_t>(sample + 0.0));
    return checksum;
}

} // namespace

AudioWriter::AudioWriter(QFileDevice& file, const SndFormat& format,
                         const std::optional<BwfTimestamp>& startTimestamp)
    : m_encoder(std::make_unique<SndFile>(file, format))
{
    sf_command(m_encoder->getHandle(), SFC_SET_ADD_PEAK_CHUNK, nullptr, SF_FALSE); // contains a time stamp
    if (startTimestamp)
        setBwfTimestamp(m_encoder->getHandle(), *startTimestamp);
}

AudioWriter::~AudioWriter() = default;

void AudioWriter::writeSamples(const AudioBufferF64& samples)
{
    const SndFormat& format = m_encoder->getFormat();
    const auto [isFloat, containerBits] = format.getSampleFormat();
    const bool isCompressed = !format.isPcm() || format.getContainer() == SF_FORMAT_FLAC;
    const Index verifiedLength =
        isCompressed ? samples.rows() : std::min<Index>(samples.rows(), uncompressedVerifiedLength);
    InterleavedBuffer<double> verifiedSamples; // as they must read back
    sf_count_t writtenCount = 0;
    if (isFloat) {
        writtenCount = sf_writef_double(m_encoder->getHandle(), InterleavedBuffer<double>(samples).data(),
                                        samples.rows());
        verifiedSamples = samples.bottomRows(verifiedLength);
        if (containerBits == 32)
            verifiedSamples = verifiedSamples.cast<float>().cast<double>();
    } else {
        // libsndfile scales by 2ⁿ when reading but 2ⁿ − 1 when writing, so pass left-aligned integers.
        const int bitDepth = format.getEncoding() == SF_FORMAT_ALAC_20 ? 20 : containerBits;
        const double fullScale = std::exp2(bitDepth - 1);
        const InterleavedBuffer<int> quantized =
            ((samples * fullScale).rint().max(-fullScale).min(fullScale - 1) * std::exp2(32 - bitDepth))
                .cast<int>();
        writtenCount = sf_writef_int(m_encoder->getHandle(), quantized.data(), samples.rows());
        verifiedSamples = quantized.bottomRows(verifiedLength).cast<double>() * std::exp2(-31);
    }
    m_encoder->requireWritten(writtenCount == samples.rows());
    m_verifiedRange.end += samples.rows();
    m_verifiedRange.begin = isCompressed ? 0 : m_verifiedRange.end - verifiedLength;
    m_checksum = updateChecksum(isCompressed ? m_checksum : 0, verifiedSamples);
}

void AudioWriter::writeRecording(const Recording& recording, const ProgressCallback& progress)
{
    constexpr Index blockLength = 1 << 16;
    for (Index begin = 0; begin < recording.getLength(); begin += blockLength) {
        const IndexRange block{begin, std::min(recording.getLength(), begin + blockLength)};
        writeSamples(recording.readSamplesF64(block));
        progress(static_cast<double>(block.end) / static_cast<double>(recording.getLength()));
    }
}

void AudioWriter::finishWriting()
{
    m_encoder->finishWriting();
}

bool AudioWriter::isReadBackExactly(QFileDevice& file) const
try {
    constexpr Index blockLength = 4096;
    const SndFormat& format = m_encoder->getFormat();
    const StoredAudio audio = probeAudioFile(file);
    if (audio.getLength() != m_verifiedRange.end || audio.lengthStatus != LengthStatus::Correct ||
        audio.format.channelCount != format.channelCount || audio.format.sampleRate != format.sampleRate)
        return false;
    SndFile decoder(file, audio.streams.front().view, audio.format);
    InterleavedBuffer<double> block(blockLength, format.channelCount);
    std::uint64_t checksum = 0;
    bool isComplete = m_verifiedRange.begin == 0 || decoder.seekToSample(m_verifiedRange.begin);
    for (Index begin = m_verifiedRange.begin; isComplete && begin < m_verifiedRange.end;
         begin += blockLength) {
        const Index length = std::min(blockLength, m_verifiedRange.end - begin);
        isComplete = decoder.readFrames(block.data(), length) == length;
        checksum = updateChecksum(checksum, block.topRows(length));
    }
    return isComplete && checksum == m_checksum;
} catch (const Error&) {
    return false;
}

void AudioWriter::verifyFile(QFileDevice& file) const
{
    QFile reader; // `file` is write-only, but its descriptor is not
    if (!reader.open(file.handle(), QIODevice::ReadOnly | QIODevice::Unbuffered) ||
        !isReadBackExactly(reader))
        throw Error(Tr::tr("Cannot write %1: the new file does not read back as it was written.")
                        .arg(file.fileName()));
}

void saveAudio(const QString& path, const AudioContents& contents)
{
    requireSupportedAudioFormat(path, contents.format);
    saveFileAtomically(path, [&](QFileDevice& file) {
        const SF_INFO info = createSndFileInfo(path, contents.format);
        AudioWriter writer(file, {info.format, info.channels, info.samplerate},
                           contents.format.startTimestamp);
        contents.writeSamples(writer);
        writer.finishWriting();
        writer.verifyFile(file);
        contents.prepareCommit();
    });
}

void saveAudio(const QString& path, const AudioFormat& format,
               const std::function<void(AudioWriter&)>& writeSamples)
{
    saveAudio(path, {format, writeSamples});
}

void saveAudio(const QString& path, const AudioBuffer& samples, int sampleRate)
{
    constexpr Index blockLength = 4096;
    saveAudio(
        path, {static_cast<int>(samples.cols()), sampleRate, samples.rows(), {false, 16}},
        [&](AudioWriter& writer) {
            for (Index begin = 0; begin < samples.rows(); begin += blockLength)
                writer.writeSamples(
                    samples.middleRows(begin, std::min(blockLength, samples.rows() - begin)).cast<double>());
        });
}

void requireSupportedAudioFormat(const QString& path, const AudioFormat& format)
{
    requireSuffix(path, ".wav / .flac");
    if (const SF_INFO info = createSndFileInfo(path, format); sf_format_check(&info) == SF_FALSE)
        throw Error(Tr::tr("The recording has %1 channels of %2-bit samples at %3 Hz; FLAC supports up to 8 "
                           "channels of 24-bit integers. Save it as .wav.")
                        .arg(format.channelCount)
                        .arg(format.sampleFormat.bitDepth)
                        .arg(format.sampleRate));
}

} // namespace micmend
