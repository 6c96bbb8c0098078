#include "core/classification/KernelRidge.h"

#include "core/classification/RidgeSolver.h"
#include "core/dsp/Quantile.h"
#include "core/features/ModulationStatistics.h"

#include <array>
#include <ranges>

namespace micmend {
namespace {

using Eigen::ArrayXf;
using Eigen::ArrayXXf;
using Eigen::MatrixXf;

constexpr float ridgePenalty = 0.03F;

/// The candidates for γ in exp(−γ × mean squared difference of the z-scores). The first is the default.
constexpr std::array kernelGammas{0.5F, 0.25F, 1.0F};

/// Bounds a kernel's exponent, so that no later product is subnormal and slow.
constexpr float maxExponent = 20;

/// Replaces a NaN statistic after scaling. It is far from every real value, so that the kernel term of a
/// missing group is 0, or 1 between two clips that both lack it.
constexpr float missingValue = 2;

struct Standardization {
    ArrayXf mean;
    ArrayXf scale;

    [[nodiscard]] ArrayXXf scaleStatistics(const ArrayXXf& statistics) const
    {
        const ArrayXXf scaled = (statistics.colwise() - mean).colwise() * scale;
        return scaled.isFinite().select(scaled, missingValue);
    }
};

/// `statistics` has one column per clip. A scaled group's squared distance is its mean over the z-scores.
Standardization fitStandardization(const ArrayXXf& statistics, const std::vector<IndexRange>& groups)
{
    constexpr float minDeviation = 0.01F;
    const ArrayXf counts = statistics.isFinite().cast<float>().rowwise().sum().max(1);
    const ArrayXf mean = statistics.isFinite().select(statistics, 0).rowwise().sum() / counts;
    const ArrayXXf deviations = statistics.isFinite().select(statistics.colwise() - mean, 0);
    ArrayXf scale = (deviations.square().rowwise().sum() / counts).sqrt().max(minDeviation).inverse();
    for (const IndexRange group : groups)
        scale.segment(group.begin, group.getLength()) /= std::sqrt(static_cast<float>(group.getLength()));
    return {mean, scale};
}

/// Returns the kernel matrix of the columns of `support`. Values above the diagonal are unspecified.
MatrixXf computeKernelMatrix(const MatrixXf& support, const std::vector<IndexRange>& groups)
{
    constexpr Index blockSize = 128; // keeps the products in the cache
    MatrixXf kernel = MatrixXf::Zero(support.cols(), support.cols());
    const float groupWeight = 1 / static_cast<float>(groups.size());
    for (const IndexRange group : groups) {
        const MatrixXf values = support.middleRows(group.begin, group.getLength());
        const ArrayXf norms = values.colwise().squaredNorm();
        for (Index first = 0; first < kernel.cols(); first += blockSize) {
            const Index rowCount = kernel.rows() - first;
            const MatrixXf products = multiplyTransposed(
                values.rightCols(rowCount), values.middleCols(first, std::min(blockSize, rowCount)));
            for (Index column = 0; column < products.cols(); ++column) {
                const auto exponents =
                    2 * products.col(column).array() - norms.tail(rowCount) - norms[first + column];
                kernel.col(first + column).tail(rowCount).array() +=
                    groupWeight * exponents.min(0).max(-maxExponent).exp();
            }
        }
    }
    return kernel;
}

/// Returns the 5th percentile of each clip's highest similarity to a clip of another session.
float computeMinSimilarity(const MatrixXf& kernel, const std::vector<IndexRange>& sessions)
{
    ArrayXf similarities = ArrayXf::Zero(kernel.rows());
    for (const IndexRange session : sessions | std::views::take(std::ssize(sessions) - 1)) {
        const Index laterCount = kernel.rows() - session.end;
        for (Index clip = session.begin; clip < session.end; ++clip) {
            const auto later = kernel.col(clip).tail(laterCount).array();
            similarities[clip] = std::max(similarities[clip], later.maxCoeff());
            similarities.tail(laterCount) = similarities.tail(laterCount).max(later);
        }
    }
    return computeQuantile(similarities, 0.05);
}

struct Calibration {
    float inverseTemperature = 5;
    float loss = 0; ///< cross-entropy in nats
};

/// `scores` and the one-hot `labels` are classes × clips. The labels are smoothed as in Platt scaling, so
/// that a few clips without errors do not give certainty.
Calibration fitCalibration(const ArrayXXf& scores, const ArrayXXf& labels)
{
    if (scores.cols() == 0)
        return {};
    const auto clipCount = static_cast<float>(scores.cols());
    const ArrayXXf targets = (labels * clipCount + 2 / static_cast<float>(scores.rows())) / (clipCount + 2);
    // The loss is convex in the inverse temperature, so this bisects its derivative.
    float low = 0.1F;
    float high = 100;
    ArrayXXf probabilities;
    for (int step = 0; step < 12; ++step) {
        const float middle = std::sqrt(low * high);
        probabilities = computeSoftmax(middle * scores);
        (((probabilities - targets) * scores).sum() > 0 ? high : low) = middle;
    }
    return {std::sqrt(low * high), -(targets * probabilities.log()).sum() / clipCount};
}

/// Returns the samples whose class also occurs in another session. A held-out fit cannot predict the others.
std::vector<Index> findCalibrationSamples(const MatrixXf& labels, const std::vector<IndexRange>& sessions)
{
    const Eigen::RowVectorXf totals = labels.colwise().sum();
    std::vector<Index> indices;
    for (const IndexRange session : sessions) {
        const Eigen::RowVectorXf otherCounts =
            totals - labels.middleRows(session.begin, session.getLength()).colwise().sum();
        for (Index index = session.begin; index < session.end; ++index) {
            if (labels.row(index).dot(otherCounts) > 0)
                indices.push_back(index);
        }
    }
    return indices;
}

/// The tensor's row-major shape is the transpose of the column-major `values`.
Tensor toMatrixTensor(const MatrixXf& values)
{
    return {{values.cols(), values.rows()}, {values.data(), values.data() + values.size()}};
}

Tensor toVectorTensor(const ArrayXf& values)
{
    return {{values.size()}, {values.begin(), values.end()}};
}

/// The inverse of toMatrixTensor() and toVectorTensor().
Eigen::Map<const MatrixXf> mapTensor(const Model& model, const QString& name)
{
    const Tensor& tensor = model.weights.at(name);
    return {tensor.values.data(), tensor.shape.back(), std::ssize(tensor.values) / tensor.shape.back()};
}

} // namespace

void fitKernelRidge(Model& model, std::vector<TrainingSample> samples)
{
    std::ranges::stable_sort(samples, {}, &TrainingSample::session);
    const std::vector<IndexRange> groups = getStatisticGroups(model.channelCount);
    ArrayXXf statistics(groups.back().end, samples.size());
    MatrixXf labels = MatrixXf::Zero(statistics.cols(), model.classes.size());
    std::vector<IndexRange> sessions;
    for (Index index = 0; index < statistics.cols(); ++index) {
        statistics.col(index) = samples[index].statistics;
        labels(index, samples[index].classIndex) = 1;
        if (index == 0 || samples[index].session != samples[index - 1].session)
            sessions.push_back({index, index});
        ++sessions.back().end;
    }
    const Eigen::RowVectorXf priors = labels.colwise().mean();
    const Standardization unitStandardization = fitStandardization(statistics, groups);
    const std::vector<Index> calibrationSamples = findCalibrationSamples(labels, sessions);

    std::optional<float> minLoss;
    for (const float gamma : kernelGammas) {
        const Standardization standardization{unitStandardization.mean,
                                              unitStandardization.scale * std::sqrt(gamma)};
        const MatrixXf support = standardization.scaleStatistics(statistics);
        MatrixXf kernel = computeKernelMatrix(support, groups);
        const float minSimilarity = computeMinSimilarity(kernel, sessions);
        const RidgeSolution solution =
            solveRidge(std::move(kernel), ridgePenalty, labels.rowwise() - priors, sessions);
        const MatrixXf scores = solution.heldOutPredictions.rowwise() + priors;
        const auto [inverseTemperature, loss] =
            fitCalibration(scores(calibrationSamples, Eigen::all).transpose(),
                           labels(calibrationSamples, Eigen::all).transpose());
        if (minLoss && !(loss < *minLoss))
            continue;
        minLoss = loss;
        model.weights = {{"support", toMatrixTensor(support)},
                         {"mean", toVectorTensor(standardization.mean)},
                         {"scale", toVectorTensor(standardization.scale)},
                         {"coefficients", toMatrixTensor(inverseTemperature * solution.coefficients)},
                         {"bias", toVectorTensor(inverseTemperature * priors.transpose())},
                         {"min_similarity", toVectorTensor(ArrayXf::Constant(1, minSimilarity))}};
        model.card.scores["kernel_gamma"] = gamma;
        model.card.scores["temperature"] = 1 / inverseTemperature;
    }
}

KernelRidgeOutput evaluateKernelRidge(const Model& model, const ArrayXf& statistics)
{
    const Eigen::VectorXf query =
        Standardization{mapTensor(model, "mean"), mapTensor(model, "scale")}.scaleStatistics(statistics);
    const Eigen::Map<const MatrixXf> support = mapTensor(model, "support");
    const std::vector<IndexRange> groups = getStatisticGroups(model.channelCount);
    ArrayXXf distances(groups.size(), support.cols());
    Eigen::VectorXf difference;
    for (Index clip = 0; clip < support.cols(); ++clip) {
        difference = support.col(clip) - query;
        for (const auto& [index, group] : std::views::enumerate(groups))
            distances(index, clip) = difference.segment(group.begin, group.getLength()).squaredNorm();
    }
    const ArrayXXf terms = (-distances.min(maxExponent)).exp();
    const Eigen::VectorXf similarities = terms.colwise().mean();
    return {mapTensor(model, "coefficients").transpose() * similarities + mapTensor(model, "bias"),
            similarities.maxCoeff() >= mapTensor(model, "min_similarity")(0, 0)};
}

ArrayXXf computeSoftmax(const ArrayXXf& logits)
{
    const ArrayXXf shifted = logits.rowwise() - logits.colwise().maxCoeff();
    const ArrayXXf exponentials = shifted.max(-80).exp(); // keeps the logarithms finite
    const Eigen::Array<float, 1, Eigen::Dynamic> sums = exponentials.colwise().sum();
    return exponentials.rowwise() / sums;
}

} // namespace micmend
