#include "core/base/Files.h"
#include "core/dataset/DatasetLoader.h"
#include "core/dataset/DatasetSplit.h"
#include "tests/support/TestUtils.h"

#include <QStringEncoder>

namespace micmend::test {

class DatasetTest : public QObject {
    Q_OBJECT

    static QStringList describeClips(const Dataset& dataset)
    {
        QStringList lines;
        for (const Clip& clip : dataset.clips)
            lines.append(clip.name + '|' + clip.label + '|' + clip.session.section('/', 1));
        return lines;
    }

    static void writeClips(const QTemporaryDir& directory, const QStringList& names)
    {
        for (const QString& name : names)
            writeAudio(directory.filePath(name), generateTestNoise(2000, 4));
    }

private slots:
    void testDcaseOpensInBothLayoutsFromAnySubdirectory()
    {
        const Dataset array = openDataset({getSmallDatasetPath() + "/audio", Layout::Array});
        QCOMPARE(array.clips.size(), 144U);
        QVERIFY(array.provenance.isSimulated && array.classes.size() == 9);
        const Dataset distributed =
            openDataset({getSmallDatasetPath() + "/evaluation_setup/", Layout::Distributed, {3, 1}});
        QCOMPARE(describeClips(distributed).first(), "ex1_1|absence|s1");
        QCOMPARE(distributed.clips.size(), 36U);
        QVERIFY((distributed.clips[0].openAudio()->readSamples({0, 99}).col(0) ==
                 array.clips[2].openAudio()->readSamples({0, 99}).col(0))
                    .all());
        QCOMPARE(openDatasetWithDetectedLayout(getSmallDatasetPath()).layout, Layout::Distributed);
        VERIFY_THROWS_ERROR("no node 7", openDataset({getSmallDatasetPath(), Layout::Distributed, {1, 7}}));
        VERIFY_THROWS_ERROR("two nodes", openDataset({getSmallDatasetPath(), Layout::Distributed, {1}}));
    }

    void testSplitsAreSessionDisjointExceptLeakyClips()
    {
        const Dataset dataset = openDataset({getSmallDatasetPath(), Layout::Array});
        std::size_t foldClipCount = 0;
        for (const TestSplit kind : getAvailableSplits(dataset)) {
            if (kind == TestSplit::None)
                continue;
            const auto [trainingSet, heldOut] = splitForTest(dataset, kind);
            QCOMPARE(trainingSet.clips.size() + heldOut.clips.size(), dataset.clips.size());
            QCOMPARE(trainingSet.getSessions().size() + heldOut.getSessions().size() >
                         dataset.getSessions().size(),
                     kind == TestSplit::LeakyClips);
            foldClipCount += kind <= TestSplit::Fold4 ? heldOut.clips.size() : 0;
        }
        QCOMPARE(foldClipCount, dataset.clips.size());
    }

    void testPartialDownloadListsMissingFiles()
    {
        const QTemporaryDir directory;
        writeClips(directory, {"zip1/dev/audio/DevNode1_ex5_1.wav", "zip2/dev/audio/DevNode2_ex5_1.wav",
                               "zip2/dev/audio/DevNode2_ex5_2.wav"});
        QCOMPARE(describeClips(openDataset({directory.path(), Layout::Distributed})),
                 QStringList{"ex5_1||s5"});

        writeFile(directory.filePath("meta/dev/meta.txt"),
                  "audio/DevNode1_ex5_1.wav\tother\ts5\naudio/DevNode1_ex5_2.wav\tother\ts5\n"
                  "audio/DevNode2_ex5_1.wav\tother\ts5\naudio/DevNode2_ex5_2.wav\tother\ts5");
        const Dataset dataset = openDataset({directory.path(), Layout::Distributed});
        QCOMPARE(describeClips(dataset), QStringList{"ex5_1|other|s5"});
        QCOMPARE(dataset.missingData, QStringList{"audio/DevNode1_ex5_2.wav"});
        QCOMPARE(dataset.provenance.id, "dcase2018-task5-dev");
        VERIFY_THROWS_ERROR("no test clips", splitForTest(dataset, TestSplit::Fold1));
    }

    void testDcaseMetadataParsesSpreadsheetExport()
    {
        const QTemporaryDir directory;
        writeClips(directory, {"audio/DevNode1_ex5_1.wav", "audio/DevNode1_ex6_1.wav"});
        writeFile(directory.filePath("Meta.TXT"),
                  "\xEF\xBB\xBF"
                  "File;Class;Session\r\naudio\\DevNode1_ex5_1.wav;other;s5\r\n;"
                  ";\r\n\"audio\\DevNode1_ex6_1.wav\";Other;s6\r\n");
        writeFile(directory.filePath("evaluation_setup/fold2_test.txt"),
                  "\xEF\xBB\xBF"
                  "Test clips\r\n\r\n\"AUDIO\\DEVNODE1_EX6_1.WAV\"\r\n");
        const auto [trainingSet, heldOut] = splitForTest(openDataset({directory.path()}), TestSplit::Fold2);
        QCOMPARE(describeClips(trainingSet), QStringList{"DevNode1_ex5_1|other|s5"});
        QCOMPARE(describeClips(heldOut), QStringList{"DevNode1_ex6_1|other|s6"});
    }

