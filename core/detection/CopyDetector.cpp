#include "core/detection/Detectors.h"

namespace micmend {
namespace {

constexpr double minCopySeconds = 0.05;
constexpr float roundingTolerance = 1.01F / 32768;
constexpr float exactTolerance = 2e-7F;

using SignalView = Eigen::Ref<const Signal>;

/// Returns the range around `index` in which the difference of the signals stays within `tolerance`.
IndexRange findEqualRange(const SignalView& first, const SignalView& second, Index index, float tolerance)
{
    const auto isEqual = [&, offset = first[index] - second[index]](Index other) {
        return std::abs(first[other] - second[other] - offset) <= tolerance;
    };
    IndexRange range{index, index + 1};
    while (range.begin > 0 && isEqual(range.begin - 1))
        --range.begin;
    while (range.end < first.size() && isEqual(range.end))
        ++range.end;
    return range;
}

/// Returns whether `signal` varies so much that another microphone cannot match it within `tolerance`.
bool isVarying(const SignalView& signal, float tolerance)
{
    const Index count = signal.size() - 1;
    return ((signal.tail(count) - signal.head(count)).abs() > 4 * tolerance).count() > count / 5;
}

/// Returns the ranges in which `channel` equals an earlier channel.
Symptoms findChannelCopies(const MaskedAudio& audio, Index channel)
{
    const Index minLength = convertToSamples(minCopySeconds, audio.sampleRate);
    const SignalView signal = audio.samples.col(channel);
    Symptoms symptoms;
    for (Index other = 0; other < channel; ++other) {
        for (Index index = 0; index < signal.size(); index += minLength) {
            if (hasOverlap(audio.faultyRanges[channel], {index, index + 1}))
                continue;
            const IndexRange rounded =
                findEqualRange(signal, audio.samples.col(other), index, roundingTolerance);
            if (rounded.getLength() < minLength)
                continue;
            const IndexRange exact = findEqualRange(signal, audio.samples.col(other), index, exactTolerance);
            const bool isExact = exact.getLength() >= minLength;
            const IndexRange range = isExact ? exact : rounded;
            const float tolerance = isExact ? exactTolerance : roundingTolerance;
            if (isVarying(signal.segment(range.begin, range.getLength()), tolerance))
                symptoms.push_back({SymptomType::Copy, channel, range, 0, other});
            index = range.end;
        }
    }
    return symptoms;
}

} // namespace

Symptoms detectCopies(const MaskedAudio& audio)
{
    Symptoms symptoms;
    for (Index channel = 0; channel < audio.samples.cols(); ++channel)
        symptoms.append_range(findChannelCopies(audio, channel));
    return symptoms;
}

} // namespace micmend
