#pragma once

// The clean, degraded and recovered audio of an IterationHistory's segment.

#include "core/analysis/IterationHistory.h"
#include "core/spatial/ArrayGeometry.h"

#include <array>
#include <vector>

namespace micmend {

enum class SignalVariant { Clean, Failed, Recovered };

template <>
inline constexpr std::array enumNames<SignalVariant>{"clean", "failed", "recovered"};

/// Clean requires ground truth for every failed cell; Recovered requires at least one failed channel.
bool hasSignalVariant(SignalVariant variant, const IterationHistory& history);

/// Returns the audio of `variant` at the recording's sample rate. Recovered channels are resynthesized from
/// the estimate at `iteration`, as in an export.
AudioBuffer renderSignalVariant(SignalVariant variant, const IterationHistory& history, int iteration);

/// The localization and separation result for one signal variant.
struct SeparationResult {
    SignalVariant variant = SignalVariant::Failed;
    Eigen::ArrayXf spatialSpectrum;
    std::vector<double> directions; ///< degrees, strongest first
    FeatureMatrix separated;        ///< the recovery features of the strongest source
};

/// Returns one result for each variant for which hasSignalVariant() is true.
std::vector<SeparationResult> separateSignalVariants(const IterationHistory& history, int iteration,
                                                     const ArrayGeometry& geometry,
                                                     const ProgressCallback& progress = ignoreProgress);

} // namespace micmend
