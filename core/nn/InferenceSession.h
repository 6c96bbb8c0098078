#pragma once

#include "core/nn/Graph.h"
#include "core/nn/Safetensors.h"

#include <functional>
#include <map>
#include <memory>

namespace micmend {

class ExecutionPlan;

/// Executes a graph on the CPU. Not thread-safe: use one instance per thread. `weights` must outlive the
/// session and must not be modified.
class InferenceSession {
public:
    InferenceSession(Graph graph, const TensorMap& weights);
    InferenceSession(InferenceSession&& other) noexcept;
    ~InferenceSession();

    /// The returned reference is valid until the next call.
    const FeatureTensor& runInference(const FeatureTensor& input);

    /// Avoids copying the input: `fillInput` writes a tensor of `shape` directly into the input buffer.
    const FeatureTensor& runInference(TensorShape shape,
                                      const std::function<void(FeatureTensor&)>& fillInput);

private:
    Graph m_graph;
    const TensorMap& m_weights;
    /// Keyed by input shape and thread count, because oneDNN sizes its scratchpads per thread count.
    std::map<std::pair<TensorShape, int>, std::unique_ptr<ExecutionPlan>> m_plans;
};

} // namespace micmend
