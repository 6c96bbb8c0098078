#include "core/training/FeatureCache.h"

#include "core/base/Files.h"
#include "core/base/Json.h"
#include "core/base/Parallel.h"
#include "core/features/LogMel.h"
#include "core/spatial/SourceSeparator.h"
#include "core/study/StudyPlan.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QDir>

#include <algorithm>
#include <limits>
#include <optional>

// File format: all frames, each as channels × bands int16 values in 1/200 dB; then, as int64 values, each
// clip's first frame index, the total frame count and the channel count.

namespace micmend {
namespace {

using QuantizedFeatures = Eigen::Array<std::int16_t, Eigen::Dynamic, Eigen::Dynamic>;
constexpr float stepsPerDb = 200;
constexpr qint64 maxCacheBytes = 50'000'000'000; // the full DCASE set for two feature configurations
constexpr Index bandCount = recoveryLogMelConfig.bandCount;

QString computeCacheFileName(const Dataset& dataset, const FeatureCacheConfig& config)
{
    QCryptographicHash hash(QCryptographicHash::Sha1);
    hash.addData((serializeJson(config.featureConfig.toJson()) + getEnumName(dataset.layout)).toUtf8());
    if (config.hasSeparatedChannel)
        hash.addData("separated" +
                     (config.geometryPath.isEmpty() ? QByteArray() : readFile(config.geometryPath)));
    for (const Clip& clip : dataset.clips) {
        hash.addData((clip.session + clip.name).toUtf8());
        for (const QString& path : clip.files) {
            const QFileInfo file(path);
            hash.addData(file.absoluteFilePath().toUtf8() + QByteArray::number(file.size()) +
                         QByteArray::number(file.lastModified().toMSecsSinceEpoch()));
        }
    }
    return hash.result().toHex() + ".features";
}

QuantizedFeatures computeQuantizedFeatures(const FeatureTensor& features)
{
    const Eigen::Map<const FeatureMatrix> rows(
        features.getValues().data(), features.getChannelCount() * bandCount, features.getFrameCount());
    return (rows * stepsPerDb).rint().min(std::numeric_limits<std::int16_t>::max()).cast<std::int16_t>();
}

/// Returns an empty array if `clip` is unreadable or its channel count differs from `recordingChannelCount`.
QuantizedFeatures computeQuantizedFeatures(const Clip& clip, Layout layout, Index recordingChannelCount,
                                           const LogMelConfig& featureConfig,
                                           const std::optional<ArrayGeometry>& geometry)
try {
    const RecordingPtr recording = openClip(clip, layout).recording;
    if (recording->channels() != recordingChannelCount)
        return {};
    if (featureConfig == recoveryLogMelConfig)
        return computeQuantizedFeatures(computeLogMel(*recording));
    const AudioBuffer samples = readFiniteSamples(*recording, recording->getSampleRange());
    const FeatureTensor features = computeLogMel(samples, recording->getSampleRate(), featureConfig);
    if (!geometry)
        return computeQuantizedFeatures(features);
    FeatureTensor combined({recordingChannelCount + 1, bandCount, features.getFrameCount()});
    combined.getValues().head(features.getValues().size()) = features.getValues();
    combined[recordingChannelCount] =
        SourceSeparator(createMemoryRecording(samples, recording->getSampleRate()), *geometry)
            .computeStrongestSourceFeatures();
    return computeQuantizedFeatures(combined);
} catch (const Error&) {
    return {};
}

void writeCache(QFileDevice& file, const Dataset& dataset, const FeatureCacheConfig& config,
                const ProgressCallback& progress)
{
    constexpr Index clipsPerChunk = 128;
    const Index clipCount = std::ssize(dataset.clips);
    const Index recordingChannelCount = estimateChannelCount(dataset);
    std::optional<ArrayGeometry> geometry;
    if (config.hasSeparatedChannel) {
        requireArrayLayout(dataset.layout);
        geometry = ArrayGeometry::createForChannelCount(recordingChannelCount, config.geometryPath);
    }
    std::vector<Index> footer{0};
    for (Index first = 0; first < clipCount; first += clipsPerChunk) {
        std::vector<QuantizedFeatures> clips(std::min(clipsPerChunk, clipCount - first));
        runParallelLoop(std::ssize(clips), [&](Index index, int /*worker*/) {
            clips[index] = computeQuantizedFeatures(dataset.clips[first + index], dataset.layout,
                                                    recordingChannelCount, config.featureConfig, geometry);
        });
        for (const QuantizedFeatures& quantized : clips) {
            file.write(reinterpret_cast<const char*>(quantized.data()),
                       quantized.size() * Index{sizeof(std::int16_t)});
            footer.push_back(footer.back() + quantized.cols());
        }
        progress(static_cast<double>(first + std::ssize(clips)) / static_cast<double>(clipCount));
    }
    footer.push_back(recordingChannelCount + (geometry ? 1 : 0));
    file.write(reinterpret_cast<const char*>(footer.data()), std::ssize(footer) * Index{sizeof(Index)});
}

void readBytesAt(QFile& file, Index position, void* destination, Index bytes)
{
    if (position < 0 || !file.seek(position) || file.read(static_cast<char*>(destination), bytes) != bytes)
        throw Error(Tr::tr("%1 has changed since it was opened.").arg(file.fileName()));
}

/// Returns an empty vector if `path` does not exist or its footer is inconsistent with the file size.
std::vector<Index> readValidFooter(const QString& path, Index clipCount)
{
    constexpr Index bandBytes = bandCount * Index{sizeof(std::int16_t)};
    std::vector<Index> footer(clipCount + 2);
    const Index footerBytes = std::ssize(footer) * Index{sizeof(Index)};
    QFile file(path);
    const Index bodyBytes = file.size() - footerBytes;
    if (bodyBytes < 0 || !file.open(QIODevice::ReadOnly))
        return {};
    readBytesAt(file, bodyBytes, footer.data(), footerBytes);
    const Index storedChannelCount = footer.back();
    const bool isValid = storedChannelCount > 0 && storedChannelCount <= maxChannels + 1 &&
                         footer.front() == 0 && std::is_sorted(footer.begin(), footer.end() - 1) &&
                         bodyBytes % (storedChannelCount * bandBytes) == 0 &&
                         bodyBytes / (storedChannelCount * bandBytes) == footer[clipCount];
    return isValid ? footer : std::vector<Index>();
}

} // namespace

FeatureCache::FeatureCache(const Dataset& dataset, const FeatureCacheConfig& config, const QString& directory,
                           const ProgressCallback& progress)
    : m_file(QDir(directory).filePath(computeCacheFileName(dataset, config))),
      m_hasSeparatedChannel(config.hasSeparatedChannel)
{
    createDirectory(directory);
    std::vector<Index> footer = readValidFooter(m_file.fileName(), std::ssize(dataset.clips));
    if (footer.empty()) {
        saveFileAtomically(m_file.fileName(),
                           [&](QFileDevice& file) { writeCache(file, dataset, config, progress); });
        footer = readValidFooter(m_file.fileName(), std::ssize(dataset.clips));
    }
    openFileForReading(m_file, QIODevice::Unbuffered);
    m_file.setFileTime(QDateTime::currentDateTimeUtc(), QFileDevice::FileModificationTime);
    trimFeatureCaches(directory, maxCacheBytes);
    m_storedChannelCount = footer.at(dataset.clips.size() + 1);
    for (std::size_t clip = 0; clip < dataset.clips.size(); ++clip)
        m_frameRanges[makeKey(dataset.clips[clip])] = {footer[clip], footer[clip + 1]};
}

void trimFeatureCaches(const QString& directory, qint64 maxBytes)
{
    const QFileInfoList newestFirst =
        QDir(directory).entryInfoList({QString(40, '?') + ".features"}, QDir::Files, QDir::Time);
    for (qint64 bytes = 0; const QFileInfo& file : newestFirst) {
        bytes += file.size();
        if (bytes > maxBytes && file != newestFirst.front())
            QFile::remove(file.filePath());
    }
}

FeatureTensor FeatureCache::readCrop(const Clip& clip, Index firstFrame, Index frameCount)
{
    const IndexRange stored = m_frameRanges.value(makeKey(clip));
    QuantizedFeatures quantized(m_storedChannelCount * bandCount, frameCount);
    const Index frameBytes = quantized.rows() * Index{sizeof(std::int16_t)};
    for (Index readCount = 0; readCount < frameCount; firstFrame = 0) {
        const Index chunkLength = std::min(frameCount - readCount, stored.getLength() - firstFrame);
        const std::scoped_lock lock(m_fileMutex);
        readBytesAt(m_file, (stored.begin + firstFrame) * frameBytes, &quantized(0, readCount),
                    chunkLength * frameBytes);
        readCount += chunkLength;
    }
    FeatureTensor features({m_storedChannelCount, bandCount, frameCount});
    Eigen::Map<FeatureMatrix>(features.getValues().data(), quantized.rows(), frameCount) =
        quantized.cast<float>() / stepsPerDb;
    return features;
}

} // namespace micmend
