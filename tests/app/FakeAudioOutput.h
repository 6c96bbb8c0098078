#pragma once

#include "app/gui/playback/AudioOutput.h"

#include <vector>

namespace micmend::test {

/// Fake 16 kHz audio device. Accepts `requestedSampleCount` samples and stores them in `capturedSamples`.
class FakeAudioOutput : public AudioOutput {
public:
    bool isConnected = true;
    Index requestedSampleCount = 0;
    std::vector<float> capturedSamples;

    int openDevice() override { return isConnected ? 16000 : 0; }
    void closeDevice() override {}
    [[nodiscard]] Index getFreeSampleCount() const override
    {
        return isConnected ? requestedSampleCount : -1;
    }
    [[nodiscard]] Index getQueuedSampleCount() const override { return 0; }

    void writeSamples(const Signal& samples) override
    {
        capturedSamples.insert(capturedSamples.end(), samples.begin(), samples.end());
        requestedSampleCount -= samples.size();
    }
};

} // namespace micmend::test
