#pragma once

#include "app/gui/playback/AudioOutput.h"
#include "app/gui/playback/PlaybackSettings.h"
#include "app/gui/state/AnalysisController.h"

#include <QTimer>

namespace micmend {

/// A time range of any length, which is read block by block while it plays.
struct PlaybackStream {
    RecordingPtr recording; ///< null while it is being computed, during which playback waits
    ValueRange seconds;

    bool operator==(const PlaybackStream&) const = default;
};

/// Plays the visible segment, or a stream. The signal follows the playback settings, the iteration and the
/// stream without changing the playback position.
class PlaybackController : public QObject {
    Q_OBJECT

public:
    static constexpr int maxGainDb = 60;

    PlaybackController(Document& document, Viewport& viewport, AnalysisController& analysisController);

    void setOutput(std::unique_ptr<AudioOutput> output);

    [[nodiscard]] const PlaybackSettings& getSettings() const { return m_settings; }
    void updateSettings(const std::function<void(PlaybackSettings&)>& edit);

    /// While `stream` is set, it replaces the visible segment, the signal variant and the settings' time
    /// range.
    void setStream(const std::optional<PlaybackStream>& stream);

    /// Returns the selected signal variant, or the observed signal if that variant is unavailable.
    SignalVariant getAudibleVariant();

    [[nodiscard]] bool isPlaying() const { return m_timer.isActive(); }
    void togglePlayback();
    void stopPlayback();
    void setPosition(double seconds);

    /// Returns the playback position, or the resume position while stopped, in seconds; nullopt if there is
    /// none.
    [[nodiscard]] std::optional<double> getPosition() const;

    JobRunner& getJobRunner() { return m_bufferCache.getJobRunner(); }
    JobRunner& getStreamJobRunner() { return m_streamCache.getJobRunner(); }

    /// Emits stateChanged(), to initialize new views.
    void notifyViews() { emit stateChanged(); }

signals:
    void stateChanged();
    void positionChanged();
    void deviceFailed();
    void errorOccurred(const QString& message);

private:
    /// The mono segment to play, resampled to the device's rate, with DC removed.
    struct PlaybackBuffer {
        Index firstSample = 0; ///< offset in the recording, at the device's sample rate
        Signal samples;
        int headroomDb = 0; ///< of the loudest channel, so that all channels share it

        /// `audio` has the rate `audioRate`, and the result `deviceRate`. Without `soloChannel`, channels are
        /// averaged.
        static PlaybackBuffer fromAudio(const AudioBuffer& audio, int audioRate,
                                        std::optional<int> soloChannel, int deviceRate, Index firstSample);

        [[nodiscard]] bool containsPosition(Index position) const
        {
            return IndexRange{0, samples.size()}.containsIndex(position - firstSample);
        }
        [[nodiscard]] float getSample(Index position) const
        {
            return containsPosition(position) ? samples[position - firstSample] : 0;
        }
    };

    void prepareBuffer();
    void prepareStreamBuffer();
    void acceptBuffer(const std::shared_ptr<const PlaybackBuffer>& buffer, const QString& errorMessage);
    void writeNextBlock();
    [[nodiscard]] IndexRange getPlaybackRange() const;

    Viewport& m_viewport;
    AnalysisController& m_analysisController;
    std::unique_ptr<AudioOutput> m_output = createSystemAudioOutput();
    PlaybackSettings m_settings;
    std::optional<PlaybackStream> m_stream;
    QTimer m_timer;
    int m_sampleRate = 0;
    std::optional<double> m_resumeSeconds; ///< seconds
    Index m_position = 0;                  ///< index of the next sample to write
    Index m_writtenCount = 0;              ///< samples written since the last start or seek
    Index m_paddingCount = 0;              ///< zero samples written after the range's end
    std::shared_ptr<const PlaybackBuffer> m_buffer;
    std::shared_ptr<const PlaybackBuffer> m_previousBuffer; ///< the source of the crossfade
    Index m_remainingFadeCount = 0;
    AsyncCachedValue<std::tuple<IterationRef, SignalVariant, std::optional<int>, int>, PlaybackBuffer>
        m_bufferCache{[this] { prepareBuffer(); }};
    AsyncCachedValue<std::tuple<RecordingPtr, IndexRange, std::optional<int>, int>, PlaybackBuffer>
        m_streamCache{[this] { prepareBuffer(); }};
};

} // namespace micmend
