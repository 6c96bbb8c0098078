#include "core/analysis/ModelDiagnostics.h"

#include "core/analysis/AudioOccluder.h"
#include "core/analysis/SharedRepair.h"
#include "core/analysis/SignalVariants.h"
#include "core/base/Parallel.h"
#include "core/classification/ClassifierFeatureAdapter.h"
#include "core/features/LogMel.h"
#include "core/models/UserModel.h"
#include "core/nn/InferenceSession.h"
#include "core/recovery/methods/AutoencoderMethod.h"
#include "core/recovery/methods/UserMethod.h"
#include "core/spatial/SourceSeparator.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

namespace micmend {
namespace {

constexpr Index patchBands = 8;
constexpr double patchSeconds = 0.5;

/// Resamples `values` to the recovery grid by nearest neighbor. Frames past the end of `values` are NaN.
FeatureMatrix resampleToRecoveryGrid(const FeatureMatrix& values, const LogMelConfig& logMelConfig,
                                     Index frameCount)
{
    FeatureMatrix result = FeatureMatrix::Constant(recoveryLogMelConfig.bandCount, frameCount,
                                                   std::numeric_limits<float>::quiet_NaN());
    for (Index band = 0; band < result.rows(); ++band) {
        const Index row =
            std::clamp<Index>(std::llround(logMelConfig.getBandPosition(
                                  recoveryLogMelConfig.getBandFrequency(static_cast<double>(band)))),
                              0, values.rows() - 1);
        for (Index frame = 0; frame < frameCount; ++frame) {
            const Index column =
                std::llround((recoveryLogMelConfig.getFrameTime(frame) - logMelConfig.getFrameTime(0)) /
                             logMelConfig.getHopSeconds());
            if (column < values.cols())
                result(band, frame) = values(row, column);
        }
    }
    return result;
}

/// Returns the log-odds of class `label`. Unlike a probability, the log-odds do not saturate.
float computeLogOdds(Probabilities probabilities, int label)
{
    constexpr float epsilon = 1e-30F;
    const float labelProbability = std::exchange(probabilities[label], 0);
    return std::log(labelProbability + epsilon) - std::log(probabilities.sum() + epsilon);
}

} // namespace

FeatureMatrix computeOcclusionMap(const IterationHistory& history, Index channel, int iteration,
                                  const ProgressCallback& progress)
{
    std::vector<std::optional<Classifier>> classifiers(getWorkerCount());
    ClassifierFeatureAdapter featureAdapter(classifiers[0].emplace(history.classifier), history.source,
                                            history.observation);
    featureAdapter.setRepair(
        [&] { return history.repair ? history.repair->getRecording(progress) : nullptr; });
    const FeatureTensor features = featureAdapter.computeRecoveredFeatures(history.getEstimate(iteration));
    const Probabilities baselineProbabilities =
        classifiers[0]->predictProbabilities(features, history.classifiedChannels);
    const int label = getPredictedClass(baselineProbabilities);
    const Eigen::ArrayXf background =
        computeBandQuantiles(features[channel], AudioOccluder::backgroundFraction);
    std::optional<AudioOccluder> audioOccluder;
    if (const int sampleRate = getAudioSampleRate(*history.classifier); sampleRate > 0)
        audioOccluder.emplace(features[channel].transpose(), sampleRate);
    const TensorShape shape = (audioOccluder ? history.observation.features : features).getShape();

    const LogMelConfig& logMelConfig = history.classifier->featureConfig;
    const auto patchFrames = static_cast<Index>(patchSeconds / logMelConfig.getHopSeconds());
    const Index columnCount = roundUpToMultiple(shape.frameCount, patchFrames) / patchFrames;
    FeatureMatrix logOddsDrops(shape.bandCount, shape.frameCount);
    const auto occludePatch = [&](Index patch, int worker) {
        if (!classifiers[worker])
            classifiers[worker].emplace(history.classifier);
        const Index band = patch / columnCount * patchBands;
        const IndexRange frames = IndexRange{0, patchFrames}
                                      .getShiftedRange(patch % columnCount * patchFrames)
                                      .getIntersection({0, shape.frameCount});
        FeatureTensor occluded = features;
        if (audioOccluder) {
            const double lowPosition = static_cast<double>(band) - 0.5;
            occluded[channel].transpose() = audioOccluder->occludePatch(
                logMelConfig.getTimeRange(frames), {logMelConfig.getBandFrequency(lowPosition),
                                                    logMelConfig.getBandFrequency(lowPosition + patchBands)});
        } else {
            occluded[channel].block(band, frames.begin, patchBands, frames.getLength()).colwise() =
                background.segment(band, patchBands);
        }
        logOddsDrops.block(band, frames.begin, patchBands, frames.getLength()) =
            computeLogOdds(baselineProbabilities, label) -
            computeLogOdds(classifiers[worker]->predictProbabilities(occluded, history.classifiedChannels),
                           label);
    };
    runParallelLoop(columnCount * (shape.bandCount / patchBands), occludePatch, progress);
    return resampleToRecoveryGrid(logOddsDrops, logMelConfig, history.observation.frames.getLength());
}

FeatureTensor computeAutoencoderOutput(const IterationHistory& history, int iteration)
{
    if (history.settings.method == Method::User)
        return runUserMethod(*history.settings.model, history.getEstimate(iteration - 1),
                             history.observation.computeUnusableMask());
    AutoencoderRecoverer recoverer(history.settings.model, history.settings.initialization);
    recoverer.initializeEstimate(history.observation);
    return recoverer.reconstructAllChannels(history.getEstimate(iteration - 1));
}

RegressionOutput computeRegressionOutput(const IterationHistory& history, int iteration,
                                         const ArrayGeometry& geometry)
{
    const Model& model = *history.classifier;
    if (!model.hasRegressionBranch())
        throw Error(Tr::tr("%1 has no regression branch. A ps-cnn that you train keeps it.").arg(model.name));
    const int sampleRate = history.source.observed->getSampleRate();
    const AudioBuffer audio = renderSignalVariant(SignalVariant::Recovered, history, iteration);
    const FeatureTensor features = computeLogMel(audio, sampleRate, model.featureConfig);

    // The branch has a fixed input length, so a shorter segment is repeated cyclically, as in training.
    const auto loopedFrameIndices = Eigen::ArrayXi::NullaryExpr(regressionFrameCount, [&](Index frame) {
                                        return static_cast<int>(frame % features.getFrameCount());
                                    }).eval();
    FeatureTensor input({model.channelCount, features.getBandCount(), regressionFrameCount});
    for (Index inputChannel = 0; inputChannel < model.channelCount; ++inputChannel)
        input[inputChannel] = model.normalization.normalizeInput(
            features[history.classifiedChannels[inputChannel]](Eigen::all, loopedFrameIndices));
    InferenceSession inference(model.buildFullGraph(), model.weights);
    const FeatureMatrix output = model.normalization.denormalizeOutput(Eigen::Map<const FeatureMatrix>(
        inference.runInference(input).getValues().data(), features.getBandCount(), regressionFrameCount));

    const Index frameCount = history.observation.frames.getLength();
    return {resampleToRecoveryGrid(SourceSeparator(createMemoryRecording(audio, sampleRate), geometry)
                                       .computeStrongestSourceFeatures(),
                                   harkLogMelConfig, frameCount),
            resampleToRecoveryGrid(output, model.featureConfig, frameCount)};
}

} // namespace micmend
