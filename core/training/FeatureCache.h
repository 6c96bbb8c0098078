#pragma once

#include "core/base/ProgressCallback.h"
#include "core/dataset/Dataset.h"
#include "core/features/FeatureTensor.h"
#include "core/features/LogMelConfig.h"

#include <QFile>
#include <QHash>

#include <mutex>

namespace micmend {

/// Specifies the features that are cached for each clip.
struct FeatureCacheConfig {
    LogMelConfig featureConfig;
    bool hasSeparatedChannel = false; ///< appends the strongest source, separated by GHDSS-AS
    QString geometryPath = {};        ///< array geometry for the separation; empty for a SINS node
};

/// Stores the log-mel features of all clips of a data set in one file, so that training decodes no audio. The
/// file name is a hash of the clips' paths, sizes and modification times, so a stale cache is never used. A
/// corrupt file is rebuilt.
class FeatureCache {
public:
    FeatureCache(const Dataset& dataset, const FeatureCacheConfig& config, const QString& directory,
                 const ProgressCallback& progress);

    /// Returns the channel count of the recordings, excluding the separated channel.
    [[nodiscard]] Index getChannelCount() const
    {
        return m_storedChannelCount - (m_hasSeparatedChannel ? 1 : 0);
    }

    /// Returns 0 if `clip` could not be read.
    [[nodiscard]] Index getFrameCount(const Clip& clip) const
    {
        return m_frameRanges.value(makeKey(clip)).getLength();
    }

    /// Returns `frameCount` frames from `firstFrame`, wrapping around at the end of `clip`. Thread-safe.
    FeatureTensor readCrop(const Clip& clip, Index firstFrame, Index frameCount);

private:
    static QString makeKey(const Clip& clip)
    {
        return clip.session + '\n' + clip.name + '\n' + clip.files.value(0);
    }

    QFile m_file;
    std::mutex m_fileMutex;
    bool m_hasSeparatedChannel;
    Index m_storedChannelCount = 0;
    QHash<QString, IndexRange> m_frameRanges; ///< frame range of each clip in the file
};

/// Deletes the least recently used cache files in `directory` until their total size is at most `maxBytes`.
/// The most recently used file is always kept.
void trimFeatureCaches(const QString& directory, qint64 maxBytes);

} // namespace micmend
