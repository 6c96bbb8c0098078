#include "core/base/CsvReader.h"
#include "core/study/OverRecovery.h"
#include "tests/app/GuiDriver.h"

#include <QHeaderView>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>

#include <algorithm>

namespace micmend::test {

/// A researcher asks why F1 falls after some iterations. The functions are the steps of one session.
class ResearcherWorkflowTest : public QObject {
    Q_OBJECT

    static void runThirtyIterations(GuiDriver& driver)
    {
        driver.dropFiles({getSmallDatasetPath()});
        driver.clickWidget("channel3");
        driver.showTab("tabs", "Study");
        QTest::mouseClick(&driver.findWidget<QPushButton>("run"), Qt::LeftButton);
        QTRY_VERIFY_WITH_TIMEOUT(driver.findWidget<QProgressBar>("studyProgress").value() > 0, 120'000);
        driver.clickWidget("cancel");
        QVERIFY(!driver.appState.runs.getCurrentRun() ||
                !driver.appState.runs.getCurrentRun()->result.isComplete());
        driver.clickWidget("run");
        QVERIFY(driver.appState.runs.getCurrentRun()->result.isComplete());
    }

    static void readCurves(GuiDriver& driver, const StudyRun& run)
    {
        auto& plot = driver.findWidget<LinePlot>("f1");
        const PlotContent& content = plot.getContent();
        QCOMPARE(content.curves.size(), 3U);
        QCOMPARE(content.curves[0].values[7], run.summary.iterations[7].getMacroF1());
        QCOMPARE(content.curves[1].values[30], run.summary.iterations[30].trueMse);
        QCOMPARE(content.curves[2].values[7], run.summary.iterations[7].residualMse);
        QCOMPARE(content.referenceLines.size(), 2U);
        QCOMPARE(std::ranges::count(content.markers, "optimum", &PlotMarker::name), 3);
        const ScoreDecline decline = OverRecovery(run.summary, run.scoredClips).trueMse.value();
        QVERIFY(content.shadedRanges.at(0).range.low <= decline.bestIteration &&
                content.shadedRanges.at(0).range.high == 30);
        VERIFY_CONTAINS(driver.findWidget<QLabel>("overRecoveryCost").text(),
                        "to " + QString::number(decline.lastScore, 'f', 2) + " dB²");
        VERIFY_CONTAINS(driver.hoverForReadout(plot, plot.getIterationPoint(7)),
                        "Iteration: 7\nmacro F1: " + formatPlotValue(content.curves[0].values[7]) + " %");
        driver.saveScreenshot("researcher-curves");
    }

    static void compareMatrices(GuiDriver& driver, const StudyRun& run)
    {
        driver.selectComboItem("first", "Iteration 0");
        driver.selectComboItem("second", "Iteration 30");
        auto& view = driver.findWidget<ConfusionView>();
        const ConfusionMatrix& first = run.summary.iterations[0].confusion;
        const ConfusionMatrix& last = run.summary.iterations[30].confusion;
        QVERIFY((view.getPanes()[2].values == last.counts - first.counts).all());
        driver.selectComboItem("measure", "Recall");
        QVERIFY((view.getPanes()[1].values == last.computeRowPercentages()).all());
        VERIFY_CONTAINS(driver.hoverForReadout(view, view.getCellRect({1, 8, 0}).center()),
                        "True class working, predicted absence");
        QCOMPARE(driver.getCellText("classTable", 9, "F1"), QString::number(last.computeF1()[8], 'f', 1));
        QCOMPARE(driver.getCellText("classTable", 9, "Clips"), "4");
    }

    static void findOverRecoveredClasses(GuiDriver& driver, const StudyRun& run)
    {
        driver.showTab("studyPlots", "Class F1");
        QCOMPARE(driver.findWidget<LinePlot>("classF1").getContent().curves.at(8).values[30],
                 run.summary.iterations[30].confusion.computeF1()[8]);
        driver.saveScreenshot("researcher-class-f1");
        driver.showTab("studyPlots", "Class MSE");
        double mseSum = 0;
        for (const PlotCurve& curve : driver.findWidget<LinePlot>("classMse").getContent().curves)
            mseSum += curve.values[30];
        VERIFY_NEAR(mseSum / 9, run.summary.iterations[30].trueMse, 1e-6); // the classes are of equal size
        driver.saveScreenshot("researcher-class-mse");
    }

    static void findOverRecoveredClips(GuiDriver& driver, const StudyRun& run)
    {
        const ClipResult& worstClip = *sortByErrorGrowth(run.scoredClips).front();
        driver.showTab("studyPlots", "Clips");
        driver.showTab("details", "Clips");
        auto& table = driver.findWidget<DataTable>("clipTable");
        QCOMPARE(table.model()->rowCount(), 36);
        QCOMPARE(driver.getCellText("clipTable", 0, "Clip"), worstClip.name);
        QVERIFY(driver.getCellText("clipTable", 0, "Growth (%)").toInt() > overRecoveredGrowthPercent);
        auto& heatmap = driver.findWidget<LinePlot>("clipHeatmap");
        const QPoint topCell(heatmap.getIterationPoint(20).x(), heatmap.getPlotRect().top());
        VERIFY_CONTAINS(driver.hoverForReadout(heatmap, topCell), worstClip.name);
        driver.saveScreenshot("researcher-clips");

        driver.doubleClickAt(heatmap, topCell);
        QCOMPARE(driver.appState.document.getState().loadedRecording->title, worstClip.name);
        QCOMPARE(driver.appState.cursor.getIteration(), 20);
        driver.showTab("tabs", "Study");
        driver.doubleClickAt(*table.viewport(), table.visualRect(table.model()->index(0, 0)).center());
        QCOMPARE(driver.appState.viewState.getState().tab, Tab::Recording);
        QCOMPARE(driver.appState.cursor.getIteration(), worstClip.curves.findBestIteration().value());
        QCOMPARE(driver.getIterationHistory().curves.findBestIteration(),
                 worstClip.curves.findBestIteration());
        driver.showTab("tabs", "Study");
    }

    static void sortClipsOfCell(GuiDriver& driver, const StudyRun& run)
    {
        auto& view = driver.findWidget<ConfusionView>();
        auto& table = driver.findWidget<DataTable>("clipTable");
        ConfusionView::Cell cell{.pane = 1};
        const double clipCount =
            run.summary.iterations[30].confusion.counts.maxCoeff(&cell.row, &cell.column);
        driver.clickWidget(view, view.getCellRect(cell).center());
        QCOMPARE(table.model()->rowCount(), clipCount);
        QHeaderView& header = *table.horizontalHeader();
        driver.clickWidget(*header.viewport(),
                           {header.sectionViewportPosition(1) + header.sectionSize(1) / 2, 5});
        driver.saveScreenshot("researcher-cell");
        driver.clickWidget("allClips");
        QList<int> changeIterations;
        for (int row = 0; row < table.model()->rowCount(); ++row)
            changeIterations.append(driver.getCellText("clipTable", row, "Changed at").toInt());
        QVERIFY(changeIterations.size() == 36 && changeIterations.last() > 0 &&
                std::ranges::is_sorted(changeIterations));
    }

    static void compareWithPinnedRun(GuiDriver& driver)
    {
        const auto runAndPin = [&] {
            driver.clickWidget("run");
            driver.clickWidget("pin");
        };
        driver.clickWidget("pin");
        driver.typeText("iterations", "1");
        driver.selectComboItem("start", "Zero");
        runAndPin();
        driver.selectComboItem("method", "Mean");
        runAndPin();
        driver.pressKey(Qt::Key_1);
        runAndPin();
        driver.pressKey(Qt::Key_3);
        runAndPin();
        driver.selectComboItem("classifier", "dcase-baseline");
        driver.clickWidget("run");
        driver.showTab("details", "Runs");
        QStringList names;
        for (int row = 0; row < 6; ++row)
            names.append(driver.getCellText("runTable", row, "Run"));
        QCOMPARE(names, QStringList({"autoencoder dead:3", "autoencoder dead:3 from zero", "mean dead:3",
                                     "mean dead:3 dead:1", "mean dead:1", "mean dead:1 dcase-baseline"}));
        QCOMPARE(std::ranges::count(driver.findWidget<LinePlot>("f1").getContent().curves, ValueAxis::Left,
                                    &PlotCurve::axis),
                 6);
        driver.saveScreenshot("researcher-runs");
    }

    static void chooseStoppingRule(GuiDriver& driver, const StudyRun& run)
    {
        driver.activateRow("runTable", 0);
        driver.showTab("details", "Stopping rules");
        const StoppingRuleScore& chosen = run.ruleSelection.value().ruleScores.front();
        VERIFY_CONTAINS(driver.getVisibleText(), "Tuned on 9 validation sessions");
        QCOMPARE(driver.getCellText("ruleTable", 0, "Test F1"), formatDecimal(chosen.test.getMacroF1(), 1));
        QCOMPARE(driver.getCellText("ruleTable", 0, "95% interval"), chosen.testF1Interval.toString());
        driver.saveScreenshot("researcher-rules");
        driver.activateRow("ruleTable", 0);
        QCOMPARE(driver.appState.document.getState().recovery.stoppingRule, chosen.rule);
    }

    static void exportResults(GuiDriver& driver, const StudyRun& run)
    {
        const QTemporaryDir directory;
        driver.pressKey(Qt::Key_P, Qt::ControlModifier);
        driver.selectComboItem("exportWhat", "Macro F1");
        driver.selectComboItem("exportPreset", "One column");
        VERIFY_CONTAINS(driver.getVisibleText(), "PDF 85 ×");
        driver.saveScreenshot("researcher-export");
        driver.runWithDialogAnswers({directory.filePath("f1.png")},
                                    [&] { driver.clickWidget("exportSave"); });
        const QImage image(directory.filePath("f1.png"));
        VERIFY_NEAR(1000.0 * image.width() / image.dotsPerMeterX(), 85, 0.2);

        driver.runWithDialogAnswers({directory.filePath("table.csv")}, [&] {
            driver.triggerMenuAction({"File", "Export", "clips and iterations"});
        });
        const auto rows = readCsv(directory.filePath("table.csv"));
        QCOMPARE(rows.size(), 1U + 36 * 31);
        VERIFY_NEAR(rows.back().parseNumber(7).value(), run.scoredClips.back()->curves.trueMse[30], 1e-4);
        driver.runWithDialogAnswers({directory.filePath("paper")},
                                    [&] { driver.triggerMenuAction({"File", "Export", "Figs. 5 to 9"}); });
        QCOMPARE(QDir(directory.filePath("paper")).entryList(QDir::Files).size(), 7);
    }

private slots:
    void testResearcherExplainsFallingF1()
    {
        GuiDriver driver;
        runThirtyIterations(driver);
        const StudyRunPtr run = driver.appState.runs.getCurrentRun();
        QVERIFY(run && run->result.isComplete());
        readCurves(driver, *run);
        compareMatrices(driver, *run);
        findOverRecoveredClasses(driver, *run);
        findOverRecoveredClips(driver, *run);
        sortClipsOfCell(driver, *run);
        compareWithPinnedRun(driver);
        chooseStoppingRule(driver, *run);
        exportResults(driver, *run);
    }
};

REGISTER_TEST(ResearcherWorkflowTest)

} // namespace micmend::test

#include "ResearcherWorkflowTest.moc"
