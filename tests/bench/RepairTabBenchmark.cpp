// micmend-bench-repair: measures the latency of the Repair tab with one recording open.

#include "app/common/Arguments.h"
#include "app/gui/tabs/repair/LanesView.h"
#include "tests/bench/WindowTimer.h"

namespace micmend {
namespace {

class RepairTabBenchmark : WindowTimer {
public:
    using WindowTimer::WindowTimer;

    void measureOpenTime(const QString& path)
    {
        const double startCpuMs = getCpuMilliseconds(CLOCK_PROCESS_CPUTIME_ID);
        measureAction(
            "Open, to the first picture", [&] { m_window.openPaths({path}); },
            [this] { return getLanes().hasCompletePicture() || !m_appState.reporter.isBusy(); });
        if (!m_appState.document.getState().loadedRecording)
            throw Error(QString("Cannot open %1.").arg(path));
        printLine(QString("CPU time of all threads until then: %1 ms")
                      .arg(formatDecimal(getCpuMilliseconds(CLOCK_PROCESS_CPUTIME_ID) - startCpuMs, 0)));
    }

    void measureBackgroundTime()
    {
        measureAction("Summaries, detection and repair plans", [] {});
    }

    /// Zooms from the whole recording to single samples and back, and pans at three scales.
    void measureFrameTimes(const QString& suffix)
    {
        constexpr int zoomFrameCount = 600;
        Viewport& viewport = m_appState.repairViewport;
        viewport.zoomToFit();
        measureGesture(
            "Zoom" + suffix, [this](int frame) { sendWheelEvent(frame < zoomFrameCount / 2 ? 30 : -30, {}); },
            zoomFrameCount);
        for (const double seconds : {600.0, 20.0, 0.1}) {
            viewport.setVisibleRange({0, seconds}, viewport.getBandRange());
            measureGesture(QString("Pan a view of %1 s").arg(seconds) + suffix,
                           [this](int /*frame*/) { sendWheelEvent(-24, Qt::ShiftModifier); });
        }
    }

private:
    LanesView& getLanes() { return *m_window.findChild<LanesView*>(); }

    void sendWheelEvent(int angle, Qt::KeyboardModifiers modifiers)
    {
        const QPointF position = getLanes().getLaneRect(0).center();
        QWheelEvent event(position, position, {}, {0, angle}, {}, modifiers, Qt::NoScrollPhase, false);
        QApplication::sendEvent(&getLanes(), &event);
    }
};

} // namespace
} // namespace micmend

int main(int argc, char** argv)
{
    using namespace micmend;
    const QApplication application(argc, argv);
    QString path;
    std::pair size{1366, 740};
    bool shouldSkipWaiting = false;
    CLI::App app("Measures the latency of the Repair tab.", "micmend-bench-repair");
    addPathOption(app, "FILE", path, "A recording");
    app.add_option("--size", size, "Window width and height, in pixels");
    app.add_flag("--quick", shouldSkipWaiting, "Do not wait for the summaries and the detection");
    return runProgram(app, argc, argv, [&] {
        theme::applySettings({});
        RepairTabBenchmark benchmark({size.first, size.second});
        benchmark.measureOpenTime(path);
        benchmark.measureFrameTimes(", while checking");
        if (!shouldSkipWaiting) {
            benchmark.measureBackgroundTime();
            benchmark.measureFrameTimes({});
        }
        return 0;
    });
}
