#pragma once

#include <algorithm>
#include <list>
#include <memory>
#include <mutex>

namespace micmend {

/// Keeps the `capacity` most recently used values. Thread-safe: callers with one key share one computation.
template <typename Key, typename Value>
class LruCache {
public:
    explicit LruCache(std::size_t capacity) : m_capacity(capacity) {}

    /// Calls `computeValue()` unless `key` is cached. It may request other keys. If it throws, the next
    /// request tries again.
    template <typename Function>
    std::shared_ptr<const Value> getValue(const Key& key, Function computeValue)
    {
        const std::shared_ptr<Entry> entry = findOrInsertEntry(key);
        const std::scoped_lock lock(entry->mutex);
        if (!entry->value)
            entry->value = std::make_shared<const Value>(computeValue());
        return entry->value;
    }

private:
    struct Entry {
        Key key;
        std::mutex mutex = {};
        std::shared_ptr<const Value> value = nullptr;
    };

    std::shared_ptr<Entry> findOrInsertEntry(const Key& key)
    {
        const std::scoped_lock lock(m_mutex);
        const auto found = std::ranges::find(m_entries, key, &Entry::key);
        if (found != m_entries.end())
            m_entries.splice(m_entries.begin(), m_entries, found);
        else
            m_entries.push_front(std::make_shared<Entry>(key));
        if (m_entries.size() > m_capacity)
            m_entries.pop_back();
        return m_entries.front();
    }

    std::size_t m_capacity;
    std::mutex m_mutex;
    std::list<std::shared_ptr<Entry>> m_entries; ///< most recently used first
};

} // namespace micmend
