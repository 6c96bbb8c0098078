#include "core/features/LogMelConfig.h"

#include "core/base/Json.h"
#include "core/dsp/Fft.h"
#include "core/dsp/Resample.h"

namespace micmend {
namespace {

// Slaney's scale is linear up to the knee and logarithmic above it.
constexpr double kneeHz = 1000;
constexpr double kneeMel = 15;
const double logStepPerMel = std::log(6.4) / 27;

Signal createConjugateWindow(Index length)
{
    const auto computeRamp = [](const Signal& position) -> Signal {
        return 0.5F - 0.5F * (1.9979F * position).cos();
    };
    const Signal quarters = Signal::LinSpaced(length + 1, 0, 4).head(length);
    const Signal fromEdge = quarters.min(4 - quarters);
    return (quarters < 1 || quarters >= 3)
        .select(computeRamp(fromEdge), (1 - computeRamp(2 - fromEdge).square()).sqrt());
}

} // namespace

double convertHzToMel(MelScale scale, double frequencyHz)
{
    if (scale == MelScale::Hark)
        return 1127 * std::log1p(frequencyHz / 700);
    return frequencyHz < kneeHz ? frequencyHz * kneeMel / kneeHz
                                : kneeMel + std::log(frequencyHz / kneeHz) / logStepPerMel;
}

double convertMelToHz(MelScale scale, double mel)
{
    if (scale == MelScale::Hark)
        return 700 * std::expm1(mel / 1127);
    return mel < kneeMel ? mel * kneeHz / kneeMel : kneeHz * std::exp((mel - kneeMel) * logStepPerMel);
}

Index LogMelConfig::getFrameCount(Index length, int rate) const
{
    const Index sampleCount = getResampledLength(length, rate, sampleRate);
    return sampleCount < fftLength ? 0 : 1 + (sampleCount - (isCentered ? 0 : fftLength)) / hopLength;
}

double LogMelConfig::getFrameTime(Index frame) const
{
    return (static_cast<double>(frame) * hopLength + (isCentered ? 0 : fftLength / 2.0)) / sampleRate;
}

IndexRange LogMelConfig::getOverlappingFrames(double start, double end, Index frameCount) const
{
    const auto clampFrame = [&](double frame) {
        return static_cast<Index>(std::clamp(frame, 0.0, static_cast<double>(frameCount)));
    };
    return {clampFrame(std::floor((std::round(start * sampleRate) - windowLength) / hopLength) + 1),
            clampFrame(std::ceil(std::round(end * sampleRate) / hopLength))};
}

double LogMelConfig::getBandFrequency(double band) const
{
    return convertMelToHz(scale, std::lerp(convertHzToMel(scale, lowHz), convertHzToMel(scale, highHz),
                                           (band + 1) / (bandCount + 1)));
}

double LogMelConfig::getBandPosition(double frequencyHz) const
{
    const double low = convertHzToMel(scale, lowHz);
    return (convertHzToMel(scale, frequencyHz) - low) / (convertHzToMel(scale, highHz) - low) *
               (bandCount + 1) -
           1;
}

Signal LogMelConfig::createPaddedWindow() const
{
    Signal weights = windowFunction == WindowFunction::Conjugate ? createConjugateWindow(windowLength)
                                                                 : createHannWindow(windowLength);
    if (windowFunction == WindowFunction::Hamming)
        weights = 0.08F + 0.92F * weights;
    Signal padded = Signal::Zero(fftLength);
    padded.segment((fftLength - windowLength) / 2, windowLength) = weights;
    return padded;
}

QJsonObject LogMelConfig::toJson() const
{
    return {{"sample_rate", sampleRate},
            {"remove_dc", true},
            {"window", getEnumName(windowFunction)},
            {"window_length", windowLength},
            {"fft_length", fftLength},
            {"hop", hopLength},
            {"centred", isCentered},
            {"exponent", 1},
            {"mel_scale", getEnumName(scale)},
            {"mel_norm", scale == MelScale::Slaney ? "area" : "peak"},
            {"bands", bandCount},
            {"low_hz", lowHz},
            {"high_hz", highHz},
            {"log", "20*log10"},
            {"floor_db", floorDb}};
}

LogMelConfig LogMelConfig::fromJson(const QJsonValue& json)
{
    for (const LogMelConfig& preset : {recoveryLogMelConfig, harkLogMelConfig, dcaseLogMelConfig}) {
        if (json == preset.toJson())
            return preset;
    }
    throw Error(Tr::tr("Log-mel features with the configuration %1 are not supported.")
                    .arg(serializeJson(json.toObject())));
}

} // namespace micmend
