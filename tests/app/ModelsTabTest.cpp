#include "core/base/Files.h"
#include "core/simulation/Activities.h"
#include "core/simulation/SimulatedDataset.h"
#include "tests/app/GuiDriver.h"
#include "widgets/Banner.h"
#include "widgets/ProbabilityBarChart.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>
#include <QTextBrowser>

#include <csignal>

namespace micmend::test {

/// The Models tab, and the views for the models of Nakadai and Onishi.
class ModelsTabTest : public QObject {
    Q_OBJECT

    static void openTrainingPage(GuiDriver& driver, const QString& layout, const QString& architecture,
                                 const QString& steps)
    {
        driver.dropFiles({getSmallDatasetPath()});
        driver.selectComboItem("dataSetLayout", layout);
        driver.showTab("tabs", "Models");
        driver.showTab("modelPages", "Train");
        driver.selectComboItem("architecture", architecture);
        driver.selectComboItem("heldOut", "Nothing"); // the dataset has only two sessions per class
        driver.typeText("steps", steps);
        driver.typeText("modelName", "tiny");
    }

    static bool waitUntilTrainingEnds(GuiDriver& driver)
    {
        const bool hasEnded =
            QTest::qWaitFor([&] { return !driver.appState.trainingProcess.isRunning(); }, 200'000);
        driver.waitUntilIdle();
        return hasEnded;
    }

private slots:
    void testOutOfDistributionAudioGetsNoConfidentLabel()
    {
        const QTemporaryDir directory;
        writeAudio(directory.filePath("home.wav"), generateHomeScene("cooking"));
        writeAudio(directory.filePath("noise.wav"), generateArraySignal(4, 4));
        GuiDriver driver;
        for (const bool isSimulatedHome : {true, false}) {
            const QString path = directory.filePath(isSimulatedHome ? "home.wav" : "noise.wav");
            const ProcessResult result = runProgram("micmend-cli", {"classify", path, "--json"});
            QCOMPARE(result.parseJsonOutput()["in_distribution"], QJsonValue(isSimulatedHome));
            QCOMPARE(result.parseJsonOutput()["probabilities"].toObject().size(), 9);
            QCOMPARE(result.standardError.contains("Out of distribution"), !isSimulatedHome);

            driver.dropFiles({path});
            QCOMPARE(driver.getVisibleText().contains("Out of distribution"), !isSimulatedHome);
            VERIFY_CONTAINS(driver.findWidget<ProbabilityBarChart>().accessibleDescription(),
                            isSimulatedHome ? "cooking" : "No reliable prediction");
        }
        driver.saveScreenshot("out-of-distribution");
    }

    void testModelCardsAndClassifierComparison()
    {
        GuiDriver driver;
        driver.dropFiles({getSmallDatasetPath()});
        driver.selectComboItem("method", "Masked"); // one pass keeps the comparison short
        driver.pressKey(Qt::Key_4, Qt::ControlModifier);
        for (int row = 0; row < std::ssize(driver.appState.modelRegistry.getModels()); ++row) {
            driver.clickRow("modelList", row);
            VERIFY_CONTAINS(driver.findWidget<QTextBrowser>("card").toPlainText(),
                            "micmend-train " +
                                driver.appState.modelRegistry.getModels()[row].model->architecture.name);
            QVERIFY(driver.findWidget<DataTable>("modelScores").getTableRows().size() > 2);
            driver.saveScreenshot("card-" + driver.appState.modelRegistry.getModels()[row].model->name);
        }
        driver.showTab("modelPages", "Classifiers side by side");
        QCOMPARE(driver.findWidget<ConfusionView>().getPanes().size(), 5U);
        QVERIFY(driver.getCellText("classifierTable", 0, "ps-cnn-array").toDouble() > 85);
        driver.saveScreenshot("classifiers");
        driver.clickWidget("scoreAll");
        QCOMPARE(driver.findWidget<ConfusionView>().getPanes().size(), 4U); // with kernel-ridge
        QCOMPARE(driver.findWidget<ConfusionView>().getPanes()[2].values.sum(), 36);
    }

    void testDeadChannelReducesSpatialSpectrumContrast()
    {
        GuiDriver driver;
        driver.dropFiles({getSmallDatasetPath()});
        driver.showTab("checks", "Beam");
        VERIFY_CONTAINS(driver.findWidget<LinePlot>("beam").getContent().placeholder, "metres apart");
        driver.selectComboItem("dataSetLayout", "Array");
        driver.selectComboItem("classFilter", "watching_tv");
        driver.clickRow("clips", 0);
        driver.selectComboItem("method", "Ridge");
        driver.clickWidget("channel2");
        driver.selectComboItem("map", "Separated");
        driver.pressKey(Qt::Key_I);
        const std::vector<PlotCurve>& spectra = driver.findWidget<LinePlot>("beam").getContent().curves;
        QCOMPARE(spectra.size(), 3U);
        const auto computeContrast = [](const PlotCurve& curve) {
            return std::ranges::max(curve.values) - std::ranges::min(curve.values);
        };
        QVERIFY(spectra[0].values.size() == 36 && computeContrast(spectra[1]) < computeContrast(spectra[0]));
        for (const SpectrogramPane& pane : driver.findWidget<SpectrogramView>("comparison").getPanes())
            QVERIFY(pane.title.contains("separated at") && pane.values.cols() == 497);
        driver.saveScreenshot("beam");
    }

    void testTrainedModelIsSelectable()
    {
        REQUIRE_TRAINER()
        GuiDriver driver;
        openTrainingPage(driver, "Array", "ps-cnn", "5");
        driver.clickWidget("mask");
        driver.clickWidget("train");
        QVERIFY(waitUntilTrainingEnds(driver));
        VERIFY_CONTAINS(driver.findWidget<QLabel>("trainingStatus").text(), "tiny is trained");
        QCOMPARE(driver.findWidget<LinePlot>("loss").getContent().curves.at(1).values.size(), 5);

        driver.showTab("tabs", "Recording");
        driver.selectComboItem("classifier", "ps-cnn");
        driver.selectComboItem("map", "Regression");
        VERIFY_CONTAINS(driver.findWidget<SpectrogramView>("comparison").getPanes()[1].placeholder,
                        "no regression branch");
        driver.selectComboItem("classifier", "tiny");
        QCOMPARE(driver.getIterationHistory().classifier->name, "tiny");
        VERIFY_CONTAINS(driver.getIterationHistory().classifier->card.commands.last(), "--augment mask");
        QVERIFY(
            driver.findWidget<SpectrogramView>("comparison").getPanes()[1].values.leftCols(490).allFinite());
        driver.saveScreenshot("regression");
    }

    void testTrainingResumesAfterStopAndCrash()
    {
        REQUIRE_TRAINER()
        GuiDriver driver;
        openTrainingPage(driver, "Distributed", "dcase-baseline", "200");
        const auto& stopButton = driver.findWidget<QPushButton>("stopTraining");
        std::size_t recordCount = 0;
        for (const bool shouldCrash : {false, true}) {
            driver.clickWidget("train");
            QTRY_VERIFY_WITH_TIMEOUT(driver.appState.trainingProcess.getLossCurve().size() > recordCount + 1,
                                     120'000);
            VERIFY_CONTAINS(driver.findWidget<QLabel>("trainingStatus").text(), "left");
            driver.saveScreenshot("training");
            if (shouldCrash)
                kill(static_cast<pid_t>(driver.appState.trainingProcess.getProcessId()), SIGSEGV);
            else // the second click must not discard the checkpoint
                driver.doubleClickAt(stopButton, stopButton.rect().topRight() + QPoint(-3, 8),
                                     [&] { QVERIFY(waitUntilTrainingEnds(driver)); });
            QVERIFY(waitUntilTrainingEnds(driver));
            recordCount = driver.appState.trainingProcess.getLossCurve().size();
            VERIFY_CONTAINS(driver.findWidget<QLabel>("trainingStatus").text(),
                            shouldCrash ? "crashed" : "Stopped");
            QCOMPARE(driver.findWidget<QPushButton>("train").text(), "Resume");
        }
        driver.clickWidget("train");
        QTRY_VERIFY_WITH_TIMEOUT(!driver.appState.trainingProcess.getLossCurve().empty(), 120'000);
        QVERIFY(driver.appState.trainingProcess.getLossCurve().size() > recordCount);
        QVERIFY(waitUntilTrainingEnds(driver));
        QCOMPARE(driver.appState.modelRegistry.getModels().back().model->card.lossCurve.size(), 20U);
    }

    void testDiscardAsksBeforeDeletingCheckpoint()
    {
        GuiDriver driver;
        const QString checkpointPath = TrainingRequest{"cnn", "tiny", {}}.getCheckpointPath();
        writeFile(checkpointPath, "weights");
        openTrainingPage(driver, "Distributed", "cnn", "5");
        for (const QString answer : {"Cancel", "Delete"}) {
            driver.runWithDialogAnswers({answer}, [&] { driver.clickWidget("discardTraining"); });
            QCOMPARE(QFile::exists(checkpointPath), answer == "Cancel");
        }
    }

    void testThemeChangePreservesForm()
    {
        GuiDriver driver;
        openTrainingPage(driver, "Distributed", "masked", "700");
        driver.triggerMenuAction({"View", "Theme", "Dark"});
        QCOMPARE(driver.findWidget<QComboBox>("architecture").currentText(), "masked");
        QCOMPARE(driver.findWidget<QComboBox>("heldOut").currentText(), "Nothing");
        QCOMPARE(driver.findWidget<QSpinBox>("steps").value(), 700);
        QCOMPARE(driver.findWidget<QLineEdit>("modelName").text(), "tiny");
        driver.saveScreenshot("training-form");
    }

    void testFineTuningOnFiveSessionsSaysWhatIsNeeded()
    {
        const QTemporaryDir directory;
        QByteArray manifest;
        for (int session = 1; session <= 5; ++session) {
            const QString name = QString("audio/DevNode1_ex%1_1.wav").arg(session);
            QDir(directory.path()).mkpath("audio");
            writeAudio(directory.filePath(name), generateTestNoise(160'000, 4, session));
            manifest +=
                QString("%1\t%2\ts%3\n").arg(name, getActivityLabels()[session]).arg(session).toUtf8();
        }
        writeFile(directory.filePath("meta.txt"), manifest);
        GuiDriver driver;
        driver.dropFiles({directory.path()});
        VERIFY_CONTAINS(driver.findWidget<Banner>("offer").getText(), "requires 3 sessions of one class");
        QVERIFY(!driver.findWidget<QPushButton>("fineTune").isEnabled());
        driver.saveScreenshot("five-sessions");
        VERIFY_THROWS_ERROR("Add sessions",
                            splitForTest(*driver.appState.datasetStore.getDataset(), TestSplit::Sessions));
    }

    void testFineTuneBannerAppearsForRealSins()
    {
        REQUIRE_TRAINER()
        const QTemporaryDir directory;
        writeSimulatedDataset(directory.path(), {6, 78, {}});
        GuiDriver driver;
        driver.dropFiles({directory.path()});
        QVERIFY(driver.getWindow().findChild<Banner*>("offer")->isHidden());
        QFile::remove(directory.filePath("origin.json")); // without provenance it is identified as DCASE
        driver.dropFiles({directory.path()});
        driver.clickWidget("switchClassifier"); // kernel-ridge needs no fine-tuning
        driver.saveScreenshot("offer");
        driver.clickWidget("fineTune");
        QTRY_VERIFY_WITH_TIMEOUT(!driver.appState.trainingProcess.getLossCurve().empty(), 120'000);
        QVERIFY(driver.findWidget<LinePlot>("loss").isVisible());
        const TrainingRequest request = driver.appState.trainingProcess.getRequest();
        QVERIFY(request.initialModel == "convmixer" && request.split == TestSplit::Sessions &&
                request.isSelectedOnSuccess);
        driver.runWithDialogAnswers({"Cancel"}, [&] { driver.pressKey(Qt::Key_Q, Qt::ControlModifier); });
        driver.clickWidget("stopTraining");
        QVERIFY(waitUntilTrainingEnds(driver));
    }
};

REGISTER_TEST(ModelsTabTest)

} // namespace micmend::test

#include "ModelsTabTest.moc"
