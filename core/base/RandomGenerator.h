#pragma once

#include <cmath>
#include <cstdint>
#include <iterator>
#include <numbers>
#include <utility>

namespace micmend {

/// A SplitMix64 generator with its own distributions. Those of the standard library are
/// implementation-defined, and a seed must produce the same data on every platform.
class RandomGenerator {
public:
    explicit RandomGenerator(std::uint64_t seed) : m_state(mixBits(seed)) {}

    /// Returns an independent generator determined only by the current state and `key`.
    [[nodiscard]] RandomGenerator forkStream(std::uint64_t key) const
    {
        return RandomGenerator(m_state ^ mixBits(key + increment));
    }

    std::uint64_t drawUint64() { return mixBits(m_state += increment); }

    double drawUniform(double low = 0, double high = 1)
    {
        return low + (high - low) * static_cast<double>(drawUint64() >> 11U) * 0x1p-53;
    }
    double drawLogUniform(double low, double high) { return low * std::pow(high / low, drawUniform()); }
    double drawUniformAround(double center, double radius)
    {
        return drawUniform(center - radius, center + radius);
    }
    bool drawBernoulli(double probability) { return drawUniform() < probability; }

    /// Returns an integer from 0 to `count` − 1.
    std::int64_t drawIndex(std::int64_t count)
    {
        return static_cast<std::int64_t>(drawUint64() % static_cast<std::uint64_t>(count));
    }

    double drawNormal()
    {
        const double radius = std::sqrt(-2 * std::log(1 - drawUniform()));
        return radius * std::cos(2 * std::numbers::pi * drawUniform());
    }

    template <typename List>
    const auto& drawElement(const List& list)
    {
        return *std::next(std::begin(list), drawIndex(std::ssize(list)));
    }

    template <typename List>
    void shuffleList(List& list)
    {
        for (auto remainingCount = std::ssize(list); remainingCount > 1; --remainingCount)
            std::swap(list[remainingCount - 1], list[drawIndex(remainingCount)]);
    }

private:
    static constexpr std::uint64_t increment = 0x9e3779b97f4a7c15;

    static std::uint64_t mixBits(std::uint64_t bits)
    {
        bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9;
        bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111eb;
        return bits ^ (bits >> 31U);
    }

    std::uint64_t m_state;
};

} // namespace micmend
