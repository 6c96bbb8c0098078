#pragma once

#include "core/models/Model.h"

#include <optional>

namespace micmend {

/// A model together with the state that is required to resume training.
struct Checkpoint {
    Model model;
    TensorMap optimizerState;
    TensorMap bestWeights; ///< weights with the lowest validation loss; empty with a one-cycle schedule
    Index step = 0;        ///< completed steps
    QString jobDigest;     ///< hash of the training data and configuration

    void saveFile(const QString& path) const;

    /// Returns nullopt if `path` does not exist. Throws Error if the stored digest differs from `jobDigest`,
    /// so that another job's checkpoint is not overwritten.
    static std::optional<Checkpoint> loadFile(const QString& path, const QString& jobDigest);
};

} // namespace micmend
