// Leakage, node order, ground truth, macro F1, intervals and the identity of results.

#include "core/dataset/ContentDigest.h"
#include "core/dataset/DatasetLoader.h"
#include "core/features/LogMel.h"
#include "core/models/BundledModels.h"
#include "core/simulation/SimulatedDataset.h"
#include "core/study/Bootstrap.h"
#include "core/study/StudyFile.h"
#include "tests/support/TestUtils.h"

namespace micmend::test {

class ScoreValidityTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_directory;

    /// Writes four 1 s clips of noise whose samples depend on `seed`.
    Dataset writeNoiseDataset(const QString& name, int seed, const QString& suffix = "wav")
    {
        for (int index = 0; index < 4; ++index)
            writeAudio(
                m_directory.filePath(
                    QString("%1/%2/%3.%4").arg(name, index < 2 ? "eating" : "other").arg(index).arg(suffix)),
                (generateTestNoise(16000, 4, 10 * seed + index) * 32768).round() / 32768);
        return openDataset({m_directory.filePath(name)});
    }

    static StudyRequest makeMeanFillRequest()
    {
        StudyRequest request;
        request.faults = {parseSimulatedFault("dead:2")};
        request.recovery.method = Method::Mean;
        return request;
    }

    static Model loadConvMixer(Layout layout)
    {
        return *findModel("convmixer", layout, ModelTask::Classification);
    }

    /// Simulates sessions of 8 clips whose accuracy is 0.95 or 0.45, so that the true F1 of each class is 70.
    static F1Intervals simulateIntervals(int classCount, int sessionsPerClass, RandomGenerator& random)
    {
        ClipResults clipResults;
        for (int session = 0; session < classCount * sessionsPerClass; ++session) {
            const double accuracy = random.drawBernoulli(0.5) ? 0.95 : 0.45;
            for (int clip = 0; clip < 8; ++clip) {
                auto clipResult = std::make_shared<ClipResult>();
                clipResult->session = QString::number(session);
                clipResult->labelIndex = session % classCount;
                clipResult->cleanPrediction =
                    (session + (random.drawBernoulli(accuracy) ? 0 : 1)) % classCount;
                clipResults.push_back(clipResult);
            }
        }
        return computeF1Intervals(clipResults, classCount, {});
    }

private slots:
    void testMacroF1IsOverTheClassesOfTheGroundTruth()
    {
        ConfusionMatrix confusion = ConfusionMatrix::createZeroMatrix(4);
        confusion.counts.matrix().diagonal() << 4, 4, 3, 0;
        confusion.counts(2, 3) = 1;
        VERIFY_NEAR(confusion.computeMacroF1(), 95.238, 1e-3);
    }

    void testIntervalsCoverTheTrueF1()
    {
        RandomGenerator random(1);
        for (const auto& [classCount, sessionsPerClass] : {std::pair(3, 2), {9, 2}, {4, 6}}) {
            constexpr int trialCount = 200;
            int macroHitCount = 0;
            int classHitCount = 0;
            for (int trial = 0; trial < trialCount; ++trial) {
                const auto [macro, perClass] = simulateIntervals(classCount, sessionsPerClass, random);
                macroHitCount += macro.low <= 70 && macro.high >= 70 ? 1 : 0;
                classHitCount += perClass[0].low <= 70 && perClass[0].high >= 70 ? 1 : 0;
            }
            QCOMPARE_GE(std::min(macroHitCount, classHitCount), 0.93 * trialCount);
        }
        const F1Intervals oneSession = simulateIntervals(3, 1, random);
        QVERIFY(oneSession.macro.toString() == "–" && std::isnan(oneSession.perClass[0].high));
    }

    void testLeakageIsJudgedByAudioContent()
    {
        const Dataset training = writeNoiseDataset("first/data", 1);
        Model trained = loadConvMixer(Layout::Array);
        trained.card.sessions = training.getSessions();
        trained.card.audioFingerprints = computeAudioFingerprints(training);
        saveModel(trained, m_directory.filePath("trained.safetensors"));
        StudyRequest request = makeMeanFillRequest();
        request.classifier = m_directory.filePath("trained.safetensors");

        saveStudy(Study(request, writeNoiseDataset("converted copy", 1, "flac")).evaluateClips(),
                  m_directory.filePath("copy.mmstudy"));
        VERIFY_CONTAINS(loadStudy(m_directory.filePath("copy.mmstudy")).header.leakageWarnings.join(' '),
                        "4 of the 4 sessions");
        QVERIFY(Study(request, writeNoiseDataset("second/data", 2)).getHeader().warnings.isEmpty());
    }

    void testDefaultSimulationSeedIsNoTrainingSeed()
    {
        for (const ModelPtr& model : loadBundledModels())
            QVERIFY(
                getLeakageWarnings(*model, createSyntheticDataset(4, SimulationSettings().seed)).isEmpty());
        Model model;
        model.card.sessions =
            createSyntheticDataset(4, 1).getSessions().replaceInStrings("synthesised", "recorded");
        QVERIFY(!getLeakageWarnings(model, createSyntheticDataset(4, 1)).isEmpty());
    }

