#pragma once

#include "core/base/IndexRange.h"

#include <QObject>

namespace micmend {

/// The visible time and band ranges, shared by all spectrograms of a tab. Changes only on user input or when
/// a recording is opened.
class Viewport : public QObject {
    Q_OBJECT

public:
    /// Bounds the cost of recovery, which is recomputed for the visible time range.
    static constexpr double maxVisibleSeconds = 20.5;

    struct Limits {
        ValueRange visibleSeconds; ///< the shortest and the longest visible time range
        ValueRange allBands;       ///< the extent of the frequency axis, in its own unit
        double minVisibleBands = 0;
    };

    /// Has the limits of the log-mel features.
    Viewport();

    /// Applies from the next change of the range.
    void setLimits(const Limits& limits) { m_limits = limits; }

    [[nodiscard]] ValueRange getTimeRange() const { return m_seconds; }
    [[nodiscard]] ValueRange getBandRange() const { return m_bands; }
    [[nodiscard]] double getDuration() const { return m_duration; }

    void resetRange(double duration);

    /// Shows all bands and the longest time range around the current center.
    void zoomToFit();

    /// A `factor` below 1 zooms in. The anchor keeps its screen position.
    void zoomTime(double factor, double anchorSecond);
    void zoomBands(double factor, double anchorBand);
    void panView(double seconds, double bands = 0);
    void centerOnTime(double second);

    /// Scrolls to `seconds`, unless that range is entirely visible or covers the visible range.
    void ensureRangeVisible(ValueRange seconds);

    /// Sets the visible ranges, clamped to the recording and the zoom limits.
    void setVisibleRange(ValueRange seconds, ValueRange bands);

signals:
    void rangeChanged();

private:
    Limits m_limits;
    double m_duration = 1;
    ValueRange m_seconds;
    ValueRange m_bands;
};

} // namespace micmend
