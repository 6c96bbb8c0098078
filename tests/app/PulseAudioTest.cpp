#include "tests/app/GuiDriver.h"

#include <QApplication>
#include <QAudioDevice>
#include <QMediaDevices>
#include <QProcess>
#include <QStandardPaths>
#include <QStatusBar>

namespace micmend::test {

/// Plays through Qt's real audio sink, to a private PulseAudio server. It is skipped without that program.
class PulseAudioTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_directory;
    QProcess m_server;

    static ProcessResult runPactl(const QStringList& arguments) { return runProgram("pactl", arguments); }

    /// Returns false unless the playback position advances by 0.3 s.
    static bool waitForPlayback(const PlaybackController& player)
    {
        const double start = player.getPosition().value_or(0);
        return QTest::qWaitFor([&] { return player.isPlaying() && player.getPosition() > start + 0.3; },
                               20'000);
    }

private slots:
    void initTestCase()
    {
        if (QStandardPaths::findExecutable("pulseaudio").isEmpty() ||
            QStandardPaths::findExecutable("pactl").isEmpty())
            QSKIP("Requires pulseaudio and pactl");
        const QString socketPath = m_directory.filePath("socket");
        qputenv("PULSE_SERVER", "unix:" + socketPath.toUtf8());
        for (const char* name : {"PULSE_RUNTIME_PATH", "PULSE_STATE_PATH"})
            qputenv(name, m_directory.path().toUtf8());
        qputenv("PULSE_COOKIE", m_directory.filePath("cookie").toUtf8());
        m_server.start("pulseaudio",
                       {"-n", "--exit-idle-time=-1", "--use-pid-file=no", "--load=module-null-sink",
                        "--load=module-native-protocol-unix auth-cookie-enabled=0 auth-anonymous=1 socket=" +
                            socketPath});
        QTRY_VERIFY_WITH_TIMEOUT(runPactl({"info"}).exitCode == 0, 20'000);
    }

    void testQueuedKeysAndRemovedSinkShowTrueState()
    {
        GuiDriver driver;
        PlaybackController& player = driver.appState.player;
        player.setOutput(createSystemAudioOutput());
        driver.openDemo();
        player.updateSettings([](PlaybackSettings& settings) { settings.isLooping = true; });
        driver.pressKey(Qt::Key_Space);
        QVERIFY(waitForPlayback(player));
        for (int count = 0; count < 2; ++count)
            QMetaObject::invokeMethod(
                this, [&] { QTest::keyClick(&driver.getWindow(), Qt::Key_Space); }, Qt::QueuedConnection);
        QApplication::processEvents();
        QVERIFY(waitForPlayback(player));

        QCOMPARE(runPactl({"unload-module", "module-null-sink"}).exitCode, 0);
        QTRY_VERIFY_WITH_TIMEOUT(!player.isPlaying(), 20'000);
        VERIFY_CONTAINS(driver.findWidget<QStatusBar>().currentMessage(), "sound device");

        QCOMPARE(runPactl({"load-module", "module-null-sink"}).exitCode, 0);
        QTRY_VERIFY_WITH_TIMEOUT(!QMediaDevices::defaultAudioOutput().isNull(), 20'000);
        driver.pressKey(Qt::Key_Space);
        QVERIFY(waitForPlayback(player));

        // This module moves the stream to a dummy output, where it would continue in silence.
        QCOMPARE(runPactl({"load-module", "module-always-sink"}).exitCode, 0);
        QCOMPARE(runPactl({"unload-module", "module-null-sink"}).exitCode, 0);
        QTRY_VERIFY_WITH_TIMEOUT(!player.isPlaying(), 20'000);
    }

    void cleanupTestCase()
    {
        m_server.kill();
        m_server.waitForFinished();
    }
};

REGISTER_TEST(PulseAudioTest)

} // namespace micmend::test

#include "PulseAudioTest.moc"
