#pragma once

#include "core/detection/BandLevels.h"
#include "core/detection/Symptom.h"

namespace micmend {

/// How far each channel departs from a RelationModel in one step, beyond what the other channels do.
struct StepDeviations {
    unsigned mask = 0;           ///< the healthy channels
    Eigen::ArrayXXf errorRatios; ///< bands × channels: the prediction error over the others', dB
    Eigen::ArrayXXf levels;      ///< bands × channels, dB
    Eigen::ArrayXXf gainLosses;  ///< 1 × channels: the fall of the regression on the prediction, from 1
};

/// How the channels of a small array usually relate: their covariance in each bin, and their level
/// differences in each band. The inverse covariance gives every channel's prediction error at once, at a
/// small fraction of the cost of one CrossChannelPredictor per channel. Immutable, so threads may share it.
class RelationModel {
public:
    static constexpr Index minChannelCount = 2;
    static constexpr Index maxChannelCount = 8;

    /// Fits the steps in which all of `channels` are healthy.
    RelationModel(const ArraySpectra& spectra, const BandLevels& levels, std::vector<Index> channels);

    [[nodiscard]] const std::vector<Index>& getChannels() const { return m_channels; }

    /// Returns the ranges in which one channel departs from the model while the others do not, strongest
    /// first, and masks them in `levels`. A `sensitivity` above 1 lowers the thresholds.
    Symptoms detectChanges(const ArraySpectra& spectra, BandLevels& levels, float sensitivity = 1) const;

private:
    /// Returns bins × channels: the cells of `frame` at equal usual levels, with each bin scaled to a norm of
    /// 1 over the channels in `mask`. Loud and quiet sounds thus count equally.
    [[nodiscard]] Eigen::ArrayXXcf normalizeFrame(const ArraySpectra& spectra, Index frame,
                                                  unsigned mask) const;
    [[nodiscard]] unsigned getHealthyMask(const BandLevels& levels, Index step) const;
    [[nodiscard]] Eigen::ArrayXXcf invertCovariance(unsigned mask) const;

    // Each fills its fields for the channels in its mask.
    void comparePredictions(const ArraySpectra& spectra, const BandLevels& levels, Index step,
                            const Eigen::ArrayXXcf& precision, StepDeviations& deviations) const;
    void compareLevels(const BandLevels& levels, Index step, StepDeviations& stepDeviations) const;

    std::vector<Index> m_channels;
    Eigen::ArrayXXf m_levelOffsets; ///< bands × channels, dB
    Signal m_minLevels;             ///< per band, dB; what lies below is inaudible beside the other bands
    Eigen::ArrayXXf m_scales;       ///< bins × channels
    Eigen::ArrayXXcf m_covariance;  ///< bins × (channels · channels)
};

} // namespace micmend
