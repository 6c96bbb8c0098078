#pragma once

#include "core/faults/Fault.h"
#include "core/features/FeatureTensor.h"

namespace micmend {

/// Channels × frames. A frame has failed if a fault covers any of its window.
using FrameMask = Eigen::Array<bool, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;

FrameMask computeFailureMask(const Faults& faults, Index channelCount, IndexRange frames);

/// A segment of a recording: the only input that a recovery method receives.
struct Observation {
    IndexRange frames;      ///< absolute frame indices in the recording
    FeatureTensor features; ///< dB, including the faults
    FrameMask failed;

    /// The whole recording, for methods that read samples. They must not use those of `failed` frames, which
    /// hold-out validation leaves intact. Null if only the features are known.
    RecordingPtr audio = nullptr;

    [[nodiscard]] std::vector<Index> getFailedChannels() const;

    /// Returns `failed` plus the frames in which a channel is digitally silent while another healthy channel
    /// has a signal. An unused recorder input would otherwise bias estimates toward the floor.
    [[nodiscard]] FrameMask computeUnusableMask() const;

    /// Returns an observation of `channels`, in that order, without audio.
    [[nodiscard]] Observation selectChannels(const std::vector<Index>& channels) const;
};

/// `observed` must already contain the simulated faults.
Observation createObservation(const Recording& observed, const Faults& faults, IndexRange frames);

/// Copies `source`, which starts at `firstFrame`, into the failed frames of one channel of `estimate`.
void replaceFailedFrames(FeatureTensor& estimate, Index channel,
                         const Eigen::Ref<const FeatureMatrix>& source, const FrameMask& failed,
                         Index firstFrame = 0);

} // namespace micmend
