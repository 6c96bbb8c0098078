#pragma once

#include "core/audio/Recording.h"

#include <vector>

namespace micmend {

/// Seconds since 1970 in the local time of the SINS recordings, treated as UTC.
using Timestamp = double;

inline constexpr int sinsSampleRate = 16000;          ///< Hz, as in the file headers
inline constexpr double sinsActualSampleRate = 15979; ///< Hz, measured against the wall clock

struct SinsFile {
    QString path;
    Timestamp nominalStart = 0; ///< parsed from the file name; jitter is 1 to 2 s
    Index length = 0;           ///< samples per channel
};

/// Presents one node's files as contiguous segments, with start times fitted to the file-name timestamps.
class SinsStream : public std::enable_shared_from_this<SinsStream> {
public:
    /// `files` must be sorted by start time.
    SinsStream(std::vector<SinsFile> files, int channelCount);

    struct ContiguousSegment {
        Timestamp start = 0;
        Timestamp end = 0;
        IndexRange samples; ///< indices into the concatenation of the node's files
    };

    [[nodiscard]] const std::vector<ContiguousSegment>& getSegments() const { return m_segments; }

    /// Returns the sample range from `time` to the end of its segment; empty if `time` is in no segment.
    [[nodiscard]] IndexRange findSamplesFrom(Timestamp time) const;

    [[nodiscard]] RecordingPtr createRecording(IndexRange samples) const;
    [[nodiscard]] AudioBuffer readSamples(IndexRange samples) const;
    [[nodiscard]] QStringList getPaths(IndexRange samples) const;

private:
    void addSegment(IndexRange files);
    [[nodiscard]] Timestamp fitStartTime(Index file, IndexRange segment) const;
    [[nodiscard]] IndexRange findFileRange(IndexRange samples) const;

    std::vector<SinsFile> m_files;
    int m_channelCount;
    std::vector<Index> m_firstSamples; ///< start index per file, then the total length
    std::vector<Timestamp> m_starts;   ///< fitted start time per file
    std::vector<ContiguousSegment> m_segments;
};

} // namespace micmend
