#include "core/classification/DistributionFit.h"

#include "core/dsp/Quantile.h"

#include <Eigen/Cholesky>

#include <map>

namespace micmend {
namespace {

constexpr Index calibrationFoldCount = 5;
constexpr double acceptedFraction = 0.98; // of held-out clips, by each of the two regions

using ClipIndices = std::vector<Index>;

/// `vectors` has one column per clip. The threshold of the result is 1.
GaussianRegion fitGaussians(const Eigen::MatrixXd& vectors, const std::map<QString, ClipIndices>& groups)
{
    constexpr double ridge = 0.003; // relative to each statistic's total variance
    constexpr double minVariance = 1e-6;
    const Index size = vectors.rows();
    Eigen::MatrixXd means(size, std::ssize(groups));
    Eigen::MatrixXd covariance = Eigen::MatrixXd::Zero(size, size);
    ClipIndices allIndices;
    for (Index group = 0; const auto& [label, indices] : groups) {
        Eigen::MatrixXd members = vectors(Eigen::all, indices);
        means.col(group) = members.rowwise().mean();
        members.colwise() -= means.col(group++);
        covariance.noalias() += members * members.transpose();
        allIndices.append_range(indices);
    }
    const Eigen::MatrixXd all = vectors(Eigen::all, allIndices);
    const Eigen::ArrayXd variances = (all.colwise() - all.rowwise().mean()).array().square().rowwise().mean();
    covariance /= static_cast<double>(all.cols());
    covariance.diagonal().array() += ridge * variances + minVariance;
    const Eigen::MatrixXd whitening = covariance.llt().matrixL().solve(Eigen::MatrixXd::Identity(size, size));
    return {whitening.cast<float>(), (whitening * means).cast<float>()};
}

GaussianRegion fitRegion(const std::vector<DescribedClip>& clips,
                         const std::map<QString, Index>& sessionFolds,
                         Eigen::VectorXf ClipDescriptor::* field)
{
    Eigen::MatrixXd vectors((clips.front().descriptor.*field).size(), std::ssize(clips));
    if (vectors.rows() == 0)
        return {};
    for (Index index = 0; index < vectors.cols(); ++index)
        vectors.col(index) = (clips[index].descriptor.*field).cast<double>();
    const auto fitWithoutFold = [&](Index fold) {
        std::map<QString, ClipIndices> groups;
        for (Index index = 0; index < vectors.cols(); ++index) {
            if (sessionFolds.at(clips[index].session) != fold)
                groups[clips[index].label].push_back(index);
        }
        return fitGaussians(vectors, groups);
    };
    std::vector<float> heldOutDistances;
    for (Index fold = 0; fold < calibrationFoldCount; ++fold) {
        const GaussianRegion region = fitWithoutFold(fold);
        for (const DescribedClip& clip : clips) {
            if (sessionFolds.at(clip.session) == fold)
                heldOutDistances.push_back(region.computeRelativeDistance(clip.descriptor.*field));
        }
    }
    GaussianRegion region = fitWithoutFold(-1);
    region.threshold = std::max(1.0F, computeQuantile(heldOutDistances, acceptedFraction));
    return region;
}

} // namespace

std::optional<InputDistribution> fitInputDistribution(const std::vector<DescribedClip>& clips)
{
    constexpr std::size_t minClipCount = 20;
    std::map<QString, Index> sessionFolds;
    for (const DescribedClip& clip : clips)
        sessionFolds.emplace(clip.session, std::ssize(sessionFolds) % calibrationFoldCount);
    if (clips.size() < minClipCount || sessionFolds.size() < 2)
        return std::nullopt;
    return InputDistribution{fitRegion(clips, sessionFolds, &ClipDescriptor::spectral),
                             fitRegion(clips, sessionFolds, &ClipDescriptor::spatial)};
}

} // namespace micmend
