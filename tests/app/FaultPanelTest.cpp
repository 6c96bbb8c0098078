#include "core/analysis/SharedRepair.h"
#include "core/base/Files.h"
#include "tests/app/GuiDriver.h"

#include <QComboBox>
#include <QDoubleSpinBox>
#include <QListWidget>

namespace micmend::test {

/// Edits faults and their repair with the controls of the fault panel.
class FaultPanelTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_directory;

    /// Opens 4 s of a coherent array, and marks channel 2 from 1.5 to 2.5 s.
    void openArrayWithFault(GuiDriver& driver)
    {
        writeAudio(m_directory.filePath("array.wav"), generateArraySignal(4, 4));
        driver.dropFiles({m_directory.filePath("array.wav")});
        driver.typeText("iterations", "2");
        driver.clickWidget("channel2");
        driver.typeText("faultStart", "1.5");
        driver.typeText("faultEnd", "2.5");
    }

    static QString getFirstRowText(GuiDriver& driver)
    {
        return driver.findWidget<QListWidget>("faults").item(0)->text();
    }

private slots:
    void testControlsEditKindSpanAndSeverity()
    {
        GuiDriver driver;
        openArrayWithFault(driver);
        QCOMPARE(driver.getFaults(), Faults{parseMarkedFault("2@1.5-2.5")});
        driver.selectComboItem("markedKind", "clipping");
        QCOMPARE(driver.getFaults(), Faults{parseMarkedFault("clip:2@1.5-2.5")});
        QVERIFY(!driver.getIterationHistory().groundTruth);

        driver.selectComboItem("faultKind", "Simulate: hum");
        QCOMPARE(driver.findWidget<QDoubleSpinBox>("fault-frequency").value(), 50);
        driver.typeText("fault-frequency", "60");
        driver.typeText("fault-level", "-3");
        const Faults hum{parseSimulatedFault("hum:2@1.5-2.5,level=-3,frequency=60")};
        QCOMPARE(driver.getIterationHistory().source.faults, hum);
        driver.saveScreenshot("fault-severity");

        driver.selectComboItem("faultKind", "Simulate: swap");
        driver.selectComboItem("fault-source", "4");
        QCOMPARE(getFaultChannels(driver.getIterationHistory().source.faults), std::vector<Index>({1, 3}));
        driver.pressKey(Qt::Key_Z, Qt::ControlModifier);
        driver.pressKey(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(driver.getFaults(), hum);
        QCOMPARE(driver.findWidget<QComboBox>("faultKind").currentText(), "Simulate: hum");
        driver.typeText("faultEnd", "4");
        QCOMPARE(driver.getFaults().at(0).end, Fault::unboundedEnd);
    }

    void testPanelPlaybackAndExportShareOneRepair()
    {
        GuiDriver driver;
        openArrayWithFault(driver);
        driver.selectComboItem("faultKind", "Simulate: clipping");
        const RepairedRecordingPtr repaired = driver.getIterationHistory().repair->getRecording();
        const RepairPlan& plan = repaired->getPlans().at(0);
        QVERIFY(plan.getExpectedSnrAfterDb() > plan.getExpectedSnrBeforeDb() + 6);
        VERIFY_CONTAINS(getFirstRowText(driver), QString("Declip: expected SNR %1 → %2 dB")
                                                     .arg(std::lround(plan.getExpectedSnrBeforeDb()))
                                                     .arg(std::lround(plan.getExpectedSnrAfterDb())));
        driver.saveScreenshot("fault-repair");

        const AudioBuffer expected = repaired->readSamples(repaired->getSampleRange());
        driver.typeText("gain", "0");
        driver.selectComboItem("solo", "Solo 2");
        driver.pressKey(Qt::Key_R);
        driver.pressKey(Qt::Key_Space);
        const Signal played = driver.captureAudio(40000).tail(16000);
        QVERIFY((played + expected.col(1).mean() - expected.col(1).segment(24000, 16000)).abs().maxCoeff() <
                1e-5F);
        driver.pressKey(Qt::Key_Space);

        const QString path = m_directory.filePath("declipped.wav");
        driver.saveFileAs(Qt::Key_E, Qt::ControlModifier, path);
        QVERIFY((openRecording({path})->readSamples(repaired->getSampleRange()) - expected).abs().maxCoeff() <
                1e-4F);
        VERIFY_CONTAINS(readFile(path + ".labels.txt"), "channel 2 repaired (declip)");
    }

    void testAlgorithmAndOptionsAreEditedAndSaved()
    {
        GuiDriver driver;
        openArrayWithFault(driver);
        const auto renderAudio = [&](SignalVariant variant, int iteration) {
            return renderSignalVariant(variant, driver.getIterationHistory(), iteration);
        };
        driver.selectComboItem("faultKind", "Simulate: dropouts");
        driver.selectComboItem("algorithm", "No repair");
        QVERIFY(getFirstRowText(driver).endsWith("\nNo repair"));
        QVERIFY((renderAudio(SignalVariant::Recovered, 2) == renderAudio(SignalVariant::Failed, 0)).all());

        // A reconstruction follows the iteration that is shown.
        driver.selectComboItem("algorithm", "Reconstruct");
        QVERIFY((renderAudio(SignalVariant::Recovered, 2) != renderAudio(SignalVariant::Recovered, 0)).any());

        driver.selectComboItem("algorithm", "Interpolate");
        driver.typeText("repair-max-gap", "20");
        QCOMPARE(driver.getIterationHistory().repair->getOptions().values.at("max-gap"), 20);
        driver.saveFileAs(Qt::Key_S, Qt::ControlModifier, m_directory.filePath("repair"));
        const Workspace saved = loadWorkspace(m_directory.filePath("repair.mmwork"));
        QVERIFY(saved.settings.faults.at(0).algorithm == "interpolate" &&
                saved.settings.repairValues.at("max-gap") == 20);

        // As on the command line, selecting a method reconstructs the faults that have no algorithm.
        driver.selectComboItem("algorithm", "Automatic");
        driver.selectComboItem("method", "Ridge");
        QCOMPARE(driver.findWidget<QComboBox>("algorithm").currentText(), "By the recovery method");
        VERIFY_CONTAINS(getFirstRowText(driver), "Reconstruct");
    }

    void testAutoencoderOnArrayIsLabeledAsMean()
    {
        GuiDriver driver;
        openArrayWithFault(driver);
        QCOMPARE(driver.appState.document.getState().layout, Layout::Array);
        VERIFY_CONTAINS(driver.getVisibleText(), "The result is the mean of the other channels");
    }
};

REGISTER_TEST(FaultPanelTest)

} // namespace micmend::test

#include "FaultPanelTest.moc"
