#include "core/classification/KernelRidge.h"
#include "core/classification/Classifier.h"
#include "core/classification/RidgeSolver.h"
#include "core/features/ModulationStatistics.h"
#include "tests/support/TestUtils.h"

#include <Eigen/Cholesky>

#include <ranges>

namespace micmend::test {

class KernelRidgeTest : public QObject {
    Q_OBJECT

    static std::vector<Index> listChannels(Index count)
    {
        return std::views::iota(Index{0}, count) | std::ranges::to<std::vector<Index>>();
    }

    static Eigen::MatrixXf generateMatrix(Index rowCount, Index columnCount, RandomGenerator& random)
    {
        return generateRandomFeatures({1, rowCount, columnCount}, random)[0];
    }

    /// Returns samples of three overlapping classes, two per session, with the statistics of two channels.
    static std::vector<TrainingSample> generateSamples(Index count, float separation, std::uint64_t seed)
    {
        const Index size = getStatisticGroups(2).back().end;
        RandomGenerator centerRandom(1);
        const Eigen::MatrixXf centers = separation * generateMatrix(size, 3, centerRandom);
        RandomGenerator random(seed);
        std::vector<TrainingSample> samples;
        for (Index session = 0; session < count / 2; ++session) {
            const Eigen::VectorXf center = centers.col(session % 3) + generateMatrix(size, 1, random);
            for (int clip = 0; clip < 2; ++clip)
                samples.push_back(
                    {center + 0.3F * generateMatrix(size, 1, random), session % 3, QString::number(session)});
        }
        return samples;
    }

    static Model fitModel(const std::vector<TrainingSample>& samples)
    {
        Model model;
        model.architecture = makeKernelRidgeArchitecture();
        model.channelCount = 2;
        model.classes = {"a", "b", "ç"};
        fitKernelRidge(model, samples);
        return model;
    }

private slots:
    void testStatisticsAreFiniteAndGainInvariantForAnyShape()
    {
        RandomGenerator random(1);
        for (const auto& [channelCount, frameCount] :
             {std::pair<Index, Index>(1, 1), {2, 7}, {3, 9}, {4, 127}, {1, 128}, {64, 20}}) {
            FeatureTensor features = generateRandomFeatures({channelCount, 40, frameCount}, random);
            features.getValues() = 8 * features.getValues() - 60;
            const std::vector<Index> channels = listChannels(channelCount);
            const Eigen::ArrayXf statistics = computeModulationStatistics(features, channels, channelCount);
            QCOMPARE(statistics.size(), 691 + (channelCount > 1 ? 10 * channelCount : 0));
            QVERIFY(statistics.allFinite());
            features.getValues() += 15;
            QVERIFY((computeModulationStatistics(features, channels, channelCount) - statistics)
                        .abs()
                        .maxCoeff() < 0.01F);
            features.getValues().setConstant(-140);
            QVERIFY(computeModulationStatistics(features, channels, channelCount).allFinite());
        }
    }

    void testOneDeadChannelChangesOnlySpatialStatistics()
    {
        RandomGenerator random(2);
        FeatureTensor features = generateRandomFeatures({1, 40, 60}, random).selectChannels({0, 0, 0, 0});
        const Eigen::ArrayXf healthy = computeModulationStatistics(features, listChannels(4), 4);
        features[1].setConstant(-140);
        const Eigen::ArrayXf failed = computeModulationStatistics(features, listChannels(4), 4);
        QVERIFY((failed.head(691) == healthy.head(691)).all());
        QVERIFY(failed.tail(40).abs().minCoeff() > 10 && healthy.tail(40).abs().maxCoeff() < 1e-4F);
        QVERIFY(computeModulationStatistics(features, listChannels(3), 4).tail(40).isNaN().all());
    }

