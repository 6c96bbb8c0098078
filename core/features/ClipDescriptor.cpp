#include "core/features/ClipDescriptor.h"

#include <span>

namespace micmend {
namespace {

constexpr Index spectralGroupCount = 8;
constexpr Index spatialGroupCount = 4;
constexpr Index maxSpatialChannels = 4;
constexpr Index onsetLag = 3; // frames

/// Averages adjacent bands into `groupCount` groups.
Eigen::ArrayXf poolBands(const Eigen::ArrayXf& values, Index groupCount)
{
    return values.reshaped(values.size() / groupCount, groupCount).colwise().mean();
}

/// The offset of 0.1 dB bounds the result for constant signals.
Eigen::ArrayXf compressDepth(const Eigen::ArrayXf& depthDb)
{
    return (depthDb + 0.1F).log();
}

FeatureMatrix differenceFrames(const FeatureMatrix& levelsDb, Index lag)
{
    return levelsDb.rightCols(levelsDb.cols() - lag) - levelsDb.leftCols(levelsDb.cols() - lag);
}

/// Returns the absolute difference of each band to the next; the last band repeats the one before.
FeatureMatrix differenceBands(const FeatureMatrix& values)
{
    const Index last = values.rows() - 1;
    FeatureMatrix differences(values.rows(), values.cols());
    differences.topRows(last) = (values.bottomRows(last) - values.topRows(last)).abs();
    differences.row(last) = differences.row(last - 1);
    return differences;
}

/// Returns the absolute second difference across bands, with the edge bands repeated.
Eigen::ArrayXf computeCurvature(const Eigen::ArrayXf& spectrum)
{
    const Index size = spectrum.size();
    Eigen::ArrayXf padded(size + 2);
    padded << spectrum[0], spectrum, spectrum[size - 1];
    return (padded.head(size) - 2 * spectrum + padded.tail(size)).abs();
}

Eigen::VectorXf concatenateParts(const std::vector<Eigen::ArrayXf>& parts)
{
    Eigen::MatrixXf columns(parts.front().size(), std::ssize(parts));
    for (Index index = 0; index < columns.cols(); ++index)
        columns.col(index) = parts[index];
    return columns.reshaped();
}

Eigen::VectorXf computeSpectralStatistics(const std::vector<FeatureMatrix>& channels)
{
    const Index bandCount = channels.front().rows();
    enum Column : Index { Mean, Deviation, Lag1, Lag3, Lag10, Ripple, Fall, Rise, ColumnCount };
    Eigen::ArrayXXf statistics = Eigen::ArrayXXf::Zero(bandCount, ColumnCount);
    for (const FeatureMatrix& levelsDb : channels) {
        const Eigen::ArrayXf mean = levelsDb.rowwise().mean();
        const FeatureMatrix onsets = differenceFrames(levelsDb, onsetLag);
        statistics.col(Mean) += mean;
        statistics.col(Deviation) += (levelsDb.colwise() - mean).square().rowwise().mean().sqrt();
        statistics.col(Lag1) += differenceFrames(levelsDb, 1).abs().rowwise().mean();
        statistics.col(Lag3) += onsets.abs().rowwise().mean();
        statistics.col(Lag10) += differenceFrames(levelsDb, 10).abs().rowwise().mean();
        statistics.col(Ripple) += differenceBands(onsets).rowwise().mean();
        statistics.col(Fall) += onsets.min(0).square().rowwise().mean().sqrt();
        statistics.col(Rise) += onsets.max(0).square().rowwise().mean().sqrt();
    }
    statistics /= static_cast<float>(channels.size());

    const auto poolGroups = [](const Eigen::ArrayXf& values) {
        return poolBands(values, spectralGroupCount);
    };
    // The asymmetry of falls and rises measures the reverberation, and the curvature measures tones.
    std::vector<Eigen::ArrayXf> parts{
        poolGroups(statistics.col(Mean) - statistics.col(Mean).mean()),
        poolGroups(compressDepth(statistics.col(Fall)) - compressDepth(statistics.col(Rise))),
        compressDepth(poolGroups(computeCurvature(statistics.col(Mean))))};
    for (const Column column : {Deviation, Lag1, Lag3, Lag10, Ripple})
        parts.push_back(compressDepth(poolGroups(statistics.col(column))));
    return concatenateParts(parts);
}

Eigen::VectorXf computeSpatialStatistics(std::span<const FeatureMatrix> channels)
{
    const Index count = std::ssize(channels);
    const Index bandCount = channels.front().rows();
    std::vector<FeatureMatrix> onsets;
    FeatureMatrix spectra(bandCount, count);
    Eigen::ArrayXf onsetDepth = Eigen::ArrayXf::Zero(bandCount);
    for (Index channel = 0; channel < count; ++channel) {
        onsets.push_back(differenceFrames(channels[channel], onsetLag));
        onsetDepth += onsets.back().abs().rowwise().mean() / static_cast<float>(count);
        spectra.col(channel) = channels[channel].rowwise().mean();
    }
    const FeatureMatrix offsetsDb = spectra.colwise() - spectra.rowwise().mean();
    std::vector<Eigen::ArrayXf> parts{
        compressDepth(poolBands(offsetsDb.abs().rowwise().mean(), spatialGroupCount)),
        compressDepth(poolBands(differenceBands(offsetsDb).rowwise().mean(), spatialGroupCount))};
    // The fluctuations of two microphones decorrelate above a frequency that falls with their distance.
    for (Index first = 0; first < count; ++first) {
        for (Index second = first + 1; second < count; ++second) {
            const Eigen::ArrayXf depth = (onsets[first] - onsets[second]).abs().rowwise().mean();
            parts.push_back(poolBands(compressDepth(depth) - compressDepth(onsetDepth), spatialGroupCount));
        }
    }
    return concatenateParts(parts);
}

} // namespace

Index ClipDescriptor::getSpatialSize(Index channelCount)
{
    const Index count = std::min(channelCount, maxSpatialChannels);
    return count < 2 ? 0 : spatialGroupCount * (2 + count * (count - 1) / 2);
}

ClipDescriptor ClipDescriptor::fromFeatures(const FeatureTensor& features)
{
    constexpr float dynamicRangeDb = 100; // limits digital silence, whose level does not follow the gain
    const float peakDb = features.getValues().maxCoeff();
    std::vector<FeatureMatrix> channels;
    channels.reserve(features.getChannelCount());
    for (Index channel = 0; channel < features.getChannelCount(); ++channel)
        channels.emplace_back((features[channel] - peakDb).max(-dynamicRangeDb));
    ClipDescriptor descriptor{computeSpectralStatistics(channels), {}};
    if (channels.size() > 1) {
        descriptor.spatial = computeSpatialStatistics(
            std::span(channels).first(std::min(std::ssize(channels), maxSpatialChannels)));
    }
    return descriptor;
}

} // namespace micmend
