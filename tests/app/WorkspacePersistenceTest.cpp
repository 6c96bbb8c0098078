#include "core/base/Files.h"
#include "tests/app/GuiDriver.h"

#include <QSplitter>
#include <QStatusBar>

namespace micmend::test {

/// Verifies that the workspace persists across a quit, a crash and a missing file.
class WorkspacePersistenceTest : public QObject {
    Q_OBJECT

    static Faults annotateFault(GuiDriver& driver, const QString& path)
    {
        writeAudio(path, generateArraySignal(3, 4));
        driver.dropFiles({path});
        driver.dragOverChannelRow(1, 1, 2);
        driver.pressKey(Qt::Key_Return);
        driver.clickRow("faults", 0);
        driver.typeText("note", "<b>loose</b> plug");
        return driver.getFaults();
    }

private slots:
    void testQuitPromptsToSaveChanges()
    {
        const QTemporaryDir directory;
        GuiDriver driver;
        driver.openDemo();
        driver.clickWidget("channel1");
        QVERIFY(!driver.getWindow().isWindowModified());
        const Faults faults = annotateFault(driver, directory.filePath("day.wav"));
        QVERIFY(driver.getWindow().isWindowModified());
        driver.runWithDialogAnswers({"Cancel"}, [&] { driver.pressKey(Qt::Key_Q, Qt::ControlModifier); });
        QVERIFY(driver.getWindow().isVisible());
        driver.runWithDialogAnswers({"Save", directory.filePath("day")},
                                    [&] { driver.pressKey(Qt::Key_Q, Qt::ControlModifier); });
        QVERIFY(!driver.getWindow().isVisible());
        QCOMPARE(loadWorkspace(directory.filePath("day.mmwork")).settings.faults, faults);
    }

    void testRecentFilesAndLayoutPersist()
    {
        const QTemporaryDir directory;
        Faults faults;
        {
            GuiDriver driver;
            faults = annotateFault(driver, directory.filePath("day & night.wav"));
            driver.saveFileAs(Qt::Key_S, Qt::ControlModifier, directory.filePath("kept"));
            QVERIFY(!driver.getWindow().isWindowModified());
            driver.findWidget<QSplitter>("recordingColumns").setSizes({300, 780});
            driver.pressKey(Qt::Key_Q, Qt::ControlModifier);
        }
        GuiDriver secondDriver(GuiDriver::SettingsMode::Preserve);
        secondDriver.triggerMenuAction({"File", "Open recent", "kept.mmwork"});
        QCOMPARE(secondDriver.getFaults(), faults);
        VERIFY_NEAR(secondDriver.findWidget<QSplitter>("recordingColumns").sizes().first(), 300, 10);
    }

    void testAutosaveIsRestoredAfterCrash()
    {
        const QTemporaryDir directory;
        Faults faults;
        QString autosave;
        QByteArray contents;
        {
            GuiDriver driver;
            faults = annotateFault(driver, directory.filePath("day.wav"));
            const QDir autosaves(GuiDriver::getDataDirectory() + "/autosaves");
            const auto autosaveContainsNote = [&] {
                autosave = autosaves.filePath(autosaves.entryList({"*.mmwork"}).value(0));
                return QFileInfo(autosave).isFile() && (contents = readFile(autosave)).contains("plug");
            };
            QTRY_VERIFY_WITH_TIMEOUT(autosaveContainsNote(), 30000);
            QVERIFY(WorkspaceManager::findOrphanedAutosaves().isEmpty()); // locked while its window exists
        }
        QVERIFY(!QFile::exists(autosave));
        writeFile(autosave, contents); // simulates a crash
        GuiDriver secondDriver(GuiDriver::SettingsMode::Preserve, {"Restore"});
        QCOMPARE(secondDriver.getFaults(), faults);
        QVERIFY(secondDriver.getWindow().isWindowModified());
        secondDriver.saveFileAs(Qt::Key_S, Qt::ControlModifier, directory.filePath("rescued"));
        QVERIFY(WorkspaceManager::findOrphanedAutosaves().isEmpty());
    }

