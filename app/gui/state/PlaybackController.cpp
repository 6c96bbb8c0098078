#include "app/gui/state/PlaybackController.h"

#include "core/analysis/SharedRepair.h"
#include "core/dsp/Resample.h"
#include "core/features/LogMel.h"

#include <algorithm>
#include <cmath>

namespace micmend {
namespace {

constexpr int fadesPerSecond = 200; // a 5 ms crossfade prevents a click when the buffer changes

} // namespace

PlaybackController::PlaybackBuffer
PlaybackController::PlaybackBuffer::fromAudio(const AudioBuffer& audio, int audioRate,
                                              std::optional<int> soloChannel, int deviceRate,
                                              Index firstSample)
{
    const Signal mono = soloChannel ? Signal(audio.col(*soloChannel)) : Signal(audio.rowwise().mean());
    return {firstSample, resampleAudio(mono - mono.mean(), audioRate, deviceRate), computeHeadroomDb(audio)};
}

PlaybackController::PlaybackController(Document& document, Viewport& viewport,
                                       AnalysisController& analysisController)
    : m_viewport(viewport), m_analysisController(analysisController)
{
    m_timer.setInterval(25);
    connect(&m_timer, &QTimer::timeout, this, &PlaybackController::writeNextBlock);
    connect(&analysisController, &AnalysisController::resultsChanged, this,
            &PlaybackController::prepareBuffer);
    connect(&document, &Document::stateChanged, this, [this, &document](const DocumentState& previous) {
        const LoadedRecordingPtr& loadedRecording = document.getState().loadedRecording;
        if (!loadedRecording || loadedRecording == previous.loadedRecording)
            return;
        stopPlayback();
        m_resumeSeconds.reset();
        updateSettings([&](PlaybackSettings& settings) {
            settings.gainDb = loadedRecording->headroomDb;
            settings.isGainUserSelected = false;
            settings.timeRange.reset();
            if (settings.soloChannel >= loadedRecording->recording->channels())
                settings.soloChannel.reset();
        });
        emit positionChanged();
    });
}

void PlaybackController::setOutput(std::unique_ptr<AudioOutput> output)
{
    stopPlayback();
    m_output = std::move(output);
}

void PlaybackController::updateSettings(const std::function<void(PlaybackSettings&)>& edit)
{
    edit(m_settings);
    prepareBuffer();
    emit stateChanged();
}

void PlaybackController::setStream(const std::optional<PlaybackStream>& stream)
{
    if (stream == m_stream)
        return;
    if (!stream || !m_stream || !stream->recording) // the old signal must not pass for the new one
        m_buffer = nullptr;
    m_stream = stream;
    prepareBuffer();
}

SignalVariant PlaybackController::getAudibleVariant()
{
    const IterationRef iterationRef = m_analysisController.getDisplayedIteration();
    const bool isBeforeImputation = m_settings.variant == SignalVariant::Recovered &&
                                    iterationRef.stage == IterationCursor::Stage::Degraded;
    return m_analysisController.isVariantAvailable(m_settings.variant) && !isBeforeImputation
               ? m_settings.variant
               : SignalVariant::Failed;
}

void PlaybackController::togglePlayback()
{
    if (isPlaying()) {
        stopPlayback();
        return;
    }
    m_sampleRate = m_output->openDevice();
    if (m_sampleRate == 0) {
        emit deviceFailed();
        return;
    }
    m_timer.start();
    setPosition(m_resumeSeconds.value_or(0));
    prepareBuffer();
    emit stateChanged();
}

void PlaybackController::stopPlayback()
{
    if (!isPlaying())
        return;
    m_resumeSeconds = m_paddingCount > 0 ? std::nullopt : getPosition();
    m_timer.stop();
    m_buffer = nullptr;
    m_output->closeDevice(); // last, since a device may process events, which can restart playback
    emit stateChanged();
    emit positionChanged();
}

void PlaybackController::setPosition(double seconds)
{
    m_resumeSeconds = seconds;
    m_position = std::llround(seconds * m_sampleRate);
    m_writtenCount = m_paddingCount = 0;
    if (isPlaying() && !getPlaybackRange().containsIndex(m_position))
        m_position = getPlaybackRange().begin;
    emit positionChanged();
}

std::optional<double> PlaybackController::getPosition() const
{
    if (!isPlaying())
        return m_resumeSeconds;
    const IndexRange range = getPlaybackRange();
    const Index audiblePosition =
        m_position - std::clamp<Index>(m_output->getQueuedSampleCount() - m_paddingCount, 0, m_writtenCount);
    return static_cast<double>(audiblePosition < range.begin && m_settings.isLooping
                                   ? audiblePosition + range.getLength()
                                   : audiblePosition) /
           m_sampleRate;
}

IndexRange PlaybackController::getPlaybackRange() const
{
    const auto toSampleRange = [&](ValueRange seconds) {
        return IndexRange{std::llround(seconds.low * m_sampleRate),
                          std::llround(seconds.high * m_sampleRate)};
    };
    if (m_stream)
        return toSampleRange(m_stream->seconds);
    const IndexRange visible = toSampleRange(m_viewport.getTimeRange());
    const IndexRange selected =
        toSampleRange(m_settings.timeRange.value_or(m_viewport.getTimeRange())).getIntersection(visible);
    return selected.isEmpty() ? visible : selected;
}

/// The previous buffer continues to play until the new one is computed.
void PlaybackController::prepareBuffer()
{
    if (m_stream) {
        prepareStreamBuffer();
        return;
    }
    IterationRef iterationRef = m_analysisController.getDisplayedIteration();
    if (!isPlaying() || !iterationRef.history)
        return;
    const SignalVariant variant = getAudibleVariant();
    iterationRef = {iterationRef.history, variant == SignalVariant::Recovered ? iterationRef.iteration : 0};
    const auto buffer = m_bufferCache.requestValue(
        {iterationRef, variant, m_settings.soloChannel, m_sampleRate},
        [iterationRef, variant, soloChannel = m_settings.soloChannel,
         sampleRate = m_sampleRate](const ProgressCallback& progress) {
            if (variant == SignalVariant::Recovered) // plans the repair where the job can be canceled
                iterationRef.history->repair->getRecording(progress);
            const Recording& observed = *iterationRef.history->source.observed;
            return PlaybackBuffer::fromAudio(
                renderSignalVariant(variant, *iterationRef.history, iterationRef.iteration),
                observed.getSampleRate(), soloChannel, sampleRate,
                getSampleRangeOfFrames(iterationRef.history->observation.frames, observed).begin *
                    sampleRate / observed.getSampleRate());
        });
    acceptBuffer(buffer, m_bufferCache.getErrorMessage());
}

/// A buffer holds the block at the position and the next, so that its successor has a block's time to be
/// read.
void PlaybackController::prepareStreamBuffer()
{
    constexpr Index blockSeconds = 4;
    if (!isPlaying() || !m_stream->recording)
        return;
    const IndexRange range = getPlaybackRange();
    const Index blockLength = blockSeconds * m_sampleRate;
    const bool isOneBuffer = range.getLength() <= 3 * blockLength; // loops without a gap
    const Index offset = range.containsIndex(m_position) ? m_position - range.begin : 0;
    const IndexRange target = isOneBuffer
                                  ? range
                                  : IndexRange{0, 2 * blockLength}
                                        .getShiftedRange(range.begin + offset / blockLength * blockLength)
                                        .getIntersection(range);
    const auto buffer = m_streamCache.requestValue(
        {m_stream->recording, target, m_settings.soloChannel, m_sampleRate},
        [recording = m_stream->recording, target, soloChannel = m_settings.soloChannel,
         sampleRate = m_sampleRate](const ProgressCallback&) {
            const ResamplingRange source(target, sampleRate, recording->getSampleRate(),
                                         recording->getLength());
            PlaybackBuffer block{target.begin, Signal::Zero(target.getLength())};
            if (!source.inputRange.isEmpty()) {
                const PlaybackBuffer input = PlaybackBuffer::fromAudio(
                    readFiniteSamples(*recording, source.inputRange), recording->getSampleRate(), soloChannel,
                    sampleRate, target.begin - source.outputOffset);
                for (Index index = 0; index < target.getLength(); ++index)
                    block.samples[index] = input.getSample(target.begin + index);
                block.headroomDb = input.headroomDb;
            }
            return block;
        });
    acceptBuffer(buffer, m_streamCache.getErrorMessage());
}

void PlaybackController::acceptBuffer(const std::shared_ptr<const PlaybackBuffer>& buffer,
                                      const QString& errorMessage)
{
    if (!errorMessage.isEmpty()) {
        stopPlayback();
        emit errorOccurred(errorMessage);
    } else if (buffer && buffer != m_buffer) {
        m_previousBuffer = std::exchange(m_buffer, buffer);
        m_remainingFadeCount = m_previousBuffer ? m_sampleRate / fadesPerSecond : 0;
        if (!m_settings.isGainUserSelected && buffer->headroomDb < m_settings.gainDb) {
            m_settings.gainDb = buffer->headroomDb;
            emit stateChanged();
        }
    }
}

void PlaybackController::writeNextBlock()
{
    const Index freeCount = m_output->getFreeSampleCount();
    if (freeCount < 0 || m_paddingCount > m_output->getQueuedSampleCount()) {
        stopPlayback();
        if (freeCount < 0)
            emit deviceFailed();
        return;
    }
    if (m_stream)
        prepareStreamBuffer();
    if (!m_buffer)
        return;
    const IndexRange range = getPlaybackRange();
    const float gain = convertDbToAmplitude(m_settings.gainDb);
    Signal block = Signal::Zero(freeCount);
    Index readyCount = freeCount;
    for (float& sample : block) {
        if (m_position == range.end && !m_settings.isLooping) {
            ++m_paddingCount; // zero padding flushes the device's buffer
            continue;
        }
        if (!range.containsIndex(m_position)) {
            m_position = range.begin;
            m_paddingCount = 0;
        }
        if (m_stream && !m_buffer->containsPosition(m_position)) { // wait for the next buffer
            readyCount = &sample - block.data();
            break;
        }
        sample = m_buffer->getSample(m_position);
        if (m_remainingFadeCount > 0)
            sample = std::lerp(sample, m_previousBuffer->getSample(m_position),
                               static_cast<float>(m_remainingFadeCount-- * fadesPerSecond) /
                                   static_cast<float>(m_sampleRate));
        ++m_position;
        ++m_writtenCount;
    }
    m_output->writeSamples((gain * block.head(readyCount)).max(-1).min(1));
    emit positionChanged();
}

} // namespace micmend
