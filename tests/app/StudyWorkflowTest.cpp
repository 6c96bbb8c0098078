#include "core/base/CsvReader.h"
#include "core/base/Files.h"
#include "core/simulation/SimulatedDataset.h"
#include "tests/app/GuiDriver.h"
#include "tests/support/TestUtils.h"
#include "widgets/Banner.h"

#include <QHeaderView>
#include <QPushButton>

namespace micmend::test {

/// End-to-end workflow: run a study and analyze why F1 decreases after some iterations.
class StudyWorkflowTest : public QObject {
    Q_OBJECT

    static void clickLargestOffDiagonalCell(GuiDriver& driver, ConfusionView::Cell& cell)
    {
        auto& view = driver.findWidget<ConfusionView>();
        Eigen::ArrayXXd errorCounts = view.getPanes().at(cell.pane).values;
        errorCounts.matrix().diagonal().setZero();
        QVERIFY(errorCounts.maxCoeff(&cell.row, &cell.column) >= 2);
        driver.clickWidget(view, view.getCellRect(cell).center());
        QCOMPARE(driver.findWidget<DataTable>("clipTable").model()->rowCount(), errorCounts.maxCoeff());
    }

    /// Verifies that the zoom and the color scale are constant across iterations and comparison modes.
    static void verifyIterationScrubbing(GuiDriver& driver)
    {
        driver.pressKey(Qt::Key_Plus);
        const ValueRange zoom = driver.appState.viewport.getTimeRange();
        const std::vector<SpectrogramPane>& panes =
            driver.findWidget<SpectrogramView>("comparison").getPanes();
        const IterationHistory& history = driver.getIterationHistory();
        const ColorScale errorScale = panes[2].scale;
        for (int iteration = 1; iteration <= 3; ++iteration) {
            driver.pressKey(Qt::Key_Period);
            QVERIFY((panes[2].values == panes[1].values - panes[0].values).all() &&
                    panes[2].scale == errorScale);
            VERIFY_NEAR(panes[2].values.square().mean(), history.curves.trueMse[iteration], 1e-3);
        }
        driver.pressKey(Qt::Key_M);
        VERIFY_NEAR(panes[2].values.square().mean(), history.curves.residualMse[3], 1e-4);
        driver.pressKey(Qt::Key_M);
        QVERIFY(panes[2].values.minCoeff() == 0 && panes[2].values.maxCoeff() > 3);
        driver.showTab("checks", "Bands");
        QCOMPARE(driver.findWidget<LinePlot>("bands").getTableRows().size(), 32U);
        driver.saveScreenshot("best-iteration");
        driver.pressKey(Qt::Key_M);
        driver.showTab("checks", "Classes");
        QVERIFY(panes[2].title.startsWith("Evidence for") && panes[2].values.abs().maxCoeff() > 0);
        QCOMPARE(driver.findWidget<LinePlot>("classes").getContent().markers.size(),
                 findPredictionChanges(history).size());
        driver.saveScreenshot("occlusion");

        // Set this result as the reference, select another method, and toggle A/B.
        const FeatureMatrix thirdEstimate = history.getChannelEstimate(2, 3);
        driver.clickWidget("hold");
        driver.selectComboItem("method", "Masked");
        QVERIFY((panes[0].values == thirdEstimate).all() &&
                (panes[1].values == driver.getIterationHistory().getChannelEstimate(2, 1)).all());
        driver.saveScreenshot("held");
        for (const bool isReferenceShown : {true, false}) {
            driver.pressKey(Qt::Key_X);
            QCOMPARE(
                (driver.findWidget<SpectrogramView>("lanes").getPanes()[2].values == thirdEstimate).all(),
                isReferenceShown);
        }
        driver.pressKey(Qt::Key_Z, Qt::ControlModifier);
        driver.pressKey(Qt::Key_H, Qt::ShiftModifier);
        QCOMPARE(driver.appState.viewport.getTimeRange(), zoom);

        const QJsonObject commandOutput = driver.runCopiedCommand();
        const PlotContent& mse = driver.findWidget<LinePlot>("mse").getContent();
        const PlotCurve& topClassCurve = driver.findWidget<LinePlot>("classes").getContent().curves.at(0);
        for (int iteration = 0; iteration <= 30; ++iteration) {
            VERIFY_NEAR(commandOutput["iterations"][iteration]["true_mse"].toDouble(),
                        mse.curves[0].values[iteration], 1e-4);
            VERIFY_NEAR(
                commandOutput["iterations"][iteration]["probabilities"][topClassCurve.name].toDouble(),
                topClassCurve.values[iteration], 1e-4);
        }
    }

