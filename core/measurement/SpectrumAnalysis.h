#pragma once

// Quantities derived from averaged spectra, whose bins run from 0 Hz to half the sample rate.

#include <Eigen/Core>

#include <optional>

namespace micmend {

/// Returns the exact centers in Hz of the base-ten third octaves from 20 Hz that lie below half of
/// `sampleRate` and are at least two bins wide.
Eigen::ArrayXd listThirdOctaveCenters(int sampleRate, double binWidthHz);

/// Integrates `density` (power per Hz) between the edges of each band. A bin on an edge counts in proportion.
Eigen::ArrayXd integrateThirdOctaves(const Eigen::ArrayXd& density, double binWidthHz,
                                     const Eigen::ArrayXd& centers);

enum class Polarity { Ambiguous, Normal, Inverted };

struct DelayMeasurement {
    double seconds = 0; ///< positive if the channel is later than the reference
    Polarity polarity = Polarity::Ambiguous;
};

/// Locates the peak of the cross-correlation with the phase transform, weighted by `coherence`.
/// `crossSpectrum` is conj(reference) × channel. Returns std::nullopt if no peak is significant, as for
/// unrelated channels or a pure tone.
std::optional<DelayMeasurement> measureDelay(const Eigen::ArrayXcd& crossSpectrum,
                                             const Eigen::ArrayXd& coherence, int sampleRate);

} // namespace micmend
