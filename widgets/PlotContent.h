#pragma once

// The data of a LinePlot.

#include "core/features/FeatureTensor.h"
#include "widgets/ColorScale.h"

#include <QColor>
#include <QPointF>
#include <QStringList>

#include <optional>
#include <vector>

namespace micmend {

enum class ValueAxis { Left, RightLinear, RightLog };

struct PlotCurve {
    QString name; ///< empty omits the curve from the legend
    QColor color;
    QList<double> values; ///< one per x position; NaN leaves a gap
    ValueAxis axis = ValueAxis::Left;
    bool isFaint = false;

    /// Treats NaN values as equal.
    bool operator==(const PlotCurve& other) const;
};

/// A dashed horizontal line on the left axis. If `value` is far below the curves, a labeled arrow at the
/// bottom edge replaces the line.
struct ReferenceLine {
    QString name;
    QColor color;
    double value = 0;

    bool operator==(const ReferenceLine&) const = default;
};

struct PlotMarker {
    enum class Shape { Circle, Square, Diamond, Triangle, Cross };

    QString name; ///< markers of one name share a legend entry
    Shape shape = Shape::Circle;
    QPointF position;
    ValueAxis axis = ValueAxis::Left;

    bool operator==(const PlotMarker&) const = default;
};

/// A tinted range of the x axis. Each range lies within the previous one, and so appears darker.
struct ShadedRange {
    QString name;
    ValueRange range;

    bool operator==(const ShadedRange&) const = default;
};

/// The quantity on the x axis. Only Iterations has a cursor. Frequency and ThirdOctaves are logarithmic, with
/// PlotContent::positions in Hz; ThirdOctaves draws steps.
enum class PlotAxis { Iterations, Bands, Frequency, ThirdOctaves, Other };

/// A rows × iterations heat map, with a marker at each row's minimum.
struct HeatmapData {
    FeatureMatrix values; ///< row 0 is at the bottom
    ColorScale scale;
    QStringList rowNames = {}; ///< empty if the rows are the mel bands

    [[nodiscard]] QString getRowName(Index row) const;
    bool operator==(const HeatmapData& other) const;
};

struct PlotContent {
    QString leftTitle;        ///< like the other titles, it ends with the unit in parentheses
    QString rightTitle;       ///< of ValueAxis::RightLog; empty hides the axis
    QString linearRightTitle; ///< of ValueAxis::RightLinear; empty hides the axis
    PlotAxis axis = PlotAxis::Iterations;
    QString bottomTitle;     ///< for PlotAxis::Other
    QList<double> positions; ///< x coordinates of the curves' values; defaults to the indices
    std::optional<HeatmapData> heatmap;
    bool isLegendHidden = false;         ///< on screen only; exports always include the legend
    std::optional<ValueRange> leftRange; ///< fitted to the data if not set
    QString placeholder;                 ///< shown if there are no curves and no heat map
    QString cursorUnit; ///< if not empty, the legend has each curve's value at the cursor, in this unit
    int lastIteration = 0;
    std::vector<PlotCurve> curves;
    std::vector<ReferenceLine> referenceLines;
    std::vector<PlotMarker> markers;
    std::vector<ShadedRange> shadedRanges;

    /// Removes the curves and markers that use the left axis.
    void removeLeftAxisData();

    [[nodiscard]] bool isEmpty() const { return curves.empty() && !heatmap; }
    [[nodiscard]] bool hasLogarithmicX() const
    {
        return axis == PlotAxis::Frequency || axis == PlotAxis::ThirdOctaves;
    }
    [[nodiscard]] QString getBottomTitle() const;
    [[nodiscard]] const QString& getAxisTitle(ValueAxis valueAxis) const;
    [[nodiscard]] double getXCoordinate(qsizetype index) const;

    /// Returns true if `line` is so far below the curves that it would compress the left axis.
    [[nodiscard]] bool isOffScale(const ReferenceLine& line) const;

    /// Returns lines with the values nearest to `point`, which is in units of the bottom and left axes.
    [[nodiscard]] QString formatReadout(QPointF point) const;

    /// Returns a header row, and then one row per x position.
    [[nodiscard]] std::vector<QStringList> toTableRows() const;

    bool operator==(const PlotContent&) const = default;
};

/// Formats `value` with at least three significant digits. NaN becomes a dash.
QString formatPlotValue(double value);

} // namespace micmend
