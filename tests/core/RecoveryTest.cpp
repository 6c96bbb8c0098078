#include "core/analysis/IterationHistory.h"
#include "core/features/LogMel.h"
#include "core/recovery/BlockRecoverer.h"
#include "core/recovery/ChannelSelection.h"
#include "core/recovery/MeanImputation.h"
#include "core/recovery/MethodInfo.h"
#include "core/recovery/RecoveryPlan.h"
#include "core/recovery/methods/AutoencoderMethod.h"
#include "core/simulation/DemoDataset.h"
#include "tests/support/TestUtils.h"

namespace micmend::test {

class RecoveryTest : public QObject {
    Q_OBJECT

    static IterationHistory traceWithRequest(const AnnotatedRecording& source, const RecoveryRequest& request,
                                             Layout layout = Layout::Array)
    {
        return traceRecovery(source, getFullFrameRange(*source.observed),
                             planRecovery(request, layout, *source.observed, source.faults).settings,
                             nullptr);
    }

private slots:
    void testEveryMethodStartsFromMeanAndChangesOnlyFailedCells()
    {
        for (const Index channelCount : {2, 3, 4, 7}) {
            const AnnotatedRecording source =
                withFaults(createMemoryRecording(generateArraySignal(2.1, channelCount), 16000),
                           {parseSimulatedFault("hum:2@0.5-1")});
            for (const Method method : getBuiltInMethods()) {
                const IterationHistory history =
                    traceWithRequest(source, {.method = method, .iterations = 2});
                const Observation& observation = history.observation;
                QCOMPARE(history.getLastIteration(), 2);
                QCOMPARE(history.estimates.size(), 1U);
                QVERIFY((history.getChannelEstimate(1, 0) == imputeWithMean(observation)[1]).all());
                const FeatureMatrix difference = history.getChannelEstimate(1, 2) - observation.features[1];
                QVERIFY(difference.allFinite());
                QVERIFY(((difference != 0).colwise().any() == observation.failed.row(1)).all());
            }
        }
    }

    void testEstimateIsIndependentOfFailedChannelContent()
    {
        AudioBuffer other = generateHomeScene("eating");
        const RecordingPtr first = createMemoryRecording(other, 16000);
        other.col(2) = generateTestNoise(other.rows(), 1);
        for (const Method method : getBuiltInMethods()) {
            const RecoveryRequest request{.method = method, .iterations = 2};
            const IterationHistory simulated = traceWithRequest(
                withFaults(first, {parseSimulatedFault("gain:3")}), request, Layout::Distributed);
            const IterationHistory marked =
                traceWithRequest(withFaults(createMemoryRecording(other, 16000), {parseMarkedFault("3")}),
                                 request, Layout::Distributed);
            QVERIFY((simulated.getChannelEstimate(2, 2) == marked.getChannelEstimate(2, 2)).all());
            QVERIFY(simulated.curves.findBestIteration() && !marked.curves.findBestIteration());
        }
    }

    void testResidualAndTrueMseMatchDefinitions()
    {
        const AnnotatedRecording source = withFaults(
            createMemoryRecording(generateHomeScene("cooking"), 16000), {parseSimulatedFault("dead:1")});
        const IterationHistory history = traceWithRequest(source, {}, Layout::Distributed);
        QCOMPARE(history.getLastIteration(), 30);
        QCOMPARE(history.getChannelEstimate(0, 0).cols(), 497);
        QVERIFY(std::isnan(history.curves.residualMse[0]));
        const IterationHistory earlyStopped =
            traceWithRequest(source, {.stopsEarly = true}, Layout::Distributed);
        QCOMPARE(earlyStopped.selectedIteration, history.selectedIteration);
        QCOMPARE(earlyStopped.curves.trueMse.back(), history.curves.trueMse[history.selectedIteration]);
        VERIFY_NEAR(history.curves.residualMse[2],
                    (history.getChannelEstimate(0, 2) - history.getChannelEstimate(0, 1)).square().mean(),
                    1e-4);
        VERIFY_NEAR(history.curves.trueMse[2],
                    (history.getChannelEstimate(0, 2) - computeLogMel(*source.reference)[0]).square().mean(),
                    1e-3);
        QVERIFY(traceWithRequest(source, {.initialization = Initialization::Zero, .iterations = 1},
                                 Layout::Distributed)
                    .curves.trueMse[0] > 10 * history.curves.trueMse[0]);
    }

