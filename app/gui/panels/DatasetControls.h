#pragma once

#include "app/gui/jobs/StatusReporter.h"
#include "app/gui/state/AppStateLoader.h"
#include "app/gui/state/DatasetStore.h"

#include <QWidget>

class QComboBox;
class QLineEdit;

namespace micmend {

/// Selects the layout and nodes of the open data set, and reloads it when they change.
class DatasetControls : public QWidget {
    Q_OBJECT

public:
    DatasetControls(const DatasetStore& datasetStore, AppStateLoader& loader, const StatusReporter& reporter);

private:
    void updateControls();
    void applySelection();

    const DatasetStore& m_datasetStore;
    AppStateLoader& m_loader;
    QComboBox* m_layoutComboBox;
    QLineEdit* m_nodesEdit;
};

/// Keeps the items of `comboBox`, one per TestSplit, limited to the splits that the open data set has.
void showAvailableSplits(QComboBox* comboBox, const DatasetStore& datasetStore);

} // namespace micmend
