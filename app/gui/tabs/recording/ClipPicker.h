#pragma once

#include "app/gui/state/AppStateLoader.h"

#include <QComboBox>

class QStringListModel;

namespace micmend {

/// Opens a clip of the open data set. It replaces the ClipBrowser in teaching mode, and omits the clips'
/// classes while the ground truth is hidden.
class ClipPicker : public QComboBox {
    Q_OBJECT

public:
    ClipPicker(const Document& document, const DatasetStore& datasetStore, const ViewStateStore& viewState,
               AppStateLoader& loader);

private:
    void updateItems();
    void selectOpenClip();

    const Document& m_document;
    const DatasetStore& m_datasetStore;
    const ViewStateStore& m_viewState;
    QStringListModel* m_model;
};

} // namespace micmend
