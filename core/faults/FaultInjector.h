#pragma once

#include "core/faults/Fault.h"

#include <cstdint>

namespace micmend {

inline constexpr std::uint64_t defaultFaultSeed = 1;

struct AnnotatedRecording {
    RecordingPtr reference; ///< without the simulated faults; ground truth, for scoring only
    RecordingPtr observed;  ///< with the simulated faults injected
    Faults faults;          ///< as given, followed by the partners of swaps
};

/// Validates `faults` and injects the simulated ones. The injection is deterministic in `seed` and the sample
/// index, so blocks may be read in any order and size.
AnnotatedRecording withFaults(const RecordingPtr& reference, const Faults& faults,
                              std::uint64_t seed = defaultFaultSeed);

} // namespace micmend
