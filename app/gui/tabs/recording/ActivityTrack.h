#pragma once

#include "core/dataset/Dataset.h"
#include "widgets/Viewport.h"
#include "widgets/WallClock.h"

#include <QWidget>

namespace micmend {

/// Shows the labeled activities of a whole recording over wall-clock time. A click centers the viewport on
/// that time.
class ActivityTrack : public QWidget {
    Q_OBJECT

public:
    explicit ActivityTrack(Viewport& viewport);

    /// A label's index in `classes` selects its color.
    void setActivities(std::vector<ActivityInterval> activities, QStringList classes, WallClock wallClock);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    [[nodiscard]] QString formatReadout(QPoint position) const;
    [[nodiscard]] double getPixelX(double seconds) const;
    [[nodiscard]] QRectF getActivityRect(const ActivityInterval& activity) const;

    Viewport& m_viewport;
    std::vector<ActivityInterval> m_activities;
    QStringList m_classes;
    WallClock m_wallClock;
};

} // namespace micmend
