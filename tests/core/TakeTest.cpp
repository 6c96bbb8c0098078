#include "core/repair/RepairPipeline.h"
#include "core/takes/ResumeRecord.h"
#include "core/takes/TakeDiscovery.h"
#include "core/takes/TakeExport.h"
#include "tests/support/TakeFixtures.h"

namespace micmend::test {

class TakeTest : public QObject {
    Q_OBJECT

    /// Returns the files of each take joined by "+", and the takes joined by spaces.
    static QString listTakeFiles(const QString& directory)
    {
        QStringList takes;
        for (const Take& take : findTakes(directory).takes)
            takes.append(take.files.join('+'));
        return takes.join(' ');
    }

private slots:
    void testFilesAreGroupedByName_data()
    {
        // A file is NAME[:CHANNELS[:SAMPLES[:RATE]]]. The row's text, without those, is the expected listing.
        QTest::addColumn<QString>("takes");
        for (const char* takes :
             {"S02_U01.CH1.wav+S02_U01.CH2.wav+S02_U01.CH10.wav S02_U02.CH1.wav+S02_U02.CH2.wav",
              "T1/T1_Tr1.WAV+T1/T1_Tr2.WAV T2/T2_Tr1.WAV+T2/T2_Tr2.WAV",
              "Z_LR.WAV:2+Z_Tr1.WAV+Z_Tr2.WAV",
              "Z_BU.WAV:2 Z_MS.WAV:2+Z_Tr12.WAV:2+Z_Tr3.WAV",
              "F_TrLR.WAV:2+F_Tr1_2.WAV:2+F_Tr3.WAV",
              "a_c1.flac+a_c2.flac",
              "day/ch1.wav+day/ch2.wav",
              "a-mic1.wav+a-mic2.wav:1:1000+a-mic3.wav",
              "1.wav 2.wav 3.wav",
              "take_01.wav take_02.wav",
              "ZOOM0001.WAV ZOOM0002.WAV",
              "T001.wav T002.wav",
              "track1.wav track2.wav",
              "c1.wav c2.wav",
              "speech1.wav speech2.wav",
              "a_ch1_02.wav a_ch1_04.wav",
              "book_ch1.wav:1:4000 book_ch2.wav:1:9000",
              "a_ch1.wav:4 a_ch2.wav:4",
              "a_ch1.flac a_ch1.wav",
              "a/x_ch1.wav b/x_ch2.wav",
              "a_ch1.wav a_ch2.wav:1:4000:8000"})
            QTest::newRow(takes) << QString(takes);
    }
    void testFilesAreGroupedByName()
    {
        QFETCH(QString, takes);
        const QTemporaryDir directory;
        for (const QString& file : takes.split(QRegularExpression("[ +]"))) {
            const QStringList fields = file.split(':');
            writeAudio(directory.filePath(fields[0]),
                       AudioBuffer::Zero(fields.value(2, "4000").toInt(), fields.value(1, "1").toInt()),
                       fields.value(3, "16000").toInt());
        }
        QCOMPARE(listTakeFiles(directory.path()), takes.remove(QRegularExpression(R"(:\d+)")));
    }

    void testFilesAreGroupedByFamilyUid()
    {
        const QTemporaryDir directory;
        const auto writeMember = [&](const QString& name, const QString& family, const QString& index,
                                     int channelCount = 1) {
            writeAudio(directory.filePath(name), AudioBuffer::Zero(4000, channelCount));
            appendIxmlChunk(
                directory.filePath(name),
                QString("<FILE_SET><FAMILY_UID>%1</FAMILY_UID><FILE_SET_INDEX>%2</FILE_SET_INDEX></FILE_SET>")
                    .arg(family, index));
        };
        writeMember("boom.wav", "X", "2");
        writeMember("lav_Tr1.wav", "X", "1");
        writeMember("both.wav", "X", "A", 2);
        writeMember("copy/boom.wav", "X", "2");
        writeMember("other.wav", "Y", "1");
        writeMember("other_copy.wav", "Y", "1");
        QCOMPARE(listTakeFiles(directory.path()),
                 "lav_Tr1.wav+boom.wav both.wav copy/boom.wav other.wav other_copy.wav");
    }

    void testRecorderFilesAreGrouped()
    {
        REQUIRE_SHARED();
        const std::vector<Take> takes = findTakes(getSharedPath("formats/wavinfo")).takes;
        QCOMPARE(takes.size(), 4);
        QCOMPARE(takes[0].files, QStringList({"A101_1_1.WAV", "A101_1_2.WAV"}));
        QCOMPARE(readTakeMetadata(takes[0]).trackNames, QStringList({"MKH516 A", "Boom"}));
        QCOMPARE(findTakes(getSharedPath("recordings/kinect")).takes,
                 std::vector{createTake(getKinectFiles())});
    }

