#include "widgets/LayerDiagram.h"

#include "core/base/Overloaded.h"
#include "widgets/PainterUtils.h"
#include "widgets/Theme.h"

#include <algorithm>
#include <set>
#include <span>
#include <utility>
#include <variant>

namespace micmend {
namespace {

constexpr int blockLineCount = 5;

/// Returns the untranslated abbreviation of `layer`, or an empty string for layers that only combine or
/// reshape tensors.
QString getLayerLabel(const Layer& layer)
{
    return std::visit(Overloaded{[](const layer::Conv& conv) -> QString {
                                     return QString(conv.groupCount > 1 ? "dw conv %1×%2" : "conv %1×%2")
                                         .arg(conv.kernel.bands)
                                         .arg(conv.kernel.frames);
                                 },
                                 [](const layer::Linear&) -> QString { return "linear"; },
                                 [](const layer::BatchNorm&) -> QString { return "norm"; },
                                 [](layer::Activation activation) -> QString {
                                     return QStringList{"ReLU", "ELU", "GELU"}.at(
                                         std::to_underlying(activation));
                                 },
                                 [](const layer::Dropout&) -> QString { return "drop"; },
                                 [](const layer::MaxPool&) -> QString { return "pool"; },
                                 [](layer::GlobalPool) -> QString { return "pool"; },
                                 [](const layer::Upsample&) -> QString { return "up"; },
                                 [](const auto&) { return QString(); }},
                      layer);
}

} // namespace

void LayerDiagram::setGraph(const Graph& graph, TensorShape input)
{
    const std::vector<TensorShape> shapes = graph.inferShapes(input);
    m_blocks = {{tr("input"), {}, {}, input, {}}};
    std::vector<QList<int>> blocksByNode{{0}}; // by node: the blocks that its output derives from
    for (NodeId id = 1; id < graph.getNodes().size(); ++id) {
        const Node& node = graph.getNodes()[id];
        std::set<int> inputBlocks;
        for (const NodeId source : node.inputs)
            inputBlocks.insert_range(blocksByNode[source]);
        QList<int> sources(inputBlocks.begin(), inputBlocks.end());
        if (std::holds_alternative<layer::Conv>(node.layer) ||
            std::holds_alternative<layer::Linear>(node.layer)) {
            m_blocks.push_back({node.name, getLayerLabel(node.layer), {}, shapes[id], sources});
            sources = {static_cast<int>(m_blocks.size()) - 1};
        } else if (const QString label = getLayerLabel(node.layer); !label.isEmpty()) {
            Block& block = m_blocks[sources.last()];
            block.fusedLayers.append(label);
            block.fusedLayers.removeDuplicates();
            block.shape = shapes[id];
        }
        blocksByNode.push_back(sources);
    }
    arrangeBlocks();
    updateGeometry();
    update();
}

/// Assigns each block the column after its rightmost source, and its last source's row if that cell is free.
/// At a fork the first branch, which is the shared one, gets the center row.
void LayerDiagram::arrangeBlocks()
{
    std::set<std::pair<int, int>> occupiedCells{{0, 0}};
    for (Block& block : std::span(m_blocks).subspan(1)) {
        for (const int source : block.sources)
            block.column = std::max(block.column, m_blocks[source].column + 1);
        block.row = m_blocks[block.sources.last()].row;
        for (int step = 1; !occupiedCells.emplace(block.column, block.row).second; ++step)
            block.row += step % 2 == 1 ? -step : step;
    }
    const auto [top, bottom] = std::ranges::minmax(m_blocks, {}, &Block::row);
    for (Block& block : m_blocks)
        block.row -= top.row;
    m_rowCount = bottom.row - top.row + 1;
    m_columnCount = std::ranges::max(m_blocks, {}, &Block::column).column + 1;
}

QSize LayerDiagram::minimumSizeHint() const
{
    const int lineHeight = QFontMetrics(theme::getSmallFont()).height();
    return {theme::scalePixels(500), m_rowCount == 1 ? (blockLineCount + 3) * lineHeight
                                                     : m_rowCount * (blockLineCount * lineHeight - 2)};
}

void LayerDiagram::paintContent(QPainter& painter, QSize size) const
{
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(theme::getSmallFont());
    const double lineHeight = painter.fontMetrics().height();
    const double pitch = size.width() / static_cast<double>(m_columnCount);
    const double gap = std::max(9.0, pitch - 8 * lineHeight);
    const QSizeF boxSize(pitch - gap,
                         (m_rowCount == 1 ? blockLineCount : blockLineCount - 1) * lineHeight + 5);
    const auto getBlockRect = [&](const Block& block) {
        const double centerY = m_rowCount == 1 ? size.height() / 2.0 + lineHeight
                                               : size.height() * (block.row + 0.5) / m_rowCount;
        return QRectF(QPointF(pitch * block.column + gap / 2, centerY - boxSize.height() / 2), boxSize);
    };

    for (const Block& block : m_blocks) {
        const QRectF box = getBlockRect(block);
        for (const int source : block.sources) {
            const QRectF from = getBlockRect(m_blocks[source]);
            const int skippedColumnCount = block.column - m_blocks[source].column - 1;
            const double routeY = box.top() - std::min(2.4 * lineHeight, 7 + 3.0 * skippedColumnCount);
            const double startX = from.center().x() + 8;
            const double endX = box.center().x() - 8;
            drawArrow(painter,
                      skippedColumnCount == 0
                          ? QList<QPointF>{{from.right(), from.center().y()},
                                           {box.left(),
                                            box.center().y() + (from.center().y() - box.center().y()) / 5}}
                          : QList<QPointF>{{startX, from.top()},
                                           {startX, routeY},
                                           {endX, routeY},
                                           {endX, box.top()}},
                      theme::getMutedTextColor());
        }
        const QColor color =
            block.operation.isEmpty()
                ? theme::getMutedTextColor()
                : (block.operation == "linear" ? theme::getResidualColor() : theme::getCleanColor());
        painter.setPen(theme::applyOpacity(color, 0.6));
        painter.setBrush(theme::blendColors(theme::getBackgroundColor(), color, 0.1));
        painter.drawRoundedRect(box, 4, 4);

        const auto [channels, bands, frames] = block.shape;
        const QRectF textRect = box.adjusted(1, 2, -1, -2);
        painter.setPen(theme::getTextColor());
        painter.drawText(
            textRect, Qt::AlignHCenter,
            painter.fontMetrics().elidedText(block.name, Qt::ElideLeft, qRound(textRect.width())));
        painter.drawText(textRect, Qt::AlignHCenter | Qt::AlignBottom | Qt::TextDontClip,
                         bands * frames == 1 ? QString::number(channels)
                                             : QString("%1×%2×%3").arg(channels).arg(bands).arg(frames));
        painter.setPen(theme::getMutedTextColor());
        painter.drawText(textRect.adjusted(0, lineHeight, 0, -lineHeight),
                         Qt::AlignHCenter | Qt::TextWordWrap,
                         block.operation + '\n' + block.fusedLayers.join(", "));
    }
}

} // namespace micmend
