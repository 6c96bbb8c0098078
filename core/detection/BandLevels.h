#pragma once

#include "core/dsp/Quantile.h"
#include "core/spatial/ArraySpectra.h"

namespace micmend {

/// Returns the STFT that detection scans: windows of about 64 ms that overlap by half, up to 16 kHz.
ArraySpectra computeScanSpectra(const MaskedAudio& audio);

/// Each channel's level in bands of about half an octave and steps of about 128 ms.
struct BandLevels {
    static constexpr Index framesPerStep = 4;

    StftGrid grid;
    double binWidthHz = 0;
    std::vector<IndexRange> bands;         ///< bins
    std::vector<Eigen::ArrayXXf> channels; ///< bands × steps: the mean power of a bin, dB
    Eigen::ArrayXX<bool> isHealthy;        ///< channels × steps

    explicit BandLevels(const ArraySpectra& spectra);

    [[nodiscard]] Index getChannelCount() const { return isHealthy.rows(); }
    [[nodiscard]] Index getStepCount() const { return isHealthy.cols(); }
    [[nodiscard]] Index getBandCount() const { return std::ssize(bands); }

    /// Frame 0 is in no step, since half of it precedes the signal.
    [[nodiscard]] static IndexRange getFrames(Index step)
    {
        return {1 + step * framesPerStep, 1 + (step + 1) * framesPerStep};
    }

    /// Returns the bins from `lowHz` to `highHz` that the spectra have.
    [[nodiscard]] IndexRange getBins(double lowHz, double highHz) const;

    /// The last step extends to the end of the signal.
    [[nodiscard]] IndexRange getSampleRange(IndexRange steps) const;

    /// Marks the steps that overlap `samples` as faulty.
    void maskSamples(Index channel, IndexRange samples);

    /// Returns the median of `getValue(other)` over the other channels that are healthy in `step`, or NaN.
    [[nodiscard]] float computeMedianOfOthers(Index channel, Index step,
                                              const std::function<float(Index)>& getValue) const;
};

/// Returns the cosine of the phase difference of two channels, averaged over `bins` in each step. It is NaN
/// where either channel is faulty.
Signal computePhaseAgreement(const ArraySpectra& spectra, const BandLevels& levels, Index first, Index second,
                             IndexRange bins);

} // namespace micmend
