#include "core/analysis/ModelDiagnostics.h"
#include "core/models/UserModel.h"
#include "tests/app/GuiDriver.h"

#include <QComboBox>
#include <QDialog>
#include <QPlainTextEdit>
#include <QProcess>

namespace micmend::test {

/// Runs users' .py models in the GUI. tests/python has the tests of the command line and of the package.
class UserModelWorkflowTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_directory;

    /// Writes a model that creates the file `name`.ran when it is loaded.
    QString writeModel(const QString& name, const QByteArray& definition)
    {
        const QString path = m_directory.filePath(name);
        writeFile(path, "import micmend, numpy, os, time\nopen(__file__ + '.ran', 'w')\n" + definition);
        return path;
    }

    QString writeMethod(const QString& name, const QByteArray& expression)
    {
        return writeModel(name, "@micmend.define_method(iterative=True, stop='fixed:2')\n"
                                "def update_estimate(estimate, failed_mask):\n    return " +
                                    expression + '\n');
    }

    static void selectMethod(GuiDriver& driver, const QString& path)
    {
        driver.runWithDialogAnswers({path}, [&] { driver.selectComboItem("method", "Your own model"); });
    }

    static void selectClassifier(GuiDriver& driver, const QString& path)
    {
        driver.runWithDialogAnswers({path}, [&] { driver.selectComboItem("classifier", "From a file"); });
    }

