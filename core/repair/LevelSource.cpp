#include "core/repair/LevelSource.h"

#include "core/dsp/Stft.h"
#include "core/features/LogMel.h"
#include "core/recovery/MethodInfo.h"
#include "core/spatial/ChannelDelays.h"

#include <numbers>

namespace micmend {
namespace {

constexpr int gainIterationCount = 8;
constexpr float maxGainDb = 80;
constexpr float maxStepDb = 6;

/// Interpolates per-band gains in dB to linear per-bin gains.
class BinGainInterpolator {
public:
    BinGainInterpolator(const Stft& stft, int sampleRate, Index bandCount)
        : m_lowerBands(stft.getBinCount()), m_fractions(stft.getBinCount())
    {
        for (Index bin = 0; bin < stft.getBinCount(); ++bin) {
            const double band =
                std::clamp(recoveryLogMelConfig.getBandPosition(stft.getBinFrequency(bin, sampleRate)), 0.0,
                           static_cast<double>(bandCount) - 1.001);
            m_lowerBands[bin] = static_cast<int>(band);
            m_fractions[bin] = static_cast<float>(band - std::floor(band));
        }
    }

    Signal operator()(const Signal& decibels) const
    {
        Signal gains(m_fractions.size());
        for (Index bin = 0; bin < gains.size(); ++bin) {
            const float lowerGain = decibels[m_lowerBands[bin]];
            gains[bin] = lowerGain + m_fractions[bin] * (decibels[m_lowerBands[bin] + 1] - lowerGain);
        }
        return (gains * (std::numbers::ln10_v<float> / 20)).exp();
    }

private:
    Eigen::ArrayXi m_lowerBands;
    Signal m_fractions;
};

Signal matchFeatures(const Signal& carrier, const FeatureMatrix& target, int sampleRate)
{
    // Its frames coincide with those of the features.
    Stft stft(createHannWindow(Index{recoveryLogMelConfig.windowLength} * sampleRate /
                               recoveryLogMelConfig.sampleRate),
              recoveryLogMelConfig.getHopSeconds() * sampleRate);
    const Index length = carrier.size();
    Eigen::ArrayXXcf spectra(stft.getBinCount(), stft.getOverlappingFrames(length).getLength());
    for (Index column = 0; column < spectra.cols(); ++column)
        spectra.col(column) = stft.computeSpectrum(carrier, stft.getOverlappingFrames(length).begin + column);
    const BinGainInterpolator interpolateGains(stft, sampleRate, target.rows());
    const Index firstFrame = stft.getOverlappingFrames(length).begin;
    FeatureMatrix gains = FeatureMatrix::Zero(target.rows(), target.cols());
    const auto applyGains = [&](Index frame) -> Eigen::ArrayXcf {
        return spectra.col(frame - firstFrame) *
               interpolateGains(gains.col(std::clamp<Index>(frame, 0, gains.cols() - 1)));
    };
    // Frames and bands overlap, so each gain also affects its neighbors: correct the gains iteratively.
    for (int iteration = 0; iteration < gainIterationCount; ++iteration) {
        const FeatureTensor actual =
            computeLogMel(*createMemoryRecording(stft.synthesizeSignal(length, applyGains), sampleRate));
        const Index frameCount = std::min(actual.getFrameCount(), target.cols());
        const float step = iteration == 0 ? maxGainDb : maxStepDb;
        gains.leftCols(frameCount) +=
            (target.leftCols(frameCount) - actual[0].leftCols(frameCount)).min(step).max(-step);
        gains = gains.min(maxGainDb);
    }
    return stft.synthesizeSignal(length, applyGains);
}

} // namespace

LevelSourcePtr createRecoveryLevelSource(RecordingPtr observed, Faults faults, RecoverySettings settings,
                                         int iteration)
{
    const QString name = getEnumName(getEffectiveMethod(settings, iteration));
    const ChannelDelays delays = estimateNodeDelays(*observed, faults);
    return std::make_shared<LevelSource>(LevelSource{
        name,
        [observed = std::move(observed), faults = std::move(faults), settings = std::move(settings), delays,
         iteration](Index channel, IndexRange frames) -> FeatureMatrix {
            const ChannelTimeline timeline = alignToChannel(observed, faults, delays, channel);
            const Observation observation = createObservation(*timeline.recording, timeline.faults, frames);
            const std::unique_ptr<Recoverer> recoverer = makeRecoverer(settings);
            FeatureTensor estimate = recoverer->initializeEstimate(observation);
            for (int step = 1; step <= iteration; ++step)
                recoverer->updateEstimate(observation, step, estimate);
            return estimate[channel];
        }});
}

LevelSourcePtr createEstimateLevelSource(IndexRange frames,
                                         std::function<FeatureMatrix(Index channel)> getEstimate)
{
    const auto estimateFeatures =
        [frames, getEstimate = std::move(getEstimate)](Index channel, IndexRange part) -> FeatureMatrix {
        return getEstimate(channel).middleCols(part.begin - frames.begin, part.getLength());
    };
    return std::make_shared<LevelSource>(LevelSource{{}, estimateFeatures, frames, true});
}

Signal applyLevelSource(const LevelSource& source, Signal carrier, const Recording& recording, Index channel,
                        IndexRange range)
{
    const double sampleRate = recording.getSampleRate();
    IndexRange frames = recoveryLogMelConfig
                            .getOverlappingFrames(static_cast<double>(range.begin) / sampleRate,
                                                  static_cast<double>(range.end) / sampleRate,
                                                  getFullFrameRange(recording).end)
                            .getIntersection(source.frames);
    while (!frames.isEmpty() && getSampleRangeOfFrames(frames, recording).begin < range.begin)
        ++frames.begin;
    while (!frames.isEmpty() && getSampleRangeOfFrames(frames, recording).end > range.end)
        --frames.end;
    // Rounding may leave the samples of one frame just too few to analyze.
    if (frames.getLength() < 2)
        return carrier;
    const IndexRange samples = getSampleRangeOfFrames(frames, recording);
    auto part = carrier.segment(samples.begin - range.begin, samples.getLength());
    part = matchFeatures(part, source.estimateFeatures(channel, frames), recording.getSampleRate());
    return carrier;
}

} // namespace micmend
