#include "app/gui/tabs/repair/TileCache.h"

#include "core/base/Parallel.h"

#include <ranges>

namespace micmend {
namespace {

constexpr std::size_t maxCacheBytes = 64 << 20;

/// The tiles that one read of a recording yields.
struct TileGroup {
    TileKey key; ///< its channel is unused
    std::vector<int> channels;
};

/// Groups the leading `keys` that differ only in their channel, into at most `maxGroupCount` groups.
std::vector<TileGroup> groupTiles(const std::vector<TileKey>& keys, std::size_t maxGroupCount)
{
    std::vector<TileGroup> groups;
    for (TileKey key : keys) {
        const int channel = std::exchange(key.channel, 0);
        if (const auto group = std::ranges::find(groups, key, &TileGroup::key); group != groups.end())
            group->channels.push_back(channel);
        else if (groups.size() < maxGroupCount)
            groups.push_back({key, {channel}});
    }
    return groups;
}

std::size_t getByteCount(const SpectrogramTile& tile)
{
    return tile.bins.size() * sizeof(SpectrogramTile::Row) +
           tile.waveform.blocks.size() * sizeof(WaveformBlock);
}

} // namespace

TileCache::TileCache(StatusReporter& reporter)
{
    reporter.watchJob(m_tileJobRunner, StatusReporter::ProgressDisplay::Hidden);
    reporter.watchJob(m_summaryJobRunner, StatusReporter::ProgressDisplay::Hidden);
}

void TileCache::requestTiles(std::vector<TileKey> keys)
{
    if (keys == m_requestedKeys)
        return;
    m_requestedKeys = std::move(keys);
    ++m_requestCount;
    for (const TileKey& key : m_requestedKeys) {
        if (const auto entry = m_tiles.find(key); entry != m_tiles.end())
            entry->second.lastRequest = m_requestCount;
    }
    // A batch that is still of use runs to its end, so that continuous zooming cannot starve the view.
    if (!m_tileJobRunner.isBusy() ||
        std::ranges::find_first_of(m_runningKeys, m_requestedKeys) == m_runningKeys.end())
        startNextBatch();
}

const SpectrogramTile* TileCache::findTile(const TileKey& key) const
{
    const auto entry = m_tiles.find(key);
    return entry == m_tiles.end() ? nullptr : entry->second.tile.get();
}

const WaveformSummary* TileCache::findSummary(const RecordingPtr& recording) const
{
    const auto entry = m_summaries.find(recording);
    return entry == m_summaries.end() ? nullptr : entry->second.get();
}

const SpectrogramTile* TileCache::findBestTile(TileKey key, Index sample) const
{
    const int level = key.position.level;
    for (const int offset : {0, -1, 1, 2, 3, 4, 5, 6, 7, 8}) {
        key.position = TilePosition::fromSample(level + offset, sample);
        if (const SpectrogramTile* tile = findTile(key))
            return tile;
    }
    return nullptr;
}

void TileCache::retainRecordings(const std::vector<RecordingPtr>& recordings)
{
    const auto isObsolete = [&](const RecordingPtr& recording) {
        return !std::ranges::contains(recordings, recording);
    };
    std::erase_if(m_tiles, [&](const auto& entry) { return isObsolete(entry.first.recording); });
    std::erase_if(m_summaries, [&](const auto& entry) { return isObsolete(entry.first); });
    std::erase_if(m_requestedKeys, [&](const TileKey& key) { return isObsolete(key.recording); });
    if (isObsolete(m_summarizedRecording)) {
        m_summarizedRecording = nullptr;
        m_summaryJobRunner.cancelJob();
    }
}

void TileCache::startNextBatch()
{
    const std::vector<TileGroup> groups =
        groupTiles(m_requestedKeys | std::views::filter([this](const TileKey& key) {
                       return !m_tiles.contains(key);
                   }) | std::ranges::to<std::vector>(),
                   getWorkerCount());
    m_runningKeys.clear();
    for (const auto& [key, channels] : groups) {
        for (const int channel : channels)
            m_runningKeys.emplace_back(key).channel = channel;
    }
    if (groups.empty()) {
        m_tileJobRunner.cancelJob();
        startNextSummary();
        return;
    }
    m_tileJobRunner.startJob([this, groups](const JobContext& job) {
        runParallelLoop(std::ssize(groups), [&](Index index, int /*worker*/) {
            TileKey key = groups[index].key;
            const std::vector<int>& channels = groups[index].channels;
            std::vector tiles =
                computeSpectrogramTiles(*key.recording, key.position, key.windowLength, channels);
            std::map<TileKey, Entry> entries;
            for (auto&& [channel, tile] : std::views::zip(channels, tiles)) {
                key.channel = channel;
                entries[key].tile = std::make_shared<SpectrogramTile>(std::move(tile));
            }
            job.postResult([this, entries] {
                for (const auto& [entryKey, entry] : entries)
                    m_tiles[entryKey] = {entry.tile, m_requestCount};
                emit contentChanged();
            });
        });
        job.postResult([this] {
            evictTiles();
            startNextBatch();
        });
    });
}

void TileCache::startNextSummary()
{
    const auto key = std::ranges::find_if(
        m_requestedKeys, [this](const TileKey& other) { return !m_summaries.contains(other.recording); });
    if (key == m_requestedKeys.end() || key->recording == m_summarizedRecording)
        return;
    m_summarizedRecording = key->recording;
    m_summaryJobRunner.startJob([this, recording = key->recording](const JobContext& job) {
        job.postResult(
            [this, recording, summary = std::make_shared<WaveformSummary>(*recording, job.reportProgress)] {
                m_summaries[recording] = summary;
                emit contentChanged();
                startNextSummary();
            });
    });
}

/// Drops the least recently requested tiles beyond the budget, but none of the latest request.
void TileCache::evictTiles()
{
    std::vector<decltype(m_tiles)::iterator> entries;
    for (auto entry = m_tiles.begin(); entry != m_tiles.end(); ++entry)
        entries.push_back(entry);
    std::ranges::sort(entries, std::greater(), [](const auto& entry) { return entry->second.lastRequest; });
    for (std::size_t byteCount = 0; const auto& entry : entries) {
        byteCount += getByteCount(*entry->second.tile);
        if (byteCount > maxCacheBytes && entry->second.lastRequest != m_requestCount)
            m_tiles.erase(entry);
    }
}

} // namespace micmend
