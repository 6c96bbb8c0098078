#include "app/gui/state/DisplayNames.h"
#include "core/base/Files.h"
#include "core/export/NpyWriter.h"
#include "tests/app/GuiDriver.h"

namespace micmend::test {

/// What is shown, exported and reported is one result, and an export never replaces its own input.
class ExportConsistencyTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_directory;
    QString m_scenePath = m_directory.filePath("scene.wav");

    QByteArray exportFile(GuiDriver& driver, const QString& menuEntry, const QString& name)
    {
        const QString path = m_directory.filePath(name);
        driver.runWithDialogAnswers({path}, [&] { driver.triggerMenuAction({"File", "Export", menuEntry}); });
        return readFile(path);
    }

    /// Returns the estimate on screen at `iteration`, as the contents of a .npy file.
    QByteArray serializeEstimate(const GuiDriver& driver, int iteration)
    {
        saveNpy(driver.getIterationHistory().getEstimate(iteration), m_directory.filePath("shown.npy"));
        return readFile(m_directory.filePath("shown.npy"));
    }

private slots:
    void initTestCase()
    {
        AudioBuffer samples = generateHomeScene("dishwashing");
        samples.col(1).segment(64000, 32000).setZero();
        writeAudio(m_scenePath, samples);
    }

    void testAcceptedFaultIsShownExportedAndReportedWithOneMethod()
    {
        GuiDriver driver;
        driver.dropFiles({m_scenePath});
        driver.clickRow("faults", 0);
        driver.clickWidget("accept");
        QCOMPARE(driver.appState.document.getState().recovery.method, Method::Auto);
        const Method method = driver.getIterationHistory().settings.method;
        const QByteArray shown = serializeEstimate(driver, driver.getIterationHistory().selectedIteration);

        QVERIFY(exportFile(driver, "Repaired audio", "accepted.npy") == shown);
        exportFile(driver, "iteration shown", "accepted.wav");
        VERIFY_CONTAINS(readFile(m_directory.filePath("accepted.wav.labels.txt")),
                        "invented (" + getEnumName(method) + ',');
        QVERIFY(exportFile(driver, "Report", "accepted.html")
                    .contains("Method: " + getDisplayName(method).toUtf8() + '.'));
    }

    void testExportOfMarkedFaultShowsItsAutomaticMethod()
    {
        GuiDriver driver;
        driver.dropFiles({m_scenePath});
        driver.dragOverChannelRow(1, 3.9, 6.1);
        driver.pressKey(Qt::Key_Return);
        const QByteArray exported = exportFile(driver, "Repaired audio", "marked.npy");
        QCOMPARE(driver.appState.document.getState().recovery.method, Method::Auto);
        QVERIFY(exported == serializeEstimate(driver, driver.getIterationHistory().selectedIteration));
    }

    void testClipOfRidgeStudyIsExportedWithStudyFit()
    {
        const StudyRequest request{.data = {getSmallDatasetPath(), Layout::Distributed},
                                   .faults = {parseSimulatedFault("dead:1@2-6")},
                                   .recovery = {.method = Method::Ridge}};
        GuiDriver driver;
        driver.dropFiles({getSmallDatasetPath()});
        driver.appState.loader.openStudyClip(request,
                                             driver.appState.document.getState().loadedRecording->title, 1);
        driver.waitUntilIdle();
        QVERIFY(driver.appState.document.getState().loadedRecording->studyFits.contains(Method::Ridge));
        QVERIFY(exportFile(driver, "iteration shown", "study-clip.npy") == serializeEstimate(driver, 1));
    }

    void testReportIsIndependentOfWindowLayout()
    {
        const QString path = m_directory.filePath("twelve.wav");
        writeAudio(path, generateArraySignal(1, 12));
        GuiDriver driver;
        driver.dropFiles({path});
        driver.selectComboItem("method", "Mean");
        driver.clickWidget("channel1");
        QVERIFY(driver.findWidget<SpectrogramView>("lanes").getPanes().size() < 12);
        const QByteArray report = exportFile(driver, "Report", "normal.html");
        const QByteArray channelImage = report.sliced(report.indexOf("base64,") + 7).split('"').first();
        QCOMPARE(QImage::fromData(QByteArray::fromBase64(channelImage)).height(), 2 * (70 + 80 * 12));
        driver.clickWidget("enlarge");
        QVERIFY(exportFile(driver, "Report", "enlarged.html") == report);
    }

    void testExportNeverReplacesItsInputLabels()
    {
        const QString outputPath = m_directory.filePath("o.wav");
        const QByteArray labels = "4\t6\tchannel 2 dead\n";
        writeFile(outputPath + ".labels.txt", labels);
        const ProcessResult run =
            runProgram("micmend", {m_scenePath, "--faults", outputPath + ".labels.txt", "--method", "mean",
                                   "--export", "repaired=" + outputPath, "--force"});
        VERIFY_CONTAINS(run.standardError, "is also an input");
        QCOMPARE(run.exitCode, 1);

        GuiDriver driver;
        driver.dropFiles({m_scenePath});
        driver.dropFiles({outputPath + ".labels.txt"});
        driver.selectComboItem("method", "Mean");
        driver.saveFileAs(Qt::Key_E, Qt::ControlModifier, outputPath);
        VERIFY_CONTAINS(driver.getErrorText(), "is also an input");
        QVERIFY(readFile(outputPath + ".labels.txt") == labels && !QFile::exists(outputPath));
    }
};

REGISTER_TEST(ExportConsistencyTest)

} // namespace micmend::test

#include "ExportConsistencyTest.moc"
