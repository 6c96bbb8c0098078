#include "widgets/LinePlot.h"

#include "widgets/PlotLegend.h"
#include "widgets/PlotStyle.h"
#include "widgets/PointerReadout.h"
#include "widgets/Theme.h"

#include <algorithm>
#include <cmath>
#include <ranges>
#include <utility>

namespace micmend {
namespace {

constexpr int legendIndent = 8;

void applySeriesStyle(QCPGraph& graph, const SeriesStyle& style)
{
    graph.setPen(style.pen);
    graph.setScatterStyle(style.scatter);
}

/// `position` is in fractions of `rect`, from its top left.
QCPItemText* addPlotText(QCPAxisRect& rect, const QString& text, const QColor& color, QPointF position)
{
    auto* item = createPlotItem<QCPItemText>(rect);
    item->position->setType(QCPItemPosition::ptAxisRectRatio);
    item->position->setCoords(position);
    item->setText(text);
    item->setFont(theme::getSmallFont());
    item->setColor(color);
    return item;
}

/// Adds an arrow to the bottom edge of `rect` at the fraction `x` of its width, with `name` beside it.
void addOffScaleArrow(QCPAxisRect& rect, const QString& name, const QColor& color, double x)
{
    QCPItemText* label = addPlotText(rect, name, color, {x, 1});
    label->setPositionAlignment(Qt::AlignLeft | Qt::AlignBottom);
    label->setPadding({theme::scalePixels(7), 0, 0, 1});
    auto* arrow = createPlotItem<QCPItemLine>(rect);
    arrow->start->setParentAnchor(label->topLeft);
    arrow->start->setCoords(0, 0);
    arrow->end->setParentAnchor(label->bottomLeft);
    arrow->end->setCoords(0, -2);
    arrow->setPen(QPen(color, 1.2));
    arrow->setHead({QCPLineEnding::esFlatArrow, 1.0 * theme::scalePixels(5), 1.0 * theme::scalePixels(5)});
}

} // namespace

LinePlot::LinePlot(QWidget* parent)
    : QWidget(parent), m_plot(createEmptyPlot(this)), m_axisRect(new QCPAxisRect(m_plot))
{
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    m_plot->plotLayout()->addElement(0, 0, m_axisRect);
    createAxes();
    rebuildPlot();
    new PointerReadout(*this, [this](QPoint position) {
        return getPlotRect().contains(position) ? m_content.formatReadout(toPlotCoordinates(position))
                                                : QString();
    });
}

void LinePlot::setContent(const PlotContent& content)
{
    if (m_content == content) // skips the rebuild while the slider is dragged
        return;
    m_content = content;
    rebuildPlot();
}

void LinePlot::rebuildPlot()
{
    m_plot->clearPlottables();
    m_plot->clearItems();
    fitBottomAxis();
    addHeatmap();
    addGraphs();
    for (const ValueAxis axis : {ValueAxis::Left, ValueAxis::RightLinear, ValueAxis::RightLog})
        fitValueAxis(axis);
    addAnnotations();
    updateCursorPosition();
    updatePlotGeometry();
    scheduleReplot(*m_plot);
}

void LinePlot::setIteration(int iteration)
{
    if (std::exchange(m_iteration, iteration) == iteration)
        return;
    if (!m_content.cursorUnit.isEmpty())
        update(0, 0, width(), m_plot->y());
    updateCursorPosition();
    if (isVisible())
        m_cursor->layer()->replot();
}

void LinePlot::updateCursorPosition()
{
    setAccessibleDescription(createLegend().getEntryTexts().join(", ")); // the values at the cursor
    m_cursor->point1->setCoords(std::min(m_iteration, m_content.lastIteration), 0);
    m_cursor->point2->setCoords(std::min(m_iteration, m_content.lastIteration), 1);
}

void LinePlot::updatePlotGeometry()
{
    const int legendHeight =
        m_content.isLegendHidden
            ? 0
            : createLegend().computeHeight(width() - legendIndent, PlotLegend::maxRowCountOnScreen);
    m_plot->setGeometry(rect().adjusted(0, legendHeight, 0, 0));
    update();
}

bool LinePlot::hasCursor() const
{
    const std::optional<theme::PrintStyle> printStyle = theme::getPrintStyle();
    return m_content.axis == PlotAxis::Iterations && !m_content.isEmpty() &&
           (!printStyle || printStyle->showsCursor);
}

PlotLegend LinePlot::createLegend() const
{
    return {m_content,
            hasCursor() ? std::optional(std::min(m_iteration, m_content.lastIteration)) : std::nullopt};
}

QRect LinePlot::getPlotRect() const
{
    return m_axisRect->rect().translated(m_plot->pos());
}

QPoint LinePlot::getIterationPoint(int iteration) const
{
    return {qRound(m_axisRect->axis(QCPAxis::atBottom)->coordToPixel(iteration)), getPlotRect().center().y()};
}

QPointF LinePlot::toPlotCoordinates(QPointF position) const
{
    return {m_axisRect->axis(QCPAxis::atBottom)->pixelToCoord(position.x()),
            getAxis(ValueAxis::Left)->pixelToCoord(position.y() - m_plot->y())};
}

void LinePlot::paintEvent(QPaintEvent* /*event*/)
{
    QCPPainter painter(this);
    painter.translate(legendIndent, 0);
    createLegend().paintEntries(painter, {width() - legendIndent, m_plot->y()});
}

void LinePlot::resizeEvent(QResizeEvent* /*event*/)
{
    updatePlotGeometry();
}

void LinePlot::mousePressEvent(QMouseEvent* event)
{
    mouseMoveEvent(event);
}

void LinePlot::mouseMoveEvent(QMouseEvent* event)
{
    if (event->buttons().testFlag(Qt::LeftButton) && hasCursor())
        emit iterationSelected(
            std::clamp(qRound(toPlotCoordinates(event->position()).x()), 0, m_content.lastIteration));
}

void LinePlot::mouseDoubleClickEvent(QMouseEvent* event)
{
    mousePressEvent(event);
    if (!m_content.heatmap || !getPlotRect().contains(event->pos()))
        return;
    const QPoint cell = toPlotCoordinates(event->position()).toPoint();
    const Index row = std::clamp<Index>(cell.y(), 0, m_content.heatmap->values.rows() - 1);
    emit heatmapCellActivated(m_content.heatmap->getRowName(row),
                              std::clamp(cell.x(), 0, m_content.lastIteration));
}

/// Paints a copy, which takes the colors and fonts of the current print style.
void LinePlot::paintFigure(QCPPainter& painter, QSize size)
{
    LinePlot copy;
    copy.setIteration(m_iteration);
    copy.setContent(m_content);
    const PlotLegend legend = copy.createLegend();
    const int maxRowCount = size.height() / 2 / QFontMetrics(theme::getSmallFont()).height();
    const int legendHeight = legend.computeHeight(size.width(), maxRowCount);
    legend.paintEntries(painter, {size.width(), legendHeight});
    painter.translate(0, legendHeight);
    copy.m_plot->toPainter(&painter, size.width(), std::max(1, size.height() - legendHeight));
}

void LinePlot::addHeatmap()
{
    constexpr Index maxMarkerCount = 200; // more would hide the cells
    if (m_colorBar != nullptr) {
        m_plot->plotLayout()->remove(std::exchange(m_colorBar, nullptr));
        m_plot->plotLayout()->simplify();
    }
    if (!m_content.heatmap)
        return;
    const auto& [values, scale, rowNames] = *m_content.heatmap;
    auto* map = new QCPColorMap(m_axisRect->axis(QCPAxis::atBottom), getAxis(ValueAxis::Left));
    fillColorMap(*map, values, 0, 1);
    applyColorScale(*map, scale);
    m_colorBar = addColorBar(*m_plot->plotLayout(), 0, 1, 3);
    m_colorBar->setMargins({0, 7, 0, 2 * QFontMetrics(theme::getSmallFont()).height() + 8});
    applyColorScale(*m_colorBar, scale);

    QCPGraph* minimaGraph = m_plot->addGraph(map->keyAxis(), map->valueAxis());
    minimaGraph->setLineStyle(QCPGraph::lsNone);
    applySeriesStyle(*minimaGraph, PlotLegend::getMinimumStyle());
    for (Index row = 0; row < values.rows(); row += 1 + values.rows() / maxMarkerCount) {
        Index iteration = 0;
        (100 * values.row(row)).rint().minCoeff(&iteration);
        minimaGraph->addData(static_cast<double>(iteration), static_cast<double>(row));
    }
}

void LinePlot::addGraphs()
{
    constexpr int symbolsPerCurve = 8;
    const PlotLegend legend = createLegend();
    QCPAxis* bottom = m_axisRect->axis(QCPAxis::atBottom);
    const auto addGraph = [&](ValueAxis axis, const SeriesStyle& style) {
        QCPGraph* graph = m_plot->addGraph(bottom, getAxis(axis));
        applySeriesStyle(*graph, style);
        return graph;
    };
    for (const auto& [index, line] : std::views::enumerate(m_content.referenceLines)) {
        if (!m_content.isOffScale(line))
            addGraph(ValueAxis::Left, legend.getReferenceLineStyle(index))
                ->setData({bottom->range().lower, bottom->range().upper}, {line.value, line.value});
    }
    for (const auto& [curveIndex, curve] : std::views::enumerate(m_content.curves)) {
        QCPGraph* graph = addGraph(curve.axis, legend.getCurveStyle(curveIndex));
        graph->setScatterSkip(static_cast<int>(curve.values.size()) / symbolsPerCurve);
        graph->setLineStyle(m_content.axis == PlotAxis::ThirdOctaves ? QCPGraph::lsStepCenter
                                                                     : QCPGraph::lsLine);
        for (int index = 0; const double value : curve.values)
            graph->addData(m_content.getXCoordinate(index++),
                           curve.axis == ValueAxis::RightLog && value <= 0 ? qQNaN() : value);
    }
    for (const PlotMarker& marker : m_content.markers)
        addGraph(marker.axis, PlotLegend::getMarkerStyle(marker.shape))
            ->addData(marker.position.x(), marker.position.y());
}

void LinePlot::addAnnotations()
{
    for (int layerCount = 0; const ShadedRange& shadedRange : m_content.shadedRanges) {
        auto* rect = createPlotItem<QCPItemRect>(*m_axisRect);
        for (QCPItemPosition* corner : rect->positions())
            corner->setTypeY(QCPItemPosition::ptAxisRectRatio);
        rect->topLeft->setCoords(shadedRange.range.low, 0);
        rect->bottomRight->setCoords(shadedRange.range.high, 1);
        rect->setLayer("background");
        rect->setPen(Qt::NoPen);
        rect->setBrush(PlotLegend::getShadingColor(++layerCount));
    }
    for (double x = 0.05; const ReferenceLine& line : m_content.referenceLines) {
        if (m_content.isOffScale(line))
            addOffScaleArrow(*m_axisRect, line.name, theme::adaptColor(line.color),
                             std::exchange(x, x + 0.5));
    }
    if (m_content.isEmpty())
        addPlotText(*m_axisRect, m_content.placeholder, theme::getMutedTextColor(), {0.5, 0.5});
    m_cursor = createPlotItem<QCPItemStraightLine>(*m_axisRect);
    m_cursor->setLayer("overlay");
    m_cursor->setPen(QPen(theme::applyOpacity(theme::getTextColor(), 0.55), 1));
    m_cursor->setVisible(hasCursor());
}

} // namespace micmend