    void testUnreadableTrackIsItsOwnTake()
    {
        const QTemporaryDir directory;
        for (const char* name : {"a_ch1.wav", "a_ch3.wav"})
            writeAudio(directory.filePath(name), AudioBuffer::Zero(4000, 1));
        writeFile(directory.filePath("a_ch2.wav"), "not audio");
        QVERIFY(QFile::link("missing", directory.filePath("link.wav")));
        QCOMPARE(listTakeFiles(directory.path()), "a_ch1.wav+a_ch3.wav a_ch2.wav link.wav");
        QCOMPARE(createTake({directory.filePath("a/1.wav"), directory.filePath("b/c/2.wav")}),
                 (Take{directory.path(), {"a/1.wav", "b/c/2.wav"}}));
    }

    void testRepairedTakeKeepsItsForm()
    {
        const QTemporaryDir directory;
        writeRecorderTakes(directory.filePath("in"));
        const std::vector<Take> takes = findTakes(directory.filePath("in")).takes;
        QCOMPARE(readTakeMetadata(takes[0]).trackNames, QStringList({"CH1", "<b>Boom", "CH3", "CH4"}));
        for (const auto& [take, repairedFileIndex] : {std::pair(takes[0], 1), std::pair(takes[2], 0)}) {
            const RecordingPtr original = openTake(take);
            const IndexRange range = original->getSampleRange();
            QVERIFY((original->readSamples(range) - generateTakeSignal(true)).abs().maxCoeff() < 1e-4);
            const RepairedRecordingPtr repaired =
                runRepair(original, {.faults = {parseMarkedFault("dead:2@1-2")}}).repaired;
            const SavedTake saved = saveRepairedTake(take, *repaired, {directory.filePath("out")});

            const Take copy{directory.filePath("out"), take.files};
            QCOMPARE(saved.audioPaths, copy.getPaths());
            QCOMPARE(readTakeMetadata(copy), readTakeMetadata(take));
            QVERIFY((openTake(copy)->readSamples(range) - repaired->readSamples(range)).abs().maxCoeff() <
                    1e-4);
            for (int index = 0; index < take.files.size(); ++index)
                QCOMPARE(readFile(copy.getPaths()[index]) != readFile(take.getPaths()[index]),
                         index == repairedFileIndex);
            VERIFY_CONTAINS(readFile(saved.labelPaths[repairedFileIndex]), "invented (reconstruct");
            VERIFY_CONTAINS(readFile(saved.labelPaths.last()), "Begin Time (s)");
            VERIFY_CONTAINS(readFile(saved.labelPaths.last()), "channel 2 invented (reconstruct");

            VERIFY_THROWS_ERROR("already exists",
                                saveRepairedTake(take, *repaired, {directory.filePath("out")}));
            VERIFY_THROWS_ERROR("inside the input",
                                saveRepairedTake(take, *repaired, {take.directory, true}));
        }
    }

    void testResumeRecordFollowsAudioSettingsAndOutputs()
    {
        const QTemporaryDir directory;
        const Take take{directory.filePath("in"), {"a.wav"}};
        const QString outputPath = directory.filePath("out/a.wav");
        const auto openRecord = [&](const QString& settings = "first") {
            return ResumeRecord(directory.filePath("out"), "recover", take, settings);
        };
        writeFile(take.getPaths().first(), "audio");
        QVERIFY(!openRecord().ownsOutputs());
        openRecord().markStarted();
        QVERIFY(openRecord().ownsOutputs());
        QVERIFY(!openRecord().getFinishedOutcome());

        writeFile(outputPath, "repaired");
        openRecord().markFinished({{{"faults", 1}}, {{"a.wav"}, "<p>"}, {outputPath}});
        QCOMPARE(openRecord().getFinishedOutcome().value().outputPaths, QStringList{outputPath});
        QCOMPARE(openRecord().getFinishedOutcome().value().section.html, "<p>");
        QVERIFY(openRecord("second").isOutdated());
        QVERIFY(!openRecord("second").ownsOutputs());

        writeFile(outputPath, "repairee");
        QVERIFY(!openRecord().ownsOutputs());
        QVERIFY(!openRecord().getFinishedOutcome());
        QVERIFY(QFile::remove(outputPath));
        QVERIFY(openRecord().ownsOutputs());
        QVERIFY(!openRecord().getFinishedOutcome());
        writeFile(take.getPaths().first(), "audiO");
        QVERIFY(openRecord().isOutdated());

        const ResumeRecord held = openRecord();
        VERIFY_THROWS_ERROR("Another MicMend", openRecord());
    }
};

REGISTER_TEST(TakeTest)

} // namespace micmend::test

#include "TakeTest.moc"
