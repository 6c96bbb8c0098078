#include "core/base/Files.h"
#include "tests/app/GuiDriver.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QClipboard>
#include <QLabel>
#include <QtEndian>

namespace micmend::test {

/// Runs the programs with a full disk, kill signals, concurrent writers, resource limits and other locales.
class FailureHandlingTest : public QObject {
    Q_OBJECT

    struct SaveCase {
        QString name;
        QStringList command; ///< OUT is the placeholder for the output path
    };

    QTemporaryDir m_directory;
    QString m_scenePath = m_directory.filePath("scene.wav");

    /// Runs `command` in a shell after the statements `shellSetup`.
    static ProcessResult runWithShellSetup(const QString& shellSetup, QStringList command)
    {
        command.first() = getProgramPath(command.first());
        return runProgram("sh", QStringList{"-c", shellSetup + R"(; exec "$@")", "sh"} + command);
    }

    static QStringList makeStudyCommand(const QString& path)
    {
        return {"micmend-cli", "study",       getSmallDatasetPath(),
                "--layout",    "distributed", "--simulate",
                "dead:1",      "--method",    "mean",
                "--out",       path};
    }

    static QStringList makeTrainingCommand(const QString& path)
    {
        return {"micmend-train",
                "masked",
                getSmallDatasetPath(),
                "--layout",
                "distributed",
                "--steps",
                "2",
                "--cache",
                getSmallDatasetPath() + "/cache",
                "--out",
                path};
    }

    [[nodiscard]] std::vector<SaveCase> getSaveCases() const
    {
        const QStringList repairCommand{"micmend-cli", "recover", m_scenePath, "--fail", "1",
                                        "--method",    "mean",    "--out",     "OUT"};
        const QStringList guiCommand{"micmend", m_scenePath, "--fail", "1", "--method", "mean", "--export"};
        std::vector<SaveCase> saveCases{{"a.wav", repairCommand},
                                        {"a.flac", repairCommand},
                                        {"a.npy", {"micmend-cli", "features", m_scenePath, "--out", "OUT"}},
                                        {"a.mmstudy", makeStudyCommand("OUT")},
                                        {"a.png", guiCommand + QStringList{"lanes=OUT"}},
                                        {"a.html", guiCommand + QStringList{"report=OUT"}}};
        if (QFile::exists(getProgramPath("micmend-train")))
            saveCases.push_back({"a.safetensors", makeTrainingCommand("OUT")});
        return saveCases;
    }

    /// Runs `saveCase` on `path` under `ulimit -f 4`. If `isKilled`, SIGXFSZ terminates the process during
    /// the write; otherwise the signal is ignored and writes fail as on a full disk.
    static ProcessResult runWithFileSizeLimit(const SaveCase& saveCase, const QString& path, bool isKilled)
    {
        writeFile(path, "old");
        return runWithShellSetup(
            QString(isKilled ? "ulimit -c 0" : "trap '' XFSZ") + "; ulimit -f 4",
            QStringList(saveCase.command).replaceInStrings(QRegularExpression("OUT$"), path) << "--force");
    }

    /// Returns the tooltips and label texts in `window` that Qt may render as rich text.
    static QStringList collectRichTexts(const QWidget& window)
    {
        QStringList texts;
        for (const QWidget* widget : window.findChildren<QWidget*>()) {
            texts << widget->toolTip();
            if (const auto* label = qobject_cast<const QLabel*>(widget);
                label != nullptr && label->textFormat() != Qt::PlainText)
                texts << label->text();
            const auto* view = qobject_cast<const QAbstractItemView*>(widget);
            const QAbstractItemModel* model = view != nullptr ? view->model() : nullptr;
            for (int row = 0; model != nullptr && row < model->rowCount(); ++row)
                texts << model->index(row, 0).data(Qt::ToolTipRole).toString();
        }
        return texts;
    }

private slots:
    void initTestCase()
    {
        writeAudio(m_scenePath, generateHomeScene("dishwashing"));
        if (QFile::exists(getProgramPath(
                "micmend-train"))) // fills the feature cache, so later runs fail at a checkpoint
            QCOMPARE(runWithShellSetup(":", makeTrainingCommand(m_directory.filePath("first.safetensors")))
                         .exitCode,
                     0);
    }

    void testSaveOnFullDiskPreservesOldFile()
    {
        for (const SaveCase& saveCase : getSaveCases()) {
            const QTemporaryDir directory;
            const ProcessResult run =
                runWithFileSizeLimit(saveCase, directory.filePath(saveCase.name), false);
            VERIFY_CONTAINS(run.standardError, "Cannot write " + directory.filePath(saveCase.name));
            QCOMPARE(run.exitCode, 1);
            QCOMPARE(readFile(directory.filePath(saveCase.name)), "old");
            QStringList remainingFiles = QDir(directory.path()).entryList(QDir::Files | QDir::Hidden);
            remainingFiles.removeOne(saveCase.name + ".partial");
            QCOMPARE(remainingFiles, QStringList{saveCase.name});
        }
    }

