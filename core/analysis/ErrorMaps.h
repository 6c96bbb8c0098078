#pragma once

// Recovery error by band, frame and iteration. `channel` must be a key of `history.estimates`.

#include "core/analysis/IterationHistory.h"

#include <vector>

namespace micmend {

/// A rectangle on a spectrogram.
struct TimeFrequencyRegion {
    ValueRange seconds;
    ValueRange bands; ///< band b covers b − 0.5 to b + 0.5

    bool operator==(const TimeFrequencyRegion&) const = default;
};

bool hasGroundTruth(const IterationHistory& history, Index channel);

/// Returns estimate − ground truth in dB, with NaN in cells without ground truth. This and the next four
/// functions require hasGroundTruth().
FeatureMatrix computeSignedError(const IterationHistory& history, Index channel, int iteration);

/// Returns for each cell the first iteration with the minimum absolute error, rounded to 0.01 dB.
FeatureMatrix findBestIterations(const IterationHistory& history, Index channel);

/// Returns the true MSE in dB² as a bands × iterations matrix.
FeatureMatrix computeBandMse(const IterationHistory& history, Index channel);

/// Returns the true MSE of `channel` per iteration in dB².
std::vector<float> computeChannelMse(const IterationHistory& history, Index channel);

/// Returns the true MSE of `region` per iteration in dB², or NaN values if no cell in it has ground truth.
std::vector<float> computeRegionMse(const IterationHistory& history, Index channel,
                                    const TimeFrequencyRegion& region);

/// Returns the mean squared change of `region` since iteration 0, per iteration in dB². Requires no ground
/// truth.
std::vector<float> computeRegionDrift(const IterationHistory& history, Index channel,
                                      const TimeFrequencyRegion& region);

/// Returns the estimate at `iteration` minus the previous estimate in dB; zero at iteration 0.
FeatureMatrix computeStepChange(const IterationHistory& history, Index channel, int iteration);

/// Returns the iterations at which the predicted class changes.
std::vector<int> findPredictionChanges(const IterationHistory& history);

} // namespace micmend
