#include "widgets/Viewport.h"

#include "core/features/LogMelConfig.h"

#include <algorithm>

namespace micmend {
namespace {

ValueRange clampRange(ValueRange range, ValueRange bounds, ValueRange sizeLimits)
{
    const double size =
        std::min(std::clamp(range.getLength(), sizeLimits.low, sizeLimits.high), bounds.getLength());
    const double low = std::max(bounds.low, std::min(range.low, bounds.high - size));
    return {low, low + size};
}

ValueRange zoomRange(ValueRange range, double factor, double anchor, ValueRange sizeLimits)
{
    const double clampedFactor =
        std::clamp(range.getLength() * factor, sizeLimits.low, sizeLimits.high) / range.getLength();
    return {anchor + (range.low - anchor) * clampedFactor, anchor + (range.high - anchor) * clampedFactor};
}

} // namespace

Viewport::Viewport()
    : m_limits{.visibleSeconds = {0.2, maxVisibleSeconds},
               .allBands = {-0.5, recoveryLogMelConfig.bandCount - 0.5},
               .minVisibleBands = 4}
{
}

void Viewport::resetRange(double duration)
{
    m_duration = duration;
    setVisibleRange({0, duration <= m_limits.visibleSeconds.high ? duration : 10}, m_limits.allBands);
}

void Viewport::zoomToFit()
{
    const double center = m_seconds.low + m_seconds.getLength() / 2;
    const double margin = m_limits.visibleSeconds.high / 2;
    setVisibleRange({center - margin, center + margin}, m_limits.allBands);
}

void Viewport::zoomTime(double factor, double anchorSecond)
{
    setVisibleRange(zoomRange(m_seconds, factor, anchorSecond, m_limits.visibleSeconds), m_bands);
}

void Viewport::zoomBands(double factor, double anchorBand)
{
    setVisibleRange(m_seconds, zoomRange(m_bands, factor, anchorBand,
                                         {m_limits.minVisibleBands, m_limits.allBands.getLength()}));
}

void Viewport::panView(double seconds, double bands)
{
    setVisibleRange({m_seconds.low + seconds, m_seconds.high + seconds},
                    {m_bands.low + bands, m_bands.high + bands});
}

void Viewport::centerOnTime(double second)
{
    panView(second - m_seconds.low - m_seconds.getLength() / 2);
}

void Viewport::ensureRangeVisible(ValueRange seconds)
{
    if ((seconds.low < m_seconds.low) != (std::min(seconds.high, m_duration) > m_seconds.high))
        centerOnTime(seconds.low + std::min(seconds.getLength(), 0.8 * m_seconds.getLength()) / 2);
}

void Viewport::setVisibleRange(ValueRange seconds, ValueRange bands)
{
    m_seconds = clampRange(seconds, {0, m_duration}, m_limits.visibleSeconds);
    m_bands = clampRange(bands, m_limits.allBands, {m_limits.minVisibleBands, m_limits.allBands.getLength()});
    emit rangeChanged();
}

} // namespace micmend
