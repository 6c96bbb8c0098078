#pragma once

#include "core/faults/FaultInjector.h"
#include "core/recovery/Observation.h"

namespace micmend {

/// The reference features, without the simulated faults. For scoring only: methods and stopping rules never
/// receive them.
struct GroundTruth {
    FeatureTensor features;
    FrameMask validMask; ///< true where a fault is simulated and no real fault is marked
};

/// Returns std::nullopt if no simulated fault of `source` overlaps the frames of `observation`.
std::optional<GroundTruth> computeGroundTruth(const AnnotatedRecording& source,
                                              const Observation& observation);

/// A sum of squared errors that can be accumulated over blocks.
struct SquaredError {
    double sum = 0; ///< dB²
    double cellCount = 0;

    /// Returns NaN if `cellCount` is 0.
    [[nodiscard]] float getMean() const;
    void operator+=(const SquaredError& other);
};

SquaredError computeSquaredError(const FeatureTensor& first, const FeatureTensor& second,
                                 const FrameMask& mask);

/// One value per iteration, in dB²; NaN where undefined.
struct MseCurves {
    std::vector<float> residualMse; ///< against the previous iteration, as in Shiroma et al.
    std::vector<float> trueMse;     ///< against the ground truth

    /// Returns the iteration with the lowest true MSE, or std::nullopt without ground truth.
    [[nodiscard]] std::optional<int> findBestIteration() const;
};

/// A clip counts as over-recovered if its last true MSE is more than this above its best, in percent.
inline constexpr int overRecoveredGrowthPercent = 10;

/// Returns the iterations after the minimum of `trueMse` if the last one is more than 10% above that minimum,
/// and otherwise an empty range.
IndexRange findOverRecoveredIterations(const std::vector<float>& trueMse);

/// The accumulators from which MseCurves is computed.
struct ErrorSums {
    std::vector<SquaredError> residualErrors;
    std::vector<SquaredError> trueErrors;

    void operator+=(const ErrorSums& other);
    [[nodiscard]] MseCurves computeCurves() const;
};

} // namespace micmend