    void testCroppedInferenceMatchesFullClipInference()
    {
        const RecordingPtr recording = createMemoryRecording(generateHomeScene("cooking"), 16000);
        AutoencoderRecoverer recoverer(resolve({}, Layout::Distributed, 4).model, Initialization::Mean);
        for (const char* fault : {"2@0-0.3", "2@3.21-3.5", "2@4.4-6.03", "2@9.5-10"}) {
            const Observation observation =
                createObservation(*recording, {parseMarkedFault(fault)}, getFullFrameRange(*recording));
            FeatureTensor estimate = recoverer.initializeEstimate(observation);
            const FeatureTensor fullOutput = recoverer.reconstructAllChannels(estimate);
            recoverer.updateEstimate(observation, 1, estimate);
            QVERIFY2(computeSquaredError(estimate, fullOutput, observation.failed).getMean() < 1e-8F, fault);
        }
    }

    void testGroundTruthEqualsReferenceFeatures()
    {
        const RecordingPtr original = createMemoryRecording(generateArraySignal(2, 4), 16000);
        const Fault marked = parseFault("3@0.5-1");
        const AnnotatedRecording source =
            withFaults(original, {parseFault("hum:1@1-2"), marked, parseFault("dead:3@0-0.2")});
        const IndexRange frames = getFullFrameRange(*original);
        const std::optional<GroundTruth> groundTruth =
            computeGroundTruth(source, createObservation(*source.observed, source.faults, frames));
        QVERIFY(groundTruth &&
                (groundTruth->features.getValues() == computeLogMel(*original, frames, {marked}).getValues())
                    .all());
    }

    void testStoppingRulesSelectIterationFromResiduals()
    {
        const std::vector<float> residuals{NAN, 3, 0.5F, 0.04F, 0.02F, 0.03F};
        const auto selectIteration = [&](const char* rule) {
            return parseStoppingRule(rule).selectIteration(residuals);
        };
        QCOMPARE(selectIteration("min-residual"), 4);
        QCOMPARE(selectIteration("fixed:2"), 2);
        QCOMPARE(selectIteration("fixed:9"), 5);
        QCOMPARE(selectIteration("threshold:0.05"), 3);
        QCOMPARE(selectIteration("threshold:0.001"), 5);
        QCOMPARE(parseStoppingRule("threshold:0.05").toString(), "threshold:0.05");
        for (const char* invalidRule :
             {"fixed", "fixed:1.5", "threshold:-1", "threshold:nan", "min-residual:3"})
            VERIFY_THROWS_ERROR("not a stopping rule", parseStoppingRule(invalidRule));
    }

    void testFourChannelModelSelectsMostSimilarChannels()
    {
        AudioBuffer samples = generateArraySignal(2, 7);
        for (const int unrelatedChannel : {0, 2, 3})
            samples.col(unrelatedChannel) = generateTestNoise(samples.rows(), 1, unrelatedChannel);
        const auto selectInputs = [](const AudioBuffer& audio, const Faults& faults) {
            const RecordingPtr recording = createMemoryRecording(audio, 16000);
            return selectModelChannels(createObservation(*recording, faults, getFullFrameRange(*recording)),
                                       1, 4);
        };
        QCOMPARE(selectInputs(samples, {{1, 0, 1}}), std::vector<Index>({1, 4, 5, 6}));
        QCOMPARE(selectInputs(samples, {{.channel = 1}, {.channel = 2}}), std::vector<Index>({0, 1, 3, 4}));
        QCOMPARE(selectInputs(samples.leftCols(2), {{.channel = 1}}), std::vector<Index>({0, 0, 0, 1}));
    }

    void testDigitalSilenceDoesNotBiasEstimate()
    {
        AudioBuffer samples = generateArraySignal(3, 4);
        samples.col(3).tail(30000).setZero();
        const AnnotatedRecording source =
            withFaults(createMemoryRecording(samples, 16000), {parseSimulatedFault("dead:2")});
        for (const Method method : getBuiltInMethods()) {
            const IterationHistory history = traceWithRequest(source, {.method = method, .iterations = 1});
            QVERIFY(history.curves.trueMse[1] < 15 && history.estimates.size() == 1);
        }
    }