    void testRelocatingMissingRecordingPreservesAnnotations()
    {
        const QTemporaryDir directory;
        GuiDriver driver;
        const Faults otherFaults = annotateFault(driver, directory.filePath("card/one.wav"));
        const Faults faults = annotateFault(driver, directory.filePath("card/two.wav"));
        driver.saveFileAs(Qt::Key_S, Qt::ControlModifier, directory.filePath("work"));
        QVERIFY(QDir(directory.path()).rename("card", "archive"));

        driver.runWithDialogAnswers({"Open without it"},
                                    [&] { driver.dropFiles({directory.filePath("work.mmwork")}); });
        QVERIFY(driver.getFaults().empty() && driver.appState.annotations.getAll().size() == 2);
        driver.runWithDialogAnswers({"Discard", "Locate", directory.filePath("archive/two.wav")},
                                    [&] { driver.dropFiles({directory.filePath("work.mmwork")}); });
        QCOMPARE(driver.getFaults(), faults);
        driver.dropFiles({directory.filePath("archive/one.wav")});
        QCOMPARE(driver.getFaults(), otherFaults);
    }

    void testAnnotationsPersistWithUnreadableRecordingAndCliOptions()
    {
        const QTemporaryDir directory;
        GuiDriver driver;
        const Faults faults = annotateFault(driver, directory.filePath("day.wav"));
        const QString workspace = directory.filePath("work.mmwork");
        driver.saveFileAs(Qt::Key_S, Qt::ControlModifier, workspace);
        QCOMPARE(runProgram("micmend", {workspace, "--simulate", "dead:3", "--export",
                                        "labels=" + directory.filePath("both.txt")})
                     .exitCode,
                 0);
        VERIFY_CONTAINS(readFile(directory.filePath("both.txt")),
                        QRegularExpression("channel 3 simulated.*\n.*plug"));

        QVERIFY(QFile::rename(directory.filePath("day.wav"), directory.filePath("night.wav")));
        writeFile(directory.filePath("day.wav"), "not sound");
        driver.dropFiles({workspace});
        VERIFY_CONTAINS(driver.getErrorText(), "The annotations and studies are kept");
        QVERIFY(QFile::remove(directory.filePath("day.wav")));
        driver.dropFiles({directory.filePath("night.wav")}); // identified by its audio content
        QCOMPARE(driver.getFaults(), faults);
    }

    void testWorkspaceOpenedDuringTutorialIsRestored()
    {
        const QTemporaryDir directory;
        GuiDriver driver;
        const Faults faults = annotateFault(driver, directory.filePath("day.wav"));
        driver.saveFileAs(Qt::Key_S, Qt::ControlModifier, directory.filePath("work"));
        driver.triggerMenuAction({"Teach", "Lesson 1"});
        driver.dropFiles({directory.filePath("work.mmwork")});
        driver.clickWidget("lessonNext");
        QCOMPARE(driver.appState.createWorkspace().settings.faults, faults);
        QVERIFY(!driver.getWindow().isWindowModified());
    }

    void testCorruptUserModelShowsOnlyStatusMessage()
    {
        GuiDriver driver;
        writeFile(ModelRegistry::getUserDirectory() + "/broken.safetensors", "not a model");
        driver.appState.modelRegistry.reloadModels();
        driver.waitUntilIdle();
        VERIFY_CONTAINS(driver.findWidget<QStatusBar>().currentMessage(), "broken.safetensors");
        QCOMPARE(driver.getErrorText(), QString());
    }

    void testWorkspaceStoresStudiesAndViewState()
    {
        const QTemporaryDir directory;
        GuiDriver driver;
        driver.dropFiles({getSmallDatasetPath()});
        driver.clickWidget("channel3");
        driver.typeText("iterations", "2");
        driver.pressKey(Qt::Key_H);
        driver.selectComboItem("method", "Ridge");
        driver.pressKey(Qt::Key_Plus);
        driver.pressKey(Qt::Key_R, Qt::ControlModifier);
        driver.clickWidget("pin");
        driver.selectComboItem("measure", "Recall");
        driver.saveFileAs(Qt::Key_S, Qt::ControlModifier, directory.filePath("all"));

        GuiDriver secondDriver;
        secondDriver.dropFiles({directory.filePath("all.mmwork")});
        QVERIFY(secondDriver.appState.viewState.getState() == driver.appState.viewState.getState() &&
                !secondDriver.getWindow().isWindowModified());
        QCOMPARE(secondDriver.appState.viewport.getTimeRange(), driver.appState.viewport.getTimeRange());
        QCOMPARE(secondDriver.findWidget<ConfusionView>().getTableRows(),
                 driver.findWidget<ConfusionView>().getTableRows());
        QVERIFY(secondDriver.appState.runs.isPinned(secondDriver.appState.runs.getCurrentRun()));
        QCOMPARE(secondDriver.getIterationHistory().curves.trueMse,
                 driver.getIterationHistory().curves.trueMse);
    }
};

REGISTER_TEST(WorkspacePersistenceTest)

} // namespace micmend::test

#include "WorkspacePersistenceTest.moc"
