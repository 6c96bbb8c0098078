#include "app/gui/panels/RawPcmDialog.h"
#include "tests/app/GuiDriver.h"
#include "tests/support/AudioFixtures.h"

#include <QApplication>
#include <QComboBox>
#include <QLabel>
#include <QSpinBox>
#include <QTimer>

#include <filesystem>
#include <fstream>

namespace micmend::test {

/// How the programs take in audio of unusual forms, and what they give back.
class AudioInputTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_directory;
    AudioBuffer m_samples = generateArraySignal(2, 4);
    QByteArray m_rawBytes = encodeAudio(SF_FORMAT_RAW | int{SF_FORMAT_PCM_24} | SF_ENDIAN_LITTLE, m_samples);
    QString m_rawPath = m_directory.filePath("take.raw");

    static void enterRawFormat(RawPcmDialog& dialog)
    {
        for (const auto& [name, text] : {std::pair{"rawRate", "16000"}, {"rawChannels", "4"}}) {
            auto* spinBox = dialog.findChild<QSpinBox*>(name);
            QTest::keyClick(spinBox, Qt::Key_A, Qt::ControlModifier);
            QTest::keyClicks(spinBox, text);
        }
        QTest::keyClicks(dialog.findChild<QComboBox*>("rawFormat"), "24");
    }

private slots:
    void initTestCase() { writeFile(m_rawPath, m_rawBytes); }

    void testRawPcmRequiresAllThreeOptions()
    {
        VERIFY_CONTAINS(runProgram("micmend-cli", {"check", m_rawPath}).standardError, "--raw-rate");
        QStringList arguments{
            "recover",    m_rawPath, "--detect",       "--out", m_directory.filePath("copy.raw"),
            "--raw-rate", "16000",   "--raw-channels", "4"};
        const ProcessResult incomplete = runProgram("micmend-cli", arguments);
        QCOMPARE(incomplete.exitCode, 2);
        VERIFY_CONTAINS(incomplete.standardError, "--raw-format");
        QCOMPARE(runProgram("micmend-cli", arguments << "--raw-format" << "s24le").exitCode, 0);
        QCOMPARE(readFile(m_directory.filePath("copy.raw")), m_rawBytes);
    }

    void testWindowImportsRawPcm()
    {
        GuiDriver driver;
        const QString wavPath = m_directory.filePath("imported.wav");
        QString duration;
        QTimer pollTimer;
        connect(&pollTimer, &QTimer::timeout, [&] {
            auto* dialog = qobject_cast<RawPcmDialog*>(QApplication::activeModalWidget());
            if (dialog == nullptr)
                return;
            pollTimer.stop();
            enterRawFormat(*dialog);
            duration = dialog->findChild<QLabel*>("rawDuration")->text();
            driver.saveScreenshot("raw-pcm");
            QTest::keyClick(dialog, Qt::Key_Return);
        });
        pollTimer.start(10);
        driver.runWithDialogAnswers({m_rawPath, wavPath},
                                    [&] { driver.triggerMenuAction({"File", "Import raw PCM"}); });
        QCOMPARE(duration, "2.000 s");
        const LoadedRecordingPtr loaded = driver.appState.document.getState().loadedRecording;
        QVERIFY(loaded && loaded->files == QStringList{wavPath} &&
                loaded->recording->getSampleRate() == 16000);
        QVERIFY(readFile(wavPath).endsWith(m_rawBytes));
    }

    void testWindowExportsInSourceContainerByDefault()
    {
        const QString path = m_directory.filePath("take.aiff");
        const QByteArray annotation = packChunk("ANNO", "A note", ByteOrder::Big);
        AudioBuffer samples = m_samples;
        samples.col(1).segment(16000, 8000).setZero();
        writeFile(path, encodeAudio(SF_FORMAT_AIFF | int{SF_FORMAT_PCM_24}, samples) + annotation);
        GuiDriver driver;
        driver.getWindow().openPaths({path}, {parseMarkedFault("dead:2@1-1.5")});
        driver.waitUntilIdle();
        driver.saveFileAs(Qt::Key_E, Qt::ControlModifier, m_directory.filePath("exported"));
        const QByteArray exported = readFile(m_directory.filePath("exported.aiff"));
        QVERIFY(exported != readFile(path) && exported.startsWith(readFile(path).first(1000)) &&
                exported.endsWith(annotation));
    }

    void testDirectoryRunProcessesOrReportsEveryFile()
    {
        const QTemporaryDir directory;
        writeFile(directory.filePath("a.opus"),
                  encodeAudio(SF_FORMAT_OGG | int{SF_FORMAT_OPUS}, m_samples.leftCols(2)));
        writeFile(directory.filePath("b.m4a"), "unsupported");
        const std::filesystem::path invalidPath = QDir(directory.path()).filesystemPath() / "B\xfcro.wav";
        std::ofstream(invalidPath) << "audio";
        const ProcessResult run = runProgram("micmend-cli", {"check", directory.path(), "--json"});
        std::filesystem::remove(invalidPath);
        QCOMPARE(run.parseJsonOutput().value("files")[0]["file"].toString(), "a.opus");
        VERIFY_CONTAINS(run.standardError, "b.m4a");
        VERIFY_CONTAINS(run.standardError, "B%FCro.wav");
    }

    void testStandardOutputOnFullDiskFails()
    {
        const ProcessResult run =
            runProgram("sh", {"-c", R"("$0" models --json >/dev/full)", getProgramPath("micmend-cli")});
        QCOMPARE(run.exitCode, 1);
        VERIFY_CONTAINS(run.standardError, "Cannot write to standard output: " + qt_error_string(ENOSPC));
    }

    void testDecimalOptionsAreAcceptedInGermanLocale()
    {
        // Few systems have this locale compiled. Without it the C library would fall back to "C".
        if (runProgram("localedef", {"-i", "de_DE", "-f", "UTF-8", m_directory.filePath("de_DE.UTF-8")})
                .exitCode != 0)
            QSKIP("Requires the package locales");
        const QStringList environment{"LOCPATH=" + m_directory.path(), "LC_ALL=de_DE.UTF-8"};
        QCOMPARE(runProgram("env", environment + QStringList{"locale", "decimal_point"}).standardOutput,
                 ",\n");
        const auto separateSources = [&](const QStringList& variables) {
            return runProgram("env", variables + QStringList{getProgramPath("micmend-cli"), "separate",
                                                             m_rawPath, "--raw-rate", "16000",
                                                             "--raw-channels", "4", "--raw-format", "s24le",
                                                             "--layout", "array", "--eta", "0.5", "--json"});
        };
        const ProcessResult run = separateSources(environment);
        QVERIFY2(run.exitCode == 0, qPrintable(run.standardError));
        QCOMPARE(run.standardOutput, separateSources({"LC_ALL=C"}).standardOutput);
    }
};

REGISTER_TEST(AudioInputTest)

} // namespace micmend::test

#include "AudioInputTest.moc"