    static bool waitForResidual(GuiDriver& driver, float expectedMse)
    {
        return QTest::qWaitFor(
            [&] {
                const IterationHistoryPtr& history = driver.appState.recoveryController.getHistory();
                return history && std::abs(history->curves.residualMse[1] - expectedMse) < 1e-3F;
            },
            200'000);
    }

    static bool waitForError(GuiDriver& driver, const QString& text)
    {
        return QTest::qWaitFor([&] { return driver.getErrorText().contains(text); }, 200'000);
    }

    /// Opens the demo with 3 iterations of a method that adds 1 dB.
    QString openDemoWithMethod(GuiDriver& driver, const QString& name)
    {
        driver.openDemo();
        const QString path = writeMethod(name, "estimate + 1");
        selectMethod(driver, path);
        driver.typeText("iterations", "3");
        return path;
    }

private slots:
    void init()
    {
        if (qEnvironmentVariableIsEmpty("MICMEND_TEST_PYTHON"))
            QSKIP("MICMEND_TEST_PYTHON is not set; ./run test sets it");
        setPythonInterpreter(qEnvironmentVariable("MICMEND_TEST_PYTHON"));
        setModelTimeout(defaultModelTimeoutSeconds);
    }

    void testMethodWorksInViewsAndReloadsOnChange()
    {
        GuiDriver driver;
        const QString path = openDemoWithMethod(driver, "offset.py");
        QCOMPARE(driver.getErrorText(), "");
        QVERIFY(waitForResidual(driver, 1));
        QCOMPARE(driver.appState.cursor.getIteration(), 2);
        VERIFY_CONTAINS(driver.getVisibleText(), "offset.py, the user’s own model");
        driver.pressKey(Qt::Key_Period);
        QCOMPARE(driver.appState.cursor.getIteration(), 3);
        const FeatureTensor output = computeAutoencoderOutput(driver.getIterationHistory(), 1);
        QVERIFY((output.getValues() == driver.getIterationHistory().getEstimate(0).getValues() + 1).all());
        VERIFY_NEAR(driver.runCopiedCommand()["iterations"][3]["true_mse"].toDouble(),
                    driver.getIterationHistory().curves.trueMse[3], 1e-4);

        writeMethod("offset.py", "estimate + 2");
        QVERIFY(waitForResidual(driver, 4));

        writeModel("offset.py", "from helper import STEP\n@micmend.define_method()\n"
                                "def update_estimate(estimate, failed_mask):\n    return estimate + STEP\n");
        writeFile(m_directory.filePath("helper.py"), "STEP = 3");
        QVERIFY(waitForResidual(driver, 9));
        QCOMPARE(driver.getIterationHistory().curves.residualMse[2], 0);
        QVERIFY(!driver.getWindow().findChild<QComboBox*>("stop")->isVisible());
        writeFile(m_directory.filePath("helper.py"), "STEP = 4.0");
        QVERIFY(waitForResidual(driver, 16));
    }

    void testFailuresAreReportedAndKeepTheDocument()
    {
        GuiDriver driver;
        openDemoWithMethod(driver, "failing.py");
        const DocumentState state = driver.appState.document.getState();
        writeMethod("failing.py", "numpy.stack([estimate, 0])");
        QVERIFY(waitForError(driver, "ValueError"));
        driver.saveScreenshot("model-error");
        driver.clickWidget("details");
        VERIFY_CONTAINS(driver.findWidget<QPlainTextEdit>().toPlainText(), "line 5, in update_estimate");
        driver.saveScreenshot("model-error-details");
        driver.findWidget<QDialog>().reject();

        writeMethod("failing.py", "os.abort()");
        QVERIFY(waitForError(driver, "crashed"));

        setModelTimeout(1e6); // only the reload can end the call
        writeMethod("failing.py", "open('started', 'w') and time.sleep(1e6)");
        QVERIFY(QTest::qWaitFor([&] { return QFile::exists(m_directory.filePath("started")); }, 200'000));
        writeMethod("failing.py", "estimate + 2");
        QVERIFY(waitForResidual(driver, 4));
        QCOMPARE(driver.getErrorText(), "");
        QVERIFY(driver.appState.document.getState() == state);
    }

    void testOcclusionFindsTheInputOfAClassifier_data()
    {
        QTest::addColumn<QByteArray>("definition");
        // Both measure the level from 2.1 to 2.4 s, at about 1 kHz.
        QTest::newRow("features") << QByteArray(
            "@micmend.define_classifier(['quiet', 'loud'])\ndef compute_logits(x):\n"
            "    return numpy.stack([0 * x[:, 0, 0, 0], 15 + x[:, :, 12:14, 105:118].mean((1, 2, 3)) / 10], "
            "1)\n");
        QTest::newRow("audio") << QByteArray(
            "@micmend.define_classifier(['quiet', 'loud'], input_type='audio', sample_rate=8000)\n"
            "def compute_logits(x):\n"
            "    bins = abs(numpy.fft.rfft(x[:, :, 16800:19200] * numpy.hanning(2400)))[:, :, 270:330]\n"
            "    return numpy.stack([0 * x[:, 0, 0], 15 + numpy.log(bins + 1e-9).mean((1, 2))], 1)\n");
    }

    void testOcclusionFindsTheInputOfAClassifier()
    {
        QFETCH(const QByteArray, definition);
        GuiDriver driver;
        openDemoWithMethod(driver, "occluded.py");
        selectClassifier(driver, writeModel(QString(QTest::currentDataTag()) + ".py", definition));
        QCOMPARE(driver.getIterationHistory().classifier->classes, QStringList({"quiet", "loud"}));
        driver.appState.viewState.setField(&ViewState::comparisonMode, ComparisonMode::Occlusion);
        driver.waitUntilIdle();
        const auto map = driver.appState.analysisController.requestOcclusionMap().value;
        QVERIFY(map);
        QCOMPARE(map->cols(), driver.getIterationHistory().observation.frames.getLength());
        FeatureMatrix elsewhere = map->abs();
        elsewhere.block(8, 100, 8, 25) = 0;
        QVERIFY((*map)(12, 110) > 10 * elsewhere.maxCoeff());
    }

    void testWorkspaceAsksBeforeRunningItsModel()
    {
        const QString workspace = m_directory.filePath("model.mmwork");
        QString path;
        {
            GuiDriver driver;
            path = openDemoWithMethod(driver, "named.py");
            driver.saveFileAs(Qt::Key_S, Qt::ControlModifier, workspace);
        }
        QVERIFY(QFile::remove(path + ".ran"));
        const ProcessResult headless =
            runProgram("micmend", {workspace, "--screenshot", m_directory.filePath("model.png")});
        VERIFY_CONTAINS(headless.standardError, "has not been run");
        {
            GuiDriver driver;
            driver.runWithDialogAnswers({"Do not run"}, [&] { driver.dropFiles({workspace}); });
            VERIFY_CONTAINS(driver.getErrorText(), "has not been run");
            driver.pressKey(Qt::Key_R, Qt::ControlModifier);
            QVERIFY(!QFile::exists(path + ".ran"));
            driver.showTab("tabs", "Recording");
            selectMethod(driver, path);
            QVERIFY(waitForResidual(driver, 1));
        }
        GuiDriver driver;
        driver.runWithDialogAnswers({"Run"}, [&] { driver.dropFiles({workspace}); });
        QVERIFY(waitForResidual(driver, 1));
    }

    void testStudyAsksBeforeRunningItsModel()
    {
        const QString study = m_directory.filePath("model.mmstudy");
        const QString path = writeMethod("studied.py", "estimate + 1");
        QCOMPARE(runProgram("micmend-cli", {"study", getSmallDatasetPath(), "--layout", "distributed",
                                            "--simulate", "dead:1", "--model", path, "--iterations", "2",
                                            "--python", getPythonInterpreter(), "--out", study})
                     .exitCode,
                 0);
        QVERIFY(QFile::remove(path + ".ran"));
        GuiDriver driver;
        driver.dropFiles({study});
        const StudyRunPtr run = driver.appState.runs.getCurrentRun();
        VERIFY_NEAR(run->summary.iterations[1].residualMse, 1, 1e-3);
        QVERIFY(!QFile::exists(path + ".ran"));
        driver.runWithDialogAnswers({"Run"}, [&] {
            driver.appState.loader.openStudyClip(run->result.header.request, run->scoredClips[0]->name, 1);
            driver.waitUntilIdle();
        });
        QVERIFY(waitForResidual(driver, 1) && !driver.appState.studyLauncher.isCurrentRunStale());

        writeMethod("studied.py", "estimate + 2");
        QVERIFY(waitForResidual(driver, 4) && driver.appState.studyLauncher.isCurrentRunStale());
        driver.pressKey(Qt::Key_R, Qt::ControlModifier);
        VERIFY_NEAR(driver.appState.runs.getCurrentRun()->summary.iterations[1].residualMse, 4, 1e-3);
    }

    void testInterpreterIsSetFromTheMenu()
    {
        const QString interpreter = getPythonInterpreter();
        setPythonInterpreter(m_directory.filePath("missing-python"));
        GuiDriver driver;
        driver.openDemo();
        selectMethod(driver, writeMethod("interpreted.py", "estimate + 1"));
        VERIFY_CONTAINS(driver.getErrorText(), "Cannot start the Python interpreter");
        driver.runWithDialogAnswers({interpreter}, [&] { driver.triggerMenuAction({"Recovery", "Python"}); });
        QVERIFY(waitForResidual(driver, 1));
    }

    void testExampleAutoencoderOverRecovers()
    {
        const QString path = m_directory.filePath("autoencoder.py");
        QVERIFY(QFile::copy(SOURCE_DIRECTORY "/docs/python/autoencoder.py", path));
        QCOMPARE(QProcess::execute(getPythonInterpreter(), {path, getSmallDatasetPath()}), 0);
        GuiDriver driver;
        driver.openDemo();
        selectMethod(driver, path);
        QCOMPARE(driver.getErrorText(), "");
        const std::vector<float>& trueMse = driver.getIterationHistory().curves.trueMse;
        const float minMse = std::ranges::min(trueMse);
        QVERIFY2(minMse < 0.9F * trueMse.front() && trueMse.back() > 1.1F * minMse,
                 qPrintable(QString("%1, %2, %3").arg(trueMse.front()).arg(minMse).arg(trueMse.back())));
        driver.saveScreenshot("own-model");
    }
};

REGISTER_TEST(UserModelWorkflowTest)

} // namespace micmend::test

#include "UserModelWorkflowTest.moc"
