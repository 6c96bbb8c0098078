#include "widgets/PlotContent.h"

#include "core/base/Tr.h"
#include "core/export/CsvWriter.h"
#include "core/features/LogMelConfig.h"
#include "widgets/PlotStyle.h"

#include <algorithm>
#include <cmath>
#include <ranges>
#include <tuple>

namespace micmend {
namespace {

double getBandKilohertz(qsizetype band)
{
    return recoveryLogMelConfig.getBandFrequency(static_cast<double>(band)) / 1000;
}

/// Returns the x value of `index` in the unit of the bottom title.
double getTitledX(const PlotContent& content, qsizetype index)
{
    return content.axis == PlotAxis::Bands ? getBandKilohertz(index) : content.getXCoordinate(index);
}

/// Returns “`name`: value unit”, with the unit from the parentheses of `axisTitle`. An empty `name` is the
/// rest of that title.
QString formatReadoutLine(const QString& name, const QString& value, const QString& axisTitle)
{
    const QString unit = axisTitle.section('(', 1).remove(')');
    const QString label = name.isEmpty() ? axisTitle.section('(', 0, 0).trimmed() : name;
    return QString("%1: %2 %3").arg(label, value, unit).trimmed();
}

qsizetype findNearestIndex(const PlotContent& content, double x)
{
    qsizetype count = content.heatmap ? content.heatmap->values.cols() : 1;
    for (const PlotCurve& curve : content.curves)
        count = std::max(count, curve.values.size());
    return std::ranges::min(std::views::iota(qsizetype{0}, count), {},
                            [&](qsizetype index) { return std::abs(content.getXCoordinate(index) - x); });
}

} // namespace

QString formatPlotValue(double value)
{
    return std::isnan(value) ? "–" : QString::number(value, 'g', std::abs(value) < 999 ? 3 : 6);
}

bool PlotCurve::operator==(const PlotCurve& other) const
{
    return std::tie(name, color, axis, isFaint) ==
               std::tie(other.name, other.color, other.axis, other.isFaint) &&
           hasSameBits(values, other.values);
}

QString HeatmapData::getRowName(Index row) const
{
    return rowNames.isEmpty() ? formatPlotValue(getBandKilohertz(row)) + " kHz" : rowNames[row];
}

bool HeatmapData::operator==(const HeatmapData& other) const
{
    return scale == other.scale && rowNames == other.rowNames && hasSameBits(values, other.values);
}

void PlotContent::removeLeftAxisData()
{
    const auto usesLeftAxis = [](const auto& item) { return item.axis == ValueAxis::Left; };
    std::erase_if(curves, usesLeftAxis);
    std::erase_if(markers, usesLeftAxis);
}

QString PlotContent::getBottomTitle() const
{
    if (axis == PlotAxis::Other)
        return bottomTitle;
    if (hasLogarithmicX())
        return Tr::tr("Frequency (Hz)");
    return axis == PlotAxis::Bands ? Tr::tr("Frequency (kHz)") : Tr::tr("Iteration");
}

const QString& PlotContent::getAxisTitle(ValueAxis valueAxis) const
{
    if (valueAxis == ValueAxis::Left)
        return leftTitle;
    return valueAxis == ValueAxis::RightLog ? rightTitle : linearRightTitle;
}

double PlotContent::getXCoordinate(qsizetype index) const
{
    return positions.value(index, static_cast<double>(index));
}

bool PlotContent::isOffScale(const ReferenceLine& line) const
{
    ValueRange range{qInf(), -qInf()};
    for (const PlotCurve& curve : curves) {
        for (const double value : curve.axis == ValueAxis::Left ? curve.values : QList<double>())
            range = {std::fmin(range.low, value), std::fmax(range.high, value)};
    }
    for (const ReferenceLine& other : referenceLines)
        range.high = std::fmax(range.high, other.value);
    return std::isfinite(range.low) &&
           line.value < range.low - std::max(range.getLength(), 0.02 * range.high);
}

QString PlotContent::formatReadout(QPointF point) const
{
    constexpr std::size_t maxCurveCount = 20;
    if (isEmpty())
        return {};
    const qsizetype index = findNearestIndex(*this, point.x());
    const double x = getTitledX(*this, index);
    QStringList lines{
        formatReadoutLine({}, x < 100 ? formatPlotValue(x) : QString::number(qRound64(x)), getBottomTitle())};
    if (heatmap) {
        const Index row = std::clamp<Index>(std::llround(point.y()), 0, heatmap->values.rows() - 1);
        lines << heatmap->getRowName(row)
              << formatReadoutLine({}, formatPlotValue(heatmap->values(row, index)), heatmap->scale.title);
    }
    for (const PlotCurve& curve : curves | std::views::take(maxCurveCount)) {
        lines.append(formatReadoutLine(curve.name, formatPlotValue(curve.values.value(index, qQNaN())),
                                       getAxisTitle(curve.axis)));
    }
    return lines.join('\n');
}

std::vector<QStringList> PlotContent::toTableRows() const
{
    std::vector<QStringList> rows{{getBottomTitle()}};
    const auto addColumn = [&](const QString& quantity, const QString& name, const auto& values) {
        rows.front().append(name.isEmpty() ? quantity : quantity + ": " + name);
        for (qsizetype index = 0; const double value : values) {
            if (index + 1 == std::ssize(rows))
                rows.push_back({formatCsvNumber(getTitledX(*this, index))});
            QStringList& row = rows[++index];
            row.resize(rows.front().size());
            row.last() = formatCsvNumber(value);
        }
    };
    for (const PlotCurve& curve : curves)
        addColumn(getAxisTitle(curve.axis), curve.name, curve.values);
    for (const ReferenceLine& line : referenceLines)
        addColumn(leftTitle, line.name, QList<double>(std::ssize(rows) - 1, line.value));
    for (Index row = 0; heatmap && row < heatmap->values.rows(); ++row)
        addColumn(heatmap->scale.title, heatmap->getRowName(row), heatmap->values.row(row));
    for (QStringList& row : rows)
        row.resize(rows.front().size());
    return rows;
}

} // namespace micmend
