#pragma once

#include "widgets/ExportableFigure.h"
#include "widgets/PlotContent.h"

class QCustomPlot;
class QCPAxis;
class QCPAxisRect;
class QCPColorScale;
class QCPItemStraightLine;

namespace micmend {

class PlotLegend;

/// A line plot with a legend above it and a readout under the pointer. On an iteration axis, a click or drag
/// emits iterationSelected().
class LinePlot : public QWidget, public ExportableFigure, public ExportableTable {
    Q_OBJECT

public:
    explicit LinePlot(QWidget* parent = nullptr);

    void setContent(const PlotContent& content);
    [[nodiscard]] const PlotContent& getContent() const { return m_content; }
    void setIteration(int iteration);

    /// Returns the position of `iteration` in widget coordinates, at the vertical center.
    [[nodiscard]] QPoint getIterationPoint(int iteration) const;

    /// Returns the area within the axes, in widget coordinates.
    [[nodiscard]] QRect getPlotRect() const;

    void paintFigure(QCPPainter& painter, QSize size) override;
    [[nodiscard]] std::vector<QStringList> getTableRows() const override { return m_content.toTableRows(); }
    [[nodiscard]] QSize minimumSizeHint() const override { return {160, 110}; }
    [[nodiscard]] QSize sizeHint() const override { return minimumSizeHint(); }

signals:
    void iterationSelected(int iteration);

    /// Emitted on a double click.
    void heatmapCellActivated(const QString& rowName, int iteration);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    [[nodiscard]] bool hasCursor() const;
    [[nodiscard]] PlotLegend createLegend() const;
    [[nodiscard]] QCPAxis* getAxis(ValueAxis axis) const;
    [[nodiscard]] QPointF toPlotCoordinates(QPointF position) const;
    void rebuildPlot();
    void updatePlotGeometry();
    void updateCursorPosition();
    void addHeatmap();
    void addGraphs();
    void addAnnotations();

    // Defined in LinePlotAxes.cpp.
    void createAxes();
    void fitBottomAxis();
    void fitValueAxis(ValueAxis valueAxis);

    PlotContent m_content;
    QCustomPlot* m_plot;
    QCPAxisRect* m_axisRect;
    QCPColorScale* m_colorBar = nullptr;
    QCPItemStraightLine* m_cursor = nullptr;
    int m_iteration = 0;
};

} // namespace micmend
