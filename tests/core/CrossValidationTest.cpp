#include "core/base/Files.h"
#include "core/dataset/ClassMap.h"
#include "core/dataset/DatasetLoader.h"
#include "core/simulation/SimulatedDataset.h"
#include "core/study/CrossValidationPlan.h"
#include "core/study/StudyFile.h"
#include "core/study/StudyJson.h"
#include "core/study/StudyMetrics.h"
#include "tests/support/TestUtils.h"

#include <QDirIterator>

#include <atomic>
#include <map>
#include <ranges>
#include <set>

namespace micmend::test {

/// Cross-validation of kernel-ridge over data sets, alone and in studies.
class CrossValidationTest : public QObject {
    Q_OBJECT

    std::atomic<int> m_openCount = 0;

    /// Each session has two identical clips of noise, which only a model that saw it can classify.
    Dataset createNoiseDataset(int sessionCount, const QStringList& classes = {"a", "b"})
    {
        Dataset dataset;
        dataset.provenance = {"noise", "noise", false};
        dataset.classes = classes;
        for (int index = 0; index < 2 * sessionCount; ++index) {
            Clip& clip = dataset.clips.emplace_back();
            clip.name = QString::number(index);
            clip.label = classes[index / 2 % classes.size()];
            clip.session = QString("noise/%1").arg(index / 2);
            clip.openAudio = [this, index] {
                ++m_openCount;
                return createMemoryRecording(generateTestNoise(4000, 2, index / 2), 16000);
            };
        }
        return dataset;
    }

    static StudyRequest createRequest(Method method = Method::Mean)
    {
        StudyRequest request;
        request.faults = {parseSimulatedFault("dead:1")};
        request.recovery.method = method;
        request.classifier.clear();
        return request;
    }

    static double getScore(const DatasetClassifier& classifier, const char* key)
    {
        return classifier.model->card.scores[key].toDouble();
    }

private slots:
    void testFoldsKeepSessionsWholeAndSpreadClasses()
    {
        RandomGenerator random(1);
        for (int trial = 0; trial < 20; ++trial) {
            Dataset dataset = createNoiseDataset(6 + static_cast<int>(random.drawIndex(40)), {"a", "b", "c"});
            std::erase_if(dataset.clips, [&](const Clip& clip) {
                return clip.name.toInt() % 2 == 1 && random.drawBernoulli(0.5);
            });
            const CrossValidationPlan plan = planCrossValidation(dataset);
            QCOMPARE(plan.getFoldCount(), 5);
            std::map<QString, std::set<int>> foldsByLabel;
            std::map<QString, std::set<QString>> sessionsByLabel;
            for (const auto& [clip, fold] : std::views::zip(dataset.clips, plan.foldByClip)) {
                for (int other = 0; other < 5; ++other)
                    QCOMPARE(plan.testSessions[other].contains(clip.session), other == fold);
                foldsByLabel[clip.label].insert(fold);
                sessionsByLabel[clip.label].insert(clip.session);
            }
            for (const auto& [label, folds] : foldsByLabel)
                QCOMPARE(folds.size(), std::min<std::size_t>(5, sessionsByLabel[label].size()));
        }
    }

    void testPublishedFoldsDoNotLeakSharedSessions()
    {
        Dataset dataset = createNoiseDataset(60);
        for (const auto& [index, clip] : std::views::enumerate(dataset.clips))
            clip.fold = static_cast<int>(index % 7) + 1; // splits every session over two folds
        const CrossValidationPlan plan = planCrossValidation(dataset);
        for (const auto& [clip, fold] : std::views::zip(dataset.clips, plan.foldByClip))
            QCOMPARE(fold, clip.fold - 1);
        const DatasetClassifier classifier = loadDatasetClassifier({}, dataset);
        QCOMPARE(getScore(classifier, "clips"), 120);
        VERIFY_NEAR(getScore(classifier, "accuracy"), 50, 20);

        // The same clips score 100% if their duplicates are declared as other sessions.
        for (Clip& clip : dataset.clips)
            clip.session = "noise/" + clip.name;
        QCOMPARE(getScore(loadDatasetClassifier({}, dataset), "accuracy"), 100);
    }

    void testFoldsThatShareEverySessionAreReplaced()
    {
        Dataset dataset = createNoiseDataset(10);
        for (const auto& [index, clip] : std::views::enumerate(dataset.clips))
            clip.fold = static_cast<int>(index % 2) + 1;
        const DatasetClassifier classifier = loadDatasetClassifier({}, dataset);
        QCOMPARE(classifier.foldModels.size(), 5U);
        VERIFY_CONTAINS(classifier.warnings.join(' '), "contains every session");
    }

