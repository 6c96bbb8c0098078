#include "core/dsp/Resample.h"
#include "core/features/LogMel.h"
#include "core/features/MelTransform.h"

#include "core/recovery/MethodInfo.h"
#include "core/spatial/CrossChannelPredictor.h"

#include <mutex>
#include <numbers>

namespace micmend {
namespace {

constexpr const LogMelConfig& melConfig = recoveryLogMelConfig;
constexpr Index minTrainingFrameCount = 30;
constexpr Index minLocalFrameCount = 100; ///< with fewer healthy frames, another segment is fitted on
constexpr Index blendFoldCount = 2;

/// Returns the samples that `frames` cover, at the feature rate.
IndexRange getFrameSamples(IndexRange frames)
{
    return {frames.begin * melConfig.hopLength,
            (frames.end - 1) * melConfig.hopLength + melConfig.windowLength};
}

/// Returns the spectra of the observation's frames at the feature rate, with the failed frames masked. Longer
/// windows predict steady sources slightly better, and fail by more where a source moves.
ArraySpectra computeMaskedSpectra(const Observation& observation)
{
    const Recording& recording = *observation.audio;
    const IndexRange target = getFrameSamples(observation.frames);
    const ResamplingRange source(target, melConfig.sampleRate, recording.getSampleRate(),
                                 recording.getLength());
    AudioBuffer samples = readFiniteSamples(recording, source.inputRange);
    if (recording.getSampleRate() != melConfig.sampleRate)
        samples = resampleAudio(samples, recording.getSampleRate(), melConfig.sampleRate);
    MaskedAudio audio{samples.middleRows(source.outputOffset, target.getLength()), melConfig.sampleRate, {}};
    for (Index channel = 0; channel < samples.cols(); ++channel) {
        RangeList ranges = findTrueRuns(observation.failed.row(channel));
        std::ranges::transform(ranges, ranges.begin(), getFrameSamples);
        audio.faultyRanges.push_back(mergeRanges(std::move(ranges)));
    }
    return {audio, melConfig.windowLength, 2};
}

/// Returns the log-mel of the expected magnitude √(|P|² + π/4 · V), for `frameCount` frames.
FeatureMatrix computeExpectedLogMel(const Prediction& prediction, Index frameCount)
{
    // The predictor has its own hop, so P passes through the time domain, and V is that of the nearest frame.
    const StftGrid& grid = prediction.grid;
    const Signal signal = grid.synthesizeSignal(prediction.spectra);
    Stft stft(melConfig.createPaddedWindow(), melConfig.hopLength);
    constexpr float varianceWeight = std::numbers::pi_v<float> / 4;
    Eigen::ArrayXXcf magnitudes(stft.getBinCount(), frameCount);
    for (Index frame = 0; frame < frameCount; ++frame) {
        const Index offset = frame * melConfig.hopLength - grid.getSampleRange(0).begin;
        const Index nearest =
            std::min((offset + grid.getHop() / 2) / grid.getHop(), grid.getFrameCount() - 1);
        magnitudes.col(frame) =
            (stft.computeSpectrum(signal, frame).abs2() + varianceWeight * prediction.variance.col(nearest))
                .sqrt()
                .cast<std::complex<float>>();
    }
    return MelTransform(melConfig).transformSpectra(magnitudes);
}

/// Returns the estimate of the ridge method. If `fit` is null, it is fitted on `observation`.
FeatureMatrix estimateByRidge(const Observation& observation, Index channel, const MethodFitPtr& fit)
{
    const std::unique_ptr<Recoverer> recoverer = makeRecoverer({.method = Method::Ridge, .fit = fit});
    FeatureTensor estimate = recoverer->initializeEstimate(observation);
    recoverer->updateEstimate(observation, 1, estimate);
    return estimate[channel];
}

/// Predicts one channel's waveform, and blends its log-mel with the ridge estimate, which is better in bands
/// where the channels are not coherent.
struct BlendedPredictor {
    CrossChannelPredictor predictor;
    MethodFitPtr ridgeFit;
    Eigen::ArrayXf weights; ///< per band, of the prediction: 0 to 1
    Eigen::ArrayXf offsets; ///< per band, added to the prediction, in dB

