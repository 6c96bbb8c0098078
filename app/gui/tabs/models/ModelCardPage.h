#pragma once

#include "app/gui/state/ModelRegistry.h"

#include <QWidget>

class QLabel;
class QTextBrowser;

namespace micmend {

class DataTable;
class LinePlot;
class LayerDiagram;

/// Lists the models, and shows the selected model's card, layers, validation scores and loss curve.
class ModelCardPage : public QWidget {
    Q_OBJECT

public:
    explicit ModelCardPage(const ModelRegistry& modelRegistry);

    [[nodiscard]] int getSelectedRow() const { return m_selectedRow; }
    void selectRow(int row);

private:
    void updateModelList();
    void showModel(int row);

    const ModelRegistry& m_modelRegistry;
    DataTable* m_modelTable;
    QLabel* m_titleLabel;
    QTextBrowser* m_cardBrowser;
    LayerDiagram* m_layerDiagram;
    DataTable* m_scoreTable;
    LinePlot* m_lossPlot;
    int m_selectedRow = 0;
};

} // namespace micmend
