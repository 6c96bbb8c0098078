// Published data sets and raw SINS in the window.

#include "core/base/Files.h"
#include "tests/app/GuiDriver.h"
#include "widgets/Banner.h"
#include "widgets/LinePlot.h"
#include "widgets/SpectrogramView.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QDateTimeEdit>
#include <QInputDialog>
#include <QLabel>
#include <QToolButton>

namespace micmend::test {

class DatasetWorkflowTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_directory;

    [[nodiscard]] QString getSinsPath() const { return m_directory.filePath("sins"); }

    static QString getMseLegend(GuiDriver& driver)
    {
        return driver.findWidget<LinePlot>("mse").accessibleDescription();
    }

private slots:
    /// Writes one 60 s file per node: three scenes of cooking, and three of eating.
    void initTestCase()
    {
        AudioBuffer scenes(960000, 4);
        scenes << generateHomeScene("cooking").replicate(3, 1), generateHomeScene("eating").replicate(3, 1);
        for (int index = 0; index < 4; ++index) {
            const QString name =
                QString("/audio/Node%1/audio/Node%1_20170130_082900_000_audio.wav").arg(2 * index + 2);
            writeAudio(getSinsPath() + name,
                       scenes.col(index).replicate(1, 4) + 0.01 * generateTestNoise(960000, 4));
        }
        writeFile(getSinsPath() + "/annotation/living_labels.csv",
                  "Class;Start time;Stop time\ncooking;2017-01-30 08:29:03;2017-01-30 08:29:30\n"
                  "eating;2017-01-30 08:29:30;2017-01-30 08:29:59\n");
    }

    void testSinsShowsNodesWallClockActivitiesAndFloorPlan()
    {
        GuiDriver driver;
        driver.dropFiles({getSinsPath()});
        VERIFY_CONTAINS(driver.findWidget<QToolButton>("channel2").text(), "Node 4");
        VERIFY_CONTAINS(driver.getVisibleText(), "Labels: living_labels.csv.");
        const auto& lanes = driver.findWidget<SpectrogramView>("lanes");
        QCOMPARE(lanes.getWallClock().formatTick(2, 1), "08:29:05");
        QCOMPARE(driver.findWidget<QWidget>("activities").accessibleDescription(),
                 "cooking, 08:29:03–08:29:30");

        auto& timeEdit = driver.findWidget<QDateTimeEdit>("time");
        timeEdit.setCurrentSection(QDateTimeEdit::SecondSection);
        QTest::keyClick(&timeEdit, Qt::Key_Up);
        driver.waitUntilIdle();
        auto& track = driver.findWidget<QWidget>("activities");
        VERIFY_CONTAINS(track.accessibleDescription(), "\neating, 08:29:30–08:29:59");
        driver.clickWidget(track, {track.width() * 3 / 4, 5});
        const ValueRange visible = driver.appState.viewport.getTimeRange();
        QCOMPARE(lanes.getWallClock().formatTick((visible.low + visible.high) / 2, 1).left(7), "08:29:4");

        driver.clickWidget("microphone3");
        QCOMPARE(lanes.getPanes().at(2).title, "Node 6: recovered");
        driver.saveScreenshot("sins");
    }

    void testHealthyChannelIsSimulatedAndItsMseIsPrinted()
    {
        GuiDriver driver;
        driver.dropFiles({getSinsPath()});
        driver.pressKey(Qt::Key_1);
        QCOMPARE(formatFault(driver.getFaults().at(0)), "dead:1");
        for (int step = 0; step < 2; ++step) {
            driver.pressKey(Qt::Key_Period);
            const MseCurves& curves = driver.getIterationHistory().curves;
            const int iteration = driver.appState.cursor.getIteration();
            VERIFY_CONTAINS(getMseLegend(driver),
                            "true " + QString::number(curves.trueMse[iteration], 'g', 3));
            VERIFY_CONTAINS(getMseLegend(driver),
                            "residual " + QString::number(curves.residualMse[iteration], 'g', 3));
        }
        driver.pressKey(Qt::Key_T);
        QVERIFY(!getMseLegend(driver).contains("true"));

        driver.selectComboItem("dataSetLayout", "Array");
        QCOMPARE(driver.findWidget<SpectrogramView>("lanes").getPanes().at(1).title, "Node 2, microphone 2");
        VERIFY_CONTAINS(driver.getVisibleText(), "iterating gains nothing");
        driver.saveScreenshot("sins-array");
    }

