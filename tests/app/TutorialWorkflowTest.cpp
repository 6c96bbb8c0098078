#include "tests/app/GuiDriver.h"
#include "widgets/FlowDiagram.h"
#include "widgets/ProbabilityBarChart.h"

#include <QApplication>
#include <QComboBox>
#include <QLabel>
#include <QToolButton>

#include <algorithm>
#include <map>

namespace micmend::test {

/// End-to-end workflow: presentation mode and the tutorial lessons.
class TutorialWorkflowTest : public QObject {
    Q_OBJECT

    static bool isTrueMseCurveVisible(GuiDriver& driver)
    {
        return std::ranges::any_of(driver.findWidget<LinePlot>("mse").getContent().curves,
                                   [](const PlotCurve& curve) { return curve.axis == ValueAxis::Left; });
    }

    /// Verifies that the results on screen support the text of the step `stepName`, such as "3.2".
    static void verifyClipClaims(GuiDriver& driver, const QString& stepName)
    {
        const IterationHistory& history = driver.getIterationHistory();
        const std::vector<float>& mse = history.curves.trueMse;
        const std::vector<float>& residuals = history.curves.residualMse;
        const int best = history.curves.findBestIteration().value_or(0);
        const auto isCorrect = [&](const Probabilities& probabilities) {
            return history.classifier->classes[getPredictedClass(probabilities)] ==
                   driver.appState.document.getState().loadedRecording->label;
        };
        const auto isShownCorrect = [&] {
            return isCorrect(driver.appState.analysisController.getCurrentIteration().getProbabilities());
        };
        const std::map<QString, std::function<bool()>> claims{
            {"1.1", isShownCorrect},
            {"1.2", std::not_fn(isShownCorrect)},
            {"1.3", std::not_fn(isShownCorrect)},
            {"1.4", isShownCorrect},
            {"2.5", [&] { return residuals[3] < residuals[2] && residuals[2] < residuals[1]; }},
            {"3.1", [&] { return residuals.back() < 0.1F * residuals[1]; }},
            {"3.2", [&] { return mse[best] < 0.9F * mse.front() && mse.back() > 1.5F * mse[best]; }},
            {"3.3", [&] { return isCorrect(history.recoveredProbabilities[best]) && !isShownCorrect(); }},
            {"3.4",
             [&] {
                 const auto& drift = driver.findWidget<LinePlot>("cause").getContent().curves.at(3).values;
                 return drift.last() > 2 * drift[1] &&
                        driver.findWidget<QLabel>("causeSummary").text().startsWith("Over-recovery");
             }},
            {"4.3", [&] { return mse[3] > 2 * getReferenceMse(driver); }},
            {"4.4", [&] { return mse[best] > 1.2 * getReferenceMse(driver); }}};
        QVERIFY2(!claims.contains(stepName) || claims.at(stepName)(), qPrintable(stepName));
    }

    static double getReferenceMse(GuiDriver& driver)
    {
        return driver.findWidget<LinePlot>("mse").getContent().referenceLines.at(0).value;
    }

