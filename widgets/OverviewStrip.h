#pragma once

#include "core/features/FeatureTensor.h"
#include "widgets/Viewport.h"

#include <QImage>
#include <QWidget>

#include <vector>

namespace micmend {

/// Shows the entire recording, one row per channel, with its level, faults and the visible range. A click
/// centers the viewport on that time.
class OverviewStrip : public QWidget {
    Q_OBJECT

public:
    struct FaultMarker {
        int channel = 0;
        ValueRange seconds;
        QColor color;
    };

    explicit OverviewStrip(Viewport& viewport, QWidget* parent = nullptr);

    /// `levels` is channels × uniform time steps, in dBFS. With zero columns, the rows are drawn empty.
    void setLevels(const FeatureMatrix& levels);
    void setFaultMarkers(std::vector<FaultMarker> markers);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    [[nodiscard]] QRectF getTimeRangeRect(ValueRange seconds) const;
    [[nodiscard]] QString formatReadout(QPoint position) const;

    Viewport& m_viewport;
    int m_channelCount = 1;
    FeatureMatrix m_levelsDb;
    QImage m_levels;
    std::vector<FaultMarker> m_markers;
};

} // namespace micmend