    void testAdjacentFaultsAreFullyRecovered()
    {
        const AnnotatedRecording source =
            withFaults(createMemoryRecording(generateArraySignal(2, 2), 16000),
                       {parseSimulatedFault("dead:1@0-1"), parseSimulatedFault("dead:2@1-2")});
        for (const Method method : getBuiltInMethods())
            QVERIFY(traceWithRequest(source, {.method = method, .iterations = 1}).curves.trueMse[1] < 30);
    }

    void testRidgeLearnsChannelGainAndAutoSelectsRidge()
    {
        AudioBuffer samples = generateArraySignal(6, 5);
        samples.col(2) *= 3;
        const AnnotatedRecording source =
            withFaults(createMemoryRecording(samples, 16000), {parseSimulatedFault("dead:3@4-6")});
        // The distributed layout excludes the waveform prediction, which would win on this coherent signal.
        const RecoveryPlan plan =
            planRecovery({.method = Method::Auto}, Layout::Distributed, *source.observed, source.faults);
        QCOMPARE(plan.validation->source, MethodValidation::ValidationSource::FailedChannel);
        QCOMPARE(plan.settings.method, Method::Ridge);
        const MseCurves curves = computeRecoveryCurves(source, plan.settings);
        QVERIFY(curves.trueMse[0] > 50 && curves.trueMse[1] < 1);
    }

    void testPredictionRecoversWhatFeaturesCannot()
    {
        // The third channel is the difference of two others, whose levels do not determine its own.
        AudioBuffer samples = generateTestNoise(Index{4} * 22050, 3);
        samples.col(2) = samples.col(0) - samples.col(1) + samples.col(2) / 100;
        const AnnotatedRecording source =
            withFaults(createMemoryRecording(samples, 22050), {parseSimulatedFault("dead:3@1.5-2.5")});
        const RecoveryPlan plan =
            planRecovery({.method = Method::Auto}, Layout::Array, *source.observed, source.faults);
        QCOMPARE(plan.settings.method, Method::Prediction);
        const MseCurves curves = computeRecoveryCurves(source, plan.settings);
        QVERIFY(curves.trueMse[1] < curves.trueMse[0] / 100);

        // A segment within the fault has nothing to fit on, so it uses the fit of the plan.
        const IterationHistory history = traceRecovery(source, IndexRange{80, 110}, plan.settings, nullptr);
        QVERIFY(history.curves.trueMse[1] < history.curves.trueMse[0] / 100);
    }

    /// Hold-out validation masks frames whose samples are intact.
    void testPredictionIgnoresSamplesOfFailedFrames()
    {
        AudioBuffer samples = generateArraySignal(3, 3);
        const auto recoverChannel = [&] {
            const AnnotatedRecording source =
                withFaults(createMemoryRecording(samples, 16000), {parseMarkedFault("2@1-2")});
            return traceWithRequest(source, {.method = Method::Prediction}).getChannelEstimate(1, 1);
        };
        const FeatureMatrix intact = recoverChannel();
        samples.col(1).segment(16000, 16000) = generateTestNoise(16000, 1, 5);
        QVERIFY((recoverChannel() == intact).all());
    }

    void testAutoReportsValidationSource()
    {
        const auto planForChannelCount = [](Index channelCount) {
            return planRecovery({.method = Method::Auto}, Layout::Array,
                                *createMemoryRecording(generateArraySignal(2, channelCount), 16000),
                                {{.channel = 0}});
        };
        QCOMPARE(planForChannelCount(4).validation->source,
                 MethodValidation::ValidationSource::OtherChannels);
        const RecoveryPlan stereo = planForChannelCount(2);
        VERIFY_CONTAINS(stereo.validation->getDescription(), "not validated");
        QCOMPARE(stereo.settings.model->name, "masked-general");
    }