    void testEvaluationSetSupportsOnlyArrayLayout()
    {
        const QTemporaryDir directory;
        writeClips(directory, {"audio/1.wav", "audio/2.wav"});
        writeFile(directory.filePath("meta.txt"), "audio/1.wav\tworking\ts50\naudio/2.wav\tabsence\ts51");
        QCOMPARE(describeClips(openDatasetWithDetectedLayout(directory.path())),
                 QStringList({"1|working|s50", "2|absence|s51"}));
        VERIFY_THROWS_ERROR("only the array layout", openDataset({directory.path(), Layout::Distributed}));
    }

    void testSubdirectoriesDefineClassesAndLongFilesAreSegmented()
    {
        const QTemporaryDir directory;
        writeClips(directory, {"all/=1+1/10.wav", "all/=1+1/9.wav", "all/料理/monday/9.wav"});
        writeAudio(directory.filePath("all/料理/long.flac"), generateTestNoise(Index{25} * 8000, 2), 8000);
        const Dataset dataset = openDataset({directory.path()});
        QCOMPARE(
            describeClips(dataset),
            QStringList({"all/=1+1/9|=1+1|all/=1+1/9", "all/=1+1/10|=1+1|all/=1+1/10",
                         "all/料理/long@0-10|料理|all/料理/long", "all/料理/long@10-20|料理|all/料理/long",
                         "all/料理/monday/9|料理|料理/monday"}));
        QCOMPARE(dataset.clips[3].openAudio()->getLength(), 80000);
        QVERIFY(openDataset({directory.filePath("all/=1+1")}).classes.isEmpty());
    }

    void testClipRetainsFileWarningsAndSceneGrouping()
    {
        const QTemporaryDir directory;
        writeClips(directory, {"Node1a.wav", "Node1b.wav", "Node2a.wav", "Node2b.wav"});
        QVERIFY(QFile::resize(directory.filePath("Node2b.wav"), 12000));
        const Dataset dataset = openDataset({directory.path(), Layout::Distributed});
        QCOMPARE(dataset.clips.size(), 2U);
        VERIFY_CONTAINS(openClip(dataset.clips[1], dataset.layout).recording->getNotices().join(' '),
                        "cut short");
    }

    void testCustomDatasetReportsUnreadableFiles()
    {
        const QTemporaryDir directory;
        writeClips(directory, {"good.wav"});
        writeFile(directory.filePath("bad.wav"), "not sound");
        const Dataset dataset = openDataset({directory.path()});
        QCOMPARE(dataset.clips.size(), 2U);
        VERIFY_CONTAINS(dataset.notices.join(' '), "bad");
    }

    void testManifestParsingIsIndependentOfCsvDialect_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::newRow("plain") << QByteArray("x/a.wav,dog\nx/b.wav,cat\nx/c.wav,dog\n");
        QTest::newRow("windows") << QByteArray(
            "\xEF\xBB\xBFMy "
            "labels;\r\nFile;Label\r\nx\\a.wav;dog\r\n;\r\n\"X\\B.WAV\";\"cat\"\r\nx\\c.wav;Dog\r\n");
        QTest::newRow("other columns")
            << QByteArray("class\tlength\tfile\ndog\t1,5\tx/a.wav\ncat\t2,5\tx/b.wav\ndog\t1,5\tx/c.wav");
        QTest::newRow("capitals first") << QByteArray("x/a.wav,DOG\nx/b.wav,cat\nx/c.wav,dog\n");
        QTest::newRow("unicode text")
            << QByteArray(QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(
                   u"x/a.wav\tdog\r\nx/b.wav\tcat\r\nx/c.wav\tdog\r\n"));
        QTest::newRow("bare names") << QByteArray("dog,a.wav\ncat,b.wav\ndog,c.wav\n");
    }

    void testManifestParsingIsIndependentOfCsvDialect()
    {
        QFETCH(QByteArray, text);
        const QTemporaryDir directory;
        writeClips(directory, {"x/a.wav", "x/b.wav", "x/c.wav"});
        writeFile(directory.filePath("labels.csv"), text);
        QStringList labeledFiles;
        for (const Clip& clip : openDataset({directory.path()}).clips)
            labeledFiles.append(QFileInfo(clip.files.first()).fileName() + ' ' + clip.label);
        QCOMPARE(labeledFiles, QStringList({"a.wav dog", "b.wav cat", "c.wav dog"}));
    }

    void testAmbiguousManifestReportsLineNumber()
    {
        const QTemporaryDir directory;
        writeClips(directory, {"x/a.wav", "y/a.wav"});
        writeFile(directory.filePath("labels.csv"), "x/a.wav,dog\n\na.wav,cat\n");
        VERIFY_THROWS_ERROR("line 3", openDataset({directory.path()}));
        writeFile(directory.filePath("labels.csv"), "x/a.wav,dog\nx/a.wav,cat\n");
        VERIFY_THROWS_ERROR("another label", openDataset({directory.path()}));
        VERIFY_THROWS_ERROR("does not exist", openDataset({directory.filePath("absent")}));
        writeFile(directory.filePath("labels.csv"), "file,session\nx/a.wav,s1\n");
        QVERIFY(openDataset({directory.path()}).classes.isEmpty());
    }
};

REGISTER_TEST(DatasetTest)

} // namespace micmend::test

#include "DatasetTest.moc"
