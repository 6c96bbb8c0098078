#include "core/dataset/ContentDigest.h"

#include "core/base/Parallel.h"

#include <QCryptographicHash>
#include <QFile>
#include <QtEndian>

#include <algorithm>
#include <string_view>

namespace micmend {
namespace {

constexpr qint64 blockBytes = 4096;

/// Hashes the size and up to `maxBlockCount` evenly spaced blocks. Returns an empty array if `path` is
/// unreadable.
QByteArray hashFileBlocks(const QString& path, qint64 maxBlockCount)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly | QIODevice::Unbuffered))
        return {};
    const qint64 size = file.size();
    const qint64 stride = std::max(blockBytes, size / maxBlockCount);
    QCryptographicHash hash(QCryptographicHash::Sha1);
    hash.addData(QByteArray::number(size));
    for (qint64 offset = (stride - blockBytes) / 2; offset < size && file.seek(offset); offset += stride)
        hash.addData(file.read(blockBytes));
    return hash.result();
}

std::string_view getSampleBytes(const float* samples, Index count)
{
    return {reinterpret_cast<const char*>(samples), count * sizeof(float)};
}

/// Returns std::nullopt if `samples` is constant: digital silence occurs in unrelated files.
std::optional<std::uint64_t> hashVaryingSamples(const Eigen::Ref<const Signal>& samples)
{
    if (samples.size() == 0 || samples.minCoeff() == samples.maxCoeff())
        return std::nullopt;
    const std::string_view bytes = getSampleBytes(samples.data(), samples.size());
    return qFromLittleEndian<quint64>(
        QCryptographicHash::hash(QByteArrayView(bytes), QCryptographicHash::Sha1).constData());
}

} // namespace

QString computeDatasetDigest(const Dataset& dataset)
{
    QCryptographicHash hash(QCryptographicHash::Sha1);
    hash.addData((getEnumName(dataset.layout) + formatNodes(dataset.nodes)).toUtf8());
    QStringList paths;
    for (const Clip& clip : dataset.clips) {
        // The provenance id of a user's data set is its directory's name, which a copy changes.
        const QString session = clip.files.isEmpty() ? clip.session : clip.session.section('/', 1);
        hash.addData(
            QStringList{clip.name, clip.label, session, QString::number(clip.fold), {}}.join('\n').toUtf8());
        paths += clip.files;
    }
    paths.removeDuplicates();
    constexpr qint64 totalBlockCount = 8192;
    std::vector<QByteArray> fileHashes(paths.size());
    runParallelLoop(paths.size(), [&](Index index, int /*worker*/) {
        fileHashes[index] =
            hashFileBlocks(paths.at(index), std::max<qint64>(1, totalBlockCount / paths.size()));
    });
    for (const QByteArray& fileHash : fileHashes)
        hash.addData(fileHash);
    return hash.result().toHex();
}

std::uint64_t computeAudioHash(const Recording& recording)
{
    const AudioBuffer samples = recording.readSamples(recording.getSampleRange());
    return std::hash<std::string_view>()(getSampleBytes(samples.data(), samples.size())) | 1U;
}

std::vector<std::uint64_t> computeAudioFingerprints(const Clip& clip, Layout layout)
try {
    if (clip.files.isEmpty())
        return {};
    const RecordingPtr recording = clip.openAudio();
    const IndexRange allSamples = recording->getSampleRange();
    constexpr Index windowLength = 1024;
    const AudioBuffer window = recording->readSamples(
        IndexRange{0, windowLength}.getShiftedRange(allSamples.end / 2).getIntersection(allSamples));
    std::vector<std::uint64_t> fingerprints;
    for (Index channel = 0; channel < (layout == Layout::Distributed ? window.cols() : 1); ++channel) {
        std::optional<std::uint64_t> fingerprint = hashVaryingSamples(window.col(channel));
        if (!fingerprint)
            fingerprint = hashVaryingSamples(recording->readSamples(allSamples).col(channel));
        if (fingerprint)
            fingerprints.push_back(*fingerprint);
    }
    return fingerprints;
} catch (const Error&) {
    return {};
}

std::vector<std::uint64_t> computeAudioFingerprints(const Dataset& dataset)
{
    std::vector<std::vector<std::uint64_t>> fingerprintsByClip(dataset.clips.size());
    runParallelLoop(std::ssize(dataset.clips), [&](Index index, int /*worker*/) {
        fingerprintsByClip[index] = computeAudioFingerprints(dataset.clips[index], dataset.layout);
    });
    std::vector<std::uint64_t> fingerprints;
    for (const std::vector<std::uint64_t>& clipFingerprints : fingerprintsByClip)
        fingerprints.append_range(clipFingerprints);
    std::ranges::sort(fingerprints);
    fingerprints.erase(std::ranges::unique(fingerprints).begin(), fingerprints.end());
    return fingerprints;
}

} // namespace micmend
