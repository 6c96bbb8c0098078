#pragma once

#include "core/training/TorchNetwork.h"
#include "core/training/TrainingConfig.h"

namespace micmend {

/// AdamW, with Muon (Jordan et al., 2024) for weight matrices if `config.usesMuon` is set. LibTorch has no
/// Muon, and its serialized optimizer state is not portable between versions.
class Optimizer {
public:
    /// `state` is empty, or a result of getState() from which to resume.
    Optimizer(TorchTensorMap parameters, const TrainingConfig& config, const TensorMap& state);

    /// Applies the accumulated gradients and clears them. `stepIndex` is 0-based.
    void updateParameters(Index stepIndex);

    [[nodiscard]] TensorMap getState() const;

private:
    at::Tensor& getMoment(const QString& key, const at::Tensor& parameter);
    void applyAdamUpdate(const QString& name, at::Tensor& parameter, double learningRate, Index stepIndex);
    void applyMuonUpdate(const QString& name, at::Tensor& parameter, double learningRate);

    TorchTensorMap m_parameters;
    TrainingConfig m_config;
    TorchTensorMap m_moments;
};

} // namespace micmend
