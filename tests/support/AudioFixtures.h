#pragma once

// Builds the files that recorders and encoders write, with libsndfile and byte edits.

#include "core/audio/FileBytes.h"
#include "core/base/Files.h"
#include "tests/support/TestUtils.h"

#include <QTemporaryFile>

#include <sndfile.h>

namespace micmend::test {

/// Returns the bytes of a file in the libsndfile format `code`.
inline QByteArray encodeAudio(int code, const AudioBuffer& samples, int sampleRate = 16000)
{
    QTemporaryFile file;
    SF_INFO info{0, sampleRate, static_cast<int>(samples.cols()), code, 0, 0};
    SNDFILE* handle = file.open() ? sf_open(qPrintable(file.fileName()), SFM_WRITE, &info) : nullptr;
    if (handle == nullptr)
        throw Error(QString("Cannot encode format %1: %2").arg(code, 0, 16).arg(sf_strerror(nullptr)));
    const AudioBuffer frames = samples.transpose();
    for (Index begin = 0; begin < frames.cols(); begin += 4096)
        sf_writef_float(handle, &frames(0, begin), std::min<Index>(4096, frames.cols() - begin));
    sf_close(handle);
    return readFile(file.fileName());
}

/// Returns what libsndfile alone decodes from `path`, in one pass.
inline AudioBuffer decodeSequentially(const QString& path)
{
    SF_INFO info{};
    SNDFILE* handle = sf_open(qPrintable(path), SFM_READ, &info);
    if (handle == nullptr)
        throw Error(QString("Cannot decode %1: %2").arg(path, sf_strerror(nullptr)));
    AudioBuffer frames(info.channels, info.frames);
    const Index length = sf_readf_float(handle, frames.data(), info.frames);
    sf_close(handle);
    return frames.leftCols(length).transpose();
}

inline AudioBuffer readAllSamples(const Recording& recording)
{
    return recording.readSamples(recording.getSampleRange());
}

inline bool areSamplesEqual(const AudioBuffer& actual, const AudioBuffer& expected)
{
    return actual.rows() == expected.rows() && actual.cols() == expected.cols() && (actual == expected).all();
}

inline QByteArray packLittleEndian(std::uint64_t value, int byteCount)
{
    return encodeInteger(value, byteCount, ByteOrder::Little);
}

/// Returns a RIFF or AIFF chunk with its padding.
inline QByteArray packChunk(const QByteArray& id, const QByteArray& payload,
                            ByteOrder order = ByteOrder::Little)
{
    return id + encodeInteger(payload.size(), 4, order) + payload + QByteArray(payload.size() % 2, '\0');
}

/// Returns a 16 kHz WAVE_FORMAT_EXTENSIBLE file of 16-bit `samples`, with the chunks `before` and `after`
/// them.
inline QByteArray buildExtensibleWav(const AudioBuffer& samples, const QByteArray& before,
                                     const QByteArray& after,
                                     const QByteArray& guidHex = "0100000000001000800000aa00389b71")
{
    const Index frameBytes = 2 * samples.cols();
    const QByteArray fields = packLittleEndian(0xfffe, 2) + packLittleEndian(samples.cols(), 2) +
                              packLittleEndian(16000, 4) + packLittleEndian(16000 * frameBytes, 4) +
                              packLittleEndian(frameBytes, 2) +
                              QByteArray::fromHex("1000 1600 1000 33000000" + guidHex);
    const Eigen::ArrayXX<qint16> frames =
        (samples.transpose() * 32768).rint().max(-32768).min(32767).cast<qint16>();
    const QByteArray data(reinterpret_cast<const char*>(frames.data()), 2 * frames.size());
    return packChunk("RIFF", "WAVE" + packChunk("fmt ", fields) + before + packChunk("data", data) + after);
}

/// Returns the payload of a bext chunk.
inline QByteArray buildBext(const QByteArray& description, std::uint64_t timeReference)
{
    return (description.leftJustified(320, '\0') + "2027-01-0810:00:00" + packLittleEndian(timeReference, 8))
        .leftJustified(602, '\0');
}

/// Returns an ID3v2 tag that holds 100 bytes of padding.
inline QByteArray buildId3Tag()
{
    return QByteArray::fromHex("494433 0400 00 00000064") + QByteArray(100, '\0');
}

} // namespace micmend::test
