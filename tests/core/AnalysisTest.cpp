#include "core/analysis/Artifact.h"
#include "core/analysis/ErrorCause.h"
#include "core/analysis/ModelDiagnostics.h"
#include "core/analysis/SignalVariants.h"
#include "core/features/LogMel.h"
#include "core/models/BundledModels.h"
#include "tests/support/TestUtils.h"

namespace micmend::test {

class AnalysisTest : public QObject {
    Q_OBJECT

    static IterationHistory traceTestScene(const QString& fault, const QString& classifier = "convmixer")
    {
        const AnnotatedRecording source =
            withFaults(createMemoryRecording(generateHomeScene("dishwashing"), 16000), {parseFault(fault)});
        return traceRecovery(source, getFullFrameRange(*source.observed),
                             resolve({.iterations = 4}, Layout::Distributed, 4),
                             findModel(classifier, Layout::Distributed, ModelTask::Classification));
    }

private slots:
    void testDecompositionRecoversKnownBiasContrastAndNoise()
    {
        RandomGenerator random(1);
        const FeatureTensor values = generateRandomFeatures({2, 40, 2000}, random);
        const FeatureMatrix variation = values[0].colwise() - values[0].rowwise().mean();
        const FeatureMatrix noise = 0.1F * (values[1].colwise() - values[1].rowwise().mean());
        for (const float slope : {0.2F, 0.7F, 1.0F, 1.5F}) {
            for (const float bias : {-3.0F, 0.0F, 5.0F}) {
                const FeatureMatrix error = (slope - 1) * variation + bias + noise;
                const auto [levelBias, lostContrast, remainder] =
                    decomposeError(values[0] + error, values[0], FrameWeights::Ones(2000));
                const float mse = error.square().mean();
                const float contrastLoss = std::max(0.0F, 1 - slope);
                VERIFY_NEAR(levelBias, bias * bias, 1e-2);
                VERIFY_NEAR(lostContrast, contrastLoss * contrastLoss * variation.square().mean(),
                            0.01 * mse);
                VERIFY_NEAR(levelBias + lostContrast + remainder, mse, 1e-3 * mse);
            }
        }
        // A constant ground truth has no contrast to lose.
        QCOMPARE(decomposeError(noise, FeatureMatrix::Zero(40, 2000), FrameWeights::Ones(2000))[1], 0.0F);
    }

    void testDominantComponentIsTheOneThatGrowsInOverRecovery()
    {
        const ErrorCause overRecovered{{{5, 1, 6}, {1, 1, 6}, {1, 4, 6}}, {12, 8, 11}, {}};
        QVERIFY(overRecovered.findDominantComponent() == std::pair(ErrorComponent::LostContrast, 3.0F));
        const ErrorCause converged{{{5, 1, 6}, {1, 1, 6}, {1, 1.5, 6}}, {12, 8, 8.5}, {}};
        QVERIFY(converged.findDominantComponent() == std::pair(ErrorComponent::Remainder, 6.0F));
    }

    void testDriftStartsFromGroundTruth()
    {
        IterationHistory history = traceTestScene("dead:3@2-7");
        const ErrorCause cause = computeErrorCause(history, 2);
        for (int iteration = 0; iteration <= 4; ++iteration)
            VERIFY_NEAR(cause.trueMse[iteration], history.curves.trueMse[iteration], 1e-3);
        QVERIFY(cause.driftMse.size() == 5 && cause.driftMse[0] == 0 && cause.driftMse[1] > 0);

        // The ground truth is the input of the first pass, also if a silent channel is masked for the method.
        const auto computeOutputLevel = [&](float offsetDb) {
            history.observation.features[0].setConstant(recoveryLogMelConfig.floorDb);
            const std::unique_ptr<Recoverer> recoverer = makeRecoverer(history.settings);
            FeatureTensor estimate = recoverer->initializeEstimate(history.observation);
            replaceFailedFrames(estimate, 2, history.groundTruth->features[2] + offsetDb,
                                history.observation.failed);
            recoverer->updateEstimate(history.observation, 1, estimate);
            return estimate[2].mean();
        };
        QVERIFY(std::abs(computeOutputLevel(-20) - computeOutputLevel(0)) > 0.01F);
    }

    void testErrorMapsAreConsistentWithMseCurves()
    {
        const IterationHistory history = traceTestScene("dead:3@2-7");
        const FeatureMatrix bands = computeBandMse(history, 2);
        const std::vector<float> regionMse = computeRegionMse(history, 2, {{0, 10}, {-0.5, 39.5}});
        const FeatureMatrix best = findBestIterations(history, 2);
        FeatureMatrix minError = FeatureMatrix::Constant(40, 497, 1e9F);
        for (int iteration = 0; iteration <= 4; ++iteration) {
            const FeatureMatrix error = computeSignedError(history, 2, iteration);
            const float mse = history.curves.trueMse[iteration];
            VERIFY_NEAR(error.isNaN().select(0, error).square().sum() /
                            static_cast<float>((!error.isNaN()).count()),
                        mse, 1e-3);
            VERIFY_NEAR(bands.col(iteration).mean(), mse, 1e-3);
            VERIFY_NEAR(regionMse[iteration], mse, 1e-3);
            minError = minError.min(error.abs());
        }
        for (Index band = 0; band < 40; ++band)
            VERIFY_NEAR(
                std::abs(computeSignedError(history, 2, static_cast<int>(best(band, 200)))(band, 200)),
                minError(band, 200), 0.011);
        QVERIFY(std::isnan(best(0, 0)) && std::isnan(computeRegionMse(history, 2, {{8, 9}, {0, 9}}).front()));
        VERIFY_NEAR(computeStepChange(history, 2, 2).square().sum() /
                        static_cast<float>(40 * history.observation.failed.count()),
                    history.curves.residualMse[2], 1e-4);
    }

