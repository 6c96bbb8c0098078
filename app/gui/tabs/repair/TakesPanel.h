#pragma once

#include "app/gui/state/AppStateLoader.h"

#include <QWidget>

class QLabel;
class QListWidget;

namespace micmend {

/// Lists the takes of the open directory with the status of each, and opens the selected one. It is hidden
/// while no directory is open as takes.
class TakesPanel : public QWidget {
    Q_OBJECT

public:
    /// Item data of the list, besides the take's name.
    enum Role { DetailsRole = Qt::UserRole, BadgeRole, BadgeColorRole };

    TakesPanel(const TakeList& takes, AppStateLoader& loader);

private:
    void updateList();

    const TakeList& m_takes;
    QLabel* m_titleLabel;
    QLabel* m_summaryLabel;
    QListWidget* m_listWidget;
};

} // namespace micmend