    void testStudyFailsTheMarkedChannelAndBecomesStale()
    {
        GuiDriver driver;
        driver.dropFiles({getSmallDatasetPath()});
        writeFile(m_directory.filePath("marks.txt"), "1\t2\tchannel 3\n");
        driver.dropFiles({m_directory.filePath("marks.txt")});
        driver.showTab("tabs", "Study");
        driver.selectComboItem("split", "Fold 1");
        driver.clickWidget("run");
        QCOMPARE(driver.appState.runs.getCurrentRun()->getName(), "autoencoder dead:3");
        QVERIFY(!driver.getVisibleText().contains("Stale"));

        driver.pressKey(Qt::Key_Period);
        driver.pressKey(Qt::Key_Period);
        const int iteration = driver.appState.cursor.getIteration();
        driver.selectComboItem("method", "Masked");
        VERIFY_CONTAINS(driver.findWidget<Banner>("staleResults").getText(), "autoencoder dead:3");
        QCOMPARE(driver.appState.cursor.getIteration(), iteration);
        driver.saveScreenshot("stale");
        driver.clickWidget("run");
        QVERIFY(!driver.getVisibleText().contains("Stale"));
        QCOMPARE(driver.appState.cursor.getIteration(), 1);
    }

    void testAmbiguousManifestAsksForTheLabelColumn()
    {
        writeAudio(m_directory.filePath("machines/a.wav"), generateArraySignal(26.7, 4));
        writeAudio(m_directory.filePath("machines/b.wav"), generateArraySignal(1, 4));
        writeFile(m_directory.filePath("machines/meta/clips.csv"),
                  "file,machine,state,fold\na.wav,pump,ok,1\nb.wav,fan,worn,5\n");
        GuiDriver driver;
        driver.dropFiles({m_directory.filePath("machines")});
        auto& dialog = driver.findWidget<QInputDialog>();
        VERIFY_CONTAINS(dialog.labelText(), "“machine” (pump), “state” (ok)");
        driver.saveScreenshot("ambiguous");
        QTest::keyClick(dialog.findChild<QComboBox*>(), Qt::Key_Down);
        QTest::keyClick(&dialog, Qt::Key_Return);
        driver.getWindow().activateWindow();
        driver.waitUntilIdle();
        QCOMPARE(driver.getErrorText(), QString());
        VERIFY_CONTAINS(driver.getVisibleText(), "Labels: column “state” of clips.csv.");

        driver.clickRow("clips", 2);
        QCOMPARE(driver.appState.document.getState().loadedRecording->title, "a@20-26.7");
        driver.saveScreenshot("manifest");
        driver.showTab("tabs", "Study");
        driver.selectComboItem("split", "Fold 5");
        QCOMPARE(driver.appState.studyLauncher.createRequest().data.toArguments().last(), "state");
        QCOMPARE(driver.appState.viewState.getState().split, TestSplit::Fold5);
    }

    void testLeakageWarningIsExported()
    {
        const QString path = m_directory.filePath("classes.csv");
        const ProcessResult result =
            runProgram("micmend", {getSmallDatasetPath(), "--split", "leaky-clips", "--method", "mean",
                                   "--tab", "study", "--export", "class-table=" + path});
        QVERIFY2(result.exitCode == 0, qPrintable(result.standardError));
        VERIFY_CONTAINS(readFile(path), "The split by clip is leaky");
    }
};

REGISTER_TEST(DatasetWorkflowTest)

} // namespace micmend::test

#include "DatasetWorkflowTest.moc"
