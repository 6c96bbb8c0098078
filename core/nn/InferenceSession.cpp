#include "core/nn/InferenceSession.h"

#include "core/base/Parallel.h"
#include "core/nn/ExecutionPlan.h"
#include "core/nn/FusedConv.h"

#include <optional>

namespace micmend {
namespace {

/// Compiles a graph into an ExecutionPlan for one input shape.
class GraphCompiler {
public:
    GraphCompiler(const ShapedGraph& graph, ExecutionPlan& plan)
        : m_graph(graph), m_plan(plan), m_values(graph.nodes.size()),
          m_remainingConsumerCounts(graph.consumerCounts)
    {
    }

    void compileGraph()
    {
        for (m_id = 0; m_id < m_values.size(); ++m_id) {
            const NodeId first = m_id;
            const std::optional<FusedConv> fused = findFusedConv(m_graph, first);
            ExecutionPlan::Value result =
                fused ? compileWinogradConv(*fused) : std::visit(*this, m_graph.nodes[first].layer);
            m_values[m_id] = std::move(result); // fusion has advanced m_id
            for (NodeId fusedId = first; fusedId <= m_id; ++fusedId)
                releaseInputs(fusedId);
        }
        m_plan.setOutput(m_values.back(), m_graph.shapes.back());
    }

    ExecutionPlan::Value operator()(const layer::Input& /*input*/)
    {
        return m_plan.addInput(getOutputShape());
    }
    ExecutionPlan::Value operator()(const layer::Conv& conv) { return compileDirectConv(conv); }
    ExecutionPlan::Value operator()(const layer::Linear& linear)
    {
        return compileDirectConv({.outputCount = linear.outputCount, .kernel = getInputSize()});
    }
    ExecutionPlan::Value operator()(const layer::BatchNorm& /*norm*/)
    {
        return compileElementwise({.norm = m_graph.foldBatchNorm(m_id)});
    }
    ExecutionPlan::Value operator()(layer::Activation activation)
    {
        return compileElementwise({.activation = activation});
    }
    ExecutionPlan::Value operator()(const layer::Dropout& /*dropout*/) { return getInput(); }
    ExecutionPlan::Value operator()(const layer::MaxPool& pool)
    {
        return m_plan.addPooling(getInput(), layer::GlobalPool::Max, pool.resolveSize(getInputSize().frames),
                                 getOutputShape());
    }
    ExecutionPlan::Value operator()(layer::GlobalPool pool)
    {
        return m_plan.addPooling(getInput(), pool, getInputSize(), getOutputShape());
    }
    ExecutionPlan::Value operator()(const layer::Upsample& /*upsample*/)
    {
        return m_plan.addUpsampling(getInput(), getOutputShape());
    }
    ExecutionPlan::Value operator()(const layer::Add& /*add*/)
    {
        return m_plan.addSum(getInput(0), getInput(1));
    }
    ExecutionPlan::Value operator()(const layer::Concat& /*concat*/)
    {
        return m_plan.addConcatenation(getInputs());
    }

private:
    [[nodiscard]] std::vector<ExecutionPlan::Value> getInputs() const
    {
        std::vector<ExecutionPlan::Value> values;
        for (const NodeId id : m_graph.nodes[m_id].inputs)
            values.push_back(m_values[id]);
        return values;
    }
    [[nodiscard]] const ExecutionPlan::Value& getInput(std::size_t index = 0) const
    {
        return m_values[m_graph.nodes[m_id].inputs[index]];
    }
    [[nodiscard]] TensorShape getOutputShape() const { return m_graph.shapes[m_id]; }
    [[nodiscard]] Size2d getInputSize() const
    {
        const TensorShape input = m_graph.getInputShape(m_id);
        return {input.bandCount, input.frameCount};
    }

    void releaseInputs(NodeId node)
    {
        for (const NodeId id : m_graph.nodes[node].inputs) {
            if (--m_remainingConsumerCounts[id] == 0)
                m_values[id] = {};
        }
    }

    ExecutionPlan::Value compileWinogradConv(const FusedConv& fused)
    {
        std::vector<ExecutionPlan::Value> sources = getInputs();
        m_id = fused.lastNode;
        return m_plan.addConvolution(std::move(sources), fused.conv,
                                     fused.addend ? &m_values[*fused.addend] : nullptr);
    }

    ExecutionPlan::Value compileDirectConv(const layer::Conv& conv)
    {
        return m_plan.addConvolution(getInput(), conv, m_graph.getConvWeights(m_id, conv.kernel),
                                     getOutputShape());
    }

    /// Fuses a following batch norm and a following addition, in that order, into `op`.
    ExecutionPlan::Value compileElementwise(ElementwiseOp op)
    {
        const ExecutionPlan::Value source = getInput();
        if (op.activation && m_graph.findSoleConsumer<layer::BatchNorm>(m_id) != nullptr)
            op.norm = m_graph.foldBatchNorm(++m_id);
        const std::optional<NodeId> addend = m_graph.findAddend(m_id);
        m_id += addend ? 1 : 0;
        return m_plan.addElementwise(source, std::move(op), addend ? &m_values[*addend] : nullptr,
                                     getOutputShape());
    }

    const ShapedGraph& m_graph;
    ExecutionPlan& m_plan;
    std::vector<ExecutionPlan::Value> m_values;
    std::vector<int> m_remainingConsumerCounts;
    NodeId m_id = 0;
};

} // namespace

InferenceSession::InferenceSession(Graph graph, const TensorMap& weights)
    : m_graph(std::move(graph)), m_weights(weights)
{
}
InferenceSession::InferenceSession(InferenceSession&& other) noexcept = default;
InferenceSession::~InferenceSession() = default;

const FeatureTensor& InferenceSession::runInference(const FeatureTensor& input)
{
    return runInference(input.getShape(),
                        [&](FeatureTensor& buffer) { buffer.getValues() = input.getValues(); });
}

const FeatureTensor& InferenceSession::runInference(TensorShape shape,
                                                    const std::function<void(FeatureTensor&)>& fillInput)
{
    constexpr std::size_t maxPlanCount = 4;
    const std::pair key{shape, getWorkerCount()};
    if (!m_plans.contains(key)) {
        auto plan = std::make_unique<ExecutionPlan>();
        GraphCompiler(ShapedGraph(m_graph, m_weights, shape), *plan).compileGraph();
        if (m_plans.size() == maxPlanCount)
            m_plans.erase(m_plans.begin());
        m_plans[key] = std::move(plan);
    }
    return m_plans[key]->executeSteps(fillInput);
}

} // namespace micmend
