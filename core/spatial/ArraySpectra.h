#pragma once

#include "core/base/RangeList.h"
#include "core/dsp/Stft.h"

#include <limits>
#include <span>

namespace micmend {

/// Finite samples of all channels, with the ranges that must not be used.
struct MaskedAudio {
    AudioBuffer samples;
    int sampleRate = 0;
    std::vector<RangeList> faultyRanges;         ///< per channel, as row indices of `samples`
    std::vector<RangeList> nonFiniteRanges = {}; ///< per channel, if known: faulty samples that were set to 0

    /// Returns the mean of the channel's healthy samples, or of all if it has none.
    [[nodiscard]] float computeDcOffset(Index channel) const;
};

/// Returns the power of two that is nearest to `seconds` in samples.
Index selectWindowLength(double seconds, int sampleRate);

/// The frames of a Hann-window STFT that overlap a signal. Column 0 is the first of them.
struct StftGrid {
    Index windowLength = 0; ///< a power of two
    Index overlap = 4;      ///< frames per window: 2 or 4
    Index signalLength = 0;

    [[nodiscard]] Index getHop() const { return windowLength / overlap; }
    [[nodiscard]] Index getBinCount() const { return windowLength / 2 + 1; }
    [[nodiscard]] Index getFrameCount() const
    {
        return (signalLength + getHop() - 1) / getHop() + overlap - 1;
    }
    [[nodiscard]] IndexRange getSampleRange(Index frame) const
    {
        return IndexRange{0, windowLength}.getShiftedRange((frame + 1 - overlap) * getHop());
    }

    /// Returns the frames that lie wholly within `samples`.
    [[nodiscard]] IndexRange getFramesWithin(IndexRange samples) const;

    /// Returns the frames that overlap `samples`.
    [[nodiscard]] IndexRange getFramesOverlapping(IndexRange samples) const;

    /// Returns bins × frames. White noise of variance 1 has a mean power of 3/8 · windowLength in each cell.
    [[nodiscard]] Eigen::ArrayXXcf computeSpectra(const Eigen::Ref<const Signal>& signal) const;
    [[nodiscard]] Signal synthesizeSignal(const Eigen::ArrayXXcf& spectra) const;

    /// Converts a sum of cell powers to a sum of squared samples.
    [[nodiscard]] double convertToEnergy(double cellPowerSum) const
    {
        return cellPowerSum * 2 / (0.375 * static_cast<double>(overlap * windowLength));
    }
};

/// The STFT of several channels with their DC offsets removed. Predictors of different channels can share it.
struct ArraySpectra {
    StftGrid grid;
    int sampleRate = 0;
    std::vector<Eigen::ArrayXXcf> channels; ///< bins × frames; empty for a channel that was not requested
    Eigen::ArrayXX<bool> isHealthy;         ///< channels × frames: the window overlaps no faulty range

    /// Transforms `selectedChannels`, or all channels if it is empty. Keeps only the first `maxBinCount`
    /// bins.
    ArraySpectra(const MaskedAudio& audio, Index windowLength, Index overlap,
                 std::span<const Index> selectedChannels = {},
                 Index maxBinCount = std::numeric_limits<Index>::max());
};

} // namespace micmend
