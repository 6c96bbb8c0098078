#include "core/base/Files.h"
#include "core/dataset/DatasetLoader.h"
#include "core/models/BundledModels.h"
#include "core/simulation/SimulatedDataset.h"
#include "core/study/StoppingRuleSelection.h"
#include "core/study/StudyFile.h"
#include "tests/support/TestUtils.h"

namespace micmend::test {

class StudyTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_directory;

    static StudyRequest makeQuickRequest()
    {
        StudyRequest request;
        request.data = {getSmallDatasetPath(), Layout::Distributed};
        request.faults = {parseSimulatedFault("dead:3")};
        request.recovery.iterations = 2;
        return request;
    }

    QByteArray serializeResult(const StudyResult& result)
    {
        saveStudy(result, m_directory.filePath("bytes.mmstudy"));
        return readFile(m_directory.filePath("bytes.mmstudy"));
    }

    /// Returns a two-class result that is classified correctly only at `correctIteration`.
    static ClipResultPtr makeSyntheticResult(Index clip, const QString& session, int correctIteration)
    {
        auto clipResult = std::make_shared<ClipResult>();
        clipResult->clipIndex = clip;
        clipResult->labelIndex = clipResult->cleanPrediction = clipResult->failedPrediction =
            static_cast<int>(clip % 2);
        clipResult->session = session;
        clipResult->curves = {{NAN, 5, 4, 3, 2.5F}, {1, 1, 1, 1, 1}};
        for (int iteration = 0; iteration <= 4; ++iteration)
            clipResult->recoveredPredictions.push_back(
                iteration == correctIteration ? clipResult->labelIndex : 1 - clipResult->labelIndex);
        return clipResult;
    }

private slots:
    void testStudyWithThousandsOfClassesOpensAndMerges()
    {
        constexpr int classCount = 2000;
        StudyResult result{Study(makeQuickRequest(), openDataset(makeQuickRequest().data)).getHeader(), {}};
        result.header.clipCount = 2;
        result.header.iterationCount = 4;
        while (result.header.classes.size() < classCount) // 1.2 MB of names
            result.header.classes.append(
                QString::number(result.header.classes.size()).rightJustified(600, 'x'));
        QStringList paths;
        for (int index = 1; index <= 2; ++index) {
            result.header.shard = {index, 2};
            result.clipResults = {makeSyntheticResult(index - 1, "session", 2)};
            saveStudy(result,
                      paths.emplace_back(m_directory.filePath(QString("wide-%1.mmstudy").arg(index))));
        }
        QCOMPARE(mergeStudies(paths).header.classes, result.header.classes);
    }

    void testStudyThatCouldNotBeOpenedDoesNotStart()
    {
        StudyRequest request = makeQuickRequest();
        request.recovery.iterations = maxIterations;
        Dataset dataset = openDataset(request.data);
        while (dataset.classes.size() <= 1000)
            dataset.classes.append(QString::number(dataset.classes.size()));
        VERIFY_THROWS_ERROR("1001 classes; with 1000 iterations, the limit is 1000", Study(request, dataset));
    }

    void testShardedAndResumedRunsMatchSingleRun()
    {
        const StudyRequest request = makeQuickRequest();
        const Dataset dataset = openDataset(request.data);
        const Study study(request, dataset);
        const QByteArray expectedBytes = serializeResult(study.evaluateClips());
        QCOMPARE(serializeResult(loadStudy(m_directory.filePath("bytes.mmstudy"))), expectedBytes);

        QStringList shards;
        for (int index = 3; index >= 1; --index) {
            shards.append(m_directory.filePath(QString("%1.mmstudy").arg(index)));
            saveStudy(Study(request, dataset, {index, 3}).evaluateClips(), shards.last());
        }
        QCOMPARE(serializeResult(mergeStudies(shards)), expectedBytes);
        VERIFY_THROWS_ERROR("Shard 1 of 3 is missing", mergeStudies(shards.first(2)));
        VERIFY_THROWS_ERROR("twice", mergeStudies({shards[0], shards[0]}));
        VERIFY_THROWS_ERROR("not shards of one study",
                            mergeStudies({shards[0], m_directory.filePath("bytes.mmstudy")}));

        const QString journal = m_directory.filePath("journal");
        QVERIFY_THROWS_EXCEPTION(OperationCanceled,
                                 runStudyWithJournal(study, journal, [](const StudyResult&, double fraction) {
                                     if (fraction > 0.6)
                                         throw OperationCanceled();
                                 }));
        writeFile(journal, readFile(journal).chopped(20)); // simulates an interrupted write
        int recomputedCount = 0;
        QCOMPARE(serializeResult(runStudyWithJournal(study, journal,
                                                     [&](const StudyResult&, double) { ++recomputedCount; })),
                 expectedBytes);
        QVERIFY(recomputedCount <= 15);

        writeFile(journal, expectedBytes.chopped(20));
        VERIFY_THROWS_ERROR("is truncated", loadStudy(journal));
        writeFile(journal,
                  QByteArray(expectedBytes).replace(R"("format_version":1)", R"("format_version":2)"));
        VERIFY_THROWS_ERROR("newer MicMend", loadStudy(journal));
        writeFile(journal, QByteArray(expectedBytes).replace(R"("clean":0)", R"("clean":99)"));
        VERIFY_THROWS_ERROR("is corrupt", loadStudy(journal));
    }

