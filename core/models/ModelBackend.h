#pragma once

#include "core/base/Error.h"
#include "core/features/FeatureTensor.h"

#include <algorithm>
#include <span>

namespace micmend {

/// A failure of a user's model, and not of its input. It ends a study, where other errors skip one clip.
class ModelError : public Error {
public:
    using Error::Error;
};

/// Returns how many inputs of `shape` form a batch for a user's model: up to 16, within 64 MiB.
inline Index getMaxBatchSize(TensorShape shape)
{
    return std::clamp<Index>((Index{16} << 20) / std::max<Index>(1, shape.getElementCount()), 1, 16);
}

/// One item of a batch.
struct ModelInput {
    FeatureTensor values; ///< features in dB, or audio as channels × 1 × samples

    /// For a recovery method, channels × frames in C order: 1 where a frame has failed. Otherwise empty.
    std::vector<unsigned char> failedMask = {};
};

/// Executes a model. ModelRunner runs a bundled architecture, and ChildProcessBackend a user's own code.
class ModelBackend {
public:
    virtual ~ModelBackend() = default;

    /// Returns the model's raw output for each of `inputs`, which all have one shape. A classifier's output
    /// is classes × 1 × 1.
    virtual std::vector<FeatureTensor> runBatch(std::span<const ModelInput> inputs) = 0;

protected:
    ModelBackend() = default;
    ModelBackend(const ModelBackend&) = default;
    ModelBackend& operator=(const ModelBackend&) = default;
};

} // namespace micmend
