#include "core/detection/Detectors.h"
#include "core/diagnosis/EstimatorSupport.h"

namespace micmend {
namespace {

constexpr double minRunSeconds = 0.0005;
constexpr Index minRunLength = 12;
constexpr double contextSeconds = 0.02;
constexpr double minLongRunSeconds = 0.03;
constexpr double minSurprise = 35; ///< nats
constexpr double maxRepeatFraction = 0.6;
constexpr float maxFadeRatio = 0.12F;
constexpr float maxQuietPowerRatio = 0.15F;

using SignalView = Eigen::Ref<const Signal>;

Signal computeDifferences(const SignalView& signal, IndexRange range)
{
    range = range.getIntersection({0, signal.size()});
    return range.getLength() < 2 ? Signal()
                                 : Signal(signal.segment(range.begin + 1, range.getLength() - 1) -
                                          signal.segment(range.begin, range.getLength() - 1));
}

/// Returns the probability that a sample of `range` equals the one before.
double estimateRepeatProbability(const SignalView& signal, IndexRange range)
{
    const Signal differences = computeDifferences(signal, range);
    return differences.size() < minRunLength ? 0
                                             : static_cast<double>((differences == 0).count() + 1) /
                                                   static_cast<double>(differences.size() + 1);
}

RangeList findRuns(const SignalView& signal, Index minLength)
{
    // A run of `minLength` contains two equal samples at consecutive multiples of `stride`.
    const Index stride = minLength / 2;
    RangeList runs;
    for (Index index = 0; index + stride < signal.size(); index += stride) {
        if (signal[index] != signal[index + stride])
            continue;
        IndexRange run{index, index};
        while (run.begin > 0 && signal[run.begin - 1] == signal[index])
            --run.begin;
        while (run.end < signal.size() && signal[run.end] == signal[index])
            ++run.end;
        if (run.getLength() >= minLength) {
            runs.push_back(run);
            index = run.end - stride;
        }
    }
    return runs;
}

/// Returns whether `run` is the flat top of a clipped peak.
bool isAtExtreme(const SignalView& signal, IndexRange run, Index radius)
{
    const float value = signal[run.begin];
    const auto isBoundedByValue = [&](IndexRange range, float sign) {
        range = range.getIntersection({0, signal.size()});
        return !range.isEmpty() && (sign * (sliceRange(signal, range) - value) <= 0).all();
    };
    // A DC offset can put both clipping levels on one side of 0.
    return value != 0 && (isBoundedByValue({run.begin - radius, run.begin}, value) ||
                          isBoundedByValue({run.end, run.end + radius}, value) ||
                          isBoundedByValue(run.getExpandedRange(radius), -value));
}

/// Returns whether the signal fades out before `run`, as at a noise gate or at the limit of the resolution.
bool isFadedInto(const SignalView& signal, IndexRange run, Index contextLength)
{
    const IndexRange context{run.begin - contextLength, run.begin};
    return estimateRepeatProbability(signal, context) > maxRepeatFraction ||
           computeRms(computeDifferences(signal, {run.begin - minRunLength, run.begin + 1})) <
               maxFadeRatio * computeRms(computeDifferences(signal, context));
}

/// Returns the summed variance of the channels other than `channel` within `ranges`.
float computeOtherPower(const AudioBuffer& samples, Index channel, const RangeList& ranges)
{
    float energy = 0;
    for (Index other = 0; other < samples.cols(); ++other) {
        for (const IndexRange range : other == channel ? RangeList() : ranges) {
            const auto part = samples.col(other).segment(range.begin, range.getLength());
            energy += (part - part.mean()).square().sum();
        }
    }
    return energy / static_cast<float>(std::max<Index>(1, sumLengths(ranges)));
}

} // namespace

Symptoms detectConstantRuns(const MaskedAudio& audio)
{
    const Index minLength = std::max(minRunLength, convertToSamples(minRunSeconds, audio.sampleRate));
    const Index contextLength = convertToSamples(contextSeconds, audio.sampleRate);
    const Index minLongLength = convertToSamples(minLongRunSeconds, audio.sampleRate);
    Symptoms symptoms;
    for (Index channel = 0; channel < audio.samples.cols(); ++channel) {
        const SignalView signal = audio.samples.col(channel);
        const RangeList runs = findRuns(signal, minLength);
        std::optional<float> activePower;
        for (const IndexRange run : runs) {
            const bool isLong = run.getLength() >= minLongLength;
            const Index radius = std::min(contextLength, std::max<Index>(64, 2 * run.getLength()));
            const double probability =
                std::max({1e-3, estimateRepeatProbability(signal, {run.begin - radius, run.begin}),
                          estimateRepeatProbability(signal, {run.end, run.end + radius})});
            const bool isImprobable =
                probability < maxRepeatFraction &&
                -std::log(probability) * static_cast<double>(run.getLength()) > minSurprise;
            if (!isLong && (!isImprobable || isAtExtreme(signal, run, contextLength)))
                continue;
            SymptomType type = SymptomType::ConstantRun;
            if (isFadedInto(signal, run, radius)) {
                type = SymptomType::FadedRun;
            } else if (isLong) {
                if (!activePower)
                    activePower =
                        computeOtherPower(audio.samples, channel, complementRanges(runs, {0, signal.size()}));
                if (computeOtherPower(audio.samples, channel, {run}) < maxQuietPowerRatio * *activePower)
                    type = SymptomType::QuietRun;
            }
            // Non-finite samples were read as zeros.
            for (const IndexRange range : complementRanges(audio.faultyRanges[channel], run))
                symptoms.push_back({type, channel, range, signal[run.begin]});
        }
    }
    return symptoms;
}

} // namespace micmend
