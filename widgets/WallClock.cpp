#include "widgets/WallClock.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace micmend {

QDateTime WallClock::toTime(double seconds) const
{
    return start.addMSecs(std::llround(1000 * rate * seconds));
}

double WallClock::toSeconds(const QDateTime& time) const
{
    return static_cast<double>(start.msecsTo(time)) / 1000 / rate;
}

double WallClock::selectTickStep(double minStep)
{
    constexpr std::array<double, 14> steps{0.01, 0.02, 0.05, 0.1, 0.2, 0.5, 1, 2, 5, 10, 30, 60, 120, 300};
    return *std::lower_bound(steps.begin(), steps.end() - 1, minStep);
}

QList<double> WallClock::createTicks(ValueRange seconds, double step) const
{
    const qint64 stepMs = std::llround(1000 * step);
    QDateTime time = toTime(seconds.low);
    time = time.addMSecs((stepMs - time.time().msecsSinceStartOfDay() % stepMs) % stepMs);
    QList<double> ticks;
    for (; toSeconds(time) <= seconds.high; time = time.addMSecs(stepMs))
        ticks.append(toSeconds(time));
    return ticks;
}

QString WallClock::formatTick(double seconds, double step) const
{
    const QString text = toTime(seconds).toString("HH:mm:ss.zzz");
    if (step >= 1)
        return text.first(step >= 60 ? 5 : 8);
    return text.chopped(step >= 0.1 ? 2 : 1);
}

} // namespace micmend
