#pragma once

#include "core/audio/AudioTypes.h"
#include "core/audio/RawPcmFormat.h"

#include <QStringList>

#include <memory>
#include <vector>

namespace micmend {

inline constexpr int maxChannels = 64;

/// Random-access multi-channel audio of any length. Immutable and thread-safe.
class Recording : public std::enable_shared_from_this<Recording> {
public:
    Recording(const Recording&) = delete;
    Recording& operator=(const Recording&) = delete;
    virtual ~Recording() = default;

    [[nodiscard]] const AudioFormat& getFormat() const { return m_format; }
    [[nodiscard]] int channels() const { return m_format.channelCount; }
    [[nodiscard]] int getSampleRate() const { return m_format.sampleRate; }
    [[nodiscard]] Index getLength() const { return m_format.length; }
    [[nodiscard]] IndexRange getSampleRange() const { return {0, getLength()}; }
    [[nodiscard]] double getDurationSeconds() const
    {
        return static_cast<double>(getLength()) / getSampleRate();
    }

    /// Returns the samples of `range`, which must lie within getSampleRange().
    [[nodiscard]] virtual AudioBuffer readSamples(IndexRange range) const = 0;

    /// Returns the samples as doubles, for bit-exact copies of formats with more precision than float.
    [[nodiscard]] virtual AudioBufferF64 readSamplesF64(IndexRange range) const
    {
        return readSamples(range).cast<double>();
    }

    /// Returns warnings for the user, such as that a file was truncated or resampled.
    [[nodiscard]] virtual QStringList getNotices() const { return {}; }

protected:
    explicit Recording(const AudioFormat& format) : m_format(format) {}

private:
    AudioFormat m_format;
};

using RecordingPtr = std::shared_ptr<const Recording>;

/// Reads `range` and replaces NaN and infinite samples with 0, so that they do not propagate.
AudioBuffer readFiniteSamples(const Recording& recording, IndexRange range);

/// Opens one file, or several mono files as the channels of one recording, in the order given. `rawFormat`
/// applies to files without a header.
RecordingPtr openRecording(const QStringList& paths,
                           const std::optional<RawPcmFormat>& rawFormat = std::nullopt);

/// Combines the first channel of each of `recordings`, resampled to the highest sample rate and padded with
/// zeros to the longest length.
RecordingPtr mergeFirstChannels(std::vector<RecordingPtr> recordings);

/// Like mergeFirstChannels(), with all channels of each of `recordings`.
RecordingPtr concatenateChannels(std::vector<RecordingPtr> recordings);

/// Returns a view of `range`, clamped to the recording.
RecordingPtr sliceRecording(RecordingPtr recording, IndexRange range);

RecordingPtr createMemoryRecording(AudioBuffer samples, int sampleRate, SampleFormat format = {});

/// Returns an in-memory copy of `recording`, as floats.
RecordingPtr loadIntoMemory(const Recording& recording);

} // namespace micmend
