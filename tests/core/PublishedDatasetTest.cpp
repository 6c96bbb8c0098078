// Data sets in the layouts in which they are published.

#include "core/dataset/AmbiguityError.h"
#include "core/dataset/DatasetLoader.h"
#include "core/dataset/DatasetSplit.h"
#include "core/dataset/SinsLabels.h"
#include "core/study/RecordingLocator.h"
#include "tests/support/TestUtils.h"

#include <QDir>

namespace micmend::test {

class PublishedDatasetTest : public QObject {
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> m_directory;

    void writeClips(const QStringList& names) const
    {
        for (const QString& name : names)
            writeAudio(m_directory->filePath(name), generateTestNoise(2000, 2));
    }

    void writeTable(const QString& name, const QByteArray& text) const
    {
        writeFile(m_directory->filePath(name), text);
    }

    [[nodiscard]] Dataset openDirectory(DatasetRequest request = {}) const
    {
        request.directory = m_directory->path();
        return openDataset(request);
    }

    /// Returns `label|session|fold or subset` for each clip, separated by spaces.
    static QString describeClips(const Dataset& dataset)
    {
        QStringList lines;
        for (const Clip& clip : dataset.clips)
            lines.append(
                clip.label + '|' + clip.session.section('/', 1) + '|' +
                (clip.subset == Subset::None ? QString::number(clip.fold) : getEnumName(clip.subset)));
        return lines.join(' ');
    }

private slots:
    void init() { m_directory = std::make_unique<QTemporaryDir>(); }

    void testEsc10HasItsLabelsFoldsAndSources()
    {
        REQUIRE_SHARED()
        const Dataset dataset = openDataset({getSharedPath("esc10")});
        QVERIFY(dataset.clips.size() == 400 && dataset.classes.size() == 10 && dataset.hasCompleteFolds());
        QVERIFY(describeClips(dataset).startsWith("dog|100032|1 "));
        QCOMPARE(splitForTest(dataset, TestSplit::Fold5).heldOut.clips.size(), 80U);
        VERIFY_CONTAINS(dataset.derivation.sessions, "src_file");
    }

    void testManifestInSubdirectoryGivesLabelsFoldsAndSources()
    {
        writeClips({"audio/fold1/a.wav", "audio/fold1/b.wav", "audio/fold7/c.wav", "audio/fold7/d.wav"});
        writeTable("metadata/clips.csv", "slice_file_name,fsID,start,end,fold,classID,class\n"
                                         "a.wav,90,0,2,1,0,pump\nb.wav,91,0,2,1,1,valve\n"
                                         "c.wav,90,2,4,7,0,pump\nd.wav,92,0,2,7,1,valve\n");
        writeTable("metadata/durations.csv", "file,duration\na.wav,2.0\n");
        writeTable("docs/about.txt", "Gr\xFC\xDF"
                                     "e");
        const Dataset dataset = openDirectory();
        QCOMPARE(describeClips(dataset), "pump|90|1 valve|91|1 pump|90|7 valve|92|7");
        QCOMPARE(dataset.derivation.formatLines(),
                 QStringList({"Labels: column “class” of clips.csv.", "Sessions: column “fsID” of clips.csv.",
                              "Published split: column “fold” of clips.csv."}));
        QCOMPARE(describeClips(splitForTest(dataset, TestSplit::Fold7).training), "valve|91|1");
        QCOMPARE(getAvailableSplits(dataset),
                 std::vector({TestSplit::None, TestSplit::Fold1, TestSplit::Fold7, TestSplit::Sessions,
                              TestSplit::LeakyClips}));
    }

    void testDirectoryLevelsAreReadByMeaning_data()
    {
        QTest::addColumn<QString>("files");
        QTest::addColumn<QString>("expected");
        QTest::newRow("split/class") << "Test/pump/s1/a Train/valve/s2/b Val/pump/s3/c"
                                     << "pump|Test/pump/s1|test valve|Train/valve/s2|training "
                                        "pump|Val/pump/s3|validation";
        QTest::newRow("class/split") << "fan/test/a pump/train/b"
                                     << "fan|fan/test/a|test pump|pump/train/b|training";
        QTest::newRow("fold/class") << "fold0/pump/a fold1/valve/b"
                                    << "pump|fold0/pump/a|1 valve|fold1/valve/b|2";
        QTest::newRow("folds only") << "fold1/a fold2/b" << "|fold1/a|1 |fold2/b|2";
        QTest::newRow("a class named train") << "bus/a train/b" << "bus|bus/a|0 train|train/b|0";
    }

    void testDirectoryLevelsAreReadByMeaning()
    {
        QFETCH(QString, files);
        QFETCH(QString, expected);
        for (const QString& name : files.split(' '))
            writeClips({name + ".wav"});
        QCOMPARE(describeClips(openDirectory()), expected);
    }

