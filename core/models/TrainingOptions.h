#pragma once

// Training options shared with the GUI, which cannot include core/training because that requires LibTorch.

#include "core/base/EnumNames.h"

#include <array>

namespace micmend {

enum class TrainingPreset {
    Quick, ///< hyperparameters of the bundled models, sized for two CPU cores
    Paper, ///< hyperparameters published with the architecture
    Robust ///< Quick with wide augmentation of the recording conditions; classifiers only
};

template <>
inline constexpr std::array enumNames<TrainingPreset>{"quick", "paper", "robust"};

/// Data augmentations that make a classifier robust to missing channels (Imoto, 2021).
enum class Augmentation {
    Mask,      ///< sets random channels to the level floor
    Overwrite, ///< replaces random channels with a copy of another channel
    Swap       ///< permutes the channels
};

template <>
inline constexpr std::array enumNames<Augmentation>{"mask", "overwrite", "swap"};

} // namespace micmend
