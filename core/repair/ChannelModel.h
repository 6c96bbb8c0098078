#pragma once

#include "core/faults/Fault.h"
#include "core/spatial/CrossChannelPredictor.h"

namespace micmend {

/// A recording with the faulty ranges of each channel.
struct MaskedRecording {
    RecordingPtr recording;
    std::vector<RangeList> faultyRanges;

    MaskedRecording(RecordingPtr source, const Faults& faults);

    /// Reads `range`. Samples that are not finite become 0, and are added to the faulty ranges.
    [[nodiscard]] MaskedAudio readAudio(IndexRange range) const;
};

/// Which audio a predictor of `channel` is fitted on.
struct TrainingPlan {
    enum class Source {
        Nearby,       ///< healthy ranges of the recording itself
        HealthyAudio, ///< another recording
        Faulty,       ///< the fault's own samples, since they still hold the waveform
        None
    };

    Index channel = 0;
    Source source = Source::None;
    RangeList ranges = {};
    std::vector<Index> excludedChannels = {}; ///< faulty wherever the prediction is needed
    bool isBrief = false;                     ///< only brief gaps are filled, for which a small fit suffices

    [[nodiscard]] bool hasHealthyAudio() const
    {
        return source == Source::Nearby || source == Source::HealthyAudio;
    }
    bool operator==(const TrainingPlan&) const = default;
};

/// Selects up to 30 s of audio for predicting `channel` in `target`: `healthyAudio` if it is not null, or
/// else the nearest healthy ranges. If `isBrief`, it selects up to 5 s. Where none is near and
/// `canFitOnFault` is true, it selects `target` itself.
TrainingPlan planTraining(const MaskedRecording& observed, const Recording* healthyAudio, Index channel,
                          const RangeList& target, bool canFitOnFault, bool isBrief);

/// The ranges of a TrainingPlan, one after another. A faulty sample on all channels separates them.
struct TrainingAudio {
    MaskedAudio audio;
    RangeList parts;

    TrainingAudio(const MaskedRecording& source, const TrainingPlan& plan);
};

/// What is known of one channel when healthy.
struct ChannelModel {
    std::shared_ptr<const CrossChannelPredictor> predictor;
    float dcOffset = 0;

    ChannelModel(const TrainingAudio& training, const TrainingPlan& plan);
};

/// Returns whether a reconstruction's level should come from a LevelSource, since `predictor` explains little
/// of the power, or little outside the lowest frequencies.
bool needsLevelSource(const CrossChannelPredictor& predictor, int sampleRate);

} // namespace micmend
