#pragma once

#include "app/gui/tabs/repair/LanesView.h"
#include "app/gui/tabs/repair/TakesPanel.h"
#include "tests/app/GuiDriver.h"

#include <QApplication>
#include <QLabel>
#include <QListWidget>

namespace micmend::test {

/// Adds the Repair tab's gestures to GuiDriver. Channels count from 0.
class RepairTabDriver : public GuiDriver {
public:
    using GuiDriver::GuiDriver;

    LanesView& getLanes() { return findWidget<LanesView>(); }
    [[nodiscard]] Tab getTab() const { return appState.viewState.getState().tab; }

    /// `height` is the fraction of the lane from its top.
    QPoint getLanePoint(int channel, double seconds, double height = 0.7)
    {
        const QRect lane = getLanes().getLaneRect(channel);
        return {getLanes().getPixelX(seconds), lane.top() + qRound(height * (lane.height() - 1))};
    }

    void dragOverLane(int channel, double startSeconds, double endSeconds)
    {
        dragMouse(getLanes(), getLanePoint(channel, startSeconds), getLanePoint(channel, endSeconds));
    }

    void turnWheel(QPoint point, int stepCount, Qt::KeyboardModifiers modifiers = {})
    {
        QWheelEvent event(point, point, {}, {0, 120 * stepCount}, {}, modifiers, Qt::NoScrollPhase, false);
        QApplication::sendEvent(&getLanes(), &event);
        waitUntilIdle();
    }

    /// Moves the pointer to `point` of the lanes, and returns the status bar's readout.
    QString getReadoutAt(QPoint point)
    {
        QMouseEvent event(QEvent::MouseMove, point, point, Qt::NoButton, {}, {});
        QApplication::sendEvent(&getLanes(), &event);
        return getWindow().findChild<QLabel*>("readout")->text();
    }

    /// Returns "NAME: STATUS" for each row of the takes list.
    QStringList getTakeStatuses()
    {
        const auto& list = findWidget<QListWidget>("takes");
        QStringList rows;
        for (int row = 0; row < list.count(); ++row)
            rows.append(list.item(row)->text() + ": " +
                        list.item(row)->data(TakesPanel::BadgeRole).toString());
        return rows;
    }

    QString getFaultCell(int row, const QString& header) { return getCellText("faultTable", row, header); }
};

} // namespace micmend::test
