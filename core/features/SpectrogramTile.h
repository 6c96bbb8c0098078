#pragma once

#include "core/features/WaveformSummary.h"

#include <array>
#include <cstdint>

namespace micmend {

/// Selects a run of spectrogram columns, each of which stands for 2^`level` samples.
struct TilePosition {
    static constexpr Index columnCount = 128;
    static constexpr int minLevel = 5;

    /// Up to this level, a tile analyzes every sample. Above it, only the middle of each column.
    static constexpr int maxExactLevel = 12;

    int level = minLevel;
    Index index = 0;

    /// Returns the tile at `level` that contains `sample`.
    static TilePosition fromSample(int level, Index sample)
    {
        return {level, (sample >> level) / columnCount};
    }

    [[nodiscard]] IndexRange getSampleRange() const
    {
        return {(index * columnCount) << level, ((index + 1) * columnCount) << level};
    }

    auto operator<=>(const TilePosition&) const = default;
};

/// A part of one channel's full-band spectrogram and waveform, independent of the display's axes and colors.
struct SpectrogramTile {
    /// One level per column, in hundredths of a dB relative to a full-scale sine.
    using Row = std::array<std::int16_t, TilePosition::columnCount>;
    static constexpr int stepsPerDb = 100;

    TilePosition position;
    std::vector<Row> bins; ///< from 0 Hz to the Nyquist frequency

    /// Single samples at TilePosition::minLevel, and an estimate above TilePosition::maxExactLevel.
    WaveformEnvelope waveform;

    /// Returns the levels of a pixel row that covers `band`, in fractions of the Nyquist frequency: the
    /// maximum of its bins, so that tones stay visible, or an interpolation if it is narrower than a bin.
    [[nodiscard]] Row computeRow(ValueRange band) const;
};

/// Returns the tile at `position` for each of `channels`. A column is the mean power of half-overlapping Hann
/// windows of `windowLength` samples, a power of two. Samples outside the recording and non-finite ones are
/// 0.
std::vector<SpectrogramTile> computeSpectrogramTiles(const Recording& recording, TilePosition position,
                                                     Index windowLength, const std::vector<int>& channels);

} // namespace micmend
