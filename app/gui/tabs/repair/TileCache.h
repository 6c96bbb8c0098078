#pragma once

#include "app/gui/jobs/StatusReporter.h"
#include "core/features/SpectrogramTile.h"

#include <map>

namespace micmend {

/// Identifies one channel's tile. It holds the recording, so that its address is not reused while cached.
struct TileKey {
    RecordingPtr recording;
    int windowLength = 0;
    TilePosition position;
    int channel = 0;

    auto operator<=>(const TileKey&) const = default;
};

/// Computes spectrogram tiles and waveform summaries in the background, and keeps the recently used ones.
class TileCache : public QObject {
    Q_OBJECT

public:
    explicit TileCache(StatusReporter& reporter);

    /// Computes those of `keys` that are missing, in their order, and then the summary of each of their
    /// recordings. This replaces the previous request.
    void requestTiles(std::vector<TileKey> keys);

    /// Each returns null until it is computed. The result is valid until control returns to the event loop.
    [[nodiscard]] const SpectrogramTile* findTile(const TileKey& key) const;
    [[nodiscard]] const WaveformSummary* findSummary(const RecordingPtr& recording) const;

    /// Returns the tile at `level` that contains `sample`, or else the nearest in level that is computed.
    [[nodiscard]] const SpectrogramTile* findBestTile(TileKey key, Index sample) const;

    /// Drops everything that was not computed from one of `recordings`.
    void retainRecordings(const std::vector<RecordingPtr>& recordings);

signals:
    void contentChanged();

private:
    struct Entry {
        std::shared_ptr<const SpectrogramTile> tile;
        quint64 lastRequest = 0;
    };

    void startNextBatch();
    void startNextSummary();
    void evictTiles();

    std::vector<TileKey> m_requestedKeys;
    std::vector<TileKey> m_runningKeys;
    quint64 m_requestCount = 0;
    std::map<TileKey, Entry> m_tiles;
    std::map<RecordingPtr, std::shared_ptr<const WaveformSummary>> m_summaries;
    RecordingPtr m_summarizedRecording; ///< that of the latest summary job
    JobRunner m_tileJobRunner;
    JobRunner m_summaryJobRunner{QThread::IdlePriority};
};

} // namespace micmend