    /// Verifies that macro F1 falls with the mean fill, and then rises and falls by 5 points or more.
    static void verifyStudyClaims(const StudySummary& summary)
    {
        const double initialF1 = summary.iterations.front().getMacroF1();
        const double bestF1 = summary.iterations[summary.findMaxF1Iteration()].getMacroF1();
        QVERIFY(summary.clean.getMacroF1() > initialF1 + 5 && bestF1 > initialF1 + 5 &&
                bestF1 > summary.iterations.back().getMacroF1() + 5);
    }

private slots:
    void testPresentationModeWorkflow()
    {
        GuiDriver driver;
        driver.openDemo();
        VERIFY_CONTAINS(driver.getVisibleText(), "SIMULATED");

        const double defaultPointSize = QApplication::font().pointSizeF();
        driver.pressKey(Qt::Key_F11);
        QVERIFY(QApplication::font().pointSizeF() > 1.3 * defaultPointSize &&
                driver.getWindow().isFullScreen());
        QCOMPARE(driver.getWindow().size(), QSize(1366, 768));
        driver.pressKey(Qt::Key_F5);
        driver.pressKey(Qt::Key_Space);
        QVERIFY(computeRms(driver.captureAudio(16000)) > 1e-3F);
        QCOMPARE(driver.findWidget<QLabel>("verdict").text(), "Predicted class: dishwashing");
        driver.saveScreenshot("presenting");

        driver.pressKey(Qt::Key_T);
        driver.clickWidget("microphone1");
        QVERIFY(driver.findWidget<QLabel>("verdict").text() != "Predicted class: dishwashing");
        VERIFY_CONTAINS(driver.findWidget<QToolButton>("channel1").text(), "FAILED");

        // Stages: failure, mean imputation, then forward pass and replacement, twice. Only the forward pass
        // changes a healthy channel.
        const std::vector<SpectrogramPane>& channelRows =
            driver.findWidget<SpectrogramView>("lanes").getPanes();
        const FeatureMatrix healthy = channelRows[2].values;
        QCOMPARE(driver.findWidget<FlowDiagram>().getActiveStep(), 0);
        for (const int activeStep : {1, 2, 3, 2, 3}) {
            driver.pressKey(Qt::Key_N);
            QCOMPARE(driver.findWidget<FlowDiagram>().getActiveStep(), activeStep);
            QCOMPARE((channelRows[2].values == healthy).all(), activeStep != 2);
            QVERIFY(!isTrueMseCurveVisible(driver) &&
                    !driver.findWidget<SpectrogramView>("comparison").getPanes()[0].title.contains("truth"));
            QVERIFY(!driver.findWidget<ProbabilityBarChart>().accessibleDescription().contains("clean:"));
        }
        QCOMPARE(driver.appState.cursor.getIteration(), 2);

        driver.pressKey(Qt::Key_P);
        QTRY_COMPARE_WITH_TIMEOUT(driver.appState.cursor.getIteration(), 30, 60000);
        driver.clickWidget("truth");
        QVERIFY(isTrueMseCurveVisible(driver));
        driver.saveScreenshot("revealed");

        const float meanInitializedMse = driver.getIterationHistory().curves.trueMse[1];
        driver.selectComboItem("start", "Zero");
        QVERIFY(driver.getIterationHistory().curves.trueMse[1] > 2 * meanInitializedMse);
        driver.selectComboItem("solo", "Solo 1");
        std::map<Qt::Key, Signal> capturedAudio;
        for (const Qt::Key variantKey : {Qt::Key_C, Qt::Key_R}) {
            driver.pressKey(variantKey);
            capturedAudio[variantKey] = driver.captureAudio(16000);
        }
        QVERIFY(computeRms(capturedAudio[Qt::Key_C]) > 1e-4F && computeRms(capturedAudio[Qt::Key_R]) > 1e-4F);

        driver.selectComboItem("start", "Mean");
        driver.pressKey(Qt::Key_2, Qt::ControlModifier);
        driver.selectComboItem("first", "Iteration 0");
        driver.selectComboItem("second", "Stopping rule");
        const std::vector<ConfusionPane>& matrices = driver.findWidget<ConfusionView>().getPanes();
        QVERIFY(matrices.at(1).values.matrix().trace() > matrices.at(0).values.matrix().trace());
        driver.selectComboItem("first", "Iteration 30");
        QVERIFY(matrices.at(0).values.matrix().trace() < matrices.at(1).values.matrix().trace());
        driver.saveScreenshot("presenting-study");

        driver.pressKey(Qt::Key_F5);
        QVERIFY(driver.getFaults().empty() && driver.appState.viewState.getState() == ViewState() &&
                !driver.appState.player.isPlaying());
        driver.pressKey(Qt::Key_Z, Qt::ControlModifier);
        const QTemporaryDir directory;
        driver.triggerMenuAction({"File", "Export", "Frames for slides"});
        driver.saveScreenshot("export-dialog");
        driver.runWithDialogAnswers({directory.filePath("slides")},
                                    [&] { driver.typeText("exportWidth", "640"); });
        QCOMPARE(QDir(directory.filePath("slides")).entryList(QDir::Files).size(), 31);
        QCOMPARE(QImage(directory.filePath("slides/iteration-30.png")).size(), QSize(1280, 1000));
        QVERIFY(QImage(directory.filePath("slides/iteration-00.png")) !=
                QImage(directory.filePath("slides/iteration-01.png")));

        driver.pressKey(Qt::Key_F11);
        QVERIFY(QApplication::font().pointSizeF() == defaultPointSize && !driver.getWindow().isFullScreen());
    }