    void testPublishedTestSetIsOneFold()
    {
        Dataset dataset = createNoiseDataset(14);
        for (const auto& [index, clip] : std::views::enumerate(dataset.clips))
            clip.subset = index < 8 ? Subset::Test : Subset::Training;
        const DatasetClassifier classifier = loadDatasetClassifier({}, dataset);
        QCOMPARE(classifier.getModelForClip("0"), classifier.getModelForClip("7"));
        QCOMPARE(classifier.getModelForClip("0")->card.scores["training_clips"].toInt(), 20);
    }

    void testShardsScoreEveryClipWithoutLeakage()
    {
        const Dataset dataset = createNoiseDataset(60);
        const StudyResult whole = Study(createRequest(), dataset).evaluateClips();
        QCOMPARE(whole.header.request.classifier, "kernel-ridge");
        QVERIFY(whole.header.warnings.isEmpty());
        VERIFY_CONTAINS(whole.header.models.last(), "cross-validated in 5 folds on 120 clips");
        const ConfusionMatrix confusion = StudySummary(whole).clean.confusion;
        VERIFY_NEAR(confusion.computeMacroF1(), 50, 20);
        QCOMPARE(QJsonValue(confusion.toJson()),
                 loadDatasetClassifier({}, dataset).model->card.scores["confusion"]);

        const QTemporaryDir directory;
        QStringList paths;
        for (int index = 1; index <= 3; ++index) {
            paths.append(directory.filePath(QString("%1.mmstudy").arg(index)));
            saveStudy(Study(createRequest(), dataset, Shard{index, 3}).evaluateClips(), paths.last());
        }
        const StudyResult merged = mergeStudies(paths);
        QCOMPARE(merged.clipResults.size(), dataset.clips.size());
        for (const auto& [actual, expected] : std::views::zip(merged.clipResults, whole.clipResults))
            QCOMPARE(toJson(*actual), toJson(*expected));
    }

    void testTooFewSessionsAreReportedWithTheRequiredCount()
    {
        const Dataset dataset = createNoiseDataset(3);
        VERIFY_THROWS_ERROR("from 2 sessions each. Sessions per class in this data set: a: ≥2, b: 1.",
                            loadDatasetClassifier("kernel-ridge", dataset));
        const DatasetClassifier fallback = loadDatasetClassifier({}, dataset);
        QCOMPARE(fallback.selector, "convmixer");
        VERIFY_CONTAINS(fallback.warnings.join(' '), "from 2 sessions each");

        Dataset incomplete = createNoiseDataset(8, {"a", "b", "c", "d", "e"});
        incomplete.clips[0].openAudio = []() -> RecordingPtr { throw Error("Unreadable"); };
        incomplete.clips[2].label.clear();
        const DatasetClassifier classifier = loadDatasetClassifier({}, incomplete);
        VERIFY_CONTAINS(classifier.warnings.join(' '), "not fitted on: 1 (0)");
        VERIFY_CONTAINS(classifier.warnings.join(' '), "cannot predict: d, e.");
        VERIFY_CONTAINS(classifier.formatProvenance(), "14 of 16 clips");
    }

    void testSubsampleIsBalancedAndStated()
    {
        Dataset dataset = createNoiseDataset(44);
        for (Clip& clip : dataset.clips)
            clip.label = clip.name.toInt() < 8 ? "a" : "b";
        const Dataset sample = selectBalancedSample(dataset, 20);
        QCOMPARE(std::ranges::count(sample.clips, "a", &Clip::label), 8);
        QCOMPARE(sample.getSessions().size(), 4 + 12);
        const DatasetClassifier classifier = loadDatasetClassifier({}, dataset, {.maxClipCount = 20});
        VERIFY_CONTAINS(classifier.formatProvenance(), "20 of 88 clips");
        QCOMPARE(StudySummary(Study(createRequest(), dataset, classifier).evaluateClips())
                     .clean.confusion.counts.sum(),
                 88);
    }