    void testPublishedSplitHoldsOutTheTestSubset()
    {
        writeClips({"train/pump/1.wav", "train/valve/1.wav", "val/pump/1.wav", "test/valve/1.wav"});
        const auto [training, heldOut] = splitForTest(openDirectory(), TestSplit::Published);
        QCOMPARE(describeClips(heldOut), "valve|test/valve/1|test");
        QCOMPARE(training.clips.size(), 3U);
    }

    void testAmbiguousDirectoryLevelIsRefused()
    {
        writeClips({"extra/pump/a.wav", "test/pump/b.wav", "train/valve/c.wav"});
        VERIFY_THROWS_ERROR("(extra, test, train) could be classes or splits", openDirectory());
        QCOMPARE(openDirectory({.directory = {}, .labelColumn = "2"}).classes,
                 QStringList({"pump", "valve"}));
        VERIFY_THROWS_ERROR("--label-column is “3”", openDirectory({.directory = {}, .labelColumn = "3"}));
    }

    void testTablesPerSubsetAreMerged()
    {
        writeClips({"test/1.wav", "train/1.wav"});
        writeTable("test.csv", "file,label\n1.wav,pump\n");
        writeTable("train.csv", "file,label\n1.wav,valve\n");
        QCOMPARE(describeClips(openDirectory()), "pump|test/1|test valve|train/1|training");
    }

    void testFileListsGiveSubsets()
    {
        writeClips({"no/1.wav", "no/2.wav", "yes/1.wav"});
        writeTable("testing_list.txt", "yes/1.wav\n");
        writeTable("validation_list.txt", "no/2.wav\n");
        QCOMPARE(describeClips(openDirectory()), "no|no/1|training no|no/2|validation yes|yes/1|test");
    }

    void testColumnsAreIdentifiedByHeading_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("expected");
        QTest::newRow("duration") << QByteArray(
                                         "file,duration,class_name,session_id\na.wav,2.0,x,7\nb.wav,2.0,y,7")
                                  << "x|7|0 y|7|0";
        QTest::newRow("session_id") << QByteArray("file,label,Session ID\na.wav,x,7\nb.wav,y,7")
                                    << "x|7|0 y|7|0";
        QTest::newRow("source first")
            << QByteArray("source_file,clip,label\nr.wav,a.wav,x\nr.wav,b.wav,y") << "x|r.wav|0 y|r.wav|0";
        QTest::newRow("equivalent") << QByteArray("file,label,class\na.wav,0,x\nb.wav,1,y") << "x|a|0 y|b|0";
        QTest::newRow("folds from 0")
            << QByteArray("file,target,fold\na.wav,3,0\nb.wav,4,1") << "3|a|1 4|b|2";
        QTest::newRow("split") << QByteArray(",file,machine,split\n0,a.wav,x,Train\n1,b.wav,y,test")
                               << "x|a|training y|b|test";
    }

    void testColumnsAreIdentifiedByHeading()
    {
        QFETCH(QByteArray, text);
        QFETCH(QString, expected);
        writeClips({"a.wav", "b.wav"});
        writeTable("labels.csv", text);
        QCOMPARE(describeClips(openDirectory()), expected);
    }

    void testAmbiguousManifestNamesColumnsAndOption()
    {
        writeClips({"a.wav", "b.wav"});
        writeTable("labels.csv", "file,machine,state\na.wav,pump,ok\nb.wav,fan,ok\n");
        VERIFY_THROWS_ERROR("“machine” (pump), “state” (ok). Select one with --label-column",
                            openDirectory());
        QCOMPARE(
            describeClips(openDirectory({.directory = {}, .labelColumn = "State", .sessionColumn = "2"})),
            "ok|pump|0 ok|fan|0");
        VERIFY_THROWS_ERROR("file, machine, state", openDirectory({.directory = {}, .labelColumn = "kind"}));

        writeTable("labels.csv", "file,label,group,source\na.wav,x,g1,r\nb.wav,y,g2,r\n");
        VERIFY_THROWS_ERROR("--session-column", openDirectory());
        QCOMPARE(describeClips(openDirectory({.directory = {}, .sessionColumn = noColumn})), "x|a|0 y|b|0");

        writeTable("labels.csv", "a.wav,2.5,x\nb.wav,1.5,y\n");
        VERIFY_THROWS_ERROR("“2” (2.5), “3” (x)", openDirectory());
        writeTable("labels.csv", "a.wav,x\n");
        writeTable("relabeled.csv", "a.wav,y\n");
        QVERIFY_THROWS_EXCEPTION(AmbiguityError, (void)openDirectory());
        VERIFY_THROWS_ERROR("--labels", openDirectory());
    }

    void testStrayFileIsReportedAndScenesRemain()
    {
        writeClips({"pump/Node1_a.wav", "pump/Node2_a.wav", "valve/Node1_b.wav", "valve/Node2_b.wav",
                    "pump/test.wav"});
        const Dataset dataset = openDirectory({{}, Layout::Distributed});
        QCOMPARE(describeClips(dataset), "pump|pump/a|0 valve|valve/b|0");
        VERIFY_CONTAINS(dataset.notices.join(' '), "lack Node<N>: 1 (pump/test.wav)");
        QCOMPARE(openDirectory().clips.size(), 5U);
    }