    void testHeldOutPredictionsEqualRefits()
    {
        RandomGenerator random(3);
        constexpr Index count = 131; // uneven blocks at two levels of the recursion
        const Eigen::MatrixXf points = generateMatrix(20, count, random) / 5;
        const Eigen::MatrixXf kernel = points.transpose() * points;
        const Eigen::MatrixXf targets = generateMatrix(count, 3, random);
        const std::vector<IndexRange> groups{{0, 1}, {1, 70}, {70, 75}, {75, count}};
        const RidgeSolution solution =
            solveRidge(kernel.triangularView<Eigen::Lower>(), 0.5F, targets, groups);
        const Eigen::MatrixXf regularized = kernel + 0.5F * Eigen::MatrixXf::Identity(count, count);
        QVERIFY((regularized * solution.coefficients).isApprox(targets, 1e-4F));
        for (const IndexRange group : groups) {
            std::vector<Index> others = listChannels(count);
            std::erase_if(others, [&](Index index) { return group.containsIndex(index); });
            const Eigen::MatrixXf coefficients = Eigen::MatrixXf(regularized(others, others))
                                                     .llt()
                                                     .solve(Eigen::MatrixXf(targets(others, Eigen::all)));
            const Eigen::MatrixXf expected = Eigen::MatrixXf(kernel(Eigen::all, others)) * coefficients;
            QVERIFY((solution.heldOutPredictions - expected)
                        .middleRows(group.begin, group.getLength())
                        .cwiseAbs()
                        .maxCoeff() < 1e-3F);
        }
    }

    void testProbabilitiesAreCalibrated_data()
    {
        QTest::addColumn<float>("separation");
        QTest::addColumn<double>("minAccuracy");
        QTest::newRow("unrelated labels") << 0.0F << 0.2;
        QTest::newRow("overlapping classes") << 0.13F << 0.6;
        QTest::newRow("separate classes") << 1.0F << 0.99;
    }
    void testProbabilitiesAreCalibrated()
    {
        QFETCH(float, separation);
        QFETCH(double, minAccuracy);
        const Model model = fitModel(generateSamples(300, separation, 4));
        const std::vector<TrainingSample> testSamples = generateSamples(600, separation, 5);
        const double weight = 1.0 / static_cast<double>(testSamples.size());
        double accuracy = 0;
        double confidence = 0;
        double acceptedFraction = 0;
        for (const TrainingSample& sample : testSamples) {
            const KernelRidgeOutput output = evaluateKernelRidge(model, sample.statistics);
            const Probabilities probabilities = computeSoftmax(output.logits);
            accuracy += getPredictedClass(probabilities) == sample.classIndex ? weight : 0;
            confidence += weight * probabilities.maxCoeff();
            acceptedFraction += output.isInDistribution ? weight : 0;
        }
        QVERIFY(accuracy > minAccuracy);
        VERIFY_NEAR(confidence, accuracy, 0.1);
        QVERIFY(acceptedFraction > 0.8);
        QVERIFY(!evaluateKernelRidge(model, testSamples.front().statistics + 3).isInDistribution);
    }

    void testModelFileRoundTripsAndIsValidated()
    {
        const auto model = std::make_shared<Model>(fitModel(generateSamples(12, 1, 6)));
        const QTemporaryDir directory;
        saveModel(*model, directory.filePath("model.safetensors"));
        const ModelPtr loaded = loadModel(directory.filePath("model.safetensors"));
        QVERIFY(loaded->weights == model->weights && loaded->classes == model->classes);
        RandomGenerator random(7);
        for (const Index channelCount : {1, 2, 5}) {
            const Probabilities probabilities = Classifier(loaded).predictProbabilities(
                generateRandomFeatures({channelCount, 40, 30}, random), listChannels(channelCount));
            VERIFY_NEAR(probabilities.sum(), 1, 1e-5);
        }
        VERIFY_THROWS_ERROR("not a neural network", loaded->buildGraph());
        for (const auto& [name, tensor] : model->weights) {
            Safetensors file = model->toSafetensors();
            file.tensors[name] = {{0}, {}};
            VERIFY_THROWS_ERROR(name, Model::fromSafetensors(file));
        }
    }
};

REGISTER_TEST(KernelRidgeTest)

} // namespace micmend::test

#include "KernelRidgeTest.moc"
