#pragma once

#include "core/features/FeatureTensor.h"
#include "widgets/ColorScale.h"
#include "widgets/ExportableFigure.h"
#include "widgets/Viewport.h"
#include "widgets/WallClock.h"

#include <optional>
#include <vector>

class QCustomPlot;
class QCPColorMap;
class QCPColorScale;
class QCPItemStraightLine;
class QCPLayoutGrid;
class QCPTextElement;

namespace micmend {

class PointerReadout;

struct SpectrogramBox {
    ValueRange seconds;
    ValueRange bands;
    QColor color;
    double width = 1;
};

struct SpectrogramPane {
    QString title;        ///< may have two lines
    QString placeholder;  ///< shown if `values` is empty
    FeatureMatrix values; ///< NaN cells are left blank
    ColorScale scale;
    std::vector<ValueRange> outlinedRanges; ///< time ranges of estimated values, in seconds
    std::vector<SpectrogramBox> boxes;
    double heightFactor = 1; ///< relative to the other stacked panes
};

/// Panes of time × mel band data that share one Viewport.
class SpectrogramView : public QWidget, public ExportableFigure {
    Q_OBJECT

public:
    enum class Arrangement {
        Channels, ///< stacked; a drag selects a time range; titles appear only in exports
        Column,   ///< stacked; a drag selects a rectangle
        Row       ///< side by side; a drag selects a rectangle
    };

    /// The widths of the frequency axis (left) and the color bar (right), in pixels.
    static int getLeftMargin();
    static int getRightMargin();

    SpectrogramView(Viewport& viewport, Arrangement arrangement, QWidget* parent = nullptr);

    /// `firstFrame` is the recording's frame index of column 0 of each pane's values.
    void setPanes(std::vector<SpectrogramPane> panes, Index firstFrame);
    [[nodiscard]] const std::vector<SpectrogramPane>& getPanes() const { return m_panes; }
    void setArrangement(Arrangement arrangement);
    [[nodiscard]] Arrangement getArrangement() const { return m_arrangement; }

    /// Labels the time axes by `wallClock`, or in seconds if that is invalid.
    void setWallClock(const WallClock& wallClock);
    [[nodiscard]] const WallClock& getWallClock() const { return m_wallClock; }
    void setPlayCursor(std::optional<double> second);

    struct Selection {
        int pane = 0;
        ValueRange seconds;
        ValueRange bands;
    };
    [[nodiscard]] std::optional<Selection> getSelection() const { return m_selection; }
    void selectTimeRange(int pane, ValueRange seconds);
    void clearSelection();

    [[nodiscard]] QRect getPaneRect(int pane) const;
    [[nodiscard]] int getPixelX(int pane, double second) const;

    void paintFigure(QCPPainter& painter, QSize size) override;
    [[nodiscard]] int computePrintHeight(int width) const override;

signals:
    void selectionChanged(bool isFinished);

    /// `text` gives the time, frequency and value under the pointer, or is empty outside the panes.
    void readoutChanged(const QString& text);
    void panePressed(int pane, double second);
    void layoutChanged();

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    [[nodiscard]] bool isStacked() const { return m_arrangement != Arrangement::Row; }
    [[nodiscard]] bool isPrintedAsRow(int width) const;
    [[nodiscard]] std::vector<int> findColorBarPanes() const;
    void rebuildLayout();
    void setTimeAxisTitlesVisible(bool isTitleVisible);
    void addPane(QCPLayoutGrid& grid, int index);
    void updatePlot();
    void addOverlays(bool isForExport);
    [[nodiscard]] int findPaneAt(QPoint position) const;
    [[nodiscard]] QPointF toPlotCoordinates(int pane, QPointF position) const;
    [[nodiscard]] QString formatReadout(QPoint position) const;
    void updateTitles();

    Viewport& m_viewport;
    Arrangement m_arrangement;
    QCustomPlot* m_plot;
    PointerReadout* m_readout;
    std::vector<int> m_colorBarPanes; ///< indices of the panes that have a color bar
    std::vector<QCPColorScale*> m_colorBars;
    std::vector<QCPColorMap*> m_maps;
    std::vector<QCPTextElement*> m_titles;
    std::vector<QCPItemStraightLine*> m_playCursors;
    std::vector<SpectrogramPane> m_panes;
    Index m_firstFrame = 0;
    WallClock m_wallClock;
    std::optional<double> m_playSecond;

    std::optional<Selection> m_selection;
    int m_pressedPane = -1;
    QPointF m_pressCoordinates; ///< x in seconds, y in bands
};

} // namespace micmend
