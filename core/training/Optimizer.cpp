#include "core/training/Optimizer.h"

#include <ATen/TensorOperators.h>
#include <ATen/ops/zeros_like.h>
#include <c10/core/GradMode.h>

#include <cmath>

namespace micmend {
namespace {

/// Moves the singular values toward 1 by Newton-Schulz steps.
at::Tensor orthogonalizeMatrix(const at::Tensor& matrix)
{
    if (matrix.size(0) > matrix.size(1))
        return orthogonalizeMatrix(matrix.t()).t();
    at::Tensor result = matrix / (matrix.norm() + 1e-12);
    for (int step = 0; step < 5; ++step) {
        const at::Tensor gram = result.mm(result.t());
        result = result.addmm(gram.addmm(gram, gram, -4.7750, 2.0315), result, 3.4445);
    }
    return result;
}

/// Returns false for biases, gains, depthwise kernels and very large tensors.
bool isMuonEligible(const at::Tensor& parameter)
{
    constexpr std::int64_t maxElementCount = 400'000; // above this, Newton-Schulz dominates the step time
    return parameter.dim() >= 2 && parameter.size(1) > 1 && parameter.numel() < maxElementCount;
}

} // namespace

Optimizer::Optimizer(TorchTensorMap parameters, const TrainingConfig& config, const TensorMap& state)
    : m_parameters(std::move(parameters)), m_config(config)
{
    for (const auto& [key, tensor] : state)
        m_moments[key] = toTorch(tensor);
}

void Optimizer::updateParameters(Index stepIndex)
{
    const c10::NoGradGuard noGradients;
    const double learningRate = m_config.getLearningRate(stepIndex);
    for (auto& [name, parameter] : m_parameters) {
        if (!parameter.grad().defined()) // its branch was not evaluated for this batch
            continue;
        if (parameter.dim() >= 2 && m_config.l2Weight > 0)
            parameter.grad().add_(parameter, 2 * m_config.l2Weight);
        if (parameter.dim() >= 2 && m_config.weightDecay > 0)
            parameter.mul_(1 - learningRate * m_config.weightDecay);
        if (m_config.usesMuon && isMuonEligible(parameter))
            applyMuonUpdate(name, parameter, learningRate);
        else
            applyAdamUpdate(name, parameter, learningRate, stepIndex);
        parameter.mutable_grad().reset();
    }
}

TensorMap Optimizer::getState() const
{
    TensorMap state;
    for (const auto& [key, tensor] : m_moments)
        state[key] = fromTorch(tensor);
    return state;
}

/// Returns the moment `key` with the strides of `parameter`, so that updates need no reordering and a resumed
/// run has identical rounding.
at::Tensor& Optimizer::getMoment(const QString& key, const at::Tensor& parameter)
{
    at::Tensor& tensor = m_moments[key];
    if (!tensor.defined())
        tensor = at::zeros_like(parameter);
    else if (tensor.strides() != parameter.strides())
        tensor = at::zeros_like(parameter).copy_(tensor);
    return tensor;
}

void Optimizer::applyAdamUpdate(const QString& name, at::Tensor& parameter, double learningRate,
                                Index stepIndex)
{
    constexpr double beta1 = 0.9;
    constexpr double beta2 = 0.999;
    const at::Tensor& gradient = parameter.grad();
    const at::Tensor mean = getMoment(name + ".mean", parameter).lerp_(gradient, 1 - beta1);
    const at::Tensor square =
        getMoment(name + ".square", parameter).mul_(beta2).addcmul_(gradient, gradient, 1 - beta2);
    const auto count = static_cast<double>(stepIndex + 1);
    const double rootBias = std::sqrt(1 - std::pow(beta2, count));
    parameter.addcdiv_(mean, square.sqrt().add_(1e-8 * rootBias),
                       -learningRate * rootBias / (1 - std::pow(beta1, count)));
}

void Optimizer::applyMuonUpdate(const QString& name, at::Tensor& parameter, double learningRate)
{
    constexpr double momentum = 0.9;
    constexpr double adamRms = 0.2; // matches Adam's update RMS, so both share a learning rate
    const at::Tensor mean = getMoment(name + ".mean", parameter).lerp_(parameter.grad(), 1 - momentum);
    const at::Tensor matrix = parameter.grad().lerp(mean, momentum).flatten(1);
    const double scale = adamRms * std::sqrt(std::max(matrix.size(0), matrix.size(1)));
    parameter.sub_(orthogonalizeMatrix(matrix).reshape(parameter.sizes()), learningRate * scale);
}

} // namespace micmend
