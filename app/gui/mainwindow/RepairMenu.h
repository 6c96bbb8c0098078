#pragma once

#include "app/gui/mainwindow/MainWindow.h"

#include <QMenu>

namespace micmend {

/// The actions of the Repair tab. While that tab is current, they take their keys from the other menus.
class RepairMenu : public QMenu {
    Q_OBJECT

public:
    RepairMenu(MainWindow& window, AppState& appState);

private:
    struct TabAction {
        QAction* action = nullptr;
        QList<QKeySequence> keys;
        std::function<bool()> isAvailable;
    };

    void addTabAction(
        const QString& text, const QList<QKeySequence>& keys, const std::function<void()>& trigger,
        const std::function<bool()>& isAvailable = [] { return true; });
    void addReviewActions();
    void addViewActions();
    void addTakeActions();
    void updateActions();
    void exchangeKeys(bool isRepairTab);

    /// Asks for the output directory, and what to do about unreviewed faults and existing files.
    void exportTakes();

    MainWindow& m_window;
    AppState& m_appState;
    std::vector<TabAction> m_actions;
    bool m_hasKeys = false;
    std::vector<std::pair<QAction*, QList<QKeySequence>>> m_borrowedKeys;
};

} // namespace micmend
