#pragma once

#include "app/gui/mainwindow/MainWindow.h"

#include <QMenu>

namespace micmend {

/// The actions that open, save, import and export files.
class FileMenu : public QMenu {
    Q_OBJECT

public:
    FileMenu(MainWindow& window, AppState& appState);

private:
    void addOpenActions();
    void addExportActions(QMenu& menu);
    void populateRecentMenu(QMenu& menu);

    void openFiles();
    void selectLabelsFile();
    void resolveAmbiguity(const DatasetRequest& request, const AmbiguityError& error);
    void selectGeometryFile();
    void importFaults();
    void exportFile(const QString& kind, const QString& title, const QStringList& filters);
    void copyCommand();

    MainWindow& m_window;
    AppState& m_appState;
};

} // namespace micmend
