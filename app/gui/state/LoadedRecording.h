#pragma once

#include "core/audio/AudioMetadata.h"
#include "core/faults/Fault.h"
#include "core/study/RecordingLocator.h"
#include "core/takes/Take.h"

namespace micmend {

/// An open recording with its metadata.
struct LoadedRecording {
    RecordingLocator locator;
    QString title;
    RecordingPtr recording;
    QStringList files;
    QString fingerprint;                         ///< see computeFingerprint()
    Layout layout = Layout::Array;               ///< from the data set, or estimated
    std::optional<DatasetProvenance> provenance; ///< of the data set; nullopt for plain files
    QList<int> nodes;                            ///< in the distributed layout, the node of each channel
    int arrayNode = -1; ///< in the array layout, the node of all channels; −1 if unknown
    QString label;
    QDateTime startTime;                      ///< wall-clock time; invalid if unknown
    std::vector<ActivityInterval> activities; ///< the labeled intervals that overlap the recording
    AudioMetadata metadata;                   ///< track names and timecode; empty for a clip
    QStringList notices;
    int headroomDb = 0;      ///< of the first 10 s; the initial playback gain
    ValueRange levelRangeDb; ///< color scale limits for all channels and iterations

    /// For a clip opened from a study: the methods' fits on the other sessions.
    MethodFits studyFits;
};

using LoadedRecordingPtr = std::shared_ptr<const LoadedRecording>;

// These read audio, so call them on a worker thread.
LoadedRecordingPtr loadRecordingFromFiles(const QStringList& paths, const Faults& faults);
LoadedRecordingPtr loadRecordingFromTake(const Take& take, const Faults& faults = {});
LoadedRecordingPtr loadRecordingFromClip(const RecordingLocator& locator, const Dataset& dataset);

} // namespace micmend
