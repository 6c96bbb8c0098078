#include "app/gui/state/DirectoryKind.h"
#include "app/gui/state/DisplayNames.h"
#include "core/dsp/Resample.h"
#include "tests/app/RepairTabDriver.h"
#include "tests/support/TakeFixtures.h"

#include <QAction>

#include <numbers>

namespace micmend::test {

/// The Repair tab's views, its playback, and what opens in it.
class RepairTabTest : public QObject {
    Q_OBJECT

    static double parseLevelDb(const QString& readout)
    {
        return readout.section(' ', -2, -2).replace(u'−', '-').toDouble();
    }

private slots:
    void testDirectoriesAreTakesUnlessLabeled()
    {
        const QTemporaryDir directory;
        const auto writeClips = [&](const QString& root, const QStringList& names) {
            for (const QString& name : names)
                writeAudio(directory.filePath(root + '/' + name), generateTestNoise(16000, 2));
            return directory.filePath(root);
        };
        writeRecorderTakes(directory.filePath("recorder"));
        QVERIFY(!isDatasetDirectory(directory.filePath("recorder")));
        QVERIFY(!isDatasetDirectory(writeClips("flat", {"a.wav", "b.wav"})));
        QVERIFY(!isDatasetDirectory(writeClips("nested", {"T1/T1.wav", "T2/T2.wav"})));
        QVERIFY(isDatasetDirectory(
            writeClips("classes", {"fan/a.wav", "fan/b.wav", "pump/c.wav", "pump/d.wav"})));
        writeFile(directory.filePath("flat/labels.csv"), "file,label\na.wav,fan\nb.wav,pump\n");
        QVERIFY(isDatasetDirectory(directory.filePath("flat")));
    }

    void testOptionsOfRecoverySelectTheRecordingTab()
    {
        const QTemporaryDir directory;
        const QString take = directory.filePath("in/take.wav");
        writeAudio(take, generateTakeSignal(true));
        const auto runExport = [&](const QString& kind, const QString& name,
                                   const QStringList& options = {}) {
            return runProgram("micmend",
                              QStringList{take, "--export", kind + '=' + directory.filePath(name)} + options);
        };
        QCOMPARE(runExport("command", "command.txt").standardError, ""); // only the Recording tab has one
        VERIFY_CONTAINS(readFile(directory.filePath("command.txt")), "micmend-cli trace");
        QCOMPARE(runExport("fault-table", "faults.csv", {"--export", "takes=" + directory.filePath("out")})
                     .standardError,
                 "");
        VERIFY_CONTAINS(readFile(directory.filePath("faults.csv")), "To review,2,dead");
        QCOMPARE(readFile(directory.filePath("out/take.wav")), readFile(take)); // nothing was accepted

        RepairTabDriver driver;
        driver.dropPaths({take});
        QCOMPARE(driver.getTab(), Tab::Repair);
        driver.getWindow().openPaths({take}, {parseFault("hum:1")});
        driver.waitUntilIdle();
        QVERIFY(driver.getTab() == Tab::Recording && driver.getIterationHistory().groundTruth);
    }

    void testReadoutGivesFullBandLevelOnEveryAxis()
    {
        const QTemporaryDir directory;
        const Eigen::ArrayXd phase =
            Eigen::ArrayXd::LinSpaced(96000, 0, 95999) * 2 * std::numbers::pi * 18000 / 48000;
        AudioBuffer samples = 0.01F * generateTestNoise(96000, 2);
        samples.col(0) += 0.1F * phase.sin().cast<float>();
        writeAudio(directory.filePath("tone.wav"), samples, 48000);
        RepairTabDriver driver;
        driver.dropPaths({directory.filePath("tone.wav")});
        VERIFY_NEAR(parseLevelDb(driver.getReadoutAt(driver.getLanePoint(0, 1, 0.1))), -20, 0.2);
        driver.selectComboItem("laneContent", "Spectrogram");
        for (const FrequencyScale scale : getEnumValues<FrequencyScale>()) {
            driver.selectComboItem("frequencyScale", getDisplayName(scale));
            driver.selectComboItem("windowLength", scale == FrequencyScale::Log ? "4096" : "256");
            const QPoint point =
                driver.getLanePoint(0, 1, 1 - FrequencyAxis{scale, 24000}.getPosition(18000));
            const auto getLevelDb = [&](int offset) {
                return parseLevelDb(driver.getReadoutAt(point + QPoint(0, offset)));
            };
            VERIFY_NEAR(std::max({getLevelDb(-1), getLevelDb(0), getLevelDb(1)}), -20, 1);
            QVERIFY(getLevelDb(30) < -70);
        }

        const auto getNoiseColor = [&] {
            return driver.getLanes().grab().toImage().pixelColor(driver.getLanePoint(1, 1));
        };
        const QColor before = getNoiseColor();
        driver.typeText("maxLevel", "-130"); // pushes the lowest level down
        QCOMPARE(driver.appState.viewState.getState().repair.levelRangeDb, (ValueRange{-140, -130}));
        QVERIFY(getNoiseColor().lightness() > before.lightness() + 100);
    }

