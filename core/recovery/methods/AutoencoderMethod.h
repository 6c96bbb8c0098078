#pragma once

#include "core/models/ModelRunner.h"
#include "core/recovery/ChannelSelection.h"
#include "core/recovery/Recoverer.h"

namespace micmend {

/// Shiroma et al., Fig. 3: pass all channels through the autoencoder, keep its output for the failed cells
/// only, and repeat.
class AutoencoderRecoverer final : public Recoverer {
public:
    AutoencoderRecoverer(ModelPtr model, Initialization initialization);

    FeatureTensor initializeEstimate(const Observation& observation) override;
    void updateEstimate(const Observation& observation, int iteration, FeatureTensor& estimate) override;

    /// Runs one forward pass and returns its output for every input channel. Requires a prior call to
    /// initializeEstimate().
    FeatureTensor reconstructAllChannels(const FeatureTensor& estimate);

private:
    [[nodiscard]] FeatureMatrix convertOutputToDecibels(const FeatureTensor& output, Index inputIndex,
                                                        Index frameCount) const;

    ModelRunner m_runner;
    Initialization m_initialization;
    ChannelGroups m_channelGroups;
    IndexRange m_receptiveFrames; ///< the receptive field of the failed frames
    float m_gainOffsetDb = 0;
};

} // namespace micmend