    void testInjectedArtifactsAreLocalized()
    {
        RandomGenerator random(5);
        IterationHistory history = traceTestScene("dead:3");
        for (int trial = 0; trial < 10; ++trial) {
            const Index band = random.drawIndex(30);
            const Index missingFrame = random.drawIndex(200);
            const Index spuriousFrame = 260 + random.drawIndex(200);
            history.groundTruth->features[2].setConstant(-60);
            history.estimates[2].assign(5, FeatureMatrix::Constant(40, 497, -60));
            history.groundTruth->features[2].block(band, missingFrame, 8, 20) += 15;
            history.estimates[2][4].block(band, spuriousFrame, 8, 10) += 15;
            const std::vector<Artifact> artifacts = findArtifacts(history, 2, 4);
            QCOMPARE(artifacts.size(), 2U);
            QVERIFY(!artifacts[0].isSpurious && artifacts[0].initialErrorDb == artifacts[0].errorDb &&
                    artifacts[1].isSpurious && artifacts[1].initialErrorDb == 0);
            VERIFY_NEAR(artifacts[0].region.seconds.low, recoveryLogMelConfig.getFrameTime(missingFrame),
                        0.04);
            VERIFY_NEAR(artifacts[1].region.bands.high, static_cast<double>(band) + 7.5, 1);
        }
    }

    void testIterationReplacesOnlyFailedChannel()
    {
        const IterationHistory history = traceTestScene("dead:3");
        const FeatureTensor output = computeAutoencoderOutput(history, 2);
        QVERIFY((output[2] - history.getChannelEstimate(2, 2)).abs().maxCoeff() < 1e-3F);
        QVERIFY((output[0] - history.getChannelEstimate(0, 2)).abs().maxCoeff() > 1);
    }

    void testOcclusionLocatesDiscriminativeSegment()
    {
        AudioBuffer scene = generateHomeScene("absence");
        const AudioBuffer loud = generateHomeScene("vacuum_cleaner");
        scene.middleRows(48000, 32000) += loud.middleRows(48000, 32000).rowwise() - loud.colwise().mean();
        for (const QString classifier : {"convmixer", "dcase-baseline"}) {
            const AnnotatedRecording source =
                withFaults(createMemoryRecording(scene, 16000), {parseFault("dead:2")});
            const IterationHistory history =
                traceRecovery(source, IndexRange{0, 497}, {},
                              findModel(classifier, Layout::Distributed, ModelTask::Classification));
            const Eigen::ArrayXf weight = computeOcclusionMap(history, 1, 0).abs().colwise().sum();
            QVERIFY2(weight.segment(150, 100).mean() > 3 * weight.tail(200).mean(), qPrintable(classifier));
        }
    }

    void testClassifierWithOwnFeaturesUsesResynthesizedChannel()
    {
        for (const QString name : {"cnn", "dcase-baseline"}) {
            const IterationHistory history = traceTestScene("dead:3", name);
            Classifier classifier(history.classifier);
            for (const int iteration : {0, 3}) {
                const Probabilities audioProbabilities =
                    classifier.predictProbabilities(*createMemoryRecording(
                        renderSignalVariant(SignalVariant::Recovered, history, iteration), 16000));
                QVERIFY(((audioProbabilities + 1e-9F).log() -
                         (history.recoveredProbabilities[iteration] + 1e-9F).log())
                            .abs()
                            .maxCoeff() < 0.01F);
            }
            QVERIFY((history.cleanProbabilities - classifier.predictProbabilities(*history.source.reference))
                        .abs()
                        .maxCoeff() < 1e-4F);
            QVERIFY((history.recoveredProbabilities[0] != history.recoveredProbabilities[3]).any());
            QCOMPARE(history.skippedProbabilities.size() > 0, name == "dcase-baseline");
        }
    }

    void testBaselineSkipsFailedChannel()
    {
        const IterationHistory history = traceTestScene("noise:3", "dcase-baseline");
        const AudioBuffer healthyChannels = generateHomeScene("dishwashing")(Eigen::all, {0, 1, 3});
        Classifier classifier(history.classifier);
        QVERIFY((history.skippedProbabilities -
                 classifier.predictProbabilities(*createMemoryRecording(healthyChannels, 16000)))
                    .abs()
                    .maxCoeff() < 1e-5F);
        QVERIFY((history.skippedProbabilities -
                 classifier.predictProbabilities(*history.source.observed, {parseFault("3")}))
                    .abs()
                    .maxCoeff() < 1e-5F);
    }

    void testAnnotatedFaultHasNoCleanVariant()
    {
        QVERIFY(hasSignalVariant(SignalVariant::Clean, traceTestScene("dead:3")) &&
                !hasSignalVariant(SignalVariant::Clean, traceTestScene("3")));
    }
};

REGISTER_TEST(AnalysisTest)

} // namespace micmend::test

#include "AnalysisTest.moc"
