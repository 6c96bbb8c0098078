#pragma once

#include "core/nn/Graph.h"
#include "widgets/ExportableFigure.h"

#include <vector>

namespace micmend {

/// Draws a network from left to right. Each convolution or linear layer is a box that lists its subsequent
/// layers and its output shape.
class LayerDiagram : public PaintedFigure {
    Q_OBJECT

public:
    using PaintedFigure::PaintedFigure;

    void setGraph(const Graph& graph, TensorShape input);

    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    void paintContent(QPainter& painter, QSize size) const override;

private:
    struct Block {
        QString name;
        QString operation;
        QStringList fusedLayers;
        TensorShape shape;
        QList<int> sources;
        int column = 0;
        int row = 0;
    };

    void arrangeBlocks();

    std::vector<Block> m_blocks;
    int m_columnCount = 1;
    int m_rowCount = 1;
};

} // namespace micmend
