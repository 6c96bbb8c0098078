#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

namespace micmend {

/// An index or count of samples or spectrogram frames. Long recordings exceed 32 bits.
using Index = std::int64_t;

/// The half-open range [`begin`, `end`).
struct IndexRange {
    Index begin = 0;
    Index end = 0;

    [[nodiscard]] Index getLength() const { return std::max<Index>(0, end - begin); }
    [[nodiscard]] bool isEmpty() const { return end <= begin; }
    [[nodiscard]] bool containsIndex(Index index) const { return begin <= index && index < end; }
    [[nodiscard]] IndexRange getIntersection(IndexRange other) const
    {
        return {std::max(begin, other.begin), std::min(end, other.end)};
    }
    [[nodiscard]] IndexRange getShiftedRange(Index offset) const { return {begin + offset, end + offset}; }
    [[nodiscard]] IndexRange getExpandedRange(Index margin) const { return {begin - margin, end + margin}; }

    bool operator==(const IndexRange&) const = default;
};

/// An interval on an axis, in the unit of that axis.
struct ValueRange {
    double low = 0;
    double high = 1;

    [[nodiscard]] double getLength() const { return high - low; }
    /// Includes both ends. False for NaN.
    [[nodiscard]] bool containsValue(double value) const { return low <= value && value <= high; }
    bool operator==(const ValueRange&) const = default;
};

/// Returns the maximal ranges in which `flags` is true, in ascending order.
template <typename Flags>
std::vector<IndexRange> findTrueRuns(const Flags& flags)
{
    std::vector<IndexRange> runs;
    for (Index index = 0; index < static_cast<Index>(flags.size()); ++index) {
        if (flags[index] && (runs.empty() || runs.back().end != index))
            runs.push_back({index, index});
        if (flags[index])
            ++runs.back().end;
    }
    return runs;
}

inline Index roundUpToMultiple(Index value, Index multiple)
{
    return (value + multiple - 1) / multiple * multiple;
}

} // namespace micmend
