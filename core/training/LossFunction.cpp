#include "core/training/LossFunction.h"

#include "core/training/TorchReference.h"

#include <ATen/TensorOperators.h>
#include <ATen/core/Reduction.h>
#include <ATen/ops/avg_pool2d.h>
#include <ATen/ops/cat.h>
#include <ATen/ops/cross_entropy_loss.h>
#include <c10/core/GradMode.h>

#include <algorithm>

namespace micmend {
namespace {

constexpr double regressionWeight = 10; // from Nakadai and Onishi
constexpr double teacherWeight = 10;

/// Returns the temporal contrast per band, in dB: the standard deviation at two scales, and the peak above
/// the mean.
at::Tensor computeContrast(const at::Tensor& levelsDb)
{
    constexpr std::int64_t timeAxis = 3;
    const auto computeDeviation = [&](const at::Tensor& levels) {
        return ((levels - levels.mean(timeAxis, true)).square().mean(timeAxis) + 1e-4).sqrt();
    };
    const at::Tensor fine = at::avg_pool2d(levelsDb, {2, 4});
    const at::Tensor coarse = at::avg_pool2d(fine, {2, 8});
    return at::cat(
        {computeDeviation(fine), computeDeviation(coarse), (fine.amax(timeAxis) - fine.mean(timeAxis)) / 3},
        2);
}

at::Tensor toBandTensor(const Eigen::ArrayXf& values)
{
    return toTorch({{values.size(), 1}, {values.begin(), values.end()}});
}

} // namespace

LossFunction::LossFunction(TorchNetwork& network, const Model& model, const TrainingConfig& config,
                           const ModelPtr& teacher)
    : m_network(network), m_task(model.architecture.task), m_output(model.buildGraph().getOutputId()),
      m_contrastWeight(config.contrastWeight), m_consistencyWeight(config.consistencyWeight),
      m_bandScaleDb(toBandTensor(model.normalization.bandScaleDb))
{
    if (!teacher)
        return;
    if (m_task != ModelTask::Imputation || model.architecture.acceptsAnyChannelCount)
        throw Error(
            Tr::tr("--teacher requires the architecture masked, not %1.").arg(model.architecture.name));
    if (teacher->featureConfig != model.featureConfig || teacher->channelCount != model.channelCount ||
        teacher->architecture.isPerChannel)
        throw Error(Tr::tr("The --teacher model is a %1 with %2 channels; expected a classifier of the "
                           "recovery features with %3 channels, such as convmixer.")
                        .arg(teacher->architecture.name)
                        .arg(teacher->channelCount)
                        .arg(model.channelCount));
    m_teacherBandMeanDb = toBandTensor(teacher->normalization.bandMeanDb);
    m_teacherBandScaleDb = toBandTensor(teacher->normalization.bandScaleDb);
    for (const auto& [name, parameter] :
         m_teacher.emplace(teacher->buildGraph(), teacher->weights).getParameters())
        parameter.requires_grad_(false);
}

at::Tensor LossFunction::operator()(const TensorBatch& batch, bool isTraining)
{
    const c10::AutoGradMode gradients(isTraining);
    const auto evaluateLoss = [&](const at::Tensor& loss) {
        if (isTraining)
            loss.backward();
        return loss.detach();
    };
    const Index batchSize = batch.getSize();
    if (m_task != ModelTask::Classification)
        return evaluateLoss(computeRecoveryLoss(batch.copyToDevice({0, batchSize}), isTraining));

    // Micro-batches keep the activations in cache. Batch norm requires the full batch, and a GPU is faster
    // with it.
    constexpr Index framesPerMicroBatch = 1000;
    const bool usesFullBatch = m_network.getGraph().hasBatchNorm() || getTrainingDevice().is_cuda();
    const Index microBatchSize =
        usesFullBatch ? batchSize : std::max<Index>(1, framesPerMicroBatch / batch.input.size(3));
    at::Tensor sum;
    for (Index first = 0; first < batchSize; first += microBatchSize) {
        const at::Tensor loss = evaluateLoss(computeClassificationLoss(
            batch.copyToDevice({first, first + microBatchSize}), batchSize, isTraining));
        sum = sum.defined() ? sum + loss : loss;
    }
    return sum;
}

/// Returns the MSE in dB², plus the contrast and distillation terms. With MSE alone, a masked network
/// regresses to a temporally smoothed mean, which classifiers label as absence. The contrast term matches the
/// temporal variation of the ground truth, and the distillation term preserves the teacher's posteriors.
at::Tensor LossFunction::computeRecoveryLoss(const TensorBatch& batch, bool isTraining)
{
    const at::Tensor output = m_network.runForwardPass(batch.input, m_output, isTraining).back();
    const at::Tensor& scale = batch.errorScale;
    const at::Tensor errorDb = (output - batch.target) * scale;
    const at::Tensor cellCount = scale.count_nonzero();
    at::Tensor loss = errorDb.square().sum() / cellCount;
    if (m_contrastWeight == 0 && !m_teacher)
        return loss;

    const at::Tensor& clean = batch.clean;
    const at::Tensor imputed = clean + errorDb;
    const at::Tensor contrastError =
        (computeContrast(imputed) - computeContrast(clean)).square().mean(2).sum();
    loss = loss + m_contrastWeight * contrastError * (clean.size(2) * clean.size(3)) / cellCount;
    if (!m_teacher)
        return loss;
    const at::Tensor cleanLogProbabilities = computeTeacherLogProbabilities(clean);
    return loss + teacherWeight * (cleanLogProbabilities.exp() *
                                   (cleanLogProbabilities - computeTeacherLogProbabilities(imputed)))
                                      .sum(1)
                                      .mean();
}

/// Returns the contribution of `microBatch` to the loss of a batch of `batchSize` examples: the
/// cross-entropy, the consistency loss, and the regression MSE if the examples have targets.
at::Tensor LossFunction::computeClassificationLoss(const TensorBatch& microBatch, Index batchSize,
                                                   bool isTraining)
{
    const bool isPaired = isTraining && m_consistencyWeight > 0;
    const bool hasRegressionTarget = microBatch.target.defined();
    const Index size = microBatch.getSize();
    at::Tensor input = microBatch.input;
    if (isPaired)
        input = at::cat({input, input + microBatch.pairGainDb / m_bandScaleDb})
                    .contiguous(at::MemoryFormat::ChannelsLast);
    const std::vector<at::Tensor> outputs = m_network.runForwardPass(
        input, hasRegressionTarget ? m_network.getGraph().getOutputId() : m_output, isTraining);
    const at::Tensor logits = outputs[m_output].flatten(1);
    at::Tensor loss =
        at::cross_entropy_loss(logits.slice(0, 0, size), microBatch.labels, {}, at::Reduction::Sum, -1) /
        std::max<Index>(1, microBatch.labeledCount);
    if (isPaired) {
        // Unlike a divergence of the probabilities, this does not vanish on clips that are classified
        // confidently.
        const at::Tensor difference = logits.slice(0, 0, size) - logits.slice(0, size);
        loss = loss + m_consistencyWeight * (difference - difference.mean(1, true)).square().mean(1).sum() /
                          batchSize;
    }
    if (!hasRegressionTarget)
        return loss;
    const at::Tensor errors = outputs.back().slice(0, 0, size).flatten(1) - microBatch.target.flatten(1);
    return loss + regressionWeight * errors.square().mean(1).sum() / batchSize;
}

/// Log-probabilities, softened by a temperature of 2.
at::Tensor LossFunction::computeTeacherLogProbabilities(const at::Tensor& levelsDb)
{
    const at::Tensor input = (levelsDb - m_teacherBandMeanDb) / m_teacherBandScaleDb;
    return (m_teacher->runForwardPass(input, m_teacher->getGraph().getOutputId(), false).back().flatten(1) /
            2)
        .log_softmax(1);
}

QStringList findTensorsWithGradient(const TrainingExample& example, const Model& model)
{
    TorchNetwork network(model.buildFullGraph(), model.weights);
    LossFunction(network, model)(TensorBatch::stackExamples({&example, 1}), true);
    QStringList names;
    for (const auto& [name, parameter] : network.getParameters()) {
        if (parameter.grad().defined() && parameter.grad().ne(0).any().item<bool>())
            names.append(name);
    }
    return names;
}

} // namespace micmend
