#include "core/audio/Recording.h"

#include "core/audio/AudioFileReader.h"
#include "core/base/Error.h"
#include "core/base/Parallel.h"
#include "core/dsp/Resample.h"

#include <algorithm>

namespace micmend {
namespace {

class MemoryRecording final : public Recording {
public:
    MemoryRecording(AudioBuffer samples, int sampleRate, SampleFormat format, QStringList notices)
        : Recording({static_cast<int>(samples.cols()), sampleRate, samples.rows(), format}),
          m_samples(std::move(samples)), m_notices(std::move(notices))
    {
    }

    [[nodiscard]] AudioBuffer readSamples(IndexRange range) const override
    {
        return m_samples.middleRows(range.begin, range.getLength());
    }
    [[nodiscard]] QStringList getNotices() const override { return m_notices; }

private:
    AudioBuffer m_samples;
    QStringList m_notices;
};

class FileRecording final : public Recording {
public:
    explicit FileRecording(std::unique_ptr<const AudioFileReader> file)
        : Recording(file->getFormat()), m_file(std::move(file))
    {
    }

    [[nodiscard]] AudioBuffer readSamples(IndexRange range) const override
    {
        return decodeSamples<AudioBuffer>(range);
    }
    [[nodiscard]] AudioBufferF64 readSamplesF64(IndexRange range) const override
    {
        return decodeSamples<AudioBufferF64>(range);
    }
    [[nodiscard]] QStringList getNotices() const override { return m_file->getNotices(); }

private:
    /// Splits a long `range` into parts that are decoded in parallel.
    template <typename Result>
    [[nodiscard]] Result decodeSamples(IndexRange range) const
    {
        constexpr Index minValuesPerPart = 1 << 17;
        Result samples(range.getLength(), channels());
        const Index partCount = std::clamp<Index>(samples.size() / minValuesPerPart, 1, getWorkerCount());
        runParallelLoop(partCount, [&](Index index, int /*worker*/) {
            const IndexRange part{range.getLength() * index / partCount,
                                  range.getLength() * (index + 1) / partCount};
            m_file->readSamples(range.begin + part.begin, samples.middleRows(part.begin, part.getLength()));
        });
        return samples;
    }

    std::unique_ptr<const AudioFileReader> m_file;
};

class ResampledRecording final : public Recording {
public:
    ResampledRecording(RecordingPtr source, int rate)
        : Recording({source->channels(), rate,
                     getResampledLength(source->getLength(), source->getSampleRate(), rate),
                     source->getFormat().sampleFormat}),
          m_source(std::move(source))
    {
    }

    [[nodiscard]] AudioBuffer readSamples(IndexRange range) const override
    {
        const ResamplingRange sourceRange(range, getSampleRate(), m_source->getSampleRate(),
                                          m_source->getLength());
        const AudioBuffer sourceSamples = m_source->readSamples(sourceRange.inputRange);
        AudioBuffer samples = resampleAudio(sourceSamples.isFinite().select(sourceSamples, 0),
                                            m_source->getSampleRate(), getSampleRate());
        // Non-finite samples were zeroed for the filter; restore them so that they remain detectable.
        for (Index index = 0, count = std::isfinite(sourceSamples.sum()) ? 0 : samples.rows(); index < count;
             ++index) {
            const auto nearest = sourceSamples.row(index * m_source->getSampleRate() / getSampleRate());
            samples.row(index) = nearest.isFinite().select(samples.row(index), nearest);
        }
        return samples.middleRows(sourceRange.outputOffset, range.getLength());
    }

    [[nodiscard]] QStringList getNotices() const override
    {
        return m_source->getNotices()
               << Tr::tr("The sample rates differ. A file at %1 Hz is resampled to %2 Hz.")
                      .arg(m_source->getSampleRate())
                      .arg(getSampleRate());
    }

private:
    RecordingPtr m_source;
};

class MergedRecording final : public Recording {
public:
    /// `channelCount` is either the number of `sources`, to take the first channel of each, or their total.
    MergedRecording(std::vector<RecordingPtr> sources, int channelCount)
        : Recording({channelCount, sources.front()->getSampleRate(),
                     std::ranges::max(sources, {}, &Recording::getLength)->getLength(),
                     std::ranges::max(sources, {},
                                      [](const RecordingPtr& item) { return item->getFormat().sampleFormat; })
                         ->getFormat()
                         .sampleFormat,
                     sources.front()->getFormat().startTimestamp}),
          m_sources(std::move(sources))
    {
    }

    [[nodiscard]] AudioBuffer readSamples(IndexRange range) const override
    {
        return readSources(&Recording::readSamples, range);
    }
    [[nodiscard]] AudioBufferF64 readSamplesF64(IndexRange range) const override
    {
        return readSources(&Recording::readSamplesF64, range);
    }