    void testCacheIsReusedUntilLabelsChangeOrItIsCorrupt()
    {
        const QTemporaryDir directory;
        Dataset dataset = createNoiseDataset(6);
        const auto readsAudio = [&] {
            m_openCount = 0;
            loadDatasetClassifier({}, dataset, {.cacheDirectory = directory.path()});
            return m_openCount > 0;
        };
        const auto cancelFit = [](double) { throw OperationCanceled(); };
        QVERIFY_THROWS_EXCEPTION(OperationCanceled,
                                 loadDatasetClassifier({}, dataset, {100, directory.path()}, cancelFit));
        QVERIFY(readsAudio());
        QVERIFY(!readsAudio());
        writeFile(QDirIterator(directory.path(), {"*.safetensors"}, QDir::Files, QDirIterator::Subdirectories)
                      .next(),
                  "corrupt");
        QVERIFY(readsAudio());
        dataset.clips[0].label = "b";
        QVERIFY(readsAudio());
        QVERIFY(!readsAudio());
    }

    void testSegmentUsesTheFoldOfItsVisibleTime()
    {
        Dataset dataset = createNoiseDataset(10);
        const QDateTime start = QDateTime::fromSecsSinceEpoch(1'000'000, Qt::UTC);
        for (const auto& [index, clip] : std::views::enumerate(dataset.clips))
            clip.startTime = start.addSecs(10 * index);
        dataset.getSegmentAt = [](const QDateTime&) { return Clip(); };
        const DatasetClassifier classifier = loadDatasetClassifier({}, dataset);
        for (const auto& [index, clip] : std::views::enumerate(dataset.clips)) {
            for (const Index offset : {-200, 200})
                QCOMPARE(
                    classifier.getModelForSegment({.files = {}, .startTime = start},
                                                  IndexRange{0, 497}.getShiftedRange(500 * index + offset)),
                    classifier.getModelForClip(clip.name));
        }
    }

    void testRenamedHomeScoresWellAndMapsBack()
    {
        const Dataset home = createSyntheticDataset(10, 31);
        QCOMPARE(selectDefaultClassifier(home), "convmixer");
        ClassMap renaming;
        ClassMap inverse;
        for (const QString& name : home.classes) {
            addClassMapping(renaming, name + "=my " + name);
            inverse.insert("my " + name, name);
        }
        const Dataset renamed = applyClassMap(home, renaming);
        QCOMPARE(selectDefaultClassifier(applyClassMap(renamed, inverse)), "convmixer");
        const StudySummary summary(Study(createRequest(Method::Masked), renamed).evaluateClips());
        QVERIFY2(summary.clean.getMacroF1() >= 90, qPrintable(QString::number(summary.clean.getMacroF1())));
        QVERIFY2(summary.stopped.getMacroF1() >= summary.clean.getMacroF1() - 3,
                 qPrintable(QString::number(summary.stopped.getMacroF1())));
    }

    void testClassMapMergesClassesAndRejectsBadInput()
    {
        const Dataset dataset = createNoiseDataset(3, {"a", "b", "c"});
        const Dataset mapped = applyClassMap(dataset, {{"a", "c"}, {"b", "a"}});
        QCOMPARE(mapped.classes, QStringList({"a", "c"}));
        QCOMPARE(mapped.unmappedClasses, dataset.classes);
        QVERIFY(mapped.clips[0].label == "c" && mapped.clips[2].label == "a");
        VERIFY_THROWS_ERROR("“d”: the data set's classes are [a, b, c]",
                            applyClassMap(dataset, {{"d", "a"}}));
        DatasetRequest request;
        addClassMapping(request.classMap, "x=1=b");
        QVERIFY(request.toArguments().endsWith("x=1=b") && request.classMap.contains("x=1"));
        QVERIFY(parseDatasetRequest(toJson(request)) == request);
        for (const char* text : {"a", "=b", "a="})
            VERIFY_THROWS_ERROR("expected FROM=TO", addClassMapping(request.classMap, text));
        VERIFY_THROWS_ERROR("mapped twice", addClassMapping(request.classMap, "x=1=c"));
    }

    void testEsc10Accuracy()
    {
        REQUIRE_SHARED()
        const DatasetClassifier classifier = loadDatasetClassifier({}, openDataset({getSharedPath("esc10")}));
        QVERIFY(getScore(classifier, "clips") == 400 && getScore(classifier, "folds") == 5);
        QVERIFY(getScore(classifier, "accuracy") >= 92);
        VERIFY_NEAR(getScore(classifier, "mean_confidence"), getScore(classifier, "accuracy"), 4);
    }
};

REGISTER_TEST(CrossValidationTest)

} // namespace micmend::test

#include "CrossValidationTest.moc"
