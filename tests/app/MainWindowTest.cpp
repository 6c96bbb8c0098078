#include "tests/app/GuiDriver.h"
#include "tests/support/TestUtils.h"
#include "widgets/Banner.h"
#include "widgets/ProbabilityBarChart.h"
#include "widgets/SpectrogramView.h"

#include <QLabel>
#include <QThread>
#include <QToolButton>
#include <QWheelEvent>

#include <algorithm>
#include <atomic>

namespace micmend::test {

class MainWindowTest : public QObject {
    Q_OBJECT

private slots:
    void testDemoShowsOverRecoveryAndConfusionMatrices()
    {
        GuiDriver driver;
        driver.openDemo();
        driver.saveScreenshot("recording");
        const PlotContent& mse = driver.findWidget<LinePlot>("mse").getContent();
        const auto best = static_cast<int>(mse.markers.at(0).position.x());
        QVERIFY(best > 0 && best < 30);
        QCOMPARE(driver.appState.cursor.getIteration(), driver.getIterationHistory().selectedIteration);

        auto& plot = driver.findWidget<LinePlot>("mse");
        driver.clickWidget(plot, plot.getIterationPoint(12));
        driver.pressKey(Qt::Key_Period);
        driver.pressKey(Qt::Key_Period);
        driver.pressKey(Qt::Key_Comma);
        QCOMPARE(driver.appState.cursor.getIteration(), 13);
        driver.clickWidget(plot, plot.getIterationPoint(28));
        driver.clickWidget("play");
        QTRY_COMPARE(driver.appState.cursor.getIteration(), 30);
        VERIFY_CONTAINS(driver.findWidget<ProbabilityBarChart>().accessibleDescription(),
                        "clean: " + driver.appState.document.getState().loadedRecording->label);

        VERIFY_NEAR(driver.runCopiedCommand()["iterations"][12]["true_mse"].toDouble(),
                    plot.getContent().curves[0].values[12], 1e-4);

        driver.typeText("iterations", "4");
        driver.showTab("tabs", "Study");
        const std::vector<ConfusionPane>& panes = driver.findWidget<ConfusionView>().getPanes();
        QCOMPARE(panes.at(0).title, "Clean");
        QCOMPARE(panes.at(1).title, "Iteration 4");
        QCOMPARE(panes.at(1).values.sum(), 72);
        const double correctCountAtIteration4 = panes.at(1).values.matrix().trace();
        for (int step = 0; step < 4; ++step)
            driver.clickWidget("previous");
        QCOMPARE(panes.at(1).title, "Iteration 0");
        QVERIFY(panes.at(1).values.matrix().trace() < correctCountAtIteration4);
    }

    void testKinectChannelFailureStepsThroughIterations()
    {
        REQUIRE_SHARED()
        GuiDriver driver;
        QStringList files = getKinectFiles();
        std::ranges::reverse(files);
        driver.dropFiles(files);
        QCOMPARE(driver.appState.document.getState().loadedRecording->files, getKinectFiles());
        driver.selectComboItem("faultKind", "Simulate: dead");
        driver.clickWidget("channel2");
        VERIFY_CONTAINS(driver.findWidget<QToolButton>("channel2").text(), "RECOVERED");
        while (driver.appState.cursor.getIteration() > 0)
            driver.pressKey(Qt::Key_Comma);
        for (int iteration = 1; iteration <= 30; ++iteration) {
            driver.pressKey(Qt::Key_Period);
            QCOMPARE(driver.appState.cursor.getIteration(), iteration);
        }
        QVERIFY(driver.getIterationHistory().curves.findBestIteration());
        driver.saveScreenshot("kinect");
    }

