#include "core/base/Files.h"
#include "core/detection/Detect.h"
#include "tests/app/GuiDriver.h"
#include "tests/support/TestUtils.h"

#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QToolButton>

namespace micmend::test {

/// End-to-end workflow: detect a microphone fault, annotate it, validate the recovery and export the result.
class FaultDiagnosisWorkflowTest : public QObject {
    Q_OBJECT

private slots:
    void testGapsAndUnreadableFilesAreReportedOnOpen()
    {
        const QTemporaryDir directory;
        for (const char* time : {"090000_000", "090015_020", "090100_000"})
            writeAudio(directory.filePath(QString("Node3/audio/Node3_20170130_%1_audio.wav").arg(time)),
                       generateTestNoise(240000, 4));
        writeFile(directory.filePath("Node3/audio/Node3_20170130_090115_000_audio.wav"), {});
        GuiDriver driver;
        driver.dropFiles({directory.path()});
        VERIFY_CONTAINS(driver.getVisibleText(), "4 channels");
        VERIFY_CONTAINS(driver.findWidget<QPushButton>("missing").text(), "2 missing");
        QVERIFY(driver.appState.detectionController.isDetectionComplete() &&
                driver.appState.detectionController.getUnreviewedFindings().empty());

        // Seek by wall-clock time to a segment that spans the first two files.
        auto& time = driver.findWidget<QWidget>("time");
        for (int section = 0; section < 5; ++section)
            QTest::keyClick(&time, Qt::Key_Tab);
        QTest::keyClick(&time, Qt::Key_Up);
        driver.waitUntilIdle();
        QCOMPARE(driver.appState.document.getState().loadedRecording->files.size(), 2);
        driver.saveScreenshot("sins");
    }

    void testAdvisoryIsListedAndRepairedOnlyIfAccepted()
    {
        const QTemporaryDir directory;
        AudioBuffer samples = generateArraySignal(5, 4);
        samples.col(2) *= -1;
        samples.col(0).segment(32000, 24000) *= 0.25F;
        writeAudio(directory.filePath("inverted.wav"), samples);
        GuiDriver driver;
        driver.dropFiles({directory.filePath("inverted.wav")});
        const auto& list = driver.findWidget<QListWidget>("faults");
        QCOMPARE(list.count(), 2);
        VERIFY_CONTAINS(list.item(0)->text(), "Detected fault, channel 1: wrong gain");
        VERIFY_CONTAINS(list.item(1)->text(), "Advisory, channel 3: inverted polarity");
        driver.clickRow("faults", 1);
        VERIFY_CONTAINS(driver.findWidget<QLabel>("reason").text(), "antiphase");
        driver.saveScreenshot("advisory");
        QVERIFY(driver.getFaults().empty());
        driver.clickWidget("accept");
        QVERIFY(driver.getFaults().at(0).kind == FaultKind::Polarity && list.count() == 2);
    }