    void testKillDuringSavePreservesOldFileAndRetrySucceeds()
    {
        for (const SaveCase& saveCase : getSaveCases()) {
            const QTemporaryDir directory;
            const QString path = directory.filePath(saveCase.name);
            QCOMPARE(runWithFileSizeLimit(saveCase, path, true).exitCode, -1);
            QCOMPARE(readFile(path), "old");
            QCOMPARE(runWithShellSetup(
                         ":", QStringList(saveCase.command).replaceInStrings(QRegularExpression("OUT$"), path)
                                  << "--force")
                         .exitCode,
                     0);
            QVERIFY(QFileInfo(path).size() > 4000);
        }
    }

    void testLockFileRejectsConcurrentWriter()
    {
        const QString study = m_directory.filePath("rival.mmstudy");
        const QString model = m_directory.filePath("rival.safetensors");
        const std::array locks{acquireWriteLock(study + ".partial"), acquireWriteLock(model)};
        VERIFY_CONTAINS(runWithShellSetup(":", makeStudyCommand(study)).standardError,
                        "Another MicMend is writing");
        REQUIRE_TRAINER();
        VERIFY_CONTAINS(runWithShellSetup(":", makeTrainingCommand(model)).standardError,
                        "Another MicMend is writing");
    }

    void testSecondWriterOfOneOutputIsRefused()
    {
        for (const SaveCase& saveCase : getSaveCases()) {
            const QString path = m_directory.filePath("locked-" + saveCase.name);
            const auto lock = acquireWriteLock(path);
            const ProcessResult run = runWithShellSetup(
                ":", QStringList(saveCase.command).replaceInStrings(QRegularExpression("OUT$"), path)
                         << "--force");
            VERIFY_CONTAINS(run.standardError, "Another MicMend is writing " + path);
            QVERIFY(run.exitCode == 1 && !QFile::exists(path));
        }
    }

    void testLockOfKilledRunOnAnotherHostExpires()
    {
        const QString path = m_directory.filePath("requeued.mmstudy");
        for (const QString suffix :
             {".lock", ".partial.lock"}) // QLockFile's lines: process, name, host, machine, boot
            writeFile(path + suffix, "1\nmicmend-cli\nanother-node\n0123456789abcdef\n\n");
        QCOMPARE(runWithShellSetup(":", makeStudyCommand(path) << "--shard" << "1/12").exitCode, 0);
        QCOMPARE(QDir(m_directory.path()).entryList({"requeued*"}), QStringList{"requeued.mmstudy"});
    }

    void testQuitDuringExportPreservesOldFile()
    {
        const QString path = m_directory.filePath("long.wav");
        const QString outputPath = m_directory.filePath("long-repaired.wav");
        writeAudio(path, generateArraySignal(10, 4).replicate(30, 1));
        writeFile(outputPath, "old");
        {
            GuiDriver driver;
            driver.dropFiles({path});
            driver.clickWidget("channel2");
            driver.getWindow().getExporter().exportFile(
                {.kind = "repaired", .path = outputPath, .canOverwrite = true});
            driver.runWithDialogAnswers(
                {"Quit", "Discard"},
                [&] { QTest::keyClick(&driver.getWindow(), Qt::Key_Q, Qt::ControlModifier); },
                GuiDriver::WaitMode::None);
            QVERIFY(!driver.getWindow().isVisible());
        }
        QCOMPARE(readFile(outputPath), "old");
        QVERIFY(!QFile::exists(outputPath + ".labels.txt"));
    }

