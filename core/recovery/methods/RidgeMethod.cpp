#include "core/recovery/MethodInfo.h"

#include <Eigen/Cholesky>

namespace micmend {
namespace {

constexpr Index minFrameCount = 25;

/// The regularization toward mean imputation, in frames · dB². Adjacent frames overlap, so this equals about
/// a quarter as many independent frames.
constexpr double ridgePenalty = 120;

using ChannelList = std::vector<Index>;

/// For each band, the channel means and covariances over the frames in which all included channels are
/// healthy.
struct BandStatistics final : MethodFit {
    std::vector<bool> isIncluded; ///< per channel; false if it has too few healthy frames
    double frameCount = 0;
    std::vector<Eigen::VectorXd> means;
    std::vector<Eigen::MatrixXd> covariances;

    explicit BandStatistics(std::span<const Observation> segments);
};

/// Predicts a failed channel's difference from the mean imputation, per band, by ridge regression on the
/// healthy channels. A channel that is never healthy cannot be fitted; its estimate is weighted toward the
/// adjacent channels, by a coefficient fitted on the other channels.
class RidgeRecoverer final : public Recoverer {
public:
    explicit RidgeRecoverer(const MethodFitPtr& fit)
        : m_statistics(std::dynamic_pointer_cast<const BandStatistics>(fit))
    {
    }

