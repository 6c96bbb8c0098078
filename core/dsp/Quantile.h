#pragma once

#include <algorithm>
#include <cmath>
#include <limits>
#include <ranges>
#include <vector>

namespace micmend {

/// Returns the quantile of `values` at `fraction` (0 to 1), interpolated linearly as in NumPy. Ignores NaN,
/// and returns NaN if no other value remains.
template <std::ranges::input_range Values>
auto computeQuantile(Values&& values, double fraction)
{
    using Value = std::ranges::range_value_t<Values>;
    std::vector<Value> numbers;
    if constexpr (std::ranges::sized_range<Values>)
        numbers.reserve(std::ranges::size(values));
    for (const Value value : values) {
        if (!std::isnan(value))
            numbers.push_back(value);
    }
    if (numbers.empty())
        return std::numeric_limits<Value>::quiet_NaN();
    const double rank = fraction * static_cast<double>(numbers.size() - 1);
    const auto lower = numbers.begin() + static_cast<std::ptrdiff_t>(rank);
    std::ranges::nth_element(numbers, lower);
    const Value upper = lower + 1 == numbers.end() ? *lower : *std::min_element(lower + 1, numbers.end());
    return std::lerp(*lower, upper, static_cast<Value>(rank - std::floor(rank)));
}

} // namespace micmend
