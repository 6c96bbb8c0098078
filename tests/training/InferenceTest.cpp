#include "core/analysis/IterationHistory.h"
#include "core/nn/InferenceSession.h"
#include "core/recovery/MeanImputation.h"
#include "core/training/ModelInitialization.h"
#include "core/training/TorchReference.h"
#include "tests/support/TestUtils.h"

namespace micmend::test {

/// Compares InferenceSession with LibTorch.
class InferenceTest : public QObject {
    Q_OBJECT

    static float computeMaxRelativeError(const Graph& graph, TensorShape shape)
    {
        RandomGenerator random(shape.frameCount);
        TensorMap weights = initializeWeights(graph, 1);
        for (const TensorSpec& spec : graph.getTensorSpecs()) {
            for (float& value : weights[spec.name].values)
                value += spec.role == TensorSpec::Role::Weight
                             ? 0
                             : static_cast<float>(random.drawUniformAround(0, 0.5));
        }
        InferenceSession session(graph, weights);
        session.runInference(generateRandomFeatures(shape, random)); // the second run verifies buffer reuse
        const FeatureTensor input = generateRandomFeatures(shape, random);
        const FeatureTensor expected = computeReferenceOutput(graph, weights, input);
        const FeatureTensor& actual = session.runInference(input);
        return actual.getShape() == expected.getShape()
                   ? (actual.getValues() - expected.getValues()).abs().maxCoeff() /
                         std::max(computeRms(expected.getValues()), 0.01F)
                   : 1;
    }

private slots:
    void testEveryLayerMatchesLibTorch()
    {
        using namespace layer;
        for (const Index frames : {23, 24, 61}) {
            Graph graph(3);
            graph.appendLayer(Conv{.outputCount = 12, .kernel = {3, 5}, .padding = {1, 0}, .stride = {1, 2}},
                              "strided");
            const NodeId trunk = graph.appendLayer(Activation::Elu);
            graph.appendLayer(Conv{.outputCount = 12,
                                   .kernel = {3, 3},
                                   .padding = {2, 3},
                                   .dilation = {2, 3},
                                   .groupCount = 3},
                              "grouped");
            graph.appendLayer(BatchNorm{1e-3F}, "norm");
            graph.appendLayer(Activation::Gelu);
            graph.addNode(Add{}, {graph.appendLayer(Dropout{0.5}), trunk});
            graph.addNode(Concat{}, {graph.getOutputId(), trunk});
            graph.appendLayer(MaxPool{{2, 3}});
            const NodeId upsampled = graph.appendLayer(Upsample{{3, 2}});
            graph.addNode(Add{}, {upsampled, graph.addNode(GlobalPool::Max, {upsampled})});
            graph.addNode(Add{}, {graph.getOutputId(), graph.addNode(GlobalPool::Mean, {upsampled})});
            VERIFY_NEAR(computeMaxRelativeError(graph, {3, 9, frames}), 0, 1e-4F);
            graph.appendLayer(Activation::Relu);
            graph.appendLayer(Linear{graph.inferShapes({3, 9, frames}).back().getElementCount(), 5},
                              "linear");
            VERIFY_NEAR(computeMaxRelativeError(graph, {3, 9, frames}), 0, 1e-4F);
        }
    }

    /// Random shapes cover partial Winograd tiles and channel counts that do not fill a SIMD vector.
    void testWinogradAndFusedConvMatchLibTorch()
    {
        using namespace layer;
        RandomGenerator random(7);
        for (int trial = 0; trial < 150; ++trial) {
            const auto pickChannelCount = [&] {
                return random.drawElement(std::array<Index, 7>{1, 3, 4, 8, 16, 21, 48});
            };
            const TensorShape shape{pickChannelCount(), 5 + random.drawIndex(8), 14 + random.drawIndex(90)};
            const Size2d kernel = random.drawElement(std::array{Size2d{3, 3}, Size2d{3, 3}, Size2d{5, 5},
                                                                Size2d{1, 3}, Size2d{shape.bandCount, 5}});
            Graph graph(shape.channelCount);
            const auto addLayerRandomly = [&](const Layer& layer) {
                return random.drawBernoulli(0.5) && graph.appendLayer(layer, "norm") > 0;
            };
            addLayerRandomly(Upsample{{2, 2}});
            const Size2d padding = kernel.bands <= 5 && random.drawBernoulli(0.7)
                                       ? Size2d{kernel.bands / 2, kernel.frames / 2}
                                       : Size2d{0, 0};
            const Index outputs = pickChannelCount();
            const NodeId skip = graph.appendLayer(
                Conv{.outputCount = outputs, .kernel = kernel, .padding = padding}, "first");
            const TensorShape convShape = graph.inferShapes(shape).back();
            addLayerRandomly(BatchNorm{});
            const Activation activation =
                random.drawElement(std::array{Activation::Relu, Activation::Elu, Activation::Gelu});
            const bool isActivated = addLayerRandomly(activation);
            const Size2d pool{std::min<Index>(convShape.bandCount, 1 + random.drawIndex(2)),
                              1 + random.drawIndex(5)};
            const bool isPooled = addLayerRandomly(MaxPool{pool});
            if (!isActivated)
                addLayerRandomly(activation);
            if (isPooled && convShape.bandCount % pool.bands == 0 &&
                convShape.frameCount % pool.frames == 0) {
                graph.appendLayer(Conv::makeSamePadded(outputs, {3, 3}), "second");
                graph.addNode(Add{}, {graph.appendLayer(Upsample{pool}), skip});
            }
            QVERIFY2(computeMaxRelativeError(graph, shape) < 1e-3F,
                     qPrintable(QString("round %1").arg(trial)));
        }
    }

