#include "tests/app/GuiDriver.h"

#include <QComboBox>
#include <QStatusBar>

namespace micmend::test {

/// Verifies the samples written to the audio output.
class PlaybackTest : public QObject {
    Q_OBJECT

    /// Returns whether `captured` equals the DC-free `reference` from sample `offset`, amplified by `gainDb`.
    /// Ignores the first 100 samples, which contain the crossfade.
    static bool matchesReferenceSignal(const Signal& captured, const Signal& reference, Index offset,
                                       int gainDb)
    {
        const Signal expected =
            (reference - reference.mean()).segment(offset, captured.size()) * convertDbToAmplitude(gainDb);
        return (captured - expected).tail(captured.size() - 100).abs().maxCoeff() < 1e-5F;
    }

private slots:
    void testSwitchingVariantOrChannelPreservesPosition()
    {
        GuiDriver driver;
        driver.openDemo();
        driver.typeText("iterations", "3");
        driver.typeText("gain", "6");
        const AudioBuffer clean = renderSignalVariant(SignalVariant::Clean, driver.getIterationHistory(), 0);
        driver.pressKey(Qt::Key_C);
        driver.pressKey(Qt::Key_Space);
        QVERIFY(matchesReferenceSignal(driver.captureAudio(8000), clean.rowwise().mean(), 0, 6));
        driver.selectComboItem("solo", "Solo 1");
        QVERIFY(matchesReferenceSignal(driver.captureAudio(8000), clean.col(0), 8000, 6));
        driver.pressKey(Qt::Key_D);
        QVERIFY(driver.captureAudio(8000).tail(7900).abs().maxCoeff() < 1e-6F);
        driver.pressKey(Qt::Key_R);
        QCOMPARE(driver.findWidget<QComboBox>("version").currentText(), "Resynthesised");
        QVERIFY(matchesReferenceSignal(
            driver.captureAudio(8000),
            renderSignalVariant(SignalVariant::Recovered, driver.getIterationHistory(), 3).col(0), 24000, 6));
        driver.pressKey(Qt::Key_Comma);
        QVERIFY(matchesReferenceSignal(
            driver.captureAudio(8000),
            renderSignalVariant(SignalVariant::Recovered, driver.getIterationHistory(), 2).col(0), 32000, 6));
        QCOMPARE(driver.appState.player.getPosition(), 2.5);

        driver.pressKey(Qt::Key_Space);
        driver.pressKey(Qt::Key_S);
        driver.clickWidget("listen");
        QVERIFY(matchesReferenceSignal(driver.captureAudio(8000), clean.col(1), 40000, 6));
        driver.saveScreenshot("listening");
    }

    void testSelectionPlaysOnceOrLoops()
    {
        GuiDriver driver;
        driver.openDemo();
        driver.dragOverChannelRow(0, 2, 3);
        const ValueRange selection = *driver.appState.player.getSettings().timeRange;
        const Index length = std::llround(selection.high * 16000) - std::llround(selection.low * 16000);
        driver.pressKey(Qt::Key_L);
        driver.pressKey(Qt::Key_Space);
        const Signal twoLoops = driver.captureAudio(2 * length);
        QVERIFY(computeRms(twoLoops) > 1e-3F && (twoLoops.head(length) == twoLoops.tail(length)).all());
        driver.clickWidget("loop");
        QVERIFY((driver.captureAudio(100) == 0).all());
        QTRY_VERIFY(!driver.appState.player.isPlaying());
    }

    void testOutputIsClampedToFullScale()
    {
        GuiDriver driver;
        driver.openDemo();
        driver.typeText("gain", "60");
        driver.pressKey(Qt::Key_Space);
        QCOMPARE(driver.captureAudio(16000).abs().maxCoeff(), 1);
    }

    void testKeyDeliveredWhileDeviceClosesResumesPlayback()
    {
        struct EventProcessingOutput : FakeAudioOutput {
            void closeDevice() override { QCoreApplication::processEvents(); } // as Qt 6.4's sink does
        };
        GuiDriver driver;
        auto output = std::make_unique<EventProcessingOutput>();
        driver.audioOutput = output.get();
        driver.appState.player.setOutput(std::move(output));
        driver.openDemo();
        driver.pressKey(Qt::Key_Space);
        driver.captureAudio(800);
        for (int count = 0; count < 2; ++count)
            QMetaObject::invokeMethod(
                this, [&] { QTest::keyClick(&driver.getWindow(), Qt::Key_Space); }, Qt::QueuedConnection);
        QCoreApplication::processEvents();
        QVERIFY(driver.appState.player.isPlaying());
        QVERIFY(driver.captureAudio(800).abs().maxCoeff() > 0);

        driver.audioOutput->isConnected = false;
        QTRY_VERIFY_WITH_TIMEOUT(!driver.appState.player.isPlaying(), 20'000);
        VERIFY_CONTAINS(driver.findWidget<QStatusBar>().currentMessage(), "sound device");
    }

    void testMissingAudioDeviceShowsStatusMessage()
    {
        GuiDriver driver;
        driver.openDemo();
        driver.audioOutput->isConnected = false;
        driver.pressKey(Qt::Key_Space);
        VERIFY_CONTAINS(driver.findWidget<QStatusBar>().currentMessage(), "no sound device");
        QVERIFY(!driver.appState.player.isPlaying() && driver.getErrorText().isEmpty());
    }
};

REGISTER_TEST(PlaybackTest)

} // namespace micmend::test

#include "PlaybackTest.moc"
