#pragma once

#include "core/audio/AudioTypes.h"

#include <memory>

namespace micmend {

/// Interface of a mono audio output device.
class AudioOutput {
public:
    AudioOutput() = default;
    AudioOutput(const AudioOutput&) = delete;
    AudioOutput& operator=(const AudioOutput&) = delete;
    virtual ~AudioOutput() = default;

    /// Opens the device. Returns its sample rate in Hz, or 0 if there is no device.
    virtual int openDevice() = 0;
    virtual void closeDevice() = 0;

    /// Returns the free buffer space in samples, or −1 if the device is disconnected.
    [[nodiscard]] virtual Index getFreeSampleCount() const = 0;

    /// Returns the number of samples written but not yet played.
    [[nodiscard]] virtual Index getQueuedSampleCount() const = 0;

    /// Queues `samples`, whose values must be in [−1, 1].
    virtual void writeSamples(const Signal& samples) = 0;
};

/// Creates an output for the system's default device, using Qt Multimedia.
std::unique_ptr<AudioOutput> createSystemAudioOutput();

} // namespace micmend