    static void verifyRegionSelection(GuiDriver& driver)
    {
        driver.selectComboItem("classFilter", "eating");
        driver.clickRow("clips", 0);
        driver.pressKey(Qt::Key_2);
        driver.pressKey(Qt::Key_3); // only the microphone at the table remains dead
        auto& mse = driver.findWidget<LinePlot>("mse");
        driver.clickWidget(mse, mse.getIterationPoint(30));
        driver.pressKey(Qt::Key_I);
        driver.showTab("checks", "Regions");
        int row = 0;
        while (row < driver.findWidget<DataTable>("regions").model()->rowCount() &&
               driver.getCellText("regions", row, "Sound") != "missing")
            ++row;
        driver.clickRow("regions", row);
        const TimeFrequencyRegion listedRegion = driver.appState.viewState.getState().region.value();
        QVERIFY(driver.appState.viewport.getTimeRange().getLength() < 5 &&
                driver.appState.viewport.getTimeRange().low <= listedRegion.seconds.low);
        QVERIFY(mse.getContent().curves.back().values[30] > mse.getContent().curves.front().values[30]);
        driver.saveScreenshot("regions");

        auto& view = driver.findWidget<SpectrogramView>("comparison");
        const QRect pane = view.getPaneRect(2);
        driver.dragMouse(view, {view.getPixelX(2, listedRegion.seconds.low) - 10, pane.top() + 5},
                         {view.getPixelX(2, listedRegion.seconds.high) + 10, pane.center().y()});
        const TimeFrequencyRegion drawnRegion = driver.appState.viewState.getState().region.value();
        QVERIFY(drawnRegion != listedRegion && drawnRegion.bands.low > 15);
        QCOMPARE(mse.getContent().curves.back().values[7],
                 computeRegionMse(driver.getIterationHistory(), 1, drawnRegion)[7]);
        driver.pressKey(Qt::Key_Escape);
        QCOMPARE(mse.getContent().curves.size(), 2U);
    }

    static void verifyStudyExports(GuiDriver& driver)
    {
        const QTemporaryDir directory;
        driver.selectComboItem("first", "Clean");
        driver.selectComboItem("second", "Stopping rule");
        driver.showTab("details", "Classes");
        for (const auto& [exportItem, name] : {std::pair("Macro F1", "f1.svg"),
                                               {"Macro F1", "f1.csv"},
                                               {"Confusion", "matrices.pdf"},
                                               {"Classes", "classes.csv"}}) {
            driver.pressKey(Qt::Key_P, Qt::ControlModifier);
            driver.selectComboItem("exportWhat", exportItem);
            driver.runWithDialogAnswers({directory.filePath(name)},
                                        [&] { driver.clickWidget("exportSave"); });
        }
        const StudySummary& summary = driver.appState.runs.getCurrentRun()->summary;
        const QByteArray svg = readFile(directory.filePath("f1.svg"));
        QVERIFY(svg.contains("viewBox=\"0 0 900 500\"") && svg.contains("Macro F1 (%)") &&
                svg.contains("simulated home"));
        QVERIFY(readFile(directory.filePath("matrices.pdf")).startsWith("%PDF"));
        VERIFY_NEAR(readCsv(directory.filePath("f1.csv")).at(8).parseNumber(1).value(),
                    summary.iterations[7].getMacroF1(), 1e-4);
        QCOMPARE(readCsv(directory.filePath("classes.csv")).at(0).getCell(4), "Clean: F1 (%)");
        const QJsonObject commandOutput = driver.runCopiedCommand();
        QCOMPARE(commandOutput["stopped"]["confusion"], summary.stopped.confusion.toJson());
        VERIFY_NEAR(commandOutput["iterations"][7]["true_mse"].toDouble(), summary.iterations[7].trueMse,
                    1e-4);
    }

private slots:
    void testTrainingSessionOverlapShowsWarning()
    {
        const QTemporaryDir directory;
        writeSimulatedDataset(directory.path(),
                              {1, 2, {}}); // the seed of the bundled models' synthesised clips
        GuiDriver driver;
        driver.dropFiles({directory.path()});
        driver.selectComboItem("method", "Mean");
        driver.showTab("tabs", "Study");
        driver.selectComboItem("split", "Fold 1");
        driver.clickWidget("run");
        VERIFY_CONTAINS(driver.findWidget<Banner>("warnings").getText(), "sessions being scored");
        QCOMPARE(driver.appState.runs.getCurrentRun()->scoredClips.size(), 3U);
    }