    void testOversizedInputIsRejectedWithinResourceLimits()
    {
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
        QSKIP("The sanitizer reserves more address space than ulimit -v allows");
#endif
        const auto createFile = [&](const QString& name, const QByteArray& prefix, qint64 size = 0) {
            writeFile(m_directory.filePath(name), prefix);
            QFile::resize(m_directory.filePath(name), std::max<qint64>(size, prefix.size()));
            return m_directory.filePath(name);
        };
        const auto createWavWithRate = [&](quint32 rate) {
            QByteArray bytes = readFile(m_scenePath);
            qToLittleEndian(rate, &bytes[24]);
            return createFile(QString("%1.wav").arg(rate), bytes);
        };
        writeAudio(m_directory.filePath("wide.wav"), generateTestNoise(2000, 65));
        const std::vector<std::pair<QStringList, QString>> cases{
            {{"check", m_directory.filePath("wide.wav")}, "the limit is 64"},
            {{"check", createWavWithRate(1)}, "1 Hz"},
            {{"check", createWavWithRate(2'000'000'000)}, "2000000000 Hz"},
            {{"recover", m_scenePath, "--fail", "1", "--iterations", "1001"}, "1000"},
            {{"classify", m_scenePath, "--classifier", createFile("huge.safetensors", "x", 3'000'000'000)},
             "the limit is"},
            {{"recover", m_scenePath, "--faults", createFile("huge.txt", "x", 3'000'000'000)},
             "the limit is"},
            {{"merge", createFile("endless.mmstudy", "{", 3'000'000'000)}, "not a usable study"},
            {{"merge", createFile("deep.mmstudy", QByteArray(900'000, '[') + '\n')}, "not a usable study"}};
        for (const auto& [arguments, expectedMessage] : cases) {
            const ProcessResult run =
                runWithShellSetup("ulimit -v 400000; ulimit -t 3", QStringList{"micmend-cli"} + arguments);
            VERIFY_CONTAINS(run.standardError, expectedMessage);
            QVERIFY(run.exitCode > 0);
        }
    }

    void testTraceMemoryDoesNotGrowWithIterationCount()
    {
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
        QSKIP("The sanitizer reserves more memory than ulimit -d allows");
#endif
        const QString path = m_directory.filePath("minute.wav");
        writeAudio(path, generateArraySignal(59.9, 4));
        // Stored estimates would take 1001 × 3 × 40 × 2992 × 4 bytes = 1.4 GB.
        const ProcessResult run = runWithShellSetup(
            "ulimit -d 700000; export OMP_NUM_THREADS=1",
            {"micmend-cli", "trace", path, "--simulate", "dead:1", "--simulate", "dead:2", "--simulate",
             "dead:3", "--method", "mean", "--layout", "array", "--iterations", "1000", "--json"});
        QVERIFY2(run.exitCode == 0, qPrintable(run.standardError));
        QCOMPARE(run.parseJsonOutput()["iterations"].toArray().size(), 1001);
    }

    void testReadOnlyInputDirectoryIsUnmodified()
    {
        const QTemporaryDir directory;
        const QString readOnlyDirectory = directory.filePath("карта 録音");
        for (const QString name : {"dog/A.WAV", "cat/B.WAV"})
            writeAudio(readOnlyDirectory + '/' + name, generateArraySignal(1, 4));
        const auto setWritable = [&](bool isWritable) {
            return runProgram("chmod", {"-R", isWritable ? "u+w" : "a-w", readOnlyDirectory}).exitCode;
        };
        const auto listFiles = [&] {
            return runProgram("find", {readOnlyDirectory, "-printf", "%p %T@\n"}).standardOutput;
        };
        QCOMPARE(setWritable(false), 0);
        const QString before = listFiles();
        QCOMPARE(runProgram("micmend-cli",
                            {"study", readOnlyDirectory, "--layout", "array", "--simulate", "dead:1"})
                     .exitCode,
                 0);
        QCOMPARE(runProgram("micmend", {readOnlyDirectory + "/dog/A.WAV", "--fail", "2", "--export",
                                        "repaired=" + directory.filePath("A.wav")})
                     .exitCode,
                 0);
        QCOMPARE(listFiles(), before);
        QCOMPARE(setWritable(true), 0);
    }

    void testOutputIsIndependentOfLocaleAndTimeZone()
    {
        const auto runRecovery = [&](const QString& shellSetup) {
            const QString outputPath = m_directory.filePath("local.wav");
            const ProcessResult run = runWithShellSetup(
                shellSetup, {"micmend-cli", "recover", m_scenePath, "--fail", "2@1.5-3.25", "--method",
                             "masked", "--language", "en", "--json", "--force", "--out", outputPath});
            return run.exitCode == 0 ? run.standardOutput.toUtf8() + readFile(outputPath + ".labels.txt") +
                                           readFile(outputPath)
                                     : QByteArray();
        };
        const QByteArray expected = runRecovery("export LC_ALL=C TZ=UTC");
        QVERIFY(expected.contains("1.500000\t3.250000"));
        for (const QString shellSetup : {"LC_ALL=de_DE.UTF-8 TZ=CET-1CEST", "LC_ALL=ar_EG.UTF-8 TZ=JST-9"})
            QCOMPARE(runRecovery("export " + shellSetup), expected);
    }

    void testNamesAreEscapedInLabelsTooltipsAndCopiedCommand()
    {
        const QTemporaryDir directory;
        const QString datasetDirectory = directory.filePath("<b>set $(x) 'a'");
        for (const QString name : {"<b>one", "=1+1"})
            writeAudio(datasetDirectory + '/' + name + ".wav", generateArraySignal(1, 4));
        writeFile(datasetDirectory + "/labels.csv", "<b>one.wav,<b>x</b>\n=1+1.wav,=1+1\n");
        GuiDriver driver;
        driver.dropFiles({datasetDirectory});
        driver.selectComboItem("faultKind", "Simulate: dead");
        driver.clickWidget("channel1");
        VERIFY_CONTAINS(driver.getVisibleText(), "<b>");
        QCOMPARE(driver.runCopiedCommand()["chosen"], driver.getIterationHistory().selectedIteration);
        driver.pressKey(Qt::Key_R, Qt::ControlModifier);
        QVERIFY(driver.runCopiedCommand()["classes"].toVariant().toStringList().contains("<b>x</b>"));
        QCOMPARE(collectRichTexts(driver.getWindow()).filter(QRegularExpression("<b>(set|one|x)")),
                 QStringList());
    }
};

REGISTER_TEST(FailureHandlingTest)

} // namespace micmend::test

#include "FailureHandlingTest.moc"
