#pragma once

#include "core/spatial/ReferenceSelection.h"

#include <memory>

namespace micmend {

/// One channel as the others predict it, without DC offset.
struct Prediction {
    StftGrid grid;
    Eigen::ArrayXXcf spectra; ///< P: bins × frames
    Eigen::ArrayXXf variance; ///< V: the expected |X − P|² of a healthy channel X; bins × frames, positive

    /// Returns |X − P|² / V for the channel's `observed` spectra. Its mean is about 1 where X is healthy.
    [[nodiscard]] Eigen::ArrayXXf computeNormalizedResidual(const Eigen::ArrayXXcf& observed) const
    {
        return (observed - spectra).abs2() / variance;
    }
};

struct PredictorOptions {
    /// Whether to regress also on the frames half a window earlier and later.
    bool hasSideTaps = true;

    /// Candidates for the ridge, relative to each regressor's power. Cross-validation selects one per band.
    std::vector<float> ridges = {1e-5F, 1e-4F, 1e-3F, 1e-2F, 1e-1F, 1, 1e3F};

    /// Multiplies the selected ridge in the final fit, which has more frames than any fold.
    float finalRidgeFactor = 1;

    /// The number of separate blocks of frames in each fold. With 1, the expected error is that far from the
    /// training frames, and a source that sounds only in one fold counts as unpredictable.
    Index blocksPerFold = 1;
};

/// Returns the options of fitPredictor(), which suit a fault whose training frames are beside it.
PredictorOptions getLocalFitOptions();

/// Predicts each STFT bin of one channel from the same bin of reference channels, by weighted ridge
/// regression on healthy frames. Immutable, so threads may share it.
class CrossChannelPredictor {
public:
    /// Without `references`, P is 0 and V is the channel's mean healthy power.
    CrossChannelPredictor(const ArraySpectra& training, Index channel, std::vector<Index> references,
                          const PredictorOptions& options = {});

    /// Also fits a predictor of the first reference from the next ones. Wherever that one fails, as when a
    /// source moves, predictSpectra() raises V by as much.
    void fitControlPredictor(const ArraySpectra& training);

    [[nodiscard]] Index getWindowLength() const { return m_windowLength; }
    [[nodiscard]] const std::vector<Index>& getReferenceChannels() const { return m_references; }
    [[nodiscard]] Index getTrainingFrameCount() const { return m_trainingFrameCount; }

    /// Returns, per bin, the fraction of the channel's power that is predicted in cross-validation: 0 to 1.
    [[nodiscard]] const Signal& getCoherence() const { return m_coherence; }

    /// Returns, per bin, the median of |X − P|² in cross-validation, over ln 2: the typical error power.
    [[nodiscard]] const Signal& getTypicalErrorPower() const { return m_typicalErrorPower; }

    /// Returns the channel's power over the error power in cross-validation, in dB.
    [[nodiscard]] double getValidationSnrDb() const { return m_validationSnrDb; }

    /// `spectra` must have this window length and hold the reference channels. In each frame, only those
    /// that are healthy there are used.
    [[nodiscard]] Prediction predictSpectra(const ArraySpectra& spectra) const;

private:
    /// Weights for one subset of the references.
    struct Coefficients {
        Eigen::ArrayXXcf weights; ///< bins × regressors
        Signal cost;              ///< per bin: the weighted training error
    };

    void fitBand(const ArraySpectra& training, Index channel, const std::vector<Index>& frames,
                 const PredictorOptions& options, Index band);
    [[nodiscard]] std::vector<float> expandRidge(float ridge, std::uint64_t referenceMask) const;
    [[nodiscard]] Coefficients solveSubset(std::uint64_t referenceMask) const;
    void applyControl(const ArraySpectra& spectra, Prediction& prediction) const;
    [[nodiscard]] Index getRegressorCount() const { return m_tapCount * std::ssize(m_references); }

    Index m_windowLength;
    Index m_tapCount;
    std::vector<Index> m_references;
    Index m_trainingFrameCount = 0;
    Eigen::ArrayXXf m_covariances;     ///< one column per band, in the layout of RegressionKernel
    Signal m_ridges;                   ///< per band
    Eigen::ArrayXXf m_referenceScales; ///< bins × references: 1 over the mean training power
    Coefficients m_coefficients;       ///< for all references
    std::shared_ptr<const CrossChannelPredictor> m_control;

    // Per bin. V = m_errorSlope · p + m_errorFloor, where p is the regressors' mean scaled power.
    Signal m_errorSlope;
    Signal m_errorFloor;
    Signal m_meanPower;
    Signal m_coherence;
    Signal m_typicalErrorPower;
    double m_validationSnrDb = 0;
};

/// Selects the reference channels and the window length (32 to 256 ms) by cross-validation on `training`, and
/// fits the control predictor. If `selectsWindow` is false, the window is 64 ms, which takes a third of the
/// time.
CrossChannelPredictor fitPredictor(const MaskedAudio& training, Index channel, bool selectsWindow = true);

} // namespace micmend