    void testHiddenGroundTruthIsNotGivenAway()
    {
        GuiDriver driver;
        driver.openDemo();
        const QString label = driver.appState.document.getState().loadedRecording->label;
        driver.triggerMenuAction({"Teach", "Present"});
        for (const Qt::Key key : {Qt::Key_F5, Qt::Key_T, Qt::Key_3})
            driver.pressKey(key);
        QCOMPARE(driver.findWidget<FlowDiagram>().getActiveStep(), 0);
        VERIFY_CONTAINS(driver.findWidget<QToolButton>("channel3").text(), "FAILED");
        const QString prediction = driver.findWidget<QLabel>("verdict").text();
        QVERIFY(!driver.getVisibleText().remove(prediction).contains(label));
        QVERIFY(!driver.findWidget<QComboBox>("clipPicker").currentText().contains(label));
        QVERIFY(driver.findWidget<LinePlot>("mse").getContent().markers.empty());
        driver.saveScreenshot("hidden");

        driver.selectComboItem("method", "Mean"); // the Study tab starts a study, and this one is quick
        driver.pressKey(Qt::Key_2, Qt::ControlModifier);
        auto& cover = driver.findWidget<QLabel>("groundTruthCover");
        auto& matrices = driver.findWidget<ConfusionView>();
        QCOMPARE(driver.getWindow().childAt(matrices.mapTo(&driver.getWindow(), matrices.rect().center())),
                 &cover);
        driver.pressKey(Qt::Key_T);
        QVERIFY(!cover.isVisible());
    }

    void testDemoModelDoesNotCarryOverToOwnRecording()
    {
        const QTemporaryDir directory;
        writeAudio(directory.filePath("own.wav"), generateArraySignal(2, 4));
        GuiDriver driver;
        driver.openDemo();
        QCOMPARE(driver.findWidget<QComboBox>("model").currentText(), "autoencoder-paper");
        driver.dropFiles({directory.filePath("own.wav")});
        QVERIFY(driver.appState.document.getState().recovery == RecoveryRequest());
    }

    void testEveryLessonUsesComputedResults()
    {
        const QTemporaryDir directory;
        writeAudio(directory.filePath("own.wav"), generateArraySignal(2, 4));
        GuiDriver driver;
        driver.dropFiles({directory.filePath("own.wav")});
        driver.clickWidget("channel2");
        driver.triggerMenuAction({"Teach", "Lesson 1"});
        for (int number = 1; const QString& path : getBundledLessonPaths()) {
            const Lesson lesson = loadLesson(path);
            QStringList texts;
            for (const LessonStep& step : lesson.steps) {
                texts.append(driver.findWidget<QLabel>("lessonText").text());
                QVERIFY2(texts.last().size() > 60 &&
                             !texts.last().contains(QRegularExpression(R"(were changed|–|\{)")),
                         qPrintable(texts.last()));
                QCOMPARE(driver.getFaults(), step.state.settings.faults);
                QVERIFY(driver.findWidget<QWidget>(step.highlight).isVisible());
                QCOMPARE(driver.appState.createWorkspace().source.files,
                         QStringList{directory.filePath("own.wav")}); // what Ctrl+S saves
                driver.saveScreenshot(QString("lesson-%1-%2").arg(number).arg(texts.size()));
                verifyClipClaims(driver, QString("%1.%2").arg(number).arg(texts.size()));
                if (number == 3 && texts.size() == 2) {
                    VERIFY_CONTAINS(texts.last(),
                                    QString::number(driver.getIterationHistory().curves.trueMse[30], 'f', 1));
                    driver.clickWidget("lessonBack");
                    QCOMPARE(driver.findWidget<QLabel>("lessonText").text(), texts.first());
                    driver.clickWidget("lessonNext");
                }
                driver.pressKey(Qt::Key_PageDown); // after the last step, this opens the next lesson
            }
            ++number;
        }
        verifyStudyClaims(driver.appState.runs.getCurrentRun()->summary);
        QVERIFY(driver.getWindow().getTutorialController().getLesson() == nullptr);
        QCOMPARE(driver.getFaults(), Faults{{.channel = 1}});
        QCOMPARE(driver.appState.document.getState().loadedRecording->title, "own.wav");
    }
};

REGISTER_TEST(TutorialWorkflowTest)

} // namespace micmend::test

#include "TutorialWorkflowTest.moc"
