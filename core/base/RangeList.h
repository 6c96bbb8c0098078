#pragma once

#include "core/base/IndexRange.h"

#include <vector>

namespace micmend {

/// Sorted, disjoint and non-empty ranges, except as the argument of mergeRanges().
using RangeList = std::vector<IndexRange>;

/// Sorts `ranges`, drops empty ones, and joins those that are at most `maxGap` apart.
RangeList mergeRanges(RangeList ranges, Index maxGap = 0);

/// Returns the parts of `ranges` within `bounds`.
RangeList intersectRanges(const RangeList& ranges, IndexRange bounds);

bool hasOverlap(const RangeList& ranges, IndexRange bounds);

/// Returns the parts of `bounds` outside `ranges`.
RangeList complementRanges(const RangeList& ranges, IndexRange bounds);

RangeList shiftRanges(RangeList ranges, Index offset);

Index sumLengths(const RangeList& ranges);

/// Returns the range from the first index of `ranges` to the last; empty if there are none.
IndexRange getBoundingRange(const RangeList& ranges);

} // namespace micmend
