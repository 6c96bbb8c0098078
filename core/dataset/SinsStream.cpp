#include "core/dataset/SinsStream.h"

#include "core/audio/AudioFileReader.h"
#include "core/base/Error.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace micmend {
namespace {

constexpr double gapThresholdSeconds = 5; // a larger timestamp discontinuity indicates a missing file

double toActualSeconds(Index sampleCount)
{
    return static_cast<double>(sampleCount) / sinsActualSampleRate;
}

class StreamRecording final : public Recording {
public:
    StreamRecording(std::shared_ptr<const SinsStream> stream, int channelCount, IndexRange samples)
        : Recording({channelCount, sinsSampleRate, samples.getLength(), {false, 16}}),
          m_stream(std::move(stream)), m_firstSample(samples.begin)
    {
    }

    [[nodiscard]] AudioBuffer readSamples(IndexRange range) const override
    {
        return m_stream->readSamples(range.getShiftedRange(m_firstSample));
    }

private:
    std::shared_ptr<const SinsStream> m_stream;
    Index m_firstSample;
};

} // namespace

SinsStream::SinsStream(std::vector<SinsFile> files, int channelCount)
    : m_files(std::move(files)), m_channelCount(channelCount), m_firstSamples{0}
{
    for (const SinsFile& file : m_files)
        m_firstSamples.push_back(m_firstSamples.back() + file.length);
    Index first = 0;
    for (Index next = 1; next <= std::ssize(m_files); ++next) {
        const SinsFile& last = m_files[next - 1];
        if (next == std::ssize(m_files) || std::abs(m_files[next].nominalStart - last.nominalStart -
                                                    toActualSeconds(last.length)) > gapThresholdSeconds)
            addSegment({std::exchange(first, next), next});
    }
}

void SinsStream::addSegment(IndexRange files)
{
    for (Index file = files.begin; file < files.end; ++file)
        m_starts.push_back(fitStartTime(file, files));
    m_segments.push_back({m_starts[files.begin],
                          m_starts.back() + toActualSeconds(m_files[files.end - 1].length),
                          {m_firstSamples[files.begin], m_firstSamples[files.end]}});
}

/// Fits a line to the file-name timestamps within ±2 hours of `file`, because the clock rate drifts over the
/// week of recording. The slope is regularized toward `sinsActualSampleRate`, which matters only in short
/// segments.
Timestamp SinsStream::fitStartTime(Index file, IndexRange segment) const
{
    constexpr Index radius = 120;
    constexpr double regularization = 2.5e7; // (0.5 s of jitter / a rate that is known to 1e-4)²
    const IndexRange neighbors = IndexRange{file, file + 1}.getExpandedRange(radius).getIntersection(segment);
    Eigen::ArrayXd elapsed(neighbors.getLength());
    Eigen::ArrayXd residuals(neighbors.getLength());
    for (Index index = 0; index < neighbors.getLength(); ++index) {
        elapsed[index] = toActualSeconds(m_firstSamples[neighbors.begin + index] - m_firstSamples[file]);
        residuals[index] =
            m_files[neighbors.begin + index].nominalStart - m_files[file].nominalStart - elapsed[index];
    }
    const Eigen::ArrayXd centered = elapsed - elapsed.mean();
    const double drift = (centered * residuals).sum() / (centered.square().sum() + regularization);
    return m_files[file].nominalStart + residuals.mean() - drift * elapsed.mean();
}

IndexRange SinsStream::findSamplesFrom(Timestamp time) const
{
    const auto segment = std::ranges::upper_bound(m_segments, time, {}, &ContiguousSegment::end);
    if (segment == m_segments.end() || time < segment->start)
        return {};
    const Index file = std::max<Index>(0, std::ranges::upper_bound(m_starts, time) - m_starts.begin() - 1);
    return IndexRange{m_firstSamples[file] + std::llround((time - m_starts[file]) * sinsActualSampleRate),
                      segment->samples.end}
        .getIntersection(segment->samples);
}

RecordingPtr SinsStream::createRecording(IndexRange samples) const
{
    return std::make_shared<StreamRecording>(shared_from_this(), m_channelCount, samples);
}

AudioBuffer SinsStream::readSamples(IndexRange samples) const
{
    AudioBuffer result(samples.getLength(), m_channelCount);
    const IndexRange files = findFileRange(samples);
    for (Index index = files.begin; index < files.end; ++index) {
        const AudioFileReader file(m_files[index].path);
        if (file.getFormat().channelCount != m_channelCount || file.getFormat().sampleRate != sinsSampleRate)
            throw Error(Tr::tr("%1 has %2 channels at %3 Hz; expected %4 channels at %5 Hz, as in the node's "
                               "other files.")
                            .arg(m_files[index].path, QString::number(file.getFormat().channelCount),
                                 QString::number(file.getFormat().sampleRate),
                                 QString::number(m_channelCount), QString::number(sinsSampleRate)));
        const IndexRange overlap =
            samples.getIntersection({m_firstSamples[index], m_firstSamples[index + 1]});
        file.readSamples(overlap.begin - m_firstSamples[index],
                         result.middleRows(overlap.begin - samples.begin, overlap.getLength()));
    }
    return result;
}

QStringList SinsStream::getPaths(IndexRange samples) const
{
    QStringList paths;
    const IndexRange files = findFileRange(samples);
    for (Index index = files.begin; index < files.end; ++index)
        paths.append(m_files[index].path);
    return paths;
}

IndexRange SinsStream::findFileRange(IndexRange samples) const
{
    return {std::ranges::upper_bound(m_firstSamples, samples.begin) - m_firstSamples.begin() - 1,
            std::ranges::lower_bound(m_firstSamples, samples.end) - m_firstSamples.begin()};
}

} // namespace micmend
