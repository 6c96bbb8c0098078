#include "core/dsp/Smoothing.h"

namespace micmend {

Eigen::ArrayXXf smoothCells(const Eigen::ArrayXXf& cells, Index rowRadius, Index columnRadius)
{
    const Index rowCount = cells.rows();
    const auto sumRows = [&](const Signal& column) {
        Signal sum = column;
        for (Index shift = 1; shift <= std::min(rowRadius, rowCount - 1); ++shift) {
            sum.head(rowCount - shift) += column.tail(rowCount - shift);
            sum.tail(rowCount - shift) += column.head(rowCount - shift);
        }
        return sum;
    };
    const Signal rowScales = 1 / sumRows(Signal::Ones(rowCount));
    Eigen::ArrayXXf smoothed(rowCount, cells.cols());
    Signal sum;
    for (Index column = 0; column < cells.cols(); ++column) {
        const IndexRange columns =
            IndexRange{column, column + 1}.getExpandedRange(columnRadius).getIntersection({0, cells.cols()});
        sum = cells.col(columns.begin);
        for (Index other = columns.begin + 1; other < columns.end; ++other)
            sum += cells.col(other);
        smoothed.col(column) = sumRows(sum) * rowScales / static_cast<float>(columns.getLength());
    }
    return smoothed;
}

} // namespace micmend