    /// Inputs that fill whole cache lines are read in place; the others are first copied into one buffer.
    void testConvOfConcatMatchesLibTorch()
    {
        using namespace layer;
        for (const auto& [inputs, middle] : {std::pair<Index, Index>{16, 32}, {48, 16}, {16, 21}, {3, 16}}) {
            Graph graph(inputs);
            const NodeId tiled = graph.appendLayer(Conv::makeSamePadded(middle, {3, 3}), "tiled");
            const NodeId direct = graph.addNode(Conv::makeSamePadded(16, {1, 1}), {Graph::inputId}, "direct");
            graph.addNode(Concat{}, {Graph::inputId, tiled, direct, tiled});
            graph.appendLayer(Conv::makeSamePadded(48, {3, 3}), "joined");
            VERIFY_NEAR(computeMaxRelativeError(graph, {inputs, 9, 37}), 0, 1e-3F);
        }
    }

    void testEveryArchitectureMatchesLibTorch()
    {
        for (const QString& name : getArchitectureNames()) {
            const Graph graph = findArchitecture(name).buildGraph(4, 9);
            for (const Index frames : {24, 136})
                QVERIFY2(computeMaxRelativeError(graph, {graph.getNodes().front().channelCount, 40, frames}) <
                             1e-3F,
                         qPrintable(name));
        }
        QVERIFY(computeMaxRelativeError(findArchitecture("ps-cnn").buildGraphWithRegression(4, 9),
                                        {4, 40, regressionFrameCount}) < 1e-3F);
    }

    void testFoldedUpsamplingPreservesOutput()
    {
        RandomGenerator random(3);
        const Graph graph = findArchitecture("autoencoder").buildGraph(4, 0);
        const TensorMap weights = initializeWeights(graph, 1);
        const FeatureTensor input = generateRandomFeatures({4, 40, 24}, random);
        const Eigen::ArrayXf unfoldedOutput = computeReferenceOutput(graph, weights, input).getValues();
        QVERIFY(computeRms(unfoldedOutput) > 0);
        VERIFY_NEAR(
            computeRms(computeReferenceOutput(graph, weights, input, true).getValues() - unfoldedOutput) /
                computeRms(unfoldedOutput),
            0, 1e-5F);
    }

    /// Reimplements the iteration of Shiroma et al. with LibTorch. The tolerance is 0.05 dB.
    void testThirtyIterationsMatchLibTorchWithinTolerance()
    {
        const AnnotatedRecording source = withFaults(
            createMemoryRecording(generateHomeScene("dishwashing"), 16000), {parseSimulatedFault("dead:3")});
        const RecoverySettings settings = resolve({}, Layout::Distributed, 4);
        const IterationHistory history = traceRecovery(source, IndexRange{0, 496}, settings, nullptr);
        const Model& model = *settings.model;
        FeatureTensor estimate = imputeWithMean(history.observation);
        for (int iteration = 0; iteration < 30; ++iteration) {
            FeatureTensor input = estimate;
            for (Index channel = 0; channel < 4; ++channel)
                input[channel] = model.normalization.normalizeInput(estimate[channel]);
            estimate[2] = model.normalization.denormalizeOutput(
                computeReferenceOutput(model.buildGraph(), model.weights, input)[2]);
        }
        QVERIFY((history.getChannelEstimate(2, 30) - estimate[2]).abs().maxCoeff() < 0.05F);
    }
};

REGISTER_TEST(InferenceTest)

} // namespace micmend::test

#include "InferenceTest.moc"