    void testDatasetStudyWorkflow()
    {
        GuiDriver driver;
        driver.dropFiles({getSmallDatasetPath()});
        driver.clickWidget("channel3");
        driver.showTab("tabs", "Study");

        // Start 30 iterations and cancel; the second run resumes.
        QTest::mouseClick(&driver.findWidget<QPushButton>("run"), Qt::LeftButton);
        QTRY_VERIFY_WITH_TIMEOUT(driver.appState.runs.getCurrentRun() != nullptr, 60000);
        driver.saveScreenshot("running");
        driver.clickWidget("cancel");
        QVERIFY(!driver.appState.runs.getCurrentRun()->result.isComplete());
        driver.clickWidget("run");
        const StudyRunPtr run = driver.appState.runs.getCurrentRun();
        QCOMPARE(run->scoredClips.size(), 36U);

        const PlotContent& f1 = driver.findWidget<LinePlot>("f1").getContent();
        QCOMPARE(f1.curves.at(0).values.size(), 31);
        QVERIFY(f1.referenceLines.size() == 2 && f1.markers.size() >= 4);
        driver.showTab("studyPlots", "Run MSE");
        QCOMPARE(driver.findWidget<LinePlot>("studyMse").getContent().curves.size(), 2U);

        driver.selectComboItem("first", "Iteration 0");
        driver.selectComboItem("second", "Iteration 7");
        const std::vector<ConfusionPane>& panes = driver.findWidget<ConfusionView>().getPanes();
        QVERIFY((panes[2].values ==
                 run->summary.iterations[7].confusion.counts - run->summary.iterations[0].confusion.counts)
                    .all());
        QCOMPARE(driver.getCellText("classTable", 0, "F1"),
                 QString::number(run->summary.iterations[7].getMacroF1(), 'f', 1));
        VERIFY_CONTAINS(driver.getCellText("classTable", 1, "95% interval"), "–");
        driver.saveScreenshot("study");
        driver.selectComboItem("measure", "Recall");
        VERIFY_NEAR(panes[1].values.row(0).sum(), 100, 1e-9);
        driver.selectComboItem("measure", "Counts");

        ConfusionView::Cell cell;
        clickLargestOffDiagonalCell(driver, cell);
        QHeaderView& header = *driver.findWidget<DataTable>("clipTable").horizontalHeader();
        driver.clickWidget(*header.viewport(),
                           {header.sectionViewportPosition(1) + header.sectionSize(1) / 2, 5});
        QVERIFY(driver.getCellText("clipTable", 0, "Changed at").toInt() <=
                driver.getCellText("clipTable", 1, "Changed at").toInt());
        driver.saveScreenshot("clips");
        const QString clip = driver.getCellText("clipTable", 1, "Clip");
        auto& plot = driver.findWidget<LinePlot>("f1");
        driver.clickWidget(plot, plot.getIterationPoint(9));
        const QString mse = driver.getCellText("clipTable", 1, "True MSE (dB²)");
        driver.activateRow("clipTable", 1);
        QCOMPARE(driver.appState.document.getState().loadedRecording->title, clip);
        QCOMPARE(driver.appState.cursor.getIteration(), 0);
        QCOMPARE(
            QString::number(driver.findWidget<LinePlot>("mse").getContent().curves.at(0).values[0], 'f', 2),
            mse);

        verifyIterationScrubbing(driver);
        verifyRegionSelection(driver);

        driver.pressKey(Qt::Key_2, Qt::ControlModifier);
        driver.showTab("details", "Stopping rules");
        VERIFY_CONTAINS(driver.getCellText("ruleTable", 0, "Rule"), "chosen");
        VERIFY_CONTAINS(driver.getCellText("ruleTable", 0, "95% interval"), "–");
        driver.saveScreenshot("rules");
        driver.activateRow("ruleTable", 0);
        QCOMPARE(driver.appState.document.getState().recovery.stoppingRule,
                 run->ruleSelection->ruleScores[0].rule);

        driver.showTab("details", "Table III");
        QCOMPARE(driver.getCellText("paperTable", 3, "Published"), "82.09");
        driver.selectComboItem("first", "Published Fig. 8");
        driver.selectComboItem("second", "Published Fig. 9");
        QCOMPARE(panes[2].subtitle, "Macro F1 +7.84");
        driver.saveScreenshot("paper");
        verifyStudyExports(driver);
    }