    [[nodiscard]] FeatureMatrix estimateChannel(const Observation& observation, Index channel) const
    {
        const FeatureMatrix base = estimateByRidge(observation, channel, ridgeFit);
        const FeatureMatrix predicted =
            computeExpectedLogMel(predictor.predictSpectra(computeMaskedSpectra(observation)), base.cols());
        return base + ((predicted.colwise() + offsets) - base).colwise() * weights;
    }
};

/// Returns the frames in which `channel` and at least one other channel are healthy.
std::vector<Index> findTrainingFrames(const Observation& observation, Index channel)
{
    std::vector<Index> frames;
    for (Index frame = 0; observation.audio && frame < observation.failed.cols(); ++frame) {
        if (!observation.failed(channel, frame) && (!observation.failed.col(frame)).count() > 1)
            frames.push_back(frame);
    }
    return frames;
}

std::optional<BlendedPredictor> fitBlendedPredictor(const Observation& training, Index channel)
{
    const std::vector<Index> frames = findTrainingFrames(training, channel);
    if (std::ssize(frames) < minTrainingFrameCount)
        return std::nullopt;
    const ArraySpectra spectra = computeMaskedSpectra(training);
    const std::vector<Index> references = selectReferenceChannels(spectra, channel);

    // The blend is fitted on cross-validated estimates, since those of training frames are too accurate.
    const Index frameCount = training.failed.cols();
    FeatureMatrix base = FeatureMatrix::Zero(melConfig.bandCount, frameCount);
    FeatureMatrix predicted = base;
    for (Index fold = 0; fold < blendFoldCount; ++fold) {
        const IndexRange heldOut{frames[fold * std::ssize(frames) / blendFoldCount],
                                 frames[(fold + 1) * std::ssize(frames) / blendFoldCount - 1] + 1};
        const auto columns = Eigen::seqN(heldOut.begin, heldOut.getLength());
        Observation remainder = training;
        remainder.failed.row(channel).segment(heldOut.begin, heldOut.getLength()).setConstant(true);
        base(Eigen::all, columns) = estimateByRidge(remainder, channel, nullptr)(Eigen::all, columns);

        ArraySpectra masked = spectra;
        const IndexRange cells = spectra.grid.getFramesWithin(getFrameSamples(heldOut));
        masked.isHealthy.row(channel).segment(cells.begin, cells.getLength()).setConstant(false);
        const Prediction prediction =
            CrossChannelPredictor(masked, channel, references).predictSpectra(spectra);
        predicted(Eigen::all, columns) = computeExpectedLogMel(prediction, frameCount)(Eigen::all, columns);
    }
    const FeatureMatrix errors = (training.features[channel] - predicted)(Eigen::all, frames);
    const Eigen::ArrayXf offsets = errors.rowwise().mean();
    const FeatureMatrix inputs = ((predicted.colwise() + offsets) - base)(Eigen::all, frames);
    const FeatureMatrix targets = (training.features[channel] - base)(Eigen::all, frames);
    const Eigen::ArrayXf weights =
        ((inputs * targets).rowwise().sum() / (inputs.square().rowwise().sum() + 1e-3F)).max(0).min(1);
    return BlendedPredictor{{spectra, channel, references},
                            getMethodInfo(Method::Ridge).fitMethod(std::span(&training, 1)),
                            weights,
                            offsets};
}

/// The predictors for observations in which a channel has too few healthy frames. Each is fitted on first
/// use.
class PredictionFit final : public MethodFit {
public:
    explicit PredictionFit(std::span<const Observation> segments)
        : m_segments(segments.begin(), segments.end())
    {
    }

    [[nodiscard]] const std::optional<BlendedPredictor>& getPredictor(Index channel) const
    {
        const std::scoped_lock lock(m_mutex);
        if (!m_predictors.contains(channel)) {
            // The segments are sorted by preference, so take the first that is mostly healthy.
            const auto countFrames = [&](const Observation& segment) {
                return std::min(std::ssize(findTrainingFrames(segment, channel)), framesPerClip / 2);
            };
            m_predictors[channel] =
                fitBlendedPredictor(*std::ranges::max_element(m_segments, {}, countFrames), channel);
        }
        return m_predictors[channel];
    }

private:
    std::vector<Observation> m_segments;
    mutable std::mutex m_mutex;
    mutable std::map<Index, std::optional<BlendedPredictor>> m_predictors;
};

/// A channel that is never healthy cannot be fitted, and keeps the mean imputation.
class PredictionRecoverer final : public Recoverer {
public:
    explicit PredictionRecoverer(const MethodFitPtr& fit)
        : m_fit(std::dynamic_pointer_cast<const PredictionFit>(fit))
    {
    }

    void updateEstimate(const Observation& observation, int iteration, FeatureTensor& estimate) override
    {
        if (iteration > 1 || !observation.audio)
            return;
        for (const Index channel : observation.getFailedChannels()) {
            // The prediction depends on where the sources are, so prefer healthy audio next to the fault.
            const std::optional<BlendedPredictor> predictor =
                !m_fit || std::ssize(findTrainingFrames(observation, channel)) >= minLocalFrameCount
                    ? fitBlendedPredictor(observation, channel)
                    : m_fit->getPredictor(channel);
            if (predictor)
                replaceFailedFrames(estimate, channel, predictor->estimateChannel(observation, channel),
                                    observation.failed);
        }
    }

private:
    std::shared_ptr<const PredictionFit> m_fit;
};

} // namespace

MethodInfo describePredictionMethod()
{
    return {.name = "prediction",
            .displayName = Tr::tr("Waveform prediction"),
            .description =
                Tr::tr("Predicts the waveform from the other channels of an array, and blends its "
                       "spectrum with the ridge regression. Requires healthy audio of the failed channel."),
            .fitMethod = [](std::span<const Observation> segments) -> MethodFitPtr {
                return std::make_shared<PredictionFit>(segments);
            },
            .requiresCoherence = true,
            .createRecoverer = [](const RecoverySettings& settings) -> std::unique_ptr<Recoverer> {
                return std::make_unique<PredictionRecoverer>(settings.fit);
            }};
}

} // namespace micmend
