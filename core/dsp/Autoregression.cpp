#include "core/dsp/Autoregression.h"

#include <numbers>
#include <ranges>

namespace micmend {
namespace {

Eigen::ArrayXd computeAutocorrelation(const Eigen::ArrayXd& values, Index maxLag)
{
    Eigen::ArrayXd sums = Eigen::ArrayXd::Zero(maxLag + 1);
    for (Index lag = 0; lag <= std::min<Index>(maxLag, values.size() - 1); ++lag)
        sums[lag] = (values.head(values.size() - lag) * values.tail(values.size() - lag)).sum();
    return sums;
}

/// Sets `signal` at the ascending `positions` so that its prediction error is least. `kernel` is the
/// autocorrelation of the prediction-error filter. The equations are banded, and solved by Cholesky.
void minimizePredictionError(Signal& signal, const std::vector<Index>& positions,
                             const Eigen::ArrayXd& kernel)
{
    const Index order = kernel.size() - 1;
    const Index count = std::ssize(positions);
    for (const Index position : positions)
        signal[position] = 0;
    Eigen::ArrayXd symmetric(2 * order + 1);
    symmetric << kernel.tail(order).reverse(), kernel;
    Eigen::ArrayXXd factor(order + 1, count); // L(row, column) is at (order − row + column, row)
    Eigen::ArrayXd solution(count);
    Eigen::ArrayX<Index> firstColumns(count);
    for (Index row = 0, first = 0; row < count; ++row) {
        while (positions[row] - positions[first] > order)
            ++first;
        firstColumns[row] = first;
        const auto getRow = [&](Index index, Index end) {
            return factor.col(index).segment(order - index + first, end - first);
        };
        for (Index column = first; column <= row; ++column) {
            const double value = kernel[positions[row] - positions[column]] -
                                 (getRow(row, column) * getRow(column, column)).sum();
            factor(order - row + column, row) =
                column < row ? value / factor(order, column) : std::sqrt(std::max(value, 1e-12 * kernel[0]));
        }
        const IndexRange taps = IndexRange{positions[row], positions[row] + 1}.getExpandedRange(order);
        const IndexRange inside = taps.getIntersection({0, signal.size()});
        const double known = (signal.segment(inside.begin, inside.getLength()).cast<double>() *
                              symmetric.segment(inside.begin - taps.begin, inside.getLength()))
                                 .sum();
        solution[row] =
            (-known - (getRow(row, row) * solution.segment(first, row - first)).sum()) / factor(order, row);
    }
    for (Index row = count - 1; row >= 0; --row) {
        const Index length = row - firstColumns[row];
        solution[row] /= factor(order, row);
        solution.segment(firstColumns[row], length) -=
            solution[row] * factor.col(row).segment(order - length, length);
        signal[positions[row]] = static_cast<float>(solution[row]);
    }
}

/// Splits `lost` into groups that share one model. A group ends where the next range is independent of it.
std::vector<RangeList> groupRanges(const RangeList& lost, const InterpolationOptions& options)
{
    std::vector<RangeList> groups;
    for (const IndexRange range : lost) {
        const IndexRange bounds = groups.empty() ? IndexRange{} : getBoundingRange(groups.back());
        const Index maxLength = options.contextLength * (range.begin - bounds.end > options.order ? 1 : 3);
        if (groups.empty() || range.begin - bounds.begin > maxLength)
            groups.emplace_back();
        groups.back().push_back(range);
    }
    return groups;
}

void interpolateLinearly(Signal& signal, IndexRange range)
{
    const float before = range.begin > 0 ? signal[range.begin - 1] : 0;
    const float after = range.end < signal.size() ? signal[range.end] : 0;
    signal.segment(range.begin, range.getLength()) =
        Signal::LinSpaced(range.getLength() + 2, before, after).segment(1, range.getLength());
}

} // namespace

Eigen::ArrayXd fitAutoregression(const Eigen::Ref<const Signal>& signal, Index order)
{
    const Signal ramp = Signal::LinSpaced(signal.size(), 0, std::numbers::pi_v<float>).sin();
    const Eigen::ArrayXd correlation = computeAutocorrelation((signal * ramp.square()).cast<double>(), order);
    Eigen::ArrayXd filter = Eigen::ArrayXd::Zero(order + 1);
    filter[0] = 1;
    // Levinson's recursion. The added white noise keeps it stable for pure tones and silence.
    double error = correlation[0] * (1 + 1e-9) + 1e-30;
    for (Index step = 1; step <= order; ++step) {
        const double reflection = -(filter.head(step) * correlation.segment(1, step).reverse()).sum() / error;
        if (std::abs(reflection) >= 1)
            break;
        filter.head(step + 1) += reflection * filter.head(step + 1).reverse().eval();
        error *= 1 - reflection * reflection;
    }
    return filter;
}

Signal applyFirFilter(const Eigen::ArrayXd& filter, const Eigen::Ref<const Signal>& signal)
{
    constexpr Index blockLength = 2048; // stays in the first-level cache
    Signal output = Signal::Zero(signal.size());
    for (Index begin = 0; begin < signal.size(); begin += blockLength) {
        for (Index tap = 0; tap < filter.size(); ++tap) {
            const IndexRange range =
                IndexRange{begin, begin + blockLength}.getIntersection({tap, signal.size()});
            if (!range.isEmpty())
                output.segment(range.begin, range.getLength()) +=
                    static_cast<float>(filter[tap]) * signal.segment(range.begin - tap, range.getLength());
        }
    }
    return output;
}

Signal interpolateSamples(const Signal& signal, const RangeList& lost, const InterpolationOptions& options)
{
    Signal result = signal;
    const bool hasBounds = options.boundDirections.size() > 0;
    // Moves a sample that violates its bound onto it.
    const auto enforceBound = [&](Index position) {
        const bool isViolated =
            hasBounds && (result[position] - signal[position]) * options.boundDirections[position] < 0;
        if (isViolated)
            result[position] = signal[position];
        return isViolated;
    };
    for (const IndexRange range : lost) {
        interpolateLinearly(result, range);
        for (Index position = range.begin; position < range.end; ++position)
            enforceBound(position);
    }
    const std::vector<RangeList> groups = groupRanges(lost, options);
    for (int iteration = 0; iteration < options.iterationCount; ++iteration) {
        for (const RangeList& group : groups) {
            const IndexRange context = getBoundingRange(group)
                                           .getExpandedRange(options.contextLength)
                                           .getIntersection({0, signal.size()});
            const Eigen::ArrayXd kernel = computeAutocorrelation(
                fitAutoregression(result.segment(context.begin, context.getLength()), options.order),
                options.order);
            std::vector<Index> positions;
            for (const IndexRange range : group)
                positions.append_range(std::views::iota(range.begin, range.end));
            // An active set: samples that reach their bound are held there while the rest are solved again.
            for (int round = 0; round < 3; ++round) {
                minimizePredictionError(result, positions, kernel);
                if (std::erase_if(positions, enforceBound) == 0)
                    break;
            }
        }
    }
    return result;
}

} // namespace micmend
