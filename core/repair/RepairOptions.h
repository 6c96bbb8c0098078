#pragma once

#include "core/audio/Recording.h"

#include <map>

namespace micmend {

/// The algorithm name that leaves a fault as it is.
inline constexpr QLatin1StringView noRepairName{"none"};

inline constexpr QLatin1StringView reconstructionName{"reconstruct"};

/// The algorithms' options, by AlgorithmOption::name.
using AlgorithmValues = std::map<QString, double>;

struct RepairOptions {
    /// The name of a RepairAlgorithm, or `noRepairName`, for each fault that has no Fault::algorithm. If both
    /// are empty, hold-out validation selects.
    QString algorithm = {};

    AlgorithmValues values = {};

    /// Healthy audio of the same array, at the same rate, to fit the predictor on. May be null.
    RecordingPtr healthyAudio = nullptr;

    /// If false, a fault whose algorithm is given gets no expected SNRs, and lagged nodes are not aligned,
    /// which saves their time.
    bool validatesGivenAlgorithm = true;
};

} // namespace micmend