    void testPlaybackStreamsFromAnyPosition()
    {
        const QTemporaryDir directory;
        const AudioBuffer noise = generateTestNoise(Index{32000} * 40, 1);
        writeAudio(directory.filePath("long.wav"), noise - noise.mean(), 32000);
        RepairTabDriver driver;
        driver.dropPaths({directory.filePath("long.wav")});
        driver.typeText("gain", "0");
        driver.clickWidget(driver.getLanes(), driver.getLanePoint(0, 23));
        const Index start = std::llround(16000 * *driver.appState.player.getPosition());
        VERIFY_NEAR(start / 16000.0, 23, 0.1);
        driver.pressKey(Qt::Key_Space);
        const Signal expected = resampleAudio(noise - noise.mean(), 32000, 16000).col(0);
        for (Index offset = 0; offset < Index{16000} * 14; offset += 16000) { // spans several buffers
            const Signal captured = driver.captureAudio(16000);
            VERIFY_NEAR((captured - expected.segment(start + offset, 16000)).abs().maxCoeff(), 0, 3e-4);
            driver.waitUntilIdle();
        }
    }

    void testFaultOnEveryChannelCanBeAccepted()
    {
        const QTemporaryDir directory;
        writeAudio(directory.filePath("mono.wav"), generateArraySignal(2, 1));
        RepairTabDriver driver;
        driver.dropPaths({directory.filePath("mono.wav")});
        driver.dragOverLane(0, 0.5, 0.6);
        driver.pressKey(Qt::Key_Return);
        QVERIFY(driver.getFaults().size() == 1 && driver.getErrorText().isEmpty());
        driver.pressKey(Qt::Key_1, Qt::ControlModifier);
        VERIFY_CONTAINS(driver.getErrorText(), "Recovery needs at least two channels");
    }

    void testExportAsksAboutUnreviewedFaultsAndPassesBadFile()
    {
        const QTemporaryDir directory;
        writeRecorderTakes(directory.filePath("takes"));
        writeFile(directory.filePath("takes/A.wav"), "no audio");
        RepairTabDriver driver;
        driver.dropPaths({directory.filePath("takes")});
        driver.pressKey(Qt::Key_Period);
        driver.pressKey(Qt::Key_Delete);
        QCOMPARE(driver.getFaultCell(0, "Status"), "Rejected");
        driver.pressKey(Qt::Key_Down, Qt::ControlModifier);
        QCOMPARE(driver.getTakeStatuses(),
                 QStringList({"A.wav: unreadable", "S02_U01: no faults", "T003/T003: no faults",
                              "ZOOM0001/ZOOM0001: 1 to review"}));
        QCOMPARE(driver.appState.takes.getCurrentIndex(), 2);

        const auto isCopy = [&](const QString& name) {
            return readFile(directory.filePath("out/" + name)) ==
                   readFile(directory.filePath("takes/" + name));
        };
        const auto exportTakes = [&](const QStringList& answers) {
            driver.runWithDialogAnswers(answers, [&] { driver.pressKey(Qt::Key_T, Qt::ControlModifier); });
        };
        createDirectory(directory.filePath("out"));
        exportTakes({"Leave", directory.filePath("out")});
        VERIFY_CONTAINS(driver.getErrorText(), "3 of 4");
        QVERIFY(isCopy("ZOOM0001/ZOOM0001_LR.WAV"));
        exportTakes({"Repair", directory.filePath("out"), "Replace"});
        QVERIFY(!isCopy("ZOOM0001/ZOOM0001_LR.WAV") && isCopy("S02_U01.CH2.wav"));
        exportTakes({"Repair", directory.filePath("takes"), "Replace"});
        QVERIFY(!driver.getErrorText().contains("of 4") &&
                !QFile::exists(directory.filePath("takes/report.html")));
    }

    void testManyChannelsScrollToTheSelectedOne()
    {
        const QTemporaryDir directory;
        writeAudio(directory.filePath("array.wav"), generateArraySignal(0.5, 24));
        RepairTabDriver driver;
        driver.dropPaths({directory.filePath("array.wav")});
        QVERIFY(driver.getLanes().hasCompletePicture());
        QVERIFY(!driver.getLanes().getLaneRect(5).isEmpty() && driver.getLanes().getLaneRect(23).isEmpty());
        for (int step = 0; step < 30; ++step)
            QTest::keyClick(&driver.getLanes(), Qt::Key_Down);
        QVERIFY(!driver.getLanes().getLaneRect(23).isEmpty() && driver.getLanes().getLaneRect(0).isEmpty());
        driver.pressKey(Qt::Key_I);
        QVERIFY(driver.getLanes().getLaneRect(23).height() > 300);

        QList<QKeySequence> keys;
        for (const QAction* action : driver.getWindow().findChildren<QAction*>())
            keys.append(action->shortcuts());
        QCOMPARE(QSet(keys.begin(), keys.end()).size(), keys.size());
        driver.pressKey(Qt::Key_1, Qt::ControlModifier);
        driver.pressKey(Qt::Key_I); // the key is the Recording tab's again
        QVERIFY(driver.appState.viewState.getState().isEnlarged);
    }
};

REGISTER_TEST(RepairTabTest)

} // namespace micmend::test

#include "RepairTabTest.moc"