    void testUnreadableClipIsReportedAndOthersAreScored()
    {
        const QTemporaryDir directory;
        writeAudio(directory.filePath("eating/good.wav"), generateHomeScene("eating"));
        writeAudio(directory.filePath("parties/stereo.wav"), generateTestNoise(16000, 2));
        writeFile(directory.filePath("eating/bad.wav"), "not sound");
        QFile truncatedFile(directory.filePath("eating/good.wav"));
        QVERIFY(truncatedFile.resize(truncatedFile.size() - 1000));
        StudyRequest request = makeQuickRequest();
        request.data.directory = directory.path();
        const StudyResult result = Study(request, openDataset(request.data)).evaluateClips();
        QCOMPARE(result.getScoredResults().size(), 1U);
        VERIFY_CONTAINS(result.collectNotices().join(' '), "bad.wav is not audio");
        VERIFY_CONTAINS(result.collectNotices().join(' '), "good.wav is cut short");
        VERIFY_CONTAINS(result.collectNotices().join(' '), "Channel 3 is out of range");
        VERIFY_CONTAINS(result.header.warnings.join(' '), "never predict: parties");
        QCOMPARE(StudySummary(result).clean.getMacroF1(), 100);
    }

    void testSessionOverlapAndLayoutMismatchProduceWarnings()
    {
        const ModelPtr model = findModel("convmixer", Layout::Array, ModelTask::Classification);
        const QString warnings = getModelWarnings(*model, createSyntheticDataset(20, 2)).join(' ');
        VERIFY_CONTAINS(warnings, "sessions being scored");
        VERIFY_CONTAINS(warnings, "array layout");
        QVERIFY(getModelWarnings(*model, openDataset({getSmallDatasetPath(), Layout::Array})).isEmpty());
    }

    void testLabelMatchingIsCaseInsensitive()
    {
        writeAudio(m_directory.filePath("own/Cooking/a.wav"), generateHomeScene("cooking"));
        writeAudio(m_directory.filePath("own/ABSENCE/b.wav"), generateHomeScene("absence"));
        const StudyResult result =
            Study(makeQuickRequest(), openDataset({m_directory.filePath("own"), Layout::Distributed}))
                .evaluateClips();
        QVERIFY(result.header.classes.size() == 9 && result.header.warnings.isEmpty());
        QCOMPARE(StudySummary(result).clean.getMacroF1(), 100);
    }

    void testStoppingRuleSelectionExcludesTestSessions()
    {
        StudyResult result;
        result.header.classes = QStringList{"a", "b"};
        result.header.iterationCount = 4;
        std::map<QString, QString> labels;
        for (int clip = 0; clip < 60; ++clip)
            labels[QString::number(clip)] = result.header.classes[clip % 2];
        const QSet<QString> validation = sampleGroups(labels, 1.0 / 3, 1);
        for (int clip = 0; clip < 60; ++clip)
            result.clipResults.push_back(makeSyntheticResult(
                clip, QString::number(clip), validation.contains(QString::number(clip)) ? 2 : 3));

        const StoppingRuleSelection selection = selectStoppingRule(result);
        QCOMPARE(selection.validationSessionCount, 20);
        QCOMPARE(selection.ruleScores.front().rule.toString(), "fixed:2");
        QCOMPARE(selection.ruleScores.front().validation.getMacroF1(), 100);
        QCOMPARE(selection.ruleScores.front().test.getMacroF1(), 0);
        QCOMPARE(findLastPredictionChange(*makeSyntheticResult(0, {}, 2)), 3);
    }

    void testBootstrapResamplesSessions()
    {
        const auto computeIntervalWidth = [](Index clipsPerSession) {
            ClipResults clipResults;
            for (Index clip = 0; clip < 800; ++clip)
                clipResults.push_back(makeSyntheticResult(
                    clip, QString::number(clip / 2 / clipsPerSession * 2 + clip % 2), clip < 600 ? 1 : 0));
            const ConfidenceInterval interval =
                computeF1Intervals(clipResults, 2, EvaluationCondition::fromIteration(1)).macro;
            return interval.low < 75 && interval.high > 75 ? interval.high - interval.low : qQNaN();
        };
        VERIFY_NEAR(computeIntervalWidth(1), 6.0, 1.0); // 2 · 1.96 · √(0.75 · 0.25 / 800)
        QVERIFY(computeIntervalWidth(50) > 30);
    }

    void testRidgeIsFittedOnOtherSessionsOnly()
    {
        StudyRequest request = makeQuickRequest();
        request.recovery = {.method = Method::Ridge};
        const Dataset dataset = openDataset(request.data);
        const StudySummary summary(Study(request, dataset).evaluateClips());
        QVERIFY(summary.iterations[1].trueMse < summary.iterations[0].trueMse);
        const Dataset oneSession =
            dataset.filterClips([&](const Clip& clip) { return clip.session == dataset.clips[0].session; });
        QVERIFY(
            !planStudy(request, oneSession).foldSettings.at(StudyPlan::getFoldIndex(dataset.clips[0])).fit);
    }

    /// A small subset of the evaluation in docs/results.md.
    void testBundledModelsGeneralizeToHeldOutSounds()
    {
        REQUIRE_SHARED()
        const QTemporaryDir directory;
        writeSimulatedDataset(directory.path(), {4, 11, getSharedPath("sounds/test")});
        StudyRequest request = makeQuickRequest();
        const Dataset dataset = openDataset({directory.path(), Layout::Distributed});
        for (const Method method : {Method::Autoencoder, Method::Masked}) {
            request.recovery = {.method = method, .iterations = 8};
            const StudySummary summary(Study(request, dataset).evaluateClips());
            QVERIFY(summary.clean.getMacroF1() > 85 && summary.failed.getMacroF1() < 30);
            QVERIFY(computeF1RecoveryRate({summary}) > 50);
        }
    }
};

REGISTER_TEST(StudyTest)

} // namespace micmend::test

#include "StudyTest.moc"
