#pragma once

#include "core/base/IndexRange.h"

#include <deque>
#include <functional>
#include <future>

namespace micmend {

/// Computes the items of an index range on other threads, up to `depth` items ahead of the caller.
template <typename Item>
class Prefetcher {
public:
    /// `computeItem` is called concurrently.
    Prefetcher(std::function<Item(Index)> computeItem, IndexRange indices, Index depth)
        : m_computeItem(std::move(computeItem)), m_remaining(indices), m_depth(depth)
    {
    }

    /// Returns the next item in index order, or rethrows the exception that its computation threw.
    Item takeNext()
    {
        while (!m_remaining.isEmpty() && std::ssize(m_pending) <= m_depth)
            m_pending.push_back(std::async(std::launch::async, m_computeItem, m_remaining.begin++));
        std::future<Item> next = std::move(m_pending.front());
        m_pending.pop_front();
        return next.get();
    }

private:
    std::function<Item(Index)> m_computeItem;
    IndexRange m_remaining;
    Index m_depth;
    std::deque<std::future<Item>> m_pending; ///< the destructor of each waits for its thread
};

} // namespace micmend
