#pragma once

#include "app/gui/mainwindow/MainWindow.h"

#include <QMenu>

namespace micmend {

/// The actions for presenting, and for running and recording lessons.
class TeachMenu : public QMenu {
    Q_OBJECT

public:
    TeachMenu(MainWindow& window, AppState& appState);

private:
    void addLessonActions();

    MainWindow& m_window;
};

} // namespace micmend
