#pragma once

#include "core/detection/RecordingScan.h"
#include "core/diagnosis/FaultSegment.h"

namespace micmend {

/// A few seconds around one edge of a suspected fault, in which the known faults are masked.
class LocalAudio {
public:
    /// A long `range` is represented by its start, or by its end if too little precedes it.
    LocalAudio(const RecordingScan& scan, const Findings& knownFindings, IndexRange range);

    /// Returns the part of the range that was read, as rows of getAudio().
    [[nodiscard]] IndexRange getSpan() const { return m_span; }
    [[nodiscard]] const MaskedAudio& getAudio() const { return *m_audio; }

    /// Converts rows within getSpan() to the recording's samples. An edge that was not read stays as it was.
    [[nodiscard]] IndexRange convertToRecordingRange(IndexRange rows) const;

    /// Returns those of `channels` that are healthy in at least half of the span.
    [[nodiscard]] std::vector<Index> filterHealthyChannels(std::vector<Index> channels) const;

    /// Predicts `channel` from the first few of `references`. The fit uses the audio outside the span, or all
    /// of it if the span leaves too little.
    [[nodiscard]] FaultSegment createSegment(Index channel, std::vector<Index> references) const;

private:
    IndexRange m_range;
    Index m_offset = 0;
    IndexRange m_span;
    std::shared_ptr<MaskedAudio> m_audio;
};

/// Returns the largest second difference of `channel` within `radius` of an edge of `rows`, over its RMS in
/// the surrounding 40 ms. A channel whose signal is switched there has a discontinuity.
float measureDiscontinuity(const MaskedAudio& audio, Index channel, IndexRange rows, Index radius);

} // namespace micmend
