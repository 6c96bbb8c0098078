#pragma once

#include "app/gui/state/AppStateLoader.h"
#include "app/gui/state/DatasetStore.h"
#include "app/gui/state/Document.h"
#include "app/gui/tabs/recording/ClipTableModel.h"

#include <QWidget>

class QComboBox;
class QDateTimeEdit;
class QLabel;
class QLineEdit;
class QPushButton;
class QTableView;

namespace micmend {

/// Lists the clips of the open data set, with a name search and a class filter. Selecting a clip opens it.
class ClipBrowser : public QWidget {
    Q_OBJECT

public:
    /// Takes ownership of `datasetControls`.
    ClipBrowser(const Document& document, const DatasetStore& datasetStore, AppStateLoader& loader,
                QWidget* datasetControls);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void updateDatasetInfo();
    void applyFilter();
    void selectCurrentClip();
    void showMissingClips();

    const Document& m_document;
    const DatasetStore& m_datasetStore;
    AppStateLoader& m_loader;
    QLabel* m_titleLabel;
    QLabel* m_summaryLabel;
    QPushButton* m_missingClipsButton;
    QDateTimeEdit* m_timeEdit;
    QLineEdit* m_searchEdit;
    QComboBox* m_classComboBox;
    ClipTableModel* m_clipModel;
    QTableView* m_tableView;
    bool m_isSyncingSelection = false;
};

} // namespace micmend