    void updateEstimate(const Observation& observation, int iteration, FeatureTensor& estimate) override;

private:
    std::shared_ptr<const BandStatistics> m_statistics;
};

/// A band's prediction is `weights` · the channels + `offset`.
struct LinearModel {
    Eigen::VectorXd weights;
    double offset = 0;
};

Eigen::VectorXd createAveragingWeights(const ChannelList& channels, Index channelCount)
{
    Eigen::VectorXd weights = Eigen::VectorXd::Zero(channelCount);
    for (const Index channel : channels)
        weights[channel] = 1.0 / static_cast<double>(channels.size());
    return weights;
}

std::vector<Index> findCompleteFrames(const Observation& segment, const std::vector<bool>& isIncluded)
{
    std::vector<Index> frames;
    for (Index frame = 0; frame < segment.failed.cols(); ++frame) {
        bool isComplete = true;
        for (Index channel = 0; channel < segment.failed.rows(); ++channel)
            isComplete = isComplete && !(isIncluded[channel] && segment.failed(channel, frame));
        if (isComplete)
            frames.push_back(frame);
    }
    return frames;
}

/// Includes all channels, then drops those that fail most often until the rest share `minFrameCount` healthy
/// frames.
std::vector<bool> selectIncludedChannels(std::span<const Observation> segments)
{
    Eigen::ArrayXi failureCounts = Eigen::ArrayXi::Zero(segments.front().failed.rows());
    for (const Observation& segment : segments)
        failureCounts += segment.failed.cast<int>().rowwise().sum();
    std::vector<bool> isIncluded(failureCounts.size(), true);
    for (Index worst = 0; failureCounts.maxCoeff(&worst) > 0; failureCounts[worst] = 0) {
        Index completeCount = 0;
        for (const Observation& segment : segments)
            completeCount += std::ssize(findCompleteFrames(segment, isIncluded));
        if (completeCount >= minFrameCount)
            break;
        isIncluded[worst] = false;
    }
    return isIncluded;
}

LinearModel fitRidgeModel(const BandStatistics& statistics, Index band, Index target,
                          const ChannelList& healthy)
{
    const Eigen::MatrixXd& covariance = statistics.covariances[band];
    LinearModel model{createAveragingWeights(healthy, covariance.rows())};
    const Eigen::VectorXd residualCovariance = covariance.col(target) - covariance * model.weights;
    Eigen::MatrixXd system = covariance(healthy, healthy);
    system.diagonal().array() += ridgePenalty / statistics.frameCount;
    model.weights(healthy) += system.ldlt().solve(residualCovariance(healthy));
    model.offset = statistics.means[band][target] - model.weights.dot(statistics.means[band]);
    return model;
}

/// Returns weights for the mean of the adjacent channels minus the mean of `others`; zero if none of `others`
/// is adjacent to `channel`.
Eigen::VectorXd computeNeighborContrast(Index channel, const ChannelList& others, Index channelCount)
{
    ChannelList neighbors = others;
    std::erase_if(neighbors, [&](Index other) { return std::abs(other - channel) != 1; });
    return createAveragingWeights(neighbors.empty() ? others : neighbors, channelCount) -
           createAveragingWeights(others, channelCount);
}

LinearModel fitNeighborModel(const BandStatistics& statistics, Index band, Index target,
                             const ChannelList& healthy)
{
    const Eigen::MatrixXd& covariance = statistics.covariances[band];
    const Index channelCount = covariance.rows();
    double crossCovariance = 0;
    double variance = ridgePenalty / statistics.frameCount;
    for (const Index proxy : healthy) {
        ChannelList others = healthy;
        std::erase(others, proxy);
        const Eigen::VectorXd contrast = computeNeighborContrast(proxy, others, channelCount);
        const Eigen::VectorXd projectedCovariance = covariance * contrast;
        crossCovariance += projectedCovariance[proxy] -
                           projectedCovariance.dot(createAveragingWeights(others, channelCount));
        variance += projectedCovariance.dot(contrast);
    }
    // Adjacent channels do not share gain errors, so transfer only the temporal variation.
    const Eigen::VectorXd correction = std::clamp(crossCovariance / variance, 0.0, 1.0) *
                                       computeNeighborContrast(target, healthy, channelCount);
    return {createAveragingWeights(healthy, channelCount) + correction,
            -correction.dot(statistics.means[band])};
}

/// Returns the maximal segments in which the set of failed channels is constant.
std::vector<IndexRange> findConstantMaskSegments(const FrameMask& failed)
{
    std::vector<IndexRange> segments;
    for (Index frame = 0; frame < failed.cols(); ++frame) {
        if (frame == 0 || (failed.col(frame) != failed.col(frame - 1)).any())
            segments.push_back({frame, frame});
        ++segments.back().end;
    }
    return segments;
}

void imputeSegment(const BandStatistics& statistics, const Observation& observation, IndexRange segment,
                   FeatureTensor& estimate)
{
    ChannelList healthy;
    ChannelList failed;
    for (Index channel = 0; channel < estimate.getChannelCount(); ++channel) {
        if (observation.failed(channel, segment.begin))
            failed.push_back(channel);
        else if (statistics.isIncluded[channel])
            healthy.push_back(channel);
    }
    for (Index band = 0; band < estimate.getBandCount() && !healthy.empty(); ++band) {
        for (const Index target : failed) {
            const LinearModel model = (statistics.isIncluded[target] ? fitRidgeModel : fitNeighborModel)(
                statistics, band, target, healthy);
            auto cells = estimate[target].row(band).segment(segment.begin, segment.getLength());
            cells = static_cast<float>(model.offset);
            for (const Index channel : healthy)
                cells += static_cast<float>(model.weights[channel]) *
                         observation.features[channel].row(band).segment(segment.begin, segment.getLength());
        }
    }
}

BandStatistics::BandStatistics(std::span<const Observation> segments)
    : isIncluded(selectIncludedChannels(segments))
{
    const Index channelCount = segments.front().features.getChannelCount();
    const Index bandCount = segments.front().features.getBandCount();
    means.assign(bandCount, Eigen::VectorXd::Zero(channelCount));
    covariances.assign(bandCount, Eigen::MatrixXd::Zero(channelCount, channelCount));
    for (const Observation& segment : segments) {
        const std::vector<Index> complete = findCompleteFrames(segment, isIncluded);
        frameCount += static_cast<double>(complete.size());
        Eigen::MatrixXd values = Eigen::MatrixXd::Zero(channelCount, std::ssize(complete));
        for (Index band = 0; band < bandCount; ++band) {
            for (Index channel = 0; channel < channelCount; ++channel) {
                if (isIncluded[channel])
                    values.row(channel) = segment.features[channel](band, complete).cast<double>();
            }
            means[band] += values.rowwise().sum();
            covariances[band] += values * values.transpose();
        }
    }
    for (Index band = 0; band < bandCount; ++band) {
        means[band] /= frameCount;
        covariances[band] = covariances[band] / frameCount - means[band] * means[band].transpose();
    }
}

void RidgeRecoverer::updateEstimate(const Observation& observation, int iteration, FeatureTensor& estimate)
{
    if (iteration > 1)
        return;
    const bool hasStatistics =
        m_statistics && std::ssize(m_statistics->isIncluded) == estimate.getChannelCount();
    const auto statistics =
        hasStatistics ? m_statistics : std::make_shared<const BandStatistics>(std::span(&observation, 1));
    for (const IndexRange segment : findConstantMaskSegments(observation.failed))
        imputeSegment(*statistics, observation, segment, estimate);
}

} // namespace

MethodInfo describeRidgeMethod()
{
    return {.name = "ridge",
            .displayName = Tr::tr("Ridge regression"),
            .description =
                Tr::tr("Predicts each band from the other channels, as fitted on healthy segments."),
            .fitMethod = [](std::span<const Observation> segments) -> MethodFitPtr {
                return std::make_shared<BandStatistics>(segments);
            },
            .isFitTransferable = true,
            .createRecoverer = [](const RecoverySettings& settings) -> std::unique_ptr<Recoverer> {
                return std::make_unique<RidgeRecoverer>(settings.fit);
            }};
}

} // namespace micmend
