#include "core/base/Files.h"
#include "tests/app/GuiDriver.h"

#include <QScopeGuard>

#include <csignal>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

namespace micmend::test {

/// Marks stay with their audio, and a workspace survives a rival window, a full disk and a kill.
class WorkspaceSafetyTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_directory;
    QString m_audioPath;
    QString m_workspacePath;
    AudioBuffer m_samples = generateArraySignal(4, 4);

    /// Marks one span near the start and one near the end, and saves the workspace.
    Faults markAndSave(GuiDriver& driver)
    {
        writeAudio(m_audioPath, m_samples);
        writeFile(m_directory->filePath("marks.txt"), "0.5\t1\tchannel 2 early\n3\t3.5\tchannel 3 late\n");
        driver.dropFiles({m_audioPath});
        driver.dropFiles({m_directory->filePath("marks.txt")});
        driver.saveFileAs(Qt::Key_S, Qt::ControlModifier, m_workspacePath);
        return driver.getFaults();
    }

    /// Sets the soft limit of a file's size, at which a write raises SIGXFSZ. Returns the previous limit.
    static rlim_t setFileSizeLimit(rlim_t maxBytes)
    {
        rlimit limit{};
        getrlimit(RLIMIT_FSIZE, &limit);
        const rlim_t previous = std::exchange(limit.rlim_cur, maxBytes);
        setrlimit(RLIMIT_FSIZE, &limit);
        return previous;
    }

private slots:
    void init()
    {
        m_directory.emplace();
        m_audioPath = m_directory->filePath("day.wav");
        m_workspacePath = m_directory->filePath("work.mmwork");
    }

    void testOtherAudioUnderSamePathInheritsNoMarks()
    {
        GuiDriver driver;
        const Faults faults = markAndSave(driver);
        QCOMPARE(faults.size(), 2U);
        const QString archivePath = m_directory->filePath("archive.wav");
        QVERIFY(QFile::rename(m_audioPath, archivePath));
        writeAudio(m_audioPath, m_samples.colwise().reverse());
        for (const QString& path : {m_audioPath, m_workspacePath}) {
            driver.runWithDialogAnswers(path == m_audioPath ? QStringList() : QStringList{"Discard"},
                                        [&] { driver.dropFiles({path}); });
            QVERIFY(driver.getFaults().empty());
            VERIFY_CONTAINS(driver.getErrorText(), "day.wav holds other audio");
        }
        driver.saveScreenshot("other-audio");
        driver.triggerMenuAction({"File", "Apply the earlier marks"});
        QCOMPARE(driver.getFaults(), faults);
        driver.clickWidget("channel2");
        driver.pressKey(Qt::Key_S, Qt::ControlModifier);

        driver.dropFiles({m_workspacePath});
        QVERIFY(driver.getFaults() == Faults{faults[1]} && driver.getErrorText().isEmpty());
        driver.dropFiles({archivePath});
        QCOMPARE(driver.getFaults(), faults);
    }

    void testShortenedRecordingLosesNoMark()
    {
        GuiDriver driver;
        const Faults faults = markAndSave(driver);
        writeAudio(m_audioPath, m_samples.topRows(32000));
        driver.dropFiles({m_workspacePath});
        QCOMPARE(driver.getFaults(), Faults{faults[0]});
        VERIFY_CONTAINS(driver.getErrorText(), "Marks past its end: 1 of 2");
        driver.pressKey(Qt::Key_S, Qt::ControlModifier);

        writeAudio(m_audioPath, m_samples);
        driver.dropFiles({m_workspacePath});
        QVERIFY(driver.getFaults() == faults && driver.getErrorText().isEmpty());
    }

    void testVersion1FingerprintStillMatches()
    {
        GuiDriver driver;
        const Faults faults = markAndSave(driver);
        Workspace workspace = loadWorkspace(m_workspacePath);
        workspace.annotations.at(0).fingerprint.truncate(40);
        saveWorkspace(workspace, m_workspacePath);
        driver.dropFiles({m_workspacePath});
        QVERIFY(driver.getFaults() == faults && driver.getErrorText().isEmpty());
    }

    void testSecondWindowAsksBeforeReplacingWorkspace()
    {
        GuiDriver driver;
        markAndSave(driver);
        driver.clickWidget("channel1");
        Faults rivalFaults;
        {
            GuiDriver rival;
            rival.dropFiles({m_workspacePath});
            rival.clickWidget("channel2");
            rival.pressKey(Qt::Key_S, Qt::ControlModifier);
            rivalFaults = rival.getFaults();
        }
        driver.getWindow().activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&driver.getWindow()));
        const auto saveWithAnswers = [&](const QStringList& answers) {
            driver.runWithDialogAnswers(answers, [&] { driver.pressKey(Qt::Key_S, Qt::ControlModifier); });
            return loadWorkspace(m_workspacePath).settings.faults;
        };
        QCOMPARE(saveWithAnswers({"Cancel"}), rivalFaults);
        QVERIFY(driver.getWindow().isWindowModified());
        QCOMPARE(saveWithAnswers({"Replace"}), driver.getFaults());
        driver.clickWidget("channel1");
        QCOMPARE(saveWithAnswers({}), driver.getFaults());
    }

    void testSaveOnFullDiskPreservesOldWorkspace()
    {
        GuiDriver driver;
        markAndSave(driver);
        const QByteArray original = readFile(m_workspacePath);
        driver.clickWidget("channel1");
        {
            const auto restoreLimit =
                qScopeGuard([handler = std::signal(SIGXFSZ, SIG_IGN), limit = setFileSizeLimit(500)] {
                    setFileSizeLimit(limit);
                    std::ignore = std::signal(SIGXFSZ, handler);
                });
            driver.pressKey(Qt::Key_S, Qt::ControlModifier);
        }
        VERIFY_CONTAINS(driver.getErrorText(), "Cannot write ");
        QVERIFY(driver.getWindow().isWindowModified() && readFile(m_workspacePath) == original);
        QCOMPARE(QDir(m_directory->path()).entryList({"work*"}), QStringList{"work.mmwork"});
        driver.pressKey(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(loadWorkspace(m_workspacePath).settings.faults, driver.getFaults());
    }

    void testKillDuringSavePreservesOldWorkspace()
    {
        Workspace workspace = loadWorkspace(SOURCE_DIRECTORY "/tests/data/workspace/version-2.mmwork");
        saveWorkspace(workspace, m_workspacePath);
        const QByteArray original = readFile(m_workspacePath);
        ++workspace.iteration;
        for (const qsizetype writtenBytes : {qsizetype{0}, original.size() / 2, original.size() - 1}) {
            const pid_t child = fork();
            if (child == 0) {
                std::ignore = std::signal(SIGXFSZ, [](int) { std::ignore = std::raise(SIGKILL); });
                setFileSizeLimit(writtenBytes);
                saveWorkspace(workspace, m_workspacePath);
                _exit(0);
            }
            int status = 0;
            QVERIFY(waitpid(child, &status, 0) == child && WIFSIGNALED(status) &&
                    WTERMSIG(status) == SIGKILL);
            QCOMPARE(readFile(m_workspacePath), original);
        }
        saveWorkspace(workspace, m_workspacePath);
        QCOMPARE(loadWorkspace(m_workspacePath).iteration, workspace.iteration);
    }
};

REGISTER_TEST(WorkspaceSafetyTest)

} // namespace micmend::test

#include "WorkspaceSafetyTest.moc"
