#include "tests/app/GuiDriver.h"
#include "widgets/LinePlot.h"
#include "widgets/SpectrogramView.h"

#include <QApplication>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QScrollBar>
#include <QToolButton>

#include <algorithm>

namespace micmend::test {

/// The Recording tab's views of one clip: stages, cause, levels, readouts and channel rows.
class RecordingViewTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_directory;

    static QString readUnderPointer(GuiDriver& driver, QWidget& view, QPoint position)
    {
        QMouseEvent event(QEvent::MouseMove, position, view.mapToGlobal(position), Qt::NoButton, {}, {});
        QApplication::sendEvent(&view, &event);
        const QString text = driver.findWidget<QLabel>("pointerReadout").text();
        QEvent leaveEvent(QEvent::Leave);
        QApplication::sendEvent(&view, &leaveEvent);
        return text;
    }

    static void verifySteppingKeepsZoom(GuiDriver& driver)
    {
        const IterationHistory& history = driver.getIterationHistory();
        const std::vector<SpectrogramPane>& panes =
            driver.findWidget<SpectrogramView>("comparison").getPanes();
        auto& mse = driver.findWidget<LinePlot>("mse");
        driver.pressKey(Qt::Key_Plus);
        const ValueRange zoom = driver.appState.viewport.getTimeRange();
        driver.clickWidget(mse, mse.getIterationPoint(0));
        for (int iteration = 1; iteration <= 2; ++iteration) {
            driver.pressKey(Qt::Key_Period);
            VERIFY_NEAR(panes[2].values.square().mean(), history.curves.trueMse[iteration], 1e-3);
            driver.selectComboItem("map", "Last change");
            VERIFY_NEAR(panes[2].values.square().mean(), history.curves.residualMse[iteration], 1e-3);
            driver.selectComboItem("map", "Signed error");
            QCOMPARE(driver.appState.viewport.getTimeRange(), zoom);
        }
        QCOMPARE(driver.findWidget<LinePlot>("classes").getContent().curves.at(0).values.size(), 31);
    }

private slots:
    void testStagesShareRegionAndCauseExplainsOverRecovery()
    {
        GuiDriver driver;
        driver.openDemo();
        verifySteppingKeepsZoom(driver);
        const IterationHistory& history = driver.getIterationHistory();
        const int channel = driver.getFaults().at(0).channel;
        const int best = history.curves.findBestIteration().value();

        const ShadedRange shading = driver.findWidget<LinePlot>("mse").getContent().shadedRanges.at(0);
        QVERIFY(shading == ShadedRange({"over-recovery", {1.0 * best, 30}}));

        driver.selectComboItem("map", "Stages");
        auto& stages = driver.findWidget<SpectrogramView>("stages");
        const std::vector<SpectrogramPane>& panes = stages.getPanes();
        QCOMPARE(panes.size(), 4U);
        QVERIFY((panes[0].values == history.groundTruth->features[channel]).all());
        for (int pane = 1; const int iteration : {0, best, 30})
            QVERIFY((panes[pane++].values == history.getChannelEstimate(channel, iteration)).all());
        VERIFY_CONTAINS(panes[3].title, "over-recovery");

        const QRect rect = stages.getPaneRect(0);
        driver.dragMouse(stages, {stages.getPixelX(0, 4), rect.top() + 5},
                         {stages.getPixelX(0, 5), rect.center().y()});
        const TimeFrequencyRegion region = driver.appState.viewState.getState().region.value();
        for (const SpectrogramPane& pane : panes) {
            QVERIFY(pane.scale == panes[0].scale && pane.boxes.size() > 1 &&
                    pane.boxes.back().seconds == region.seconds);
            QVERIFY(std::ranges::equal(pane.boxes, panes[0].boxes, {}, &SpectrogramBox::bands,
                                       &SpectrogramBox::bands));
        }
        QVERIFY(std::ranges::equal(driver.findWidget<LinePlot>("mse").getContent().curves.back().values,
                                   computeRegionMse(history, channel, region)));
        driver.pressKey(Qt::Key_Escape);

        driver.showTab("checks", "Cause");
        VERIFY_CONTAINS(driver.findWidget<QLabel>("causeSummary").text(),
                        QString("Over-recovery: after iteration %1").arg(best));
        const std::vector<PlotCurve>& curves = driver.findWidget<LinePlot>("cause").getContent().curves;
        VERIFY_NEAR(curves[0].values[30] + curves[1].values[30] + curves[2].values[30],
                    history.curves.trueMse[30], 1e-2);
        QVERIFY(curves.at(3).values[0] == 0 && curves[3].values[30] > curves[3].values[1]);
        driver.saveScreenshot("stages");

        driver.pressKey(Qt::Key_T);
        QVERIFY(driver.findWidget<LinePlot>("mse").getContent().shadedRanges.empty());
        QVERIFY(curves.empty() && (panes[0].values == history.observation.features[channel]).all());
        for (const SpectrogramPane& pane : panes)
            QVERIFY(pane.boxes.empty() && !pane.title.contains(QRegularExpression("dB²|best|over-recovery")));
    }

