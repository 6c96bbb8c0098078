#pragma once

#include "core/nn/Graph.h"
#include "core/nn/Safetensors.h"

// Must be first: in C++20 and later, Clang rejects LibTorch 1.13 headers that use IValue while it is
// incomplete.
#include <ATen/core/ivalue.h>

#include <ATen/core/Tensor.h>

#include <map>

namespace micmend {

using TorchTensorMap = std::map<QString, at::Tensor>;

at::Tensor toTorch(const Tensor& tensor);
Tensor fromTorch(const at::Tensor& tensor);

/// Returns the CUDA device if LibTorch supports CUDA and a GPU is present; otherwise the CPU.
at::Device getTrainingDevice();

/// Runs a graph on LibTorch, with gradients.
class TorchNetwork {
public:
    TorchNetwork(Graph graph, const TensorMap& weights, bool usesDropout = true);

    /// Returns the outputs of nodes 0 to `lastNode`. If `isTraining`, dropout is active, and batch norm uses
    /// the batch statistics and updates its running statistics.
    std::vector<at::Tensor> runForwardPass(const at::Tensor& batch, NodeId lastNode, bool isTraining);

    [[nodiscard]] const Graph& getGraph() const { return m_graph; }

    /// Returns the tensors that require gradients.
    [[nodiscard]] TorchTensorMap getParameters() const;
    [[nodiscard]] TensorMap getWeights() const;

private:
    Graph m_graph;
    TorchTensorMap m_tensors;
    bool m_usesDropout;
};

} // namespace micmend