    void testOtherNodeOrderIsRefused()
    {
        const Dataset swapped = openDataset({getSmallDatasetPath(), Layout::Distributed, {2, 1, 3, 4}});
        VERIFY_THROWS_ERROR("Specify --nodes 1,2,3,4", Study(makeMeanFillRequest(), swapped));
        Model model = loadConvMixer(Layout::Distributed);
        model.nodes = swapped.nodes;
        model = Model::fromSafetensors(model.toSafetensors());
        requireMatchingNodes(model, swapped);
        VERIFY_THROWS_ERROR(
            "Specify --nodes 2,1,3,4",
            requireMatchingNodes(model, openDataset({getSmallDatasetPath(), Layout::Distributed})));
        model.nodes = {2, 4, 6, 8};
        VERIFY_CONTAINS(getMismatchWarnings(model, swapped).join(' '), "nodes 2,4,6,8");
    }

    void testDeadReferenceIsExcludedFromTheMse()
    {
        const double expectedMse =
            StudySummary(Study(makeMeanFillRequest(), writeNoiseDataset("dead", 1)).evaluateClips())
                .stopped.trueMse;
        for (const float gain : {0.0F, 1e-3F}) {
            AudioBuffer samples = generateTestNoise(16000, 4);
            samples.col(1) *= gain;
            writeAudio(m_directory.filePath("dead/other/broken.wav"), samples);
            const StudyResult result =
                Study(makeMeanFillRequest(), openDataset({m_directory.filePath("dead")})).evaluateClips();
            saveStudy(result, m_directory.filePath("dead.mmstudy"));
            VERIFY_NEAR(StudySummary(loadStudy(m_directory.filePath("dead.mmstudy"))).stopped.trueMse,
                        expectedMse, 1e-4);
            VERIFY_CONTAINS(result.collectNotices().join(' '), "already dead: 1 (other/broken)");
        }
    }

    void testResultsAreKeyedByAudioContent()
    {
        const StudyRequest request = makeMeanFillRequest();
        const Dataset dataset = writeNoiseDataset("a/same", 1);
        QCOMPARE(computeDatasetDigest(writeNoiseDataset("renamed", 1)), computeDatasetDigest(dataset));
        const QStringList shards{m_directory.filePath("1.mmstudy"), m_directory.filePath("2.mmstudy")};
        saveStudy(Study(request, dataset, {1, 2}).evaluateClips(), shards[0]);
        saveStudy(Study(request, writeNoiseDataset("b/same", 2), {2, 2}).evaluateClips(), shards[1]);
        VERIFY_THROWS_ERROR("not shards of one study", mergeStudies(shards));

        // The digest samples large files, so a resumed study also verifies each clip.
        const Study study(request, dataset);
        const QString journal = m_directory.filePath("journal");
        runStudyWithJournal(study, journal, [](const StudyResult&, double) {});
        writeAudio(dataset.clips[1].files[0], generateTestNoise(16000, 4, 99));
        int recomputedCount = 0;
        runStudyWithJournal(study, journal, [&](const StudyResult&, double) { ++recomputedCount; });
        QCOMPARE(recomputedCount, 1);
    }

    void testRemaindersAreCounted()
    {
        writeAudio(m_directory.filePath("long/a.wav"), generateTestNoise(106800, 4), 4000);
        VERIFY_CONTAINS(Study(makeMeanFillRequest(), openDataset({m_directory.filePath("long")}))
                            .getHeader()
                            .warnings.join(' '),
                        "not scored: 1 (a@20-26.7)");
    }

    void testRecoveryRateIsRelativeToTheMeanFill()
    {
        const Dataset dataset =
            splitForTest(openDataset({getSmallDatasetPath(), Layout::Distributed}), TestSplit::Fold1).heldOut;
        StudyRequest request = makeMeanFillRequest();
        const StudySummary meanFill(Study(request, dataset).evaluateClips());
        request.recovery = {.initialization = Initialization::Zero, .iterations = 1};
        saveStudy(Study(request, dataset).evaluateClips(), m_directory.filePath("zero.mmstudy"));
        StudySummary zeroStart(loadStudy(m_directory.filePath("zero.mmstudy")));
        QVERIFY((zeroStart.meanFill.confusion.counts == meanFill.stopped.confusion.counts).all());
        QVERIFY(zeroStart.iterations.front().getMacroF1() < zeroStart.meanFill.getMacroF1());
        zeroStart.clean.confusion.counts = Eigen::MatrixXd::Identity(9, 9);
        zeroStart.meanFill.confusion.counts(0, 1) += 1;
        zeroStart.stopped = zeroStart.meanFill;
        QCOMPARE(computeF1RecoveryRate({zeroStart}), 0);
    }

    void testFileUnder20SecondsIsClassifiedAsOneClip()
    {
        AudioBuffer samples(304000, 4);
        samples << generateHomeScene("cooking"), generateHomeScene("absence").topRows(144000);
        const RecordingPtr recording = createMemoryRecording(samples, 16000);
        Classifier classifier(findModel("convmixer", Layout::Distributed, ModelTask::Classification));
        QVERIFY(classifier.predictProbabilities(*recording)
                    .isApprox(classifier.predictProbabilities(computeLogMel(*recording), {0, 1, 2, 3})));
    }

    void testShortMarksOnOtherChannelsDoNotCancelALongOne()
    {
        const RecordingPtr recording = createMemoryRecording(generateTestNoise(160000, 3), 16000);
        const Faults faults{parseMarkedFault("1"), parseMarkedFault("2@1-1.1"), parseMarkedFault("3@2-2.3")};
        QCOMPARE(getHealthyChannels(createObservation(*recording, faults, getFullFrameRange(*recording))),
                 std::vector<Index>({1, 2}));
    }
};

REGISTER_TEST(ScoreValidityTest)

} // namespace micmend::test

#include "ScoreValidityTest.moc"