    void testLevelScaleIsSharedAndReadoutsFollowPointer()
    {
        GuiDriver driver;
        driver.openDemo();
        auto& lanes = driver.findWidget<SpectrogramView>("lanes");
        const ColorScale automaticScale = lanes.getPanes()[0].scale;
        const auto verifyScale = [&](const ColorScale& expected) {
            for (const SpectrogramView* view : driver.getWindow().findChildren<SpectrogramView*>()) {
                for (const SpectrogramPane& pane : view->getPanes())
                    QVERIFY(pane.scale.kind != ColorScale::Kind::Levels || pane.scale == expected);
            }
        };
        driver.clickWidget("levels");
        driver.typeText("minLevel", "-50");
        driver.typeText("maxLevel", "-25");
        const QImage before = lanes.grab().toImage();
        driver.typeText("contrast", "2");
        QVERIFY(lanes.grab().toImage() != before);
        driver.appState.cursor.selectIteration(20);
        verifyScale({ColorScale::Kind::Levels, {-50, -25}, automaticScale.title, "dB", 2});
        driver.typeText("contrast", "1");
        driver.clickWidget("automaticLevels");
        verifyScale(automaticScale);
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Escape);

        VERIFY_CONTAINS(readUnderPointer(driver, lanes, lanes.getPaneRect(1).center()),
                        QRegularExpression(R"(^[45]\.\d\d s .* Hz .* -\d+\.\d\d dB$)"));
        auto& overview = driver.findWidget<QWidget>("overview");
        VERIFY_CONTAINS(readUnderPointer(driver, overview, {overview.width() / 2, 3}),
                        QRegularExpression("^Channel 1 .* dBFS$"));
        auto& bars = driver.findWidget<QWidget>("bars");
        VERIFY_CONTAINS(readUnderPointer(driver, bars, {bars.width() - 5, bars.height() * 3 / 20}),
                        QRegularExpression("^absence .* recovered .*%$"));
    }

    void testEnlargedPanesShareTimeAxisWithOverview()
    {
        GuiDriver driver;
        driver.openDemo();
        driver.pressKey(Qt::Key_I);
        auto& overview = driver.findWidget<QWidget>("overview");
        auto& view = driver.findWidget<SpectrogramView>("comparison");
        for (int pane = 0; pane < 3; ++pane) {
            const QRect rect = view.getPaneRect(pane);
            VERIFY_NEAR(view.mapToGlobal(rect.topLeft()).x(), overview.mapToGlobal(QPoint()).x(), 1);
            VERIFY_NEAR(rect.width(), overview.width(), 1);
        }
        driver.saveScreenshot("enlarged");
    }

    void testFailedChannelStaysInViewAndIsTallest()
    {
        writeAudio(m_directory.filePath("wide.wav"), generateArraySignal(2, 16));
        GuiDriver driver;
        driver.dropFiles({m_directory.filePath("wide.wav")});
        driver.selectComboItem("method", "Mean");
        driver.pressKey(Qt::Key_9);
        auto& lanes = driver.findWidget<SpectrogramView>("lanes");
        auto& scrollBar = *lanes.parentWidget()->findChild<QScrollBar*>();
        QSet<QString> titles;
        for (int position = 0; position <= scrollBar.maximum(); ++position) {
            const auto& panes = lanes.getPanes();
            const auto row = std::ranges::find(panes, "Channel 9: recovered", &SpectrogramPane::title);
            QVERIFY(row != panes.end() && driver.findWidget<QToolButton>("channel9").isVisible());
            QVERIFY(lanes.getPaneRect(static_cast<int>(row - panes.begin())).height() >= 60);
            for (const SpectrogramPane& pane : panes)
                titles.insert(pane.title);
            QTest::keyClick(&scrollBar, Qt::Key_Down);
            driver.waitUntilIdle();
        }
        QCOMPARE(titles.size(), 16);
        VERIFY_NEAR(lanes.getPaneRect(0).width(), driver.findWidget<QWidget>("overview").width(), 1);
        driver.saveScreenshot("pinned-channel");

        // A marked fault has no error pane, so the mode must not be named after one.
        QCOMPARE(driver.findWidget<QComboBox>("map").currentText(), "Estimate");
        driver.selectComboItem("faultKind", "Simulate: dead");
        QCOMPARE(driver.findWidget<QComboBox>("map").currentText(), "Signed error");
    }

    void testTypingAfterAcceptWritesNote()
    {
        AudioBuffer samples = generateArraySignal(5, 4);
        samples.col(0).segment(32000, 24000).setZero();
        writeAudio(m_directory.filePath("gap.wav"), samples);
        GuiDriver driver;
        driver.dropFiles({m_directory.filePath("gap.wav")});
        driver.clickRow("faults", 0);
        driver.clickWidget("accept");
        QTest::keyClicks(QApplication::focusWidget(), "cable 1 is torn");
        driver.waitUntilIdle();
        QCOMPARE(driver.getFaults().size(), 1U);
        QCOMPARE(driver.getFaults()[0].note, "cable 1 is torn");
        driver.pressKey(Qt::Key_Z, Qt::ControlModifier);
        driver.pressKey(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(driver.getFaults().empty());
    }

    void testFaultListNamesNodeAndArrayStopIsExplainedOnce()
    {
        GuiDriver driver;
        driver.dropFiles({getSmallDatasetPath()});
        driver.typeText("iterations", "1");
        driver.clickWidget("channel3");
        VERIFY_CONTAINS(driver.findWidget<QToolButton>("channel3").text(), "3 · Node 3");
        VERIFY_CONTAINS(driver.findWidget<QListWidget>("faults").item(0)->text(), "Channel 3 (node 3)");
        driver.selectComboItem("dataSetLayout", "Array");
        QCOMPARE(driver.getVisibleText().count("stops at iteration 0"), 1);
        QCOMPARE(driver.findWidget<QComboBox>("stop").currentText(), "Model default");
    }
};

REGISTER_TEST(RecordingViewTest)

} // namespace micmend::test

#include "RecordingViewTest.moc"
