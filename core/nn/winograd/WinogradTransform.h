#pragma once

#include <array>

namespace micmend {

/// Winograd's minimal filtering along one axis (Lavin and Gray, 2016): `outputs` values of a filter with
/// `taps` weights take outputs + taps − 1 multiplications, as y = Aᵀ[(G w) ⊙ (Bᵀ x)].
///
/// The matrices evaluate polynomials at 0, ±1, ±2, ±½ and, for an even number of points, ∞. So points 2k − 1
/// and 2k mirror each other, and their transforms differ only in the sign of the odd terms.
struct WinogradTransform {
    static constexpr int maxPointCount = 8;
    using Matrix = std::array<std::array<float, maxPointCount>, maxPointCount>;

    int outputCount = 1;
    int tapCount = 1;

    [[nodiscard]] constexpr int getPointCount() const { return outputCount + tapCount - 1; }
    [[nodiscard]] constexpr int getPairCount() const { return (getPointCount() - 1) / 2; }
    [[nodiscard]] constexpr bool hasInfinity() const { return getPointCount() % 2 == 0; }

    /// Bᵀ, points × inputs. Each row is the polynomial that is zero at all other finite points.
    [[nodiscard]] constexpr Matrix makeInputMatrix() const
    {
        Matrix matrix{};
        for (int point = 0; point < getPointCount(); ++point) {
            auto& row = matrix[point];
            row[0] = 1;
            for (int root = 0; root <= 2 * getPairCount(); ++root) {
                for (int power = getPointCount() - 1; power >= 0 && root != point; --power)
                    row[power] = (power > 0 ? row[power - 1] : 0) - interpolationPoints[root] * row[power];
            }
        }
        return matrix;
    }

    /// G, points × taps.
    [[nodiscard]] constexpr Matrix makeWeightMatrix() const
    {
        Matrix matrix = makeVandermondeMatrix(tapCount);
        for (int point = 0; point <= 2 * getPairCount(); ++point) {
            float scale = 1;
            for (int other = 0; other <= 2 * getPairCount(); ++other)
                scale *= other == point ? 1 : interpolationPoints[point] - interpolationPoints[other];
            for (float& value : matrix[point])
                value /= scale;
        }
        return matrix;
    }

    /// A, points × outputs.
    [[nodiscard]] constexpr Matrix makeOutputMatrix() const { return makeVandermondeMatrix(outputCount); }

    bool operator==(const WinogradTransform&) const = default;

private:
    static constexpr std::array<float, maxPointCount - 1> interpolationPoints{0, 1, -1, 2, -2, 0.5F, -0.5F};

    [[nodiscard]] constexpr Matrix makeVandermondeMatrix(int count) const
    {
        Matrix matrix{};
        for (int point = 0; point <= 2 * getPairCount(); ++point) {
            for (int power = 0; power < count; ++power)
                matrix[point][power] = power == 0 ? 1 : matrix[point][power - 1] * interpolationPoints[point];
        }
        if (hasInfinity())
            matrix[getPointCount() - 1][count - 1] = 1;
        return matrix;
    }
};

struct WinogradTile {
    WinogradTransform bands;
    WinogradTransform frames;

    [[nodiscard]] constexpr int getPointCount() const
    {
        return bands.getPointCount() * frames.getPointCount();
    }
    bool operator==(const WinogradTile&) const = default;
};

/// The tiles for which the kernel is instantiated. The deepest layers are five bands high, and their
/// transformed weights would exceed the cache with wider tiles.
inline constexpr std::array supportedTiles{WinogradTile{{4, 3}, {6, 3}}, WinogradTile{{5, 3}, {4, 3}},
                                           WinogradTile{{4, 5}, {4, 5}}, WinogradTile{{1, 1}, {6, 3}},
                                           WinogradTile{{1, 1}, {4, 5}}};

} // namespace micmend
