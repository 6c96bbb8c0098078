#include "app/gui/playback/AudioOutput.h"

#include <QAudioSink>
#include <QMediaDevices>
#include <QTimer>

#include <algorithm>
#include <utility>

namespace micmend {
namespace {

/// PulseAudio may move the stream of a removed device to its dummy output. Qt 6.4 signals no removal, so this
/// polls.
void stopSinkWhenRemoved(QAudioSink& sink, const QByteArray& deviceId)
{
    auto* timer = new QTimer(&sink);
    QObject::connect(timer, &QTimer::timeout, &sink, [&sink, deviceId] {
        if (!std::ranges::contains(QMediaDevices::audioOutputs(), deviceId, &QAudioDevice::id))
            sink.stop();
    });
    timer->start(std::chrono::milliseconds(500));
}

class SystemAudioOutput final : public AudioOutput {
public:
    SystemAudioOutput() = default;
    SystemAudioOutput(const SystemAudioOutput&) = delete;
    SystemAudioOutput& operator=(const SystemAudioOutput&) = delete;
    ~SystemAudioOutput() override { closeDevice(); }

    int openDevice() override
    {
        constexpr qint64 bufferMicroseconds = 200'000;
        const QAudioDevice device = QMediaDevices::defaultAudioOutput();
        if (device.isNull())
            return 0;
        QAudioFormat format = device.preferredFormat();
        format.setSampleFormat(QAudioFormat::Int16);
        format.setChannelConfig(QAudioFormat::ChannelConfigMono);
        m_sink = new QAudioSink(device, format);
        stopSinkWhenRemoved(*m_sink, device.id());
        m_sink->setBufferSize(format.bytesForDuration(bufferMicroseconds));
        m_stream = m_sink->start();
        if (getFreeSampleCount() >= 0)
            return format.sampleRate();
        closeDevice();
        return 0;
    }

    void closeDevice() override
    {
        if (m_sink == nullptr)
            return;
        m_stream = nullptr;
        m_sink->stop();
        // Qt 6.4's destructor calls processEvents(), which would deliver input in the middle of our caller.
        std::exchange(m_sink, nullptr)->deleteLater();
    }

    [[nodiscard]] Index getFreeSampleCount() const override
    {
        // Qt 6.4 leaves a failed PulseAudio stream in its state, with −1 bytes free.
        const Index freeBytes =
            m_stream == nullptr || m_sink->state() == QAudio::StoppedState ? -1 : m_sink->bytesFree();
        return freeBytes < 0 ? -1 : freeBytes / bytesPerSample;
    }

    [[nodiscard]] Index getQueuedSampleCount() const override
    {
        return std::max<Index>(0, m_sink->bufferSize() / bytesPerSample - getFreeSampleCount());
    }

    void writeSamples(const Signal& samples) override
    {
        const Eigen::ArrayX<std::int16_t> pcmSamples =
            (samples * std::numeric_limits<std::int16_t>::max()).rint().cast<std::int16_t>();
        if (getFreeSampleCount() >= 0) // Qt 6.4 keeps PulseAudio locked after a write to a failed stream
            m_stream->write(reinterpret_cast<const char*>(pcmSamples.data()),
                            pcmSamples.size() * bytesPerSample);
    }

private:
    static constexpr Index bytesPerSample = sizeof(std::int16_t);

    QAudioSink* m_sink = nullptr; ///< owned
    QIODevice* m_stream = nullptr;
};

} // namespace

std::unique_ptr<AudioOutput> createSystemAudioOutput()
{
    return std::make_unique<SystemAudioOutput>();
}

} // namespace micmend