    [[nodiscard]] QStringList getNotices() const override
    {
        const double minSeconds =
            std::ranges::min(m_sources, {}, &Recording::getLength)->getDurationSeconds();
        QStringList messages;
        for (const RecordingPtr& source : m_sources)
            messages += source->getNotices();
        if (minSeconds < getDurationSeconds())
            messages +=
                Tr::tr("The files differ in length, from %1 to %2 s. The shorter ones are padded with "
                       "silence.")
                    .arg(minSeconds, 0, 'f', 3)
                    .arg(getDurationSeconds(), 0, 'f', 3);
        messages.removeDuplicates();
        return messages;
    }

private:
    template <typename Result>
    [[nodiscard]] Result readSources(Result (Recording::*readSource)(IndexRange) const,
                                     IndexRange range) const
    {
        Result samples = Result::Zero(range.getLength(), channels());
        Index channel = 0;
        for (const RecordingPtr& source : m_sources) {
            const Index count = channels() == std::ssize(m_sources) ? 1 : source->channels();
            if (const IndexRange part = range.getIntersection(source->getSampleRange()); !part.isEmpty())
                samples.block(0, channel, part.getLength(), count) =
                    (*source.*readSource)(part).leftCols(count);
            channel += count;
        }
        return samples;
    }

    std::vector<RecordingPtr> m_sources;
};

class SlicedRecording final : public Recording {
public:
    SlicedRecording(RecordingPtr source, IndexRange range)
        : Recording(source->getFormat().copyWithLength(range.getLength())), m_source(std::move(source)),
          m_offset(range.begin)
    {
    }

    [[nodiscard]] AudioBuffer readSamples(IndexRange range) const override
    {
        return m_source->readSamples(range.getShiftedRange(m_offset));
    }
    [[nodiscard]] AudioBufferF64 readSamplesF64(IndexRange range) const override
    {
        return m_source->readSamplesF64(range.getShiftedRange(m_offset));
    }
    [[nodiscard]] QStringList getNotices() const override { return m_source->getNotices(); }

private:
    RecordingPtr m_source;
    Index m_offset;
};

void checkChannelCount(Index channelCount)
{
    if (channelCount > maxChannels)
        throw Error(
            Tr::tr("The recording has %1 channels; the limit is %2.").arg(channelCount).arg(maxChannels));
}

RecordingPtr mergeRecordings(std::vector<RecordingPtr> recordings, int channelCount)
{
    checkChannelCount(channelCount);
    const int rate = std::ranges::max(recordings, {}, &Recording::getSampleRate)->getSampleRate();
    for (RecordingPtr& recording : recordings) {
        if (recording->getSampleRate() != rate)
            recording = std::make_shared<ResampledRecording>(recording, rate);
    }
    return std::make_shared<MergedRecording>(std::move(recordings), channelCount);
}

} // namespace

AudioBuffer readFiniteSamples(const Recording& recording, IndexRange range)
{
    AudioBuffer samples = recording.readSamples(range);
    if (!std::isfinite(samples.sum()))
        samples = samples.isFinite().select(samples, 0);
    return samples;
}

RecordingPtr openRecording(const QStringList& paths, const std::optional<RawPcmFormat>& rawFormat)
{
    std::vector<RecordingPtr> files;
    for (const QString& path : paths) {
        const RecordingPtr file =
            std::make_shared<FileRecording>(std::make_unique<AudioFileReader>(path, rawFormat));
        checkChannelCount(file->channels());
        if (paths.size() > 1 && file->channels() > 1) {
            throw Error(Tr::tr("Files given together are the channels of one recording, but %1 is not mono.")
                            .arg(path));
        }
        files.push_back(file);
    }
    return files.size() == 1 ? files.front() : mergeFirstChannels(std::move(files));
}

RecordingPtr mergeFirstChannels(std::vector<RecordingPtr> recordings)
{
    const auto channelCount = static_cast<int>(recordings.size());
    return mergeRecordings(std::move(recordings), channelCount);
}

RecordingPtr concatenateChannels(std::vector<RecordingPtr> recordings)
{
    int channelCount = 0;
    for (const RecordingPtr& recording : recordings)
        channelCount += recording->channels();
    return mergeRecordings(std::move(recordings), channelCount);
}

RecordingPtr sliceRecording(RecordingPtr recording, IndexRange range)
{
    const IndexRange clampedRange = range.getIntersection(recording->getSampleRange());
    return std::make_shared<SlicedRecording>(std::move(recording), clampedRange);
}

RecordingPtr createMemoryRecording(AudioBuffer samples, int sampleRate, SampleFormat format)
{
    return std::make_shared<MemoryRecording>(std::move(samples), sampleRate, format, QStringList());
}

RecordingPtr loadIntoMemory(const Recording& recording)
{
    return std::make_shared<MemoryRecording>(recording.readSamples(recording.getSampleRange()),
                                             recording.getSampleRate(), recording.getFormat().sampleFormat,
                                             recording.getNotices());
}

} // namespace micmend
