#pragma once

#include "app/common/Console.h"
#include "app/gui/mainwindow/MainWindow.h"
#include "core/base/StringFormat.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QTest>
#include <QThread>
#include <QTimer>

#include <algorithm>
#include <ctime>
#include <functional>
#include <vector>

namespace micmend {

/// Shows a main window, and prints the times of actions and frames in it.
class WindowTimer {
public:
    explicit WindowTimer(QSize size)
    {
        m_window.resize(size);
        m_window.show();
        QTest::qWait(100);
        QObject::connect(&m_heartbeatTimer, &QTimer::timeout, [this] {
            m_maxStallMs = std::max(m_maxStallMs, getElapsedMilliseconds(m_timeSinceHeartbeat));
            m_timeSinceHeartbeat.start();
        });
    }
    WindowTimer(const WindowTimer&) = delete;
    WindowTimer& operator=(const WindowTimer&) = delete;
    virtual ~WindowTimer() = default;

protected:
    static double getElapsedMilliseconds(const QElapsedTimer& timer)
    {
        return 1e-6 * static_cast<double>(timer.nsecsElapsed());
    }

    /// Unlike the elapsed time, that of `clock` does not depend on other programs' load.
    static double getCpuMilliseconds(clockid_t clock)
    {
        timespec time{};
        clock_gettime(clock, &time);
        return 1e3 * static_cast<double>(time.tv_sec) + 1e-6 * static_cast<double>(time.tv_nsec);
    }

    /// Runs three event-loop passes: a plot renders in a queued call and is painted in the following pass.
    static void processPaintEvents()
    {
        for (int pass = 0; pass < 3; ++pass)
            QApplication::processEvents();
    }

    /// Prints the time from `action` until `isDone` returns true (by default, until all jobs finish), and the
    /// longest event-loop stall.
    void measureAction(const QString& title, const std::function<void()>& action,
                       const std::function<bool()>& isDone = {})
    {
        QElapsedTimer timer;
        timer.start();
        m_timeSinceHeartbeat.start();
        m_heartbeatTimer.start(1);
        m_maxStallMs = 0;
        action();
        for (processPaintEvents(); isDone ? !isDone() : m_appState.reporter.isBusy(); processPaintEvents())
            QApplication::processEvents(QEventLoop::WaitForMoreEvents);
        processPaintEvents();
        printLine(
            QString("%1 %2 ms; longest event-loop stall %3 ms")
                .arg(title, -44)
                .arg(formatDecimal(getElapsedMilliseconds(timer), 0), 6)
                .arg(formatDecimal(std::max(m_maxStallMs, getElapsedMilliseconds(m_timeSinceHeartbeat)), 0)));
    }

    /// Runs before each frame of measureGesture(), outside its time.
    virtual void prepareFrame(int /*frame*/) {}

    /// Calls `renderFrame` `frameCount` times at 60 Hz, and prints the median and 99th-percentile frame time.
    void measureGesture(const QString& title, const std::function<void(int)>& renderFrame,
                        int frameCount = 200)
    {
        m_heartbeatTimer.stop();
        std::vector<double> times;
        std::vector<double> cpuTimes;
        for (int frame = 0; frame < frameCount; ++frame) {
            prepareFrame(frame);
            QElapsedTimer timer;
            timer.start();
            const double startCpuMs = getCpuMilliseconds(CLOCK_THREAD_CPUTIME_ID);
            renderFrame(frame);
            processPaintEvents();
            times.push_back(getElapsedMilliseconds(timer));
            cpuTimes.push_back(getCpuMilliseconds(CLOCK_THREAD_CPUTIME_ID) - startCpuMs);
            QThread::msleep(static_cast<unsigned>(std::max(0.0, 16 - times.back())));
        }
        const auto formatPercentile = [](std::vector<double>& values, std::size_t percent) {
            std::ranges::sort(values);
            return formatDecimal(values[values.size() * percent / 100 - 1], 1);
        };
        printLine(QString("%1 median %2 ms, 99th percentile %3 ms (GUI thread CPU time: %4 and %5 ms)")
                      .arg(title, -44)
                      .arg(formatPercentile(times, 50), formatPercentile(times, 99),
                           formatPercentile(cpuTimes, 50), formatPercentile(cpuTimes, 99)));
    }

    AppState m_appState;
    MainWindow m_window{m_appState};

private:
    QTimer m_heartbeatTimer;
    QElapsedTimer m_timeSinceHeartbeat;
    double m_maxStallMs = 0;
};

} // namespace micmend