    void testLegacyEncodingsAreRefused()
    {
        writeClips({"1.wav", "2.wav"});
        for (const QByteArray text : {"file,label\n1.wav,K\xFC"
                                      "che\n2.wav,K\xF6"
                                      "che\n",                                   // Windows-1252
                                      "file,label\n1.wav,\x97\xBF\x97\x9D\n"}) { // Shift JIS
            writeTable("labels.csv", text);
            VERIFY_THROWS_ERROR("line 2: The text is not UTF-8", openDirectory());
        }
    }

    void testDecomposedAccentsGiveOneClass()
    {
        writeClips({"caf\u00E9/a.wav", "cafe\u0301/b.wav", "tea/c.wav"});
        QCOMPARE(openDirectory().classes, QStringList({"caf\u00E9", "tea"}));
        writeTable("labels.csv", "caf\u00E9/a.wav,cafe\u0301\ncaf\u00E9/b.wav,caf\u00E9\n");
        const Dataset dataset = openDirectory();
        QVERIFY(dataset.clips.size() == 2 && dataset.classes == QStringList{"caf\u00E9"});
    }

    void testTauFoldListIsRead()
    {
        writeClips({"audio/bus-1-a.wav", "audio/bus-2-a.wav"});
        writeTable("meta.csv", "filename\tscene_label\tidentifier\tsource_label\n"
                               "audio/bus-1-a.wav\tbus\tlyon-1\ta\naudio/bus-2-a.wav\tbus\tlyon-2\ta\n");
        writeTable("evaluation_setup/fold1_train.csv", "filename\tscene_label\naudio/bus-1-a.wav\tbus\n");
        writeTable("evaluation_setup/fold1_test.csv", "filename\naudio/bus-2-a.wav\n");
        const Dataset dataset = openDirectory();
        QCOMPARE(describeClips(dataset), "bus|lyon-1|0 bus|lyon-2|1");
        QVERIFY(!dataset.hasCompleteFolds());
    }

    void testDcaseNameMapGivesNodes()
    {
        writeClips({"audio/1.wav", "audio/2.wav"});
        writeTable("meta.txt", "audio/1.wav\tworking\ts50\naudio/2.wav\tworking\ts50");
        for (const QByteArray text :
             {"audio/EvalNode2_ex50_1.wav\taudio/1.wav\naudio/EvalNode1_ex50_1.wav\taudio/2.wav\n",
              "1.wav\tEvalNode2_ex50_1.wav\n2.wav\tEvalNode1_ex50_1.wav\n"}) {
            writeTable("evaluation_setup/map.txt", text);
            const Dataset dataset = openDirectory({{}, Layout::Distributed});
            QVERIFY(dataset.clips.size() == 1 && dataset.clips[0].files[0].endsWith("/2.wav"));
            QCOMPARE(dataset.clips[0].name, "ex50_1");
        }
    }

    void testDanglingLinksAreMissingData()
    {
        writeClips({"pump/a.wav", "valve/b.wav"});
        QVERIFY(QFile::link(m_directory->filePath("absent.wav"), m_directory->filePath("pump/c.wav")));
        QVERIFY(QFile::link(m_directory->filePath("valve/b.wav"), m_directory->filePath("valve/d.wav")));
        const Dataset dataset = openDirectory();
        QCOMPARE(dataset.missingData, QStringList{"pump/c.wav"});
        QCOMPARE(dataset.clips.size(), 3U);
    }

    void testLongFilesAreCutAndTheirRemainderIsReachable()
    {
        writeAudio(m_directory->filePath("audio/a.wav"), generateTestNoise(120000, 2), 4000);
        writeAudio(m_directory->filePath("audio/b.wav"), generateTestNoise(106800, 2), 4000);
        writeTable("meta.txt", "audio/a.wav\tx\ts1\naudio/b.wav\ty\ts2\n");
        const Dataset dataset = openDirectory();
        QVERIFY(dataset.clips.size() == 5 && dataset.remainders.size() == 1);
        const RecordingLocator locator{.files = {}, .clipName = "b@20-26.7"};
        QCOMPARE(locator.findClip(dataset).openAudio()->getLength(), 26800);
    }

    void testShortOverlapOfSinsLabelsGetsNeitherLabel()
    {
        writeTable("bedroom_labels.csv", "Class;Start time;Stop time\n"
                                         "sleeping;2017-01-30 01:00:00;2017-01-30 07:00:15.7\n"
                                         "dressing;2017-01-30 07:00:00;2017-01-30 07:05:00\n");
        const std::vector<SinsInterval> intervals =
            readSinsLabels(m_directory->filePath("bedroom_labels.csv"));
        VERIFY_NEAR(intervals.at(1).start - intervals.at(0).end, 15.7, 1e-3);
    }
};

REGISTER_TEST(PublishedDatasetTest)

} // namespace micmend::test

#include "PublishedDatasetTest.moc"
