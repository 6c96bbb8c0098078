#pragma once

#include "core/audio/Recording.h"
#include "core/base/ProgressCallback.h"
#include "core/detection/ArrayProfile.h"
#include "core/detection/Finding.h"
#include "core/spatial/Layout.h"

namespace micmend {

/// The symptoms of a whole recording, and what they are judged against.
struct RecordingScan {
    const Recording& recording;
    std::optional<Layout> layout; ///< if given, every channel is known to be a microphone
    ArrayProfile profile;
    Symptoms symptoms;
    std::vector<int> originalChannels = {}; ///< of each channel, if `recording` is a selection

    /// Returns the number by which the user knows `channel`.
    [[nodiscard]] int getChannelNumber(Index channel) const { return originalChannels.at(channel) + 1; }

    [[nodiscard]] Index countSamples(double seconds) const
    {
        return convertToSamples(seconds, recording.getSampleRate());
    }
    [[nodiscard]] double convertToSeconds(Index count) const
    {
        return static_cast<double>(count) / recording.getSampleRate();
    }

    /// Returns whether `ranges` leave too little of the recording to compare them with.
    [[nodiscard]] bool isPersistent(const RangeList& ranges) const
    {
        return static_cast<double>(sumLengths(ranges)) > 0.88 * static_cast<double>(recording.getLength());
    }

    /// Returns the samples of `finding`: its exact ranges, or else its span.
    [[nodiscard]] RangeList getFaultyRanges(const Finding& finding) const;

    /// Returns a finding whose span contains `range` and is rounded to milliseconds.
    [[nodiscard]] Finding createFinding(Index channel, FaultKind kind, IndexRange range,
                                        const QString& reason,
                                        FindingStatus status = FindingStatus::Repairable) const;
};

/// Runs the detectors on `recording` block by block, so that its length costs little memory.
RecordingScan scanRecording(const Recording& recording, std::optional<Layout> layout,
                            const ProgressCallback& progress);

// The stages after the scan. Each takes the findings of those before it.

/// Returns the damage that is evident in the samples, and the advisories on silence.
Findings classifyDamage(const RecordingScan& scan);

/// Appends the bursts of clicks in `channel`: a step of classifyDamage().
void classifyClicks(const RecordingScan& scan, Index channel, Findings& findings);

/// Appends the faults that involve several channels: copies, swaps and lost synchronization.
void diagnoseRouting(const RecordingScan& scan, Findings& findings);

/// Appends the changes that a local prediction confirms, each named by the simplest model that explains it.
void diagnoseChanges(const RecordingScan& scan, Findings& findings, const ProgressCallback& progress);

/// Appends `change`, and removes the clicks and gaps that it explains.
void addChange(Finding change, Findings& findings);

/// Appends advisories for the differences that last the whole recording.
void findPersistentDifferences(const RecordingScan& scan, Findings& findings);

} // namespace micmend