    void testFaultCreationByClickAndDragIsUndoable()
    {
        GuiDriver driver;
        driver.openDemo();
        driver.typeText("iterations", "2");
        const Faults first = driver.getFaults();
        const int channel = first.at(0).channel;
        driver.clickWidget(QString("channel%1").arg(channel + 1));
        QVERIFY(driver.getFaults().empty() && driver.getIterationHistory().estimates.empty());

        driver.dragOverChannelRow(3, 6, 2);
        driver.pressKey(Qt::Key_Escape);
        driver.pressKey(Qt::Key_Return);
        QVERIFY(driver.getFaults().empty());
        driver.dragOverChannelRow(3, 6, 2);
        driver.saveScreenshot("selection");
        driver.clickWidget("failSpan");
        QCOMPARE(driver.getFaults().at(0).channel, 3);
        VERIFY_NEAR(driver.getFaults()[0].start, 2, 0.04);
        VERIFY_NEAR(driver.getFaults()[0].end, 6, 0.04);

        for (const Qt::Key key : {Qt::Key_1, Qt::Key_2, Qt::Key_3})
            driver.pressKey(key);
        QCOMPARE(driver.getFaults().size(), 3U);
        VERIFY_CONTAINS(driver.findWidget<Banner>("problem").getText(), "Every channel");
        for (int step = 0; step < 4; ++step)
            driver.pressKey(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(driver.getFaults(), first);
        QVERIFY(driver.getIterationHistory().estimates.contains(channel));
    }

    void testViewportChangesOnlyOnUserInput()
    {
        GuiDriver driver;
        driver.openDemo();
        auto& channelRows = driver.findWidget<SpectrogramView>("lanes");
        const QPoint position(channelRows.getPixelX(0, 4), channelRows.getPaneRect(0).center().y());
        QWheelEvent wheel(position, channelRows.mapToGlobal(position), {}, {0, 360}, {}, {},
                          Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(&channelRows, &wheel);
        const ValueRange zoomed = driver.appState.viewport.getTimeRange();
        VERIFY_NEAR(zoomed.getLength(), 5.12, 0.01);
        VERIFY_NEAR(channelRows.getPixelX(2, 4), position.x(), 1);
        driver.selectComboItem("method", "Masked");
        driver.pressKey(Qt::Key_Comma);
        QCOMPARE(driver.appState.viewport.getTimeRange(), zoomed);
        QTest::mouseMove(&channelRows, position + QPoint(1, 0));
        QTRY_VERIFY(driver.findWidget<QLabel>("readout").text().contains(" Hz "));
        driver.pressKey(Qt::Key_F);
        QCOMPARE(driver.appState.viewport.getTimeRange(), ValueRange({0, 10}));
    }

    void testInvalidFilePreservesDocumentState()
    {
        const QTemporaryDir directory;
        writeFile(directory.filePath("<b>x.wav"), "not sound");
        GuiDriver driver;
        driver.openDemo();
        const DocumentState before = driver.appState.document.getState();
        driver.dropFiles({directory.filePath("<b>x.wav")});
        VERIFY_CONTAINS(driver.findWidget<Banner>("problem").getText(), "<b>x.wav is not audio");
        QCOMPARE(driver.findWidget<Banner>("problem").findChild<QLabel*>()->textFormat(), Qt::PlainText);
        QVERIFY(driver.appState.document.getState() == before);
    }

    void testSelectionChangedIsEmittedAfterPaneLayout()
    {
        Viewport viewport;
        SpectrogramView view(viewport, SpectrogramView::Arrangement::Channels);
        view.setPanes(std::vector<SpectrogramPane>(4), 0);
        view.selectTimeRange(3, {0.1, 0.2});
        QList<QRect> paneRects;
        connect(&view, &SpectrogramView::selectionChanged, [&] { paneRects << view.getPaneRect(1); });
        view.setPanes(std::vector<SpectrogramPane>(2), 0);
        QVERIFY(paneRects.size() == 1 && !view.getSelection());
    }

    void testLatestJobSupersedesEarlierJobOnWorkerThread()
    {
        JobRunner runner;
        QList<int> delivered;
        std::atomic<bool> hasStarted = false;
        runner.startJob([&](const JobContext& context) {
            context.postResult([&] { delivered.append(1); });
            for (hasStarted = true;;)
                context.reportProgress(0);
        });
        while (!hasStarted)
            QThread::yieldCurrentThread();
        runner.startJob([&](const JobContext& context) {
            context.postResult(
                [&, worker = QThread::currentThread()] { delivered.append(worker == thread() ? 0 : 2); });
        });
        QTRY_VERIFY(!runner.isBusy());
        QCOMPARE(delivered, QList<int>{2});
    }
};

REGISTER_TEST(MainWindowTest)

} // namespace micmend::test

#include "MainWindowTest.moc"
