// micmend-bench-window: measures the latency of the Recording and Study tabs with one recording open.

#include "app/common/Arguments.h"
#include "tests/bench/WindowTimer.h"
#include "widgets/SpectrogramView.h"

namespace micmend {
namespace {

class WindowBenchmark : WindowTimer {
public:
    using WindowTimer::WindowTimer;

    void measureOpenTime(const QString& path)
    {
        measureAction(
            "Open, to the first image", [&] { m_appState.loader.openPaths({path}); },
            [this] { return m_appState.recoveryController.getObservation() != nullptr; });
    }

    void measureDetectionTime()
    {
        measureAction("Level overview and fault detection", [] {});
    }

    void measureActions()
    {
        const auto selectMethod = [this](Method method) {
            m_appState.editor.editDocument({}, [&](DocumentState& state) { state.recovery.method = method; });
        };
        measureAction("Fail a channel, and trace 30 iterations",
                      [this] { m_appState.faultEditor.addFault(parseFault("dead:2")); });
        measureAction("Change to auto", [&] { selectMethod(Method::Auto); });
        measureAction("Change back", [&] { selectMethod(Method::Autoencoder); });
        measureAction("Jump to the end",
                      [this] { m_appState.viewport.centerOnTime(m_appState.viewport.getDuration()); });
        for (const Tab tab : {Tab::Study, Tab::Models, Tab::Recording})
            measureAction("Show the tab " + getEnumName(tab),
                          [&] { m_appState.viewState.setField(&ViewState::tab, tab); });
    }

    void measureFrameTimes()
    {
        measureAction("Fail a channel", [this] { m_appState.faultEditor.addFault(parseFault("dead:2")); });
        // Enlarge the view until every channel row is visible.
        getChannelView().parentWidget()->setMinimumHeight(
            40 * (m_appState.document.getState().loadedRecording->recording->channels() + 1));
        processPaintEvents();
        const QString titleSuffix = QString(", %1 channel rows").arg(getChannelView().getPanes().size());
        measureGestures(titleSuffix);
        m_isStudyLoadEnabled = true;
        measureGestures(titleSuffix + ", during a study");
        m_isStudyLoadEnabled = false;
        measureAction("Study the demo", [this] {
            m_appState.runs.startStudy(m_appState.studyLauncher.createRequest(),
                                       m_appState.datasetStore.getDataset());
        });
        measureAction("Show the tab study",
                      [this] { m_appState.viewState.setField(&ViewState::tab, Tab::Study); });
        measureGesture("Scrub the study",
                       [this](int frame) { m_appState.cursor.selectIteration(frame % 31); });
    }

private:
    SpectrogramView& getChannelView() { return *m_window.findChild<SpectrogramView*>("lanes"); }

    void measureGestures(const QString& suffix)
    {
        const auto sendWheelEvent = [this](int frame, Qt::KeyboardModifiers modifiers) {
            const QPointF position = getChannelView().getPaneRect(0).center();
            QWheelEvent event(position, position, {}, {0, frame / 20 % 2 == 0 ? 30 : -30}, {}, modifiers,
                              Qt::NoScrollPhase, false);
            QApplication::sendEvent(&getChannelView(), &event);
        };
        m_appState.viewport.zoomToFit();
        measureGesture("Scrub" + suffix,
                       [this](int frame) { m_appState.cursor.selectIteration(frame % 31); });
        measureGesture("Zoom" + suffix, [&](int frame) { sendWheelEvent(frame, {}); });
        m_appState.viewport.zoomTime(0.5, m_appState.viewport.getDuration() / 2);
        measureGesture("Pan" + suffix, [&](int frame) { sendWheelEvent(frame, Qt::ShiftModifier); });
    }

    void prepareFrame(int frame) override
    {
        if (!m_isStudyLoadEnabled || m_appState.runs.getJobRunner().isBusy())
            return;
        StudyRequest request = m_appState.studyLauncher.createRequest();
        request.recovery.iterations = maxIterations - frame; // avoids reusing a cached run
        m_appState.runs.startStudy(request, m_appState.datasetStore.getDataset());
        processPaintEvents();
    }

    bool m_isStudyLoadEnabled = false;
};

} // namespace
} // namespace micmend

int main(int argc, char** argv)
{
    using namespace micmend;
    const QApplication application(argc, argv);
    QString path;
    std::pair size{1366, 740};
    bool shouldMeasureFrames = false;
    bool shouldOnlyOpen = false;
    CLI::App app("Measures GUI latency.", "micmend-bench-window");
    addPathOption(app, "FILE", path, "A recording");
    app.add_option("--size", size, "Window width and height, in pixels");
    app.add_flag("--frames", shouldMeasureFrames,
                 "Measure frame times of scrub, zoom and pan instead of action latencies");
    app.add_flag("--opening", shouldOnlyOpen, "Exit after the first image is drawn");
    return runProgram(app, argc, argv, [&] {
        theme::applySettings({});
        WindowBenchmark benchmark({size.first, size.second});
        benchmark.measureOpenTime(path);
        if (shouldOnlyOpen)
            return 0;
        benchmark.measureDetectionTime();
        if (shouldMeasureFrames)
            benchmark.measureFrameTimes();
        else
            benchmark.measureActions();
        return 0;
    });
}
