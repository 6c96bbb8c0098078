#include "core/detection/Detectors.h"
#include "core/dsp/Quantile.h"

#include <map>

namespace micmend {
namespace {

constexpr double windowSeconds = 0.256;
constexpr double minToneHz = 40;
constexpr Index minFrameCount = 5;
constexpr Index maxGapFrameCount = 2;
constexpr Index sidebandRadius = 6;       ///< bins
constexpr float minProminence = 8;        ///< over the sidebands' power
constexpr float minExclusiveness = 20;    ///< over the other channels' power
constexpr float minPowerFraction = 5e-4F; ///< of the channel's typical power
constexpr float minSharedFraction = 0.1F; ///< of the frame's power

bool isProminentPeak(const Eigen::Ref<const Signal>& power, Index bin)
{
    return power[bin] > power[bin - 1] && power[bin] >= power[bin + 1] &&
           power[bin] > minProminence / 2 *
                            std::max(power.segment<4>(bin - sidebandRadius).mean(),
                                     power.segment<4>(bin + 3).mean()) &&
           power[bin] > minProminence / 8 *
                            (power.segment<4>(bin - sidebandRadius).sum() + power.segment<4>(bin + 3).sum());
}

/// Returns whether `bin` is within one bin of the first four harmonics of 50 or 60 Hz.
bool isNearMains(Index bin, double binWidthHz)
{
    const double frequency = static_cast<double>(bin) * binWidthHz;
    return std::ranges::any_of(std::array{50.0, 60.0}, [&](double mains) {
        return frequency < 4.5 * mains && std::abs(std::remainder(frequency, mains)) < binWidthHz;
    });
}

/// The frames in which each bin of one channel, or the next bin, holds a peak.
using PeakTracks = std::map<Index, RangeList>;

/// Returns the quantile at `fraction` of one cell's power over the channels other than `channel` that have
/// any.
float computeOtherPower(const std::vector<Eigen::ArrayXXf>& powers, Index channel, Index bin, Index frame,
                        double fraction)
{
    std::vector<float> otherPowers;
    for (Index other = 0; other < std::ssize(powers); ++other) {
        if (other != channel && powers[other](bin, frame) > 0)
            otherPowers.push_back(powers[other](bin, frame));
    }
    return computeQuantile(otherPowers, fraction);
}

/// Returns the peaks that only `channel` has, and the strong ones that it shares. `powers` holds bins ×
/// frames per channel.
std::pair<PeakTracks, PeakTracks> findPeakTracks(const std::vector<Eigen::ArrayXXf>& powers, Index channel,
                                                 IndexRange bins, double binWidthHz)
{
    const Signal totals = powers[channel].middleRows(bins.begin, bins.getLength()).colwise().sum();
    const float minPower = minPowerFraction * computeQuantile(totals, 0.5);
    PeakTracks exclusiveTracks;
    PeakTracks sharedTracks;
    for (Index frame = 0; frame < totals.size(); ++frame) {
        const auto power = powers[channel].col(frame);
        for (Index bin = bins.begin; bin < bins.end; ++bin) {
            if (power[bin] <= minPower || !isProminentPeak(power, bin))
                continue;
            const double fraction =
                isNearMains(bin, binWidthHz) ? 0.5 : 1; // a ground loop can reach several channels
            const bool isExclusive =
                power[bin] > minExclusiveness * computeOtherPower(powers, channel, bin, frame, fraction);
            if (!isExclusive && power.segment<3>(bin - 1).sum() < minSharedFraction * totals[frame])
                continue;
            PeakTracks& tracks = isExclusive ? exclusiveTracks : sharedTracks;
            for (const Index track : {bin - 1, bin})
                tracks[track].push_back({frame, frame + 1});
        }
    }
    return {std::move(exclusiveTracks), std::move(sharedTracks)};
}

void appendToneSymptoms(const PeakTracks& tracks, Symptom symptom, Index hop, double binWidthHz,
                        Symptoms& symptoms)
{
    for (const auto& [bin, hits] : tracks) {
        const RangeList frames = mergeRanges(hits);
        for (const IndexRange run : mergeRanges(frames, maxGapFrameCount)) {
            if (sumLengths(intersectRanges(frames, run)) < minFrameCount)
                continue;
            symptom.range = {run.begin * hop, (run.end + 1) * hop};
            symptom.value = static_cast<float>((static_cast<double>(bin) + 0.5) * binWidthHz);
            symptoms.push_back(symptom);
        }
    }
}

} // namespace

Symptoms detectTones(const MaskedAudio& audio, const Signal& channelLevels)
{
    const Index windowLength = selectWindowLength(windowSeconds, audio.sampleRate);
    const Index hop = windowLength / 2;
    const Index channelCount = audio.samples.cols();
    const Index frameCount = audio.samples.rows() / hop - 1;
    const double binWidthHz = audio.sampleRate / static_cast<double>(windowLength);
    const Index firstBin = std::max<Index>(sidebandRadius + 2, std::llround(minToneHz / binWidthHz));
    Stft stft(createHannWindow(windowLength), static_cast<double>(hop));
    const Index binCount = stft.getBinCount() - sidebandRadius - firstBin;
    if (frameCount < minFrameCount || binCount <= 0)
        return {};

    // Each channel's power is divided by its usual level, so that channels of different gain compare.
    std::vector<Eigen::ArrayXXf> powers(channelCount, Eigen::ArrayXXf(stft.getBinCount(), frameCount));
    for (Index channel = 0; channel < channelCount; ++channel) {
        const float scale =
            std::isnan(channelLevels[channel]) ? 0 : convertDbToAmplitude(-2 * channelLevels[channel]);
        for (Index frame = 0; frame < frameCount; ++frame)
            powers[channel].col(frame) =
                stft.computeSpectrum(audio.samples.col(channel), frame).abs2() * scale;
    }
    Symptoms symptoms;
    for (Index channel = 0; channel < channelCount; ++channel) {
        const auto [exclusiveTracks, sharedTracks] =
            findPeakTracks(powers, channel, {firstBin, firstBin + binCount}, binWidthHz);
        appendToneSymptoms(exclusiveTracks, {SymptomType::Tone, channel, {}}, hop, binWidthHz, symptoms);
        appendToneSymptoms(sharedTracks, {SymptomType::SharedTone, channel, {}}, hop, binWidthHz, symptoms);
    }
    return symptoms;
}

} // namespace micmend
