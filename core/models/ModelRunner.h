#pragma once

#include "core/models/Model.h"
#include "core/models/ModelBackend.h"
#include "core/nn/InferenceSession.h"

#include <optional>

namespace micmend {

/// The native backend: runs a network on features in dB with any frame count. Not thread-safe: use one
/// instance per thread.
class ModelRunner final : public ModelBackend {
public:
    explicit ModelRunner(ModelPtr model);

    [[nodiscard]] const Model& getModel() const { return *m_model; }

    std::vector<FeatureTensor> runBatch(std::span<const ModelInput> inputs) override;

    /// Returns the raw network output for `channels` and `frames` (default: all) of `features`, after adding
    /// `gainDb`. The input is padded to a length that the architecture accepts by repeating its last frame.
    /// The returned reference is valid until the next call.
    const FeatureTensor& runModel(const FeatureTensor& features, const std::vector<Index>& channels,
                                  float gainDb = 0, std::optional<IndexRange> frames = std::nullopt);

    /// Overload for an input that is already normalized.
    const FeatureTensor& runModel(const FeatureTensor& normalizedInput);

private:
    template <typename BandGetter>
    const FeatureTensor& runWithPadding(TensorShape shape, BandGetter getBand);

    ModelPtr m_model;
    InferenceSession m_session;
};

} // namespace micmend
