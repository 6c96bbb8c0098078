#pragma once

#include "app/gui/mainwindow/MainWindow.h"

#include <QMenuBar>

namespace micmend {

/// Holds all actions and their shortcuts. The shortcut list is generated from them.
class MainMenuBar : public QMenuBar {
    Q_OBJECT

public:
    MainMenuBar(MainWindow& window, AppState& appState);

private:
    void addEditMenu();
    void addViewMenu();
    void addThemeMenus(QMenu& menu);
    void addRecoveryMenu();
    void addPlaybackMenu();
    void addHelpMenu();

    void promptForFault();
    void showShortcuts();
    void showManual();

    MainWindow& m_window;
    AppState& m_appState;
};

} // namespace micmend
