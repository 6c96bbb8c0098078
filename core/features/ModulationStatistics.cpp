// Stored kernel-ridge models depend on the order and definition of these statistics.

#include "core/features/ModulationStatistics.h"
#include "core/dsp/Quantile.h"

#include <Eigen/Eigenvalues>

#include <array>
#include <numbers>

namespace micmend {
namespace {

using Eigen::ArrayXf;

constexpr Index inputBandCount = 40;
constexpr Index minPaddedFrameCount = 8;
constexpr Index spatialSizePerChannel = inputBandCount / 4;

/// Spectrum, modulation depth, modulation shape, ripple, cepstrum, covariance and onset.
constexpr std::array<Index, 7> spectralGroupSizes{80, 120, 90, 130, 160, 55, 56};

/// The levels of one channel.
struct WeightedLevels {
    FeatureMatrix values; ///< dB relative to the peak
    FrameWeights weights; ///< grow with each frame's level, so that pauses count little
};

/// Returns the factor c for which exp(c × level) grows tenfold every `scaleDb`.
float getExponentPerDb(float scaleDb)
{
    return std::numbers::ln10_v<float> / scaleDb;
}

void appendValues(std::vector<float>& statistics, const ArrayXf& values)
{
    statistics.append_range(values);
}

/// The offset of 0.1 dB bounds the result for constant signals.
ArrayXf compressDepth(const ArrayXf& depthDb)
{
    return (depthDb + 0.1F).log();
}

/// Averages each `size` adjacent values, and drops a remainder.
ArrayXf poolValues(const ArrayXf& values, Index size)
{
    return Eigen::Map<const Eigen::ArrayXXf>(values.data(), size, values.size() / size).colwise().mean();
}

FeatureMatrix poolBands(const FeatureMatrix& values, Index size)
{
    FeatureMatrix pooled = FeatureMatrix::Zero(values.rows() / size, values.cols());
    for (Index band = 0; band < values.rows(); ++band)
        pooled.row(band / size) += values.row(band) * (1 / static_cast<float>(size));
    return pooled;
}

/// Returns each row's weighted mean. `values` may be shorter than `weights`, and is then centered on them.
ArrayXf computeWeightedMeans(const FeatureMatrix& values, const FrameWeights& weights)
{
    const auto centered = weights.segment((weights.size() - values.cols() + 1) / 2, values.cols());
    return (values.matrix() * centered.matrix().transpose()).array() / centered.sum();
}

ArrayXf computeRowRms(const FeatureMatrix& values)
{
    return (values.square().rowwise().sum() / static_cast<float>(values.cols())).sqrt();
}

FeatureMatrix subtractRowOffsets(FeatureMatrix values, const ArrayXf& offsets)
{
    for (Index row = 0; row < values.rows(); ++row)
        values.row(row) -= offsets[row];
    return values;
}

/// Doubles the length of the moving average `smoothed` from `length` frames.
FeatureMatrix doubleSmoothing(const FeatureMatrix& smoothed, Index length)
{
    const Index count = smoothed.cols() - length;
    return (smoothed.leftCols(count) + smoothed.rightCols(count)) * 0.5F;
}

FeatureMatrix differenceFrames(const FeatureMatrix& values, Index lag)
{
    return values.rightCols(values.cols() - lag) - values.leftCols(values.cols() - lag);
}

/// Returns the difference of consecutive means over 4 frames.
FeatureMatrix differenceSmoothedFrames(const FeatureMatrix& values)
{
    return differenceFrames(doubleSmoothing(doubleSmoothing(values, 1), 2), 4);
}

WeightedLevels normalizeLevels(const Eigen::Ref<const FeatureMatrix>& levelsDb)
{
    constexpr float dynamicRangeDb = 70;
    constexpr float weightScaleDb = 60;
    FeatureMatrix values(inputBandCount, std::max(levelsDb.cols(), minPaddedFrameCount));
    values.leftCols(levelsDb.cols()) = (levelsDb - levelsDb.maxCoeff()).max(-dynamicRangeDb);
    for (Index frame = levelsDb.cols(); frame < values.cols(); ++frame)
        values.col(frame) = values.col(frame - 1);
    FrameWeights weights = (values.colwise().maxCoeff() * getExponentPerDb(weightScaleDb)).exp();
    return {std::move(values), std::move(weights)};
}

void appendSpectrum(std::vector<float>& statistics, const WeightedLevels& levels)
{
    const ArrayXf means = levels.values.rowwise().mean();
    appendValues(statistics, poolValues(means, 2));
    appendValues(statistics, poolValues(computeRowRms(subtractRowOffsets(levels.values, means)), 2));
    appendValues(statistics, poolValues(levels.values.rowwise().maxCoeff(), 2));
    appendValues(statistics, poolValues(computeWeightedMeans(levels.values, levels.weights), 2));
}

/// Appends two groups, for time scales of 1 to 32 frames: the depth of the level changes, and their shape.
void appendTemporalModulation(std::vector<float>& statistics, const WeightedLevels& levels)
{
    constexpr int scaleCount = 6;
    std::vector<float> shapes;
    FeatureMatrix smoothed = levels.values;
    Index length = 1;
    for (int scale = 0; scale < scaleCount; ++scale) {
        if (scale > 0 && 4 * length <= levels.values.cols()) { // a short clip repeats its longest scale
            smoothed = doubleSmoothing(smoothed, length);
            length *= 2;
        }
        const FeatureMatrix changes = differenceFrames(smoothed, length);
        const FeatureMatrix magnitudes = changes.abs();
        const ArrayXf rms = computeRowRms(changes);
        appendValues(statistics,
                     poolValues(compressDepth(computeWeightedMeans(magnitudes, levels.weights)), 4));
        appendValues(statistics, poolValues(compressDepth(rms), 4));

        // The asymmetry of rises and falls, the impulsiveness, and the coherence of adjacent bands.
        const ArrayXf riseRms = computeRowRms(changes.max(0));
        const ArrayXf fallRms = computeRowRms(changes.min(0));
        appendValues(shapes, poolValues(compressDepth(riseRms) - compressDepth(fallRms), 8));
        appendValues(shapes, poolValues(compressDepth(rms) - compressDepth(magnitudes.rowwise().mean()), 8));
        appendValues(shapes,
                     compressDepth(computeRowRms(poolBands(changes, 8))) - compressDepth(poolValues(rms, 8)));
    }
    statistics.append_range(shapes);
}

/// Ripple is the second difference across bands, at lags of 1, 2 and 4 bands. It measures tones and formants.
void appendRipple(std::vector<float>& statistics, const WeightedLevels& levels)
{
    const auto computeDepth = [&](const FeatureMatrix& values) {
        return poolValues(compressDepth(computeWeightedMeans(values.abs(), levels.weights)), 4);
    };
    for (const Index lag : {1, 2, 4}) {
        const Index count = inputBandCount - 2 * lag;
        const FeatureMatrix ripple = levels.values.topRows(count) - 2 * levels.values.middleRows(lag, count) +
                                     levels.values.bottomRows(count);
        const ArrayXf stationary = computeWeightedMeans(ripple, levels.weights);
        const ArrayXf varyingDepth = computeDepth(subtractRowOffsets(ripple, stationary));
        const ArrayXf fastDepth = computeDepth(differenceFrames(ripple, 1));
        appendValues(statistics, poolValues(compressDepth(stationary.abs()), 4));
        appendValues(statistics, varyingDepth);
        appendValues(statistics, computeDepth(differenceSmoothedFrames(ripple)));
        appendValues(statistics, varyingDepth - fastDepth);
        appendValues(statistics, computeDepth(ripple) - fastDepth);
    }
}

void appendCepstrum(std::vector<float>& statistics, const WeightedLevels& levels)
{
    static const Eigen::MatrixXf orthonormalDct =
        Eigen::MatrixXf::NullaryExpr(inputBandCount, inputBandCount, [](Index order, Index band) {
            const double phase =
                std::numbers::pi * static_cast<double>(order * (2 * band + 1)) / (2 * inputBandCount);
            return static_cast<float>(std::sqrt((order == 0 ? 1.0 : 2.0) / inputBandCount) * std::cos(phase));
        });
    const FeatureMatrix cepstrum = orthonormalDct * levels.values.matrix();
    const ArrayXf means = computeWeightedMeans(cepstrum, levels.weights);
    const ArrayXf variances =
        computeWeightedMeans(subtractRowOffsets(cepstrum, means).square(), levels.weights);
    appendValues(statistics, means);
    appendValues(statistics, compressDepth(variances.sqrt()));
    appendValues(statistics,
                 compressDepth(computeWeightedMeans(differenceFrames(cepstrum, 1).abs(), levels.weights)));
    appendValues(statistics, compressDepth(differenceSmoothedFrames(cepstrum).abs().rowwise().mean()));
}

/// Appends the upper triangle of the matrix logarithm of the level changes' covariance, in 10 wide bands.
void appendCovariance(std::vector<float>& statistics, const WeightedLevels& levels)
{
    constexpr float varianceFloor = 0.1F; // dB²
    const FeatureMatrix changes = differenceFrames(poolBands(levels.values, 4), 1);
    const FrameWeights weights = levels.weights.tail(changes.cols()) / levels.weights.sum();
    const Eigen::MatrixXf covariance = (changes.rowwise() * weights).matrix() * changes.matrix().transpose();
    const Eigen::SelfAdjointEigenSolver<Eigen::MatrixXf> solver(covariance);
    const Eigen::VectorXf logVariances = (solver.eigenvalues().array().max(0) + varianceFloor).log();
    const Eigen::MatrixXf logarithm =
        solver.eigenvectors() * logVariances.asDiagonal() * solver.eigenvectors().transpose();
    for (Index column = 0; column < logarithm.cols(); ++column)
        appendValues(statistics, logarithm.col(column).head(column + 1));
}

/// Appends the mean envelope around onsets relative to the onset's level, in 8 wide bands.
void appendOnsetEnvelope(std::vector<float>& statistics, const WeightedLevels& levels)
{
    const FeatureMatrix bands = poolBands(levels.values, 5);
    const FrameWeights rises = poolBands(differenceFrames(levels.values, 1).max(0), inputBandCount);
    const FrameWeights onsetWeights = rises.cube() + 1e-9F;
    const auto computeLevelAt = [&](Index lag) {
        const auto getLevel = [&](Index band, Index onset) {
            return bands(band, std::clamp<Index>(onset + 1 + lag, 0, bands.cols() - 1));
        };
        return computeWeightedMeans(FeatureMatrix::NullaryExpr(bands.rows(), rises.size(), getLevel),
                                    onsetWeights);
    };
    const ArrayXf onsetLevels = computeLevelAt(0);
    for (const Index lag : {-4, -2, 1, 2, 4, 8, 16})
        appendValues(statistics, computeLevelAt(lag) - onsetLevels);
}

std::vector<float> computeSpectralStatistics(const Eigen::Ref<const FeatureMatrix>& levelsDb)
{
    const WeightedLevels levels = normalizeLevels(levelsDb);
    std::vector<float> statistics;
    for (const auto appendGroup : {appendSpectrum, appendTemporalModulation, appendRipple, appendCepstrum,
                                   appendCovariance, appendOnsetEnvelope})
        appendGroup(statistics, levels);
    return statistics;
}

/// Returns each channel's level relative to the mean of the channels in 10 wide bands, weighted over time by
/// each band's amplitude.
ArrayXf computeSpatialStatistics(const FeatureTensor& features, const std::vector<Index>& channels)
{
    constexpr float dynamicRangeDb = 100; // limits digital silence, whose level does not follow the gain
    const float floorDb = features.getValues().maxCoeff() - dynamicRangeDb;
    FeatureMatrix meanDb = FeatureMatrix::Zero(inputBandCount, features.getFrameCount());
    for (const Index channel : channels)
        meanDb += features[channel].max(floorDb) / static_cast<float>(channels.size());
    const FeatureMatrix amplitudes =
        (subtractRowOffsets(meanDb, meanDb.rowwise().maxCoeff()) * getExponentPerDb(20)).exp();
    const ArrayXf amplitudeSums = amplitudes.rowwise().sum();
    Eigen::ArrayXXf statistics(spatialSizePerChannel, channels.size());
    for (Index index = 0; index < statistics.cols(); ++index) {
        const ArrayXf sums = ((features[channels[index]].max(floorDb) - meanDb) * amplitudes).rowwise().sum();
        statistics.col(index) = poolValues(sums / amplitudeSums, 4);
    }
    return statistics.reshaped();
}

} // namespace

std::vector<IndexRange> getStatisticGroups(Index channelCount)
{
    std::vector<IndexRange> groups;
    const auto addGroup = [&](Index size) {
        groups.push_back(IndexRange{0, size}.getShiftedRange(groups.empty() ? 0 : groups.back().end));
    };
    std::ranges::for_each(spectralGroupSizes, addGroup);
    if (channelCount > 1)
        addGroup(spatialSizePerChannel * channelCount);
    return groups;
}

ArrayXf computeModulationStatistics(const FeatureTensor& features, const std::vector<Index>& channels,
                                    Index modelChannelCount)
{
    const Index spectralSize = getStatisticGroups(1).back().end;
    Eigen::ArrayXXf byChannel(spectralSize, channels.size());
    for (Index index = 0; index < byChannel.cols(); ++index)
        std::ranges::copy(computeSpectralStatistics(features[channels[index]]), byChannel.col(index).begin());
    ArrayXf statistics = ArrayXf::Constant(getStatisticGroups(modelChannelCount).back().end,
                                           std::numeric_limits<float>::quiet_NaN());
    for (Index row = 0; row < spectralSize; ++row)
        statistics[row] = computeQuantile(byChannel.row(row), 0.5);
    if (modelChannelCount > 1 && std::ssize(channels) == modelChannelCount)
        statistics.tail(statistics.size() - spectralSize) = computeSpatialStatistics(features, channels);
    return statistics;
}

} // namespace micmend
