#include "core/detection/Detectors.h"
#include "core/diagnosis/EstimatorSupport.h"

namespace micmend {
namespace {

constexpr double windowSeconds = 0.125;
constexpr Index minClippedCount = 12;
constexpr double minCoarseExcessRatio = 1.1;
constexpr double maxClippedFraction = 0.42; ///< per polarity; a two-level signal such as timecode has more

/// How close to the limit a clipped sample lies, and how much evidence that needs. The peak of a sine has 2.4
/// times as many samples as the interval below it.
struct PlateauCriterion {
    float relativeWidth;
    Index minExcessRatio;
    Index minPeakCount;
};

constexpr std::array criteria{PlateauCriterion{0, 4, 1}, PlateauCriterion{0.004F, 6, 10}};

struct Plateau {
    float low;
    float high;
    RangeList ranges = {};
    bool isSignificant = false;
};

/// Returns the count of samples in the plateau over that in an equal interval at the next lower value.
double computeExcessRatio(const Eigen::Ref<const Signal>& samples, const Plateau& plateau)
{
    constexpr Index minCount = 2;
    const Index count = (samples >= plateau.low).count();
    if (count < minCount || count == samples.size())
        return 0;
    const float next = (samples < plateau.low).select(samples, -INFINITY).maxCoeff();
    return static_cast<double>(count) /
           static_cast<double>((samples >= next - (plateau.high - plateau.low)).count() - count);
}

/// Returns whether `count` samples at the maximum, `ratio` times as many as at the next value, show clipping
/// of a signal that spans few quantization steps. Unlike a sine, noise is rarer at each higher value.
bool isCoarselyClipped(const Signal& centered, Index count, double ratio)
{
    const auto clippedCount = static_cast<double>(count);
    return ratio >= minCoarseExcessRatio &&
           clippedCount * (1 - 1 / ratio) > 4 * std::sqrt(2 * clippedCount) &&
           7 * (centered > 0.7F * centered.maxCoeff()).count() < centered.size();
}

/// Returns `window` extended in both directions until a sample exceeds `level`.
IndexRange extendBelowLevel(const Signal& signal, IndexRange window, float level)
{
    while (window.begin > 0 && signal[window.begin - 1] <= level)
        --window.begin;
    while (window.end < signal.size() && signal[window.end] <= level)
        ++window.end;
    return window;
}

std::vector<Plateau> findPlateaus(const Signal& signal, float mean, Index windowLength)
{
    std::vector<Plateau> plateaus;
    for (Index begin = 0; begin < signal.size(); begin += windowLength) {
        const IndexRange window{begin, std::min<Index>(signal.size(), begin + windowLength)};
        const float level = sliceRange(signal, window).maxCoeff();
        for (const auto [width, minRatio, minPeakCount] : criteria) {
            Plateau plateau{level - width * (level - mean), level};
            if (level <= mean || level == 0 ||
                (sliceRange(signal, window) >= plateau.low).count() < 2 * minPeakCount ||
                computeExcessRatio(sliceRange(signal, window), plateau) < minCoarseExcessRatio)
                continue;
            const IndexRange extent = extendBelowLevel(signal, window, 2 * level - plateau.low);
            const Eigen::ArrayX<bool> isClipped = sliceRange(signal, extent) >= plateau.low;
            plateau.ranges = shiftRanges(findTrueRuns(isClipped), extent.begin);
            const IndexRange bounds = getBoundingRange(plateau.ranges);
            const double ratio = computeExcessRatio(
                sliceRange(signal, bounds.getExpandedRange(8).getIntersection(extent)), plateau);
            const Index count = sumLengths(plateau.ranges);
            const bool isCoarse =
                width == 0 && isCoarselyClipped(sliceRange(signal, bounds) - mean, count, ratio);
            if ((ratio < 2 && !isCoarse) ||
                static_cast<double>(count) >
                    maxClippedFraction * static_cast<double>(std::max(windowLength, bounds.getLength())))
                continue;
            plateau.isSignificant =
                (isCoarse || ratio >= static_cast<double>(minRatio)) && count >= minClippedCount &&
                std::ssize(mergeRanges(plateau.ranges, windowLength / 50)) >= minPeakCount;
            if (!plateau.isSignificant && width > 0)
                continue;
            if (plateau.isSignificant)
                begin = std::max(begin, extent.end - windowLength);
            plateaus.push_back(std::move(plateau));
            if (plateaus.back().isSignificant)
                break;
        }
    }
    return plateaus;
}

} // namespace

Symptoms detectClipping(const MaskedAudio& audio)
{
    const Index windowLength = convertToSamples(windowSeconds, audio.sampleRate);
    Symptoms symptoms;
    for (Index channel = 0; channel < audio.samples.cols(); ++channel) {
        const float mean = audio.computeDcOffset(channel);
        Signal signal = audio.samples.col(channel);
        for (const IndexRange range : audio.faultyRanges[channel])
            sliceRange(signal, range) = mean;
        const std::array plateausBySign{findPlateaus(signal, mean, windowLength),
                                        findPlateaus(-signal, -mean, windowLength)};
        for (const int side : {0, 1}) {
            const float sign = side == 0 ? 1 : -1;
            for (const Plateau& plateau : plateausBySign[side]) {
                // A few samples suffice where the opposite polarity clips at a similar level.
                const auto isMirrored = [&](const Plateau& other) {
                    return other.isSignificant &&
                           std::abs((plateau.high - sign * mean) / (other.high + sign * mean) - 1) < 0.1F &&
                           hasOverlap(other.ranges,
                                      getBoundingRange(plateau.ranges).getExpandedRange(8 * windowLength));
                };
                if (!plateau.isSignificant && std::ranges::none_of(plateausBySign[1 - side], isMirrored))
                    continue;
                for (const IndexRange range : plateau.ranges)
                    symptoms.push_back({SymptomType::Plateau, channel, range, sign * plateau.high});
            }
        }
    }
    return symptoms;
}

} // namespace micmend
