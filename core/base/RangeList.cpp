#include "core/base/RangeList.h"

#include <algorithm>

namespace micmend {

RangeList mergeRanges(RangeList ranges, Index maxGap)
{
    std::ranges::sort(ranges, {}, &IndexRange::begin);
    RangeList merged;
    for (const IndexRange range : ranges) {
        if (range.isEmpty())
            continue;
        if (!merged.empty() && range.begin <= merged.back().end + maxGap)
            merged.back().end = std::max(merged.back().end, range.end);
        else
            merged.push_back(range);
    }
    return merged;
}

RangeList intersectRanges(const RangeList& ranges, IndexRange bounds)
{
    RangeList parts;
    auto range = std::ranges::upper_bound(ranges, bounds.begin, {}, &IndexRange::end);
    for (; !bounds.isEmpty() && range != ranges.end() && range->begin < bounds.end; ++range)
        parts.push_back(range->getIntersection(bounds));
    return parts;
}

bool hasOverlap(const RangeList& ranges, IndexRange bounds)
{
    const auto range = std::ranges::upper_bound(ranges, bounds.begin, {}, &IndexRange::end);
    return !bounds.isEmpty() && range != ranges.end() && range->begin < bounds.end;
}

RangeList complementRanges(const RangeList& ranges, IndexRange bounds)
{
    RangeList gaps;
    for (const IndexRange range : intersectRanges(ranges, bounds)) {
        if (range.begin > bounds.begin)
            gaps.push_back({bounds.begin, range.begin});
        bounds.begin = range.end;
    }
    if (!bounds.isEmpty())
        gaps.push_back(bounds);
    return gaps;
}

RangeList shiftRanges(RangeList ranges, Index offset)
{
    for (IndexRange& range : ranges)
        range = range.getShiftedRange(offset);
    return ranges;
}

Index sumLengths(const RangeList& ranges)
{
    Index sum = 0;
    for (const IndexRange range : ranges)
        sum += range.getLength();
    return sum;
}

IndexRange getBoundingRange(const RangeList& ranges)
{
    return ranges.empty() ? IndexRange{} : IndexRange{ranges.front().begin, ranges.back().end};
}

} // namespace micmend
