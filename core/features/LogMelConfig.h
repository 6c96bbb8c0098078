#pragma once

#include "core/audio/AudioTypes.h"
#include "core/base/EnumNames.h"

#include <QJsonObject>

namespace micmend {

enum class WindowFunction {
    Hann, ///< periodic, as is Hamming
    Hamming,
    Conjugate ///< HARK's CONJ: the real-valued “complex window” of Nakadai and Onishi
};

template <>
inline constexpr std::array enumNames<WindowFunction>{"hann", "hamming", "conj"};

enum class MelScale {
    Slaney, ///< triangles of equal area, linear in Hz
    Hark    ///< triangles with peak 1, linear in HTK's mel
};

template <>
inline constexpr std::array enumNames<MelScale>{"slaney", "hark"};

double convertHzToMel(MelScale scale, double frequencyHz);
double convertMelToHz(MelScale scale, double mel);

/// Parameters of log-mel extraction: DC removal, window, FFT magnitude, mel filterbank, 20·log10. The
/// defaults are those of Shiroma et al., which recovery always uses.
struct LogMelConfig {
    int sampleRate = 16000; ///< Hz
    WindowFunction windowFunction = WindowFunction::Hann;
    int windowLength = 1024; ///< samples, centered in the FFT frame
    int fftLength = 1024;
    int hopLength = 320;     ///< samples
    bool isCentered = false; ///< reflect-pads the signal by `fftLength` / 2 at both ends
    MelScale scale = MelScale::Slaney;
    int bandCount = 40;
    double lowHz = 0;
    double highHz = 8000;
    double floorDb = -140;

    /// Returns the number of frames in `length` samples at `rate` Hz.
    [[nodiscard]] Index getFrameCount(Index length, int rate) const;

    [[nodiscard]] double getHopSeconds() const { return static_cast<double>(hopLength) / sampleRate; }

    [[nodiscard]] double getBinFrequency(Index bin) const
    {
        return static_cast<double>(bin) * sampleRate / fftLength;
    }

    /// Returns the time of the center of `frame`, in seconds.
    [[nodiscard]] double getFrameTime(Index frame) const;

    /// Returns the display extent of `frames` in seconds: half a hop on each side of the frame centers.
    [[nodiscard]] ValueRange getTimeRange(IndexRange frames) const
    {
        return {getFrameTime(frames.begin) - getHopSeconds() / 2,
                getFrameTime(frames.end) - getHopSeconds() / 2};
    }

    /// Returns the frames whose windows overlap `start` to `end` seconds, clamped to `frameCount`.
    [[nodiscard]] IndexRange getOverlappingFrames(double start, double end, Index frameCount) const;

    /// Returns the frequency in Hz at the fractional position `band`. Filter b peaks at b and extends from b
    /// − 1 to b + 1.
    [[nodiscard]] double getBandFrequency(double band) const;
    [[nodiscard]] double getBandPosition(double frequencyHz) const;

    /// Returns the window, zero-padded to `fftLength`.
    [[nodiscard]] Signal createPaddedWindow() const;

    [[nodiscard]] QJsonObject toJson() const;

    /// Throws `Error` unless `json` matches one of the three presets below.
    static LogMelConfig fromJson(const QJsonValue& json);

    bool operator==(const LogMelConfig&) const = default;
};

inline constexpr LogMelConfig recoveryLogMelConfig;

/// The configuration of Nakadai and Onishi. The floor is one 16-bit quantization step, as in HARK.
inline constexpr LogMelConfig harkLogMelConfig{.windowFunction = WindowFunction::Conjugate,
                                               .windowLength = 512,
                                               .fftLength = 512,
                                               .hopLength = 160,
                                               .scale = MelScale::Hark,
                                               .floorDb = -90.309};

/// The configuration of the DCASE 2018 Task 5 baseline.
inline constexpr LogMelConfig dcaseLogMelConfig{
    .windowFunction = WindowFunction::Hamming, .windowLength = 640, .isCentered = true, .lowHz = 50};

/// Frames in a 10 s clip.
inline constexpr Index framesPerClip = 497;

} // namespace micmend
