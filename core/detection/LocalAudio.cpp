#include "core/detection/LocalAudio.h"

namespace micmend {
namespace {

constexpr double maxSpanSeconds = 5;
constexpr double contextSeconds = 4; ///< on both sides together
constexpr double minContextSeconds = 0.5;
constexpr std::size_t maxReferenceCount = 4;

} // namespace

LocalAudio::LocalAudio(const RecordingScan& scan, const Findings& knownFindings, IndexRange range)
    : m_range(range.getIntersection(scan.recording.getSampleRange()))
{
    const Index maxLength = scan.countSamples(maxSpanSeconds);
    const Index context = scan.countSamples(contextSeconds);
    const Index lengthAfter = scan.recording.getLength() - m_range.end;
    IndexRange window{m_range.begin - std::max(context / 2, context - lengthAfter),
                      m_range.end + std::max(context / 2, context - m_range.begin)};
    if (m_range.getLength() > maxLength)
        window = m_range.begin >= std::min(context, lengthAfter)
                     ? IndexRange{m_range.begin - context, m_range.begin + maxLength}
                     : IndexRange{m_range.end - maxLength, m_range.end + context};
    window = window.getIntersection(scan.recording.getSampleRange());
    m_offset = window.begin;
    m_span = m_range.getIntersection(window).getShiftedRange(-m_offset);
    m_audio = std::make_shared<MaskedAudio>(readFiniteSamples(scan.recording, window),
                                            scan.recording.getSampleRate(),
                                            std::vector<RangeList>(scan.recording.channels()));
    for (const Finding& finding : knownFindings) {
        if (finding.end < scan.convertToSeconds(window.begin) ||
            finding.start > scan.convertToSeconds(window.end))
            continue;
        RangeList& ranges = m_audio->faultyRanges[finding.channel];
        ranges.append_range(shiftRanges(intersectRanges(scan.getFaultyRanges(finding), window), -m_offset));
        ranges = mergeRanges(std::move(ranges));
    }
}

IndexRange LocalAudio::convertToRecordingRange(IndexRange rows) const
{
    const IndexRange span = m_span.getShiftedRange(m_offset);
    return {span.begin > m_range.begin ? m_range.begin : rows.begin + m_offset,
            span.end < m_range.end ? m_range.end : rows.end + m_offset};
}

std::vector<Index> LocalAudio::filterHealthyChannels(std::vector<Index> channels) const
{
    // A frame is unusable if it overlaps a faulty sample.
    const Index frameLength = convertToSamples(0.064, m_audio->sampleRate);
    std::erase_if(channels, [&](Index channel) {
        return 2 * sumLengths(intersectRanges(mergeRanges(m_audio->faultyRanges[channel], 2 * frameLength),
                                              m_span)) >
               m_span.getLength();
    });
    return channels;
}

FaultSegment LocalAudio::createSegment(Index channel, std::vector<Index> references) const
{
    references.resize(std::min(references.size(), maxReferenceCount));
    std::vector<Index> channels = references;
    channels.push_back(channel);
    // The columns of the other channels are never read, so they take no physical memory.
    MaskedAudio training{AudioBuffer(m_audio->samples.rows(), m_audio->samples.cols()), m_audio->sampleRate,
                         m_audio->faultyRanges};
    for (const Index used : channels)
        training.samples.col(used) = m_audio->samples.col(used);
    if (RangeList& ranges = training.faultyRanges[channel];
        training.samples.rows() - m_span.getLength() >=
        convertToSamples(minContextSeconds, training.sampleRate)) {
        ranges.push_back(m_span);
        ranges = mergeRanges(std::move(ranges));
    }
    const Index windowLength = std::max<Index>(64, selectWindowLength(0.064, training.sampleRate));
    return {m_audio,
            std::make_shared<CrossChannelPredictor>(
                ArraySpectra(training, windowLength, 2, channels), channel, std::move(references),
                PredictorOptions{.hasSideTaps = false, .ridges = {1e-3F, 3e-2F, 1, 1e3F}}),
            channel, m_span, training.computeDcOffset(channel)};
}

float measureDiscontinuity(const MaskedAudio& audio, Index channel, IndexRange rows, Index radius)
{
    const auto computeErrors = [&](Index center, Index halfWidth) -> Signal {
        const IndexRange range =
            IndexRange{center - halfWidth, center + halfWidth}.getIntersection({2, audio.samples.rows()});
        if (range.isEmpty())
            return Signal::Zero(1);
        const auto getSamples = [&](Index delay) {
            return audio.samples.col(channel).segment(range.begin - delay, range.getLength());
        };
        return (getSamples(0) - 2 * getSamples(1) + getSamples(2)).abs();
    };
    float ratio = 0;
    for (const Index edge : {rows.begin, rows.end})
        ratio = std::max(
            ratio, computeErrors(edge, radius).maxCoeff() /
                       (computeRms(computeErrors(edge, convertToSamples(0.02, audio.sampleRate))) + 1e-12F));
    return ratio;
}

} // namespace micmend