    void testGeneralNetworkIsPermutationInvariant()
    {
        const AudioBuffer samples = generateArraySignal(1, 64);
        const auto recoverChannel = [](const AudioBuffer& audio, int channel) {
            return traceWithRequest(withFaults(createMemoryRecording(audio, 16000), {{.channel = channel}}),
                                    {.method = Method::Masked})
                .getChannelEstimate(channel, 1);
        };
        QVERIFY(
            (recoverChannel(samples, 3) - recoverChannel(samples.rowwise().reverse(), 60)).abs().maxCoeff() <
            0.01F);
    }

    void testBlockBoundariesAreContinuous()
    {
        const AnnotatedRecording source = withFaults(createMemoryRecording(generateArraySignal(24, 4), 16000),
                                                     {parseSimulatedFault("dead:2")});
        const std::vector<ProcessingBlock> blocks = splitIntoBlocks(getFullFrameRange(*source.observed));
        QCOMPARE(blocks.size(), 2U);
        for (const Method method : {Method::Ridge, Method::Autoencoder, Method::Masked}) {
            const RecoverySettings settings = planRecovery({.method = method, .iterations = 3}, Layout::Array,
                                                           *source.observed, source.faults)
                                                  .settings;
            const IterationHistory fullHistory =
                traceRecovery(source, getFullFrameRange(*source.observed), settings, nullptr);
            VERIFY_NEAR(computeRecoveryCurves(source, settings).trueMse[3], fullHistory.curves.trueMse[3],
                        0.02);
            BlockRecoverer recoverer(source, settings, 3);
            const Index boundary = blocks[1].outputFrames.begin;
            const Eigen::ArrayXf before = recoverer.recoverBlock(blocks[0]).estimate[1].col(boundary);
            QVERIFY((recoverer.recoverBlock(blocks[1]).estimate[1].col(
                         boundary - blocks[1].contextFrames.begin) == before)
                        .all());
        }
    }

    void testDemoClipImprovesThenOverRecovers()
    {
        const Dataset dataset = createDemoDataset();
        const Clip& clip = *std::ranges::find(dataset.clips, getDemoClip().clipName, &Clip::name);
        const MseCurves curves = traceWithRequest(withFaults(clip.openAudio(), {getDemoClip().fault}),
                                                  {.modelPath = getDemoClip().modelName}, dataset.layout)
                                     .curves;
        const float best = curves.trueMse[*curves.findBestIteration()];
        QVERIFY(best < 0.9F * curves.trueMse.front() && best < 0.9F * curves.trueMse.back());
    }

    void testAutoHalvesErrorOfDeadSpanOnRealArrays()
    {
        REQUIRE_SHARED()
        const QFileInfoList files = QDir(getSharedPath("field/arrays")).entryInfoList({"*.flac"});
        double ratioSum = 0;
        for (const QFileInfo& file : files) {
            const RecordingPtr recording = openRecording({file.filePath()});
            const IterationHistory history = traceWithRequest(
                withFaults(sliceRecording(recording, {0, Index{6} * recording->getSampleRate()}),
                           {parseSimulatedFault("dead:2@2-3.5")}),
                {.method = Method::Auto});
            ratioSum += history.curves.trueMse[history.selectedIteration] / history.curves.trueMse[0];
        }
        QCOMPARE_LT(ratioSum / static_cast<double>(files.size()), 0.55);
    }

    void testAutoIsNoWorseThanMeanOnRealArrays()
    {
        REQUIRE_SHARED()
        for (const QStringList& files : {getKinectFiles(),
                                         {getSharedPath("recordings/respeaker/one-talker.wav")},
                                         {getSharedPath("recordings/setk/4ch.wav")}}) {
            double mseReduction = 0;
            for (int channel = 0; channel < 4; ++channel) {
                const IterationHistory history = traceWithRequest(
                    withFaults(openRecording(files),
                               {{.channel = channel, .kind = FaultKind::Dead, .isSimulated = true}}),
                    {.method = Method::Auto});
                mseReduction += history.curves.trueMse[0] - history.curves.trueMse[history.selectedIteration];
            }
            QVERIFY2(mseReduction >= 0, qPrintable(files.first()));
        }
    }
};

REGISTER_TEST(RecoveryTest)

} // namespace micmend::test

#include "RecoveryTest.moc"
