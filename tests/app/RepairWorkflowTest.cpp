#include "core/audio/AudioWriter.h"
#include "tests/app/RepairTabDriver.h"
#include "tests/support/TakeFixtures.h"
#include "widgets/LinePlot.h"

#include <QRadioButton>

namespace micmend::test {

/// An acoustician's day, in six steps: from a directory of takes to repaired files and a workspace.
class RepairWorkflowTest : public QObject {
    Q_OBJECT

    static constexpr Index sampleRate = 16000;

    /// Writes the takes of ../shared/field/cases.py: a real linear array whose channel 2 is dead from 2 to 3
    /// s in all but T003. S02_U01 also gets a track name and a timecode. Returns the healthy samples.
    static AudioBuffer writeTakes(const QString& directory)
    {
        AudioBuffer healthy = openRecording(getKinectFiles())->readSamples({0, 75'000});
        healthy = 0.4F * (healthy.rowwise() - healthy.colwise().mean()).eval() / healthy.abs().maxCoeff();
        AudioBuffer faulty = healthy;
        faulty.col(1).segment(2 * sampleRate, sampleRate).setZero();
        const auto writePcm24 = [&](const QString& name, const AudioBuffer& samples) {
            createDirectory(QFileInfo(directory + '/' + name).path());
            saveAudio(directory + '/' + name,
                      {static_cast<int>(samples.cols()), sampleRate, samples.rows(), {false, 24}},
                      [&](AudioWriter& writer) { writer.writeSamples(samples.cast<double>()); });
        };
        for (int channel = 0; channel < 4; ++channel) {
            const QString name = QString("S02_U01.CH%1.wav").arg(channel + 1);
            writePcm24(name, faulty.col(channel));
            writePcm24(QString("T003/T003_Tr%1.WAV").arg(channel + 1), healthy.col(channel));
            appendIxmlChunk(
                directory + '/' + name,
                QString("<SCENE>12A</SCENE><SPEED><TIMECODE_RATE>25/1</TIMECODE_RATE>"
                        "<TIMESTAMP_SAMPLES_SINCE_MIDNIGHT_HI>0</TIMESTAMP_SAMPLES_SINCE_MIDNIGHT_HI>"
                        "<TIMESTAMP_SAMPLES_SINCE_MIDNIGHT_LO>576000000</"
                        "TIMESTAMP_SAMPLES_SINCE_MIDNIGHT_LO></SPEED>"
                        "<TRACK_LIST><TRACK><INTERLEAVE_INDEX>1</INTERLEAVE_INDEX><NAME>Mic "
                        "%1</NAME></TRACK></TRACK_LIST>")
                    .arg(channel + 1));
        }
        writePcm24("ZOOM0001/ZOOM0001_LR.WAV", faulty.leftCols(2));
        writePcm24("ZOOM0001/ZOOM0001_Tr1.WAV", faulty.col(2));
        writePcm24("ZOOM0001/ZOOM0001_Tr2.WAV", faulty.col(3));
        return healthy;
    }

    static Signal readChannel(const QString& path, Index channel = 0)
    {
        const RecordingPtr recording = openRecording({path});
        return recording->readSamples(recording->getSampleRange()).col(channel);
    }

    /// Step 3: jumps to the fault, zooms to its samples, and compares it with a neighbor.
    static void inspectFault(RepairTabDriver& driver)
    {
        driver.pressKey(Qt::Key_Period);
        VERIFY_CONTAINS(driver.getVisibleText(), "Channel 2 (Mic 2): dead");
        VERIFY_CONTAINS(driver.getVisibleText(), "from 10:00:02:00");
        QVERIFY(!driver.findWidget<QLabel>("measurements").text().isEmpty());
        driver.saveScreenshot("repair-fault");

        driver.turnWheel(driver.getLanePoint(1, 2), 60);
        VERIFY_NEAR(driver.appState.repairViewport.getTimeRange().getLength() * sampleRate, 16, 1e-3);
        VERIFY_CONTAINS(driver.getReadoutAt(driver.getLanes().getLaneRect(0).center()), "sample 3");
        driver.saveScreenshot("repair-samples");
        driver.pressKey(Qt::Key_F);

        driver.showTab("repairPages", "Spectrum");
        VERIFY_CONTAINS(driver.findWidget<QLabel>("measurementCaption").text(), "Original");
        QVERIFY(driver.findWidget<LinePlot>("spectrum").getContent().curves.size() >= 2);
        driver.pressKey(Qt::Key_R);
        driver.showTab("repairPages", "Coherence and delay");
        VERIFY_CONTAINS(driver.findWidget<QLabel>("measurementCaption").text(), "Repaired");
        QVERIFY(!driver.findWidget<LinePlot>("coherence").getContent().curves.empty());
        driver.saveScreenshot("repair-coherence");
        driver.showTab("repairPages", "Faults");
    }

    /// Step 4: the algorithms side by side, and the three signals solo in a loop, at one position.
    static void compareRepairs(RepairTabDriver& driver)
    {
        auto& reconstruction = driver.findWidget<QRadioButton>("algorithm-reconstruct");
        QVERIFY(reconstruction.isChecked());
        QVERIFY(reconstruction.accessibleDescription().contains(QRegularExpression(R"(^0 → \d+ dB$)")));
        QCOMPARE(driver.findWidget<QRadioButton>("algorithm-none").accessibleDescription(), "0 dB");
        driver.saveScreenshot("repair");

        QCOMPARE(driver.appState.player.getSettings().soloChannel, 1);
        const ValueRange range = driver.appState.review.getAudibleRange();
        const Index length = std::llround(range.high * sampleRate) - std::llround(range.low * sampleRate);
        driver.typeText("gain", "0");
        driver.pressKey(Qt::Key_L);
        driver.pressKey(Qt::Key_Space);
        std::map<Qt::Key, Signal> heard;
        for (const Qt::Key key : {Qt::Key_O, Qt::Key_R, Qt::Key_D}) {
            driver.pressKey(key);
            heard[key] = driver.captureAudio(length).tail(length - 100); // without the crossfade
        }
        driver.saveScreenshot("repair-difference");
        driver.pressKey(Qt::Key_Space);
        const auto getFaultRms = [&](Qt::Key key) { return computeRms(heard[key].segment(9000, 14000)); };
        QVERIFY(getFaultRms(Qt::Key_O) < 1e-3F && getFaultRms(Qt::Key_R) > 1e-2F);
        QVERIFY((heard[Qt::Key_O] + heard[Qt::Key_D] - heard[Qt::Key_R]).abs().maxCoeff() < 1e-5F);
        QVERIFY(driver.getFaults().empty()); // listening decides nothing
    }

    /// Step 5: accepts, notes, marks, overrides, undoes and redoes.
    static void decideFaults(RepairTabDriver& driver)
    {
        driver.clickWidget("acceptAll");
        driver.typeText("faultNote", "cable <pulled>, again");
        QCOMPARE(driver.getFaultCell(0, "Status"), "Accepted");
        QCOMPARE(driver.getFaultCell(0, "Note"), "cable <pulled>, again");

        driver.pressKey(Qt::Key_R);
        driver.dragOverLane(3, 3.5, 4);
        driver.pressKey(Qt::Key_Return);
        QCOMPARE(driver.getFaultCell(1, "Status"), "Marked");
        QVERIFY(driver.findWidget<QRadioButton>("algorithm-none").isChecked()); // the span is healthy
        driver.clickWidget("algorithm-reconstruct");
        VERIFY_CONTAINS(driver.getFaultCell(1, "Repair"), "Reconstruct");
        driver.saveScreenshot("repair-marked");

        const Faults decided = driver.getFaults();
        for (int step = 0; step < 4; ++step)
            driver.pressKey(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(driver.getFaults().empty() && driver.getFaultCell(0, "Status") == "To review");
        for (int step = 0; step < 4; ++step)
            driver.pressKey(Qt::Key_Y, Qt::ControlModifier);
        QVERIFY(driver.getFaults() == decided && decided.at(1).algorithm == reconstructionName);

        driver.clickRow("takes", 2);
        QVERIFY(driver.getFaults().empty());
        driver.clickRow("faultTable", 0);
        driver.pressKey(Qt::Key_Return);
    }

    static void verifyExport(const QDir& input, const QDir& output, const AudioBuffer& healthy)
    {
        for (const QString name : {"S02_U01.CH1.wav", "T003/T003_Tr2.WAV", "ZOOM0001/ZOOM0001_Tr2.WAV"})
            QCOMPARE(readFile(output.filePath(name)), readFile(input.filePath(name)));
        for (const auto& [name, channel] :
             {std::pair("S02_U01.CH2.wav", 0), {"ZOOM0001/ZOOM0001_LR.WAV", 1}}) {
            const Signal repaired = readChannel(output.filePath(name), channel);
            QVERIFY((repaired.head(31'000) == readChannel(input.filePath(name), channel).head(31'000)).all());
            const Signal expected = healthy.col(1).segment(2 * sampleRate, sampleRate);
            QVERIFY(computeRms(repaired.segment(2 * sampleRate, sampleRate) - expected) <
                    0.5F * computeRms(expected));
        }
        QVERIFY(readAudioMetadata(output.filePath("S02_U01.CH2.wav")) ==
                readAudioMetadata(input.filePath("S02_U01.CH2.wav")));
        VERIFY_CONTAINS(readFile(output.filePath("S02_U01.CH2.wav.labels.txt")), "cable <pulled>, again");
        VERIFY_CONTAINS(readFile(output.filePath("S02_U01.CH4.wav.labels.txt")), "invented");
        const QString report = readFile(output.filePath("report.html"));
        QVERIFY(report.contains("cable &lt;pulled&gt;, again") && report.contains("ZOOM0001") &&
                report.contains(u"Mic\u00a02"));
    }

private slots:
    void testDayOfTakesFromDropToExport()
    {
        REQUIRE_SHARED();
        const QTemporaryDir directory;
        const AudioBuffer healthy = writeTakes(directory.filePath("day/takes"));

        // Steps 1 and 2: which takes and channels need attention.
        RepairTabDriver driver;
        driver.dropPaths({directory.filePath("day/takes")});
        QCOMPARE(driver.getTab(), Tab::Repair);
        QCOMPARE(driver.getTakeStatuses(), QStringList({"S02_U01: 1 to review", "T003/T003: no faults",
                                                        "ZOOM0001/ZOOM0001: 1 to review"}));
        VERIFY_CONTAINS(driver.getVisibleText(), "10:00:00:00");
        QCOMPARE(driver.getFaultCell(0, "Channel"), "2  Mic 2");
        const QImage strip = driver.findWidget<QWidget>("takeOverview").grab().toImage();
        const auto getStripColor = [&](int channel) {
            return strip.pixelColor(strip.width() * 53 / 100, strip.height() * (2 * channel + 1) / 8);
        };
        QVERIFY(getStripColor(1) == theme::getWarningColor() && getStripColor(2) != theme::getWarningColor());

        for (const auto step : {inspectFault, compareRepairs, decideFaults}) {
            step(driver);
            if (QTest::currentTestFailed())
                return;
        }
        const QStringList statuses{"S02_U01: 2 accepted", "T003/T003: no faults",
                                   "ZOOM0001/ZOOM0001: 1 accepted"};
        QCOMPARE(driver.getTakeStatuses(), statuses);

        // Step 6: exports every take, moves the directory, and reopens the workspace.
        createDirectory(directory.filePath("repaired"));
        driver.runWithDialogAnswers({directory.filePath("repaired")},
                                    [&] { driver.clickWidget("exportTakes"); });
        QCOMPARE(driver.getErrorText(), "");
        verifyExport(directory.filePath("day/takes"), directory.filePath("repaired"), healthy);
        driver.pressKey(Qt::Key_Z);
        driver.saveFileAs(Qt::Key_S, Qt::ControlModifier, directory.filePath("day/takes/day"));
        QVERIFY(QDir(directory.path()).rename("day", "moved"));

        RepairTabDriver secondDriver;
        secondDriver.dropPaths({directory.filePath("moved/takes/day.mmwork")});
        QCOMPARE(secondDriver.getTakeStatuses(), statuses);
        QVERIFY(secondDriver.getFaults() == driver.getFaults());
        QCOMPARE(secondDriver.appState.repairViewport.getTimeRange(),
                 driver.appState.repairViewport.getTimeRange());
        secondDriver.clickRow("takes", 0);
        QCOMPARE(secondDriver.getFaultCell(0, "Note"), "cable <pulled>, again");
        VERIFY_CONTAINS(secondDriver.getFaultCell(1, "Repair"), "Reconstruct");
    }
};

REGISTER_TEST(RepairWorkflowTest)

} // namespace micmend::test

#include "RepairWorkflowTest.moc"