    void testDetectAnnotateValidateAndExportFault()
    {
        const QTemporaryDir directory;
        AudioBuffer samples(640000, 4);
        samples << generateHomeScene("absence"), generateHomeScene("absence", 1),
            generateHomeScene("cooking"), generateHomeScene("cooking", 1);
        for (Index scene = 0; scene < 4; ++scene)
            samples.middleRows(scene * 160000, 160000).rowwise() -=
                samples.middleRows(scene * 160000, 160000).colwise().mean().eval();
        const RecordingPtr degraded =
            withFaults(createMemoryRecording(samples, 16000),
                       {parseSimulatedFault("hum:2@31-35"), parseSimulatedFault("clip:4@22-24")})
                .observed;
        writeAudio(directory.filePath("own/day.wav"), degraded->readSamples(degraded->getSampleRange()));
        GuiDriver driver;
        driver.dropFiles({directory.filePath("own/day.wav")});
        VERIFY_CONTAINS(driver.getVisibleText(), "40.0 s");
        QCOMPARE(driver.appState.document.getState().layout, Layout::Distributed);

        // 20 s of background noise is not a fault. Selecting a detected fault shows its range and reason.
        QCOMPARE(driver.findWidget<QListWidget>("faults").count(), 2);
        driver.clickRow("faults", 0);
        driver.clickWidget("remove");
        QCOMPARE(driver.appState.detectionController.getUnreviewedFindings().size(), 1U);
        driver.clickRow("faults", 0);
        QVERIFY(driver.appState.viewport.getTimeRange().low < 31 &&
                driver.appState.viewport.getTimeRange().high > 35);
        VERIFY_CONTAINS(driver.findWidget<QLabel>("reason").text(), "50 Hz");
        driver.saveScreenshot("suspect");

        // Loop the soloed channel, then play the next channel at the same gain.
        driver.pressKey(Qt::Key_L);
        driver.pressKey(Qt::Key_Space);
        const Index length =
            std::llround(16000 * driver.appState.player.getSettings().timeRange->getLength());
        const float humRms = computeRms(driver.captureAudio(2 * length));
        driver.pressKey(Qt::Key_S);
        QCOMPARE(driver.appState.player.getSettings().soloChannel, 2);
        const AudioBuffer faultSamples = degraded->readSamples({Index{31} * 16000, Index{35} * 16000});
        VERIFY_NEAR(humRms / computeRms(driver.captureAudio(length)),
                    computeRms(faultSamples.col(1)) / computeRms(faultSamples.col(2)),
                    0.1 * computeRms(faultSamples.col(1)) / computeRms(faultSamples.col(2)));
        driver.pressKey(Qt::Key_Space);

        driver.clickWidget("accept");
        driver.typeText("note", "ground loop, 1.5 m");
        QCOMPARE(driver.getFaults().at(0).note, "ground loop, 1.5 m");
        driver.pressKey(Qt::Key_Z, Qt::ControlModifier);
        driver.pressKey(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(driver.getFaults().empty() &&
                driver.appState.detectionController.getUnreviewedFindings().size() == 1);
        driver.pressKey(Qt::Key_Y, Qt::ControlModifier);
        driver.pressKey(Qt::Key_Y, Qt::ControlModifier);
        QCOMPARE(driver.getFaults().at(0).note, "ground loop, 1.5 m");

        // Without ground truth there is no true MSE. Hold-out validation selects the method, and the user can
        // override it.
        driver.selectComboItem("method", "Automatic");
        VERIFY_CONTAINS(driver.findWidget<QToolButton>("channel2").text(), "RECOVERED");
        QVERIFY(!driver.getIterationHistory().groundTruth);
        QCOMPARE(driver.findWidget<LinePlot>("mse").getContent().curves.size(), 1U);
        const std::vector<SpectrogramPane>& panes =
            driver.findWidget<SpectrogramView>("comparison").getPanes();
        QVERIFY(panes[0].title.endsWith("as recorded") && panes[1].title == "Mean fill" &&
                panes[0].scale == panes[2].scale);
        driver.showTab("checks", "Hold-out validation");
        const std::vector<PlotCurve>& errors = driver.findWidget<LinePlot>("trust").getContent().curves;
        QVERIFY(errors.size() >= 4 && errors[0].values.size() == 40);
        VERIFY_CONTAINS(driver.getVisibleText(), "healthy segment of the failed channel");
        driver.saveScreenshot("trust");
        driver.clickWidget("use-mean");
        QCOMPARE(driver.getIterationHistory().settings.method, Method::Mean);
        driver.clickWidget("use-ridge");
        const QJsonObject commandOutput = driver.runCopiedCommand();
        QCOMPARE(static_cast<float>(commandOutput["iterations"][1]["residual_mse"].toDouble()),
                 driver.getIterationHistory().curves.residualMse[1]);
        driver.clickWidget("use-mean");

        driver.dropFiles({getSmallDatasetPath()}); // opening other data preserves the annotations
        driver.dropFiles({directory.filePath("own/day.wav")});
        QVERIFY(driver.getFaults().size() == 1 &&
                driver.appState.detectionController.getUnreviewedFindings().empty());

        driver.saveFileAs(Qt::Key_E, Qt::ControlModifier, directory.filePath("repaired"));
        VERIFY_CONTAINS(readFile(directory.filePath("repaired.wav.labels.txt")),
                        "(mean, resynthesised): ground loop");
        const Findings remainingFindings = detectFaults(*openRecording({directory.filePath("repaired.wav")}));
        QVERIFY(remainingFindings.size() == 1 && remainingFindings[0].kind == FaultKind::Clip);

        driver.saveFileAs(Qt::Key_E, Qt::ControlModifier, directory.filePath("features.npy"));
        for (const auto& [entry, name] :
             {std::pair("Mask", "mask"), {"Faults as labels", "faults"}, {"Report", "report"}})
            driver.runWithDialogAnswers({directory.filePath(name)}, [&, entry = entry] {
                driver.triggerMenuAction({"File", "Export", entry});
            });
        QCOMPARE(readFile(directory.filePath("features.npy")).size(), 128 + 4 * 4 * 40 * 1997);
        QCOMPARE(readFile(directory.filePath("mask.npy")).sliced(128).count('\1'),
                 computeFailureMask(driver.getFaults(), 4, {0, 1997}).count());
        const QString report = readFile(directory.filePath("report.html"));
        QVERIFY(report.contains("ground loop, 1.5 m") && report.contains("Hold-out validation") &&
                report.count("src=\"data:") == report.count("src="));

        // Importing the labels restores the fault, and the workspace opens after its directory is moved.
        const Faults marked = driver.getFaults();
        driver.clickWidget("channel2");
        driver.dropFiles({directory.filePath("faults.txt")});
        QVERIFY(driver.getFaults().size() == 1 && driver.getFaults()[0].note == marked[0].note);
        VERIFY_NEAR(driver.getFaults()[0].end, marked[0].end, 1e-6);
        driver.saveFileAs(Qt::Key_S, Qt::ControlModifier, directory.filePath("own/day"));
        QVERIFY(QDir(directory.path()).rename("own", "moved"));
        GuiDriver secondDriver;
        secondDriver.dropFiles({directory.filePath("moved/day.mmwork")});
        QVERIFY(secondDriver.getFaults() == driver.getFaults() &&
                secondDriver.appState.detectionController.getUnreviewedFindings().empty());
        QCOMPARE(secondDriver.appState.viewport.getTimeRange(), driver.appState.viewport.getTimeRange());
    }
};

REGISTER_TEST(FaultDiagnosisWorkflowTest)

} // namespace micmend::test

#include "FaultDiagnosisWorkflowTest.moc"