    void testPinnedRunsAreComparedAndSaved()
    {
        GuiDriver driver;
        driver.dropFiles({getSmallDatasetPath()});
        driver.clickWidget("channel3");
        driver.typeText("iterations", "2");
        driver.pressKey(Qt::Key_R, Qt::ControlModifier);
        driver.clickWidget("pin");
        driver.selectComboItem("start", "Zero");
        driver.clickWidget("run");
        driver.clickWidget("pin");
        driver.selectComboItem("method", "Masked");
        driver.pressKey(Qt::Key_1);
        driver.clickWidget("run");
        QCOMPARE(std::ranges::count(driver.findWidget<LinePlot>("f1").getContent().curves, ValueAxis::Left,
                                    &PlotCurve::axis),
                 3);
        driver.showTab("details", "Runs");
        QCOMPARE(driver.getCellText("runTable", 1, "Run"), "autoencoder dead:3 from zero");
        QCOMPARE(driver.getCellText("runTable", 2, "Run"), "masked dead:3 dead:1");
        QVERIFY(driver.getCellText("runTable", 1, "Stopped").toDouble() <
                driver.getCellText("runTable", 0, "Stopped").toDouble());
        driver.saveScreenshot("runs");

        driver.selectComboItem("classifier", "dcase-baseline");
        driver.clickWidget("run");
        QCOMPARE(driver.getCellText("runTable", 2, "Run"), "masked dead:3 dead:1 dcase-baseline");
        driver.selectComboItem("first", "Failed channel skipped");
        QCOMPARE(driver.findWidget<ConfusionView>().getPanes().at(0).values.sum(), 36);
        driver.selectComboItem("classifier", "convmixer");

        driver.clickWidget("sweep");
        VERIFY_CONTAINS(driver.getCellText("channelTable", 7, "Channel 1"), "→");
        VERIFY_CONTAINS(driver.getCellText("channelTable", 7, "Channel 4"), "→");
        driver.saveScreenshot("channels");

        const QTemporaryDir directory;
        driver.runWithDialogAnswers({directory.filePath("kept")},
                                    [&] { driver.triggerMenuAction({"File", "Save the study"}); });
        GuiDriver secondDriver;
        secondDriver.dropFiles({directory.filePath("kept.mmstudy")});
        QCOMPARE(secondDriver.appState.runs.getCurrentRun()->getName(), "masked dead:4");
        secondDriver.selectComboItem("first", "Unrecovered");
        ConfusionView::Cell cell;
        clickLargestOffDiagonalCell(secondDriver, cell);
        secondDriver.activateRow("clipTable", 0);
        QCOMPARE(secondDriver.getIterationHistory().settings.method, Method::Masked);
    }

    void testTable3ButtonRunsPublishedConfiguration()
    {
        GuiDriver driver;
        driver.dropFiles({getSmallDatasetPath()});
        driver.showTab("tabs", "Study");
        driver.selectComboItem("dataSetLayout", "Array");
        QCOMPARE(driver.appState.datasetStore.getDataset()->clips.size(), 144U);
        driver.selectComboItem("split", "Fold 2");
        driver.clickWidget("paper");
        QCOMPARE(driver.appState.runs.getCurrentRun()->result.header.request.data.layout,
                 Layout::Distributed);
        QVERIFY(driver.getCellText("paperTable", 0, "Measured here").toDouble() > 50);
    }
};

REGISTER_TEST(StudyWorkflowTest)

} // namespace micmend::test

#include "StudyWorkflowTest.moc"
